"""A cause's category, and whether it can be trusted. With no signature, the model weighs words and the rules' votes."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from classifiers.diagnosis import CATEGORIES, Category
from classifiers.ranking.candidates import Candidate
from classifiers.ranking.choosing import Cause
from classifiers.ranking.features import columns, hash_words
from classifiers.ranking.rulebook import Rule
from classifiers.signatures.signature import PRIORITIES, Signature

_WORD_BITS = 14
CATEGORY_COLUMNS = (1 << _WORD_BITS) + len(CATEGORIES)
_FULL_VOTE_WEIGHT, _FIRM_VOTE_WEIGHT = 8, 3
# Below this, the words are mere noise, and the form of the line decides.
_PLAUSIBLE = 0.65

Basis = Literal["no signature", "a signature", "an exact signature"]
# The categories that were right 85% of the time or more under cross-validation; see docs/internals/ranking.md.
_SIGNED: set[Category] = {
    "ci-infrastructure", "compile-error", "crash", "driver", "link-error", "missing-dependency", "network",
    "permissions", "resources", "test-failure",
}  # fmt: skip
_SURE: dict[Basis, set[Category]] = {
    "no signature": {"compile-error"},
    "a signature": _SIGNED,
    "an exact signature": {*_SIGNED, "version-mismatch"},
}
# Signatures with enough findings to be measured alone, and which fell short.
_DISPUTED = {"amdgpu.dkms-build-failed"}

Sparse = tuple[NDArray[np.int64], NDArray[np.float64]]


def category_features(text: str, rules: Iterable[Rule]) -> Sparse:
    votes = np.zeros(len(CATEGORIES))
    for rule in rules:
        if rule.category:
            place = CATEGORIES.index(rule.category)
            votes[place] = max(votes[place], rule.weight / _FULL_VOTE_WEIGHT)
    words = np.unique(columns(hash_words([text]).hashes, _WORD_BITS))
    return (
        np.concatenate((words, np.arange(1 << _WORD_BITS, CATEGORY_COLUMNS))),
        np.concatenate((np.full(len(words), max(1, len(words)) ** -0.5), votes)),
    )


def candidate_features(candidate: Candidate) -> Sparse:
    return category_features(
        candidate.text, candidate.rules + (candidate.header.rules if candidate.header else [])
    )


def category_of(cause: Cause, weights: NDArray[np.floating]) -> Category:
    if cause.match and cause.priority:
        return cause.match.signature.category
    candidate = cause.stated
    places, values = candidate_features(candidate)
    odds = np.exp(values @ weights[places])
    category = CATEGORIES[int(odds.argmax())]
    likelihood = odds.max() / odds.sum()
    return category if likelihood >= _PLAUSIBLE else _by_form(candidate) or category


def is_sure(category: Category, signature: Signature | None) -> bool:
    """Whether the category may be applied as a label. A repository knows its own failures."""
    if signature and not signature.builtin:
        return True
    return category in _SURE[basis_of(signature)] and not (signature and signature.id in _DISPUTED)


def basis_of(signature: Signature | None) -> Basis:
    if signature is None:
        return "no signature"
    return "an exact signature" if signature.priority >= PRIORITIES["exact"] else "a signature"


def _by_form(candidate: Candidate) -> Category | None:
    rules = candidate.rules + (candidate.header.rules if candidate.header else [])
    votes = [rule for rule in rules if rule.category]
    if votes and votes[0].weight >= _FIRM_VOTE_WEIGHT:
        return votes[0].category
    if candidate.has("exception", "bare-exception"):
        return "crash"
    if candidate.has("location") or (not votes and candidate.text.startswith("error: ")):
        return "compile-error"
    return votes[0].category if votes else None
