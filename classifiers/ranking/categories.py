"""The category of an error that no signature knows: the rules vote, and the model weighs votes and words."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from classifiers.diagnosis import CATEGORIES, Category
from classifiers.ranking.candidates import Candidate
from classifiers.ranking.choosing import Cause
from classifiers.ranking.features import columns, hash_words
from classifiers.ranking.rulebook import Rule

_WORD_BITS = 14
CATEGORY_COLUMNS = (1 << _WORD_BITS) + len(CATEGORIES)
_FULL_VOTE_WEIGHT, _FIRM_VOTE_WEIGHT = 8, 3
# Below this, the words are mere noise, and the form of the line decides.
_PLAUSIBLE = 0.65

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
