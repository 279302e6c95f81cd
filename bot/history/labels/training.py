"""Fitting a label model, and testing it on issues newer than those it was fitted on."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from bot.history.labels.model import LabelModel, Vocabulary
from bot.history.related.terms import (
    ERROR,
    FIELDS,
    HASH_BITS,
    PAIRS,
    TERM_COUNT,
    TITLE,
    WORDS,
    Terms,
    count_terms,
)
from bot.issue import Issue

MIN_ISSUES = 30
MIN_EXAMPLES = 10
# A precision shown on fewer issues than this is luck.
MIN_RIGHT = 5
MAX_LABELS = 300
MAX_TERMS = 200_000
# The newest fifth is the test. Each half of it is scored by a model fitted on all that came before.
_TEST_BOUNDS = (0.8, 0.9, 1.0)
_FIELD_WEIGHTS = np.zeros(len(FIELDS), np.float32)
_FIELD_WEIGHTS[[WORDS, PAIRS, TITLE, ERROR]] = 1.0, 0.7, 0.5, 0.4
_REGULARISATION = 0.15
# How far below the precision asked for the least certain of a label's uses may fall.
_TAIL_ALLOWANCE = 0.05
_HIGH_PRECISION = 0.8

Counted = tuple[Terms, NDArray[np.intp]]


class TooLittleHistory(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class LabelTest:
    """How one label did on the newest issues."""

    label: str
    examples: int  # in the whole history
    present: int
    applied: int
    right: int
    # None if the label is not enabled. The counts are then those of its most precise threshold.
    threshold: float | None


@dataclass(frozen=True, slots=True)
class Training:
    model: LabelModel
    tests: tuple[LabelTest, ...]
    tested_issues: int


def learnable_labels(issues: Sequence[Issue], wanted: Callable[[str], bool]) -> list[str]:
    counts = Counter(label for issue in issues for label in dict.fromkeys(issue.labels))
    return [name for name, count in counts.most_common() if count >= MIN_EXAMPLES and wanted(name)][
        :MAX_LABELS
    ]


def train(
    issues: Sequence[Issue],
    labels: Sequence[str],
    precision: float,
    advance: Callable[[int], None] = lambda steps: None,
) -> Training:
    """`issues` are one repository's, oldest first. `advance` is called for each of `steps(labels)`."""
    if len(issues) < MIN_ISSUES:
        raise TooLittleHistory(f"there are {len(issues)} issues, and training needs at least {MIN_ISSUES}")
    if not labels:
        raise TooLittleHistory(f"no topical label is on {MIN_EXAMPLES} issues or more")
    counted = [count_terms(issue.title, issue.body) for issue in issues]
    truth = np.array([[label in issue.labels for label in labels] for issue in issues])
    bounds = [round(len(issues) * share) for share in _TEST_BOUNDS]
    blocks = []
    for start, end in pairwise(bounds):
        vocabulary, weights, biases = _fit(counted[:start], truth[:start], advance)
        blocks.append(_matrix(vocabulary, counted[start:end]) @ weights + biases)
    scores = np.vstack(blocks)
    tests = tuple(
        judge(label, int(truth[:, column].sum()), truth[bounds[0] :, column], scores[:, column], precision)
        for column, label in enumerate(labels)
    )
    enabled = [column for column, test in enumerate(tests) if test.threshold is not None]
    vocabulary, weights, biases = _fit(counted, truth[:, enabled], advance)
    advance(len(labels) - len(enabled))
    model = LabelModel(
        issues[0].repository,
        tuple(labels[column] for column in enabled),
        vocabulary,
        weights.astype(np.float16),
        np.array([tests[column].threshold for column in enabled], np.float32) - biases,
    )
    return Training(model, tests, len(scores))


def steps(labels: Sequence[str]) -> int:
    return len(_TEST_BOUNDS) * len(labels)


def judge(
    label: str, examples: int, truth: NDArray[np.bool_], scores: NDArray[np.float32], precision: float
) -> LabelTest:
    """Find the lowest threshold at which the label reaches the precision."""
    order = np.argsort(-scores, kind="stable")
    ranked, right, applied = scores[order], np.cumsum(truth[order]), np.arange(1, len(order) + 1)
    # A threshold cannot part equal scores.
    cuts = np.append(ranked[:-1] > ranked[1:], True)
    # Past this point, each further use would be wrong too often, whatever the average.
    surplus = np.where(cuts, right - (precision - _TAIL_ALLOWANCE) * applied, -np.inf)
    # Mistakes are added, because the threshold is picked where it looks best. Few labels really reach a
    # high precision, so there more of those that seem to are on a lucky streak.
    added_mistakes = 2 if precision > _HIGH_PRECISION else 1
    reached = cuts & (right / (applied + added_mistakes) >= precision) & (right >= MIN_RIGHT)
    reached[surplus.argmax() + 1 :] = False
    if reached.any():
        last = int(np.flatnonzero(reached)[-1])
        threshold = float(ranked[last : last + 2].mean())
    else:
        last = int(np.where(cuts & (applied >= MIN_RIGHT), right / (applied + 1), -1).argmax())
        threshold = None
    return LabelTest(label, examples, int(truth.sum()), last + 1, int(right[last]), threshold)


def _fit(
    counted: Sequence[Counted], truth: NDArray[np.bool_], advance: Callable[[int], None]
) -> tuple[Vocabulary, NDArray[np.float32], NDArray[np.float32]]:
    vocabulary = _vocabulary(counted)
    scale = _FIELD_WEIGHTS[vocabulary.terms >> HASH_BITS]
    features = _matrix(vocabulary, counted).astype(np.float64)
    features.data *= scale[features.indices]
    # Labelling habits change, so an issue's weight halves with each quarter of the history.
    recency = 1.25 * (0.1 + 0.5 ** np.linspace(4, 0, len(counted)))
    # A short history needs a looser fit to learn anything.
    cost = _REGULARISATION * max(1.0, (10_000 / len(counted)) ** 0.5)
    weights = np.zeros((len(vocabulary.terms), truth.shape[1]), np.float32)
    biases = np.full(truth.shape[1], -1, np.float32)
    for column, target in enumerate(truth.T):
        if target.any() and not target.all() and len(vocabulary.terms):
            fitted = LinearSVC(C=cost, dual=True, tol=0.01, max_iter=5000, random_state=0)
            fitted.fit(features, target, sample_weight=recency)
            weights[:, column], biases[column] = fitted.coef_[0] * scale, fitted.intercept_[0]
        advance(1)
    return vocabulary, weights, biases


def _vocabulary(counted: Sequence[Counted]) -> Vocabulary:
    frequency = np.bincount(np.concatenate([terms for terms, _ in counted]), minlength=TERM_COUNT)
    terms = np.flatnonzero(frequency > 1)
    terms = np.sort(terms[np.argsort(-frequency[terms], kind="stable")[:MAX_TERMS]])
    rarity = np.sqrt(1 + np.log(len(counted) / frequency[terms]))
    return Vocabulary(terms.astype(np.uint32), rarity.astype(np.float32))


def _matrix(vocabulary: Vocabulary, counted: Sequence[Counted]) -> Any:
    columns, values = zip(*(vocabulary.features(*each) for each in counted), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    shape = len(counted), len(vocabulary.terms)
    return csr_matrix((np.concatenate(values), np.concatenate(columns), starts), shape=shape)
