"""Learning labels from issues' words, oldest issue first.

Each issue is scored before it is learned from, so one pass both fits the model and tests it on issues that it had not
seen. `batch` takes its rows' labels from those same scores.
"""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from bot.history.labels.model import Counted, LabelModel, LabelTest, Vocabulary, tf_idf
from bot.history.related.terms import ERROR, FIELDS, HASH_BITS, PAIRS, TERM_COUNT, TITLE, WORDS

PRECISION = 0.8
MIN_ISSUES = 30
MIN_EXAMPLES = 10
# A precision shown on fewer issues than this is luck.
MIN_RIGHT = 5
MAX_LABELS = 300
MAX_TERMS = 200_000
_TESTED_SHARE = 0.2
_FIELD_WEIGHTS = np.zeros(len(FIELDS), np.float32)
_FIELD_WEIGHTS[[WORDS, PAIRS, TITLE, ERROR]] = 1.0, 0.7, 0.5, 0.4
_REGULARISATION = 0.15
_MIN_BLOCK, _MAX_BLOCK = 16, 256
# Until an issue's words speak for a label, it does not have it. A fitted bias would swing with each burst of a label.
_BIAS = -1
# A threshold below this score holds only while nearly every issue gets the label.
_LOWEST_SCORE = -0.3
# How many earlier blocks are learned again with each new one. `batch` saves that time once the history is long.
_REPLAYS = 3
# How far below the precision asked for the least certain of a label's uses may fall.
_TAIL_ALLOWANCE = 0.05
_HIGH_PRECISION = 0.8


class Lesson(NamedTuple):
    counted: Counted
    # The labels that people gave the issue.
    labels: Collection[str]
    # Those that we gave it and nobody removed, which show neither that they are right nor that they are wrong.
    ours: Collection[str] = ()


class TooLittleHistory(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Training:
    model: LabelModel
    tests: tuple[LabelTest, ...]
    tested_issues: int


def learnable_labels(given: Iterable[Iterable[str]], wanted: Callable[[str], bool]) -> list[str]:
    counts = Counter(label for labels in given for label in dict.fromkeys(labels))
    common = [name for name, count in counts.most_common() if count >= MIN_EXAMPLES and wanted(name)]
    return common[:MAX_LABELS]


def train(
    lessons: Sequence[Lesson],
    labels: Sequence[str],
    precision: float = PRECISION,
    repository: str = "",
    advance: Callable[[int], None] = lambda issues: None,
) -> Training:
    """`lessons` are one repository's, oldest first."""
    if len(lessons) < MIN_ISSUES:
        raise TooLittleHistory(f"there are {len(lessons)} issues, and training needs at least {MIN_ISSUES}")
    if not labels:
        raise TooLittleHistory(f"no topical label is on {MIN_EXAMPLES} issues or more")
    learner = _Learner(lessons, labels)
    for start, end in learner.blocks():
        advance(end - start)
    tests = tuple(learner.test(column, len(lessons), precision) for column in range(len(labels)))
    return Training(learner.model(repository, tests), tests, round(len(lessons) * _TESTED_SHARE))


def labels_in_turn(lessons: Sequence[Lesson], labels: Sequence[str]) -> list[list[str]]:
    """Return what each issue gets from a model, and thresholds, that know only the issues before it."""
    found: list[list[str]] = [[] for _ in lessons]
    if not labels:
        return found
    learner = _Learner(lessons, labels)
    thresholds, tested_at = np.full(len(labels), np.inf), 0
    for start, end in learner.blocks(in_haste=True):
        if start >= max(MIN_ISSUES, 1.05 * tested_at):
            tested_at = start
            thresholds[:] = [learner.threshold(column, start) for column in range(len(labels))]
        for row, column in np.argwhere(learner.scores[start:end] >= thresholds).tolist():
            found[start + row].append(labels[column])
    return found


def judge(
    label: str,
    examples: int,
    truth: NDArray[np.bool_],
    scores: NDArray[np.float32],
    precision: float,
    lowest: float = -np.inf,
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
    reached &= ranked > lowest
    reached[surplus.argmax() + 1 :] = False
    if reached.any():
        last = int(np.flatnonzero(reached)[-1])
        threshold = float(ranked[last : last + 2].mean())
    else:
        last = int(np.where(cuts & (applied >= MIN_RIGHT), right / (applied + 1), -1).argmax())
        threshold = None
    return LabelTest(label, examples, int(truth.sum()), last + 1, int(right[last]), threshold)


@dataclass(slots=True)
class _Block:
    """Consecutive issues, as the learner sees them."""

    start: int
    # The model's rows that they use, and a column of `features` for each.
    rows: NDArray[np.intp]
    features: Any
    # Each issue's likeness to each other.
    gram: NDArray[np.float32]
    # How much each issue has added to each label's weights: the dual variables of a support vector machine.
    pulls: NDArray[np.float32]


class _Learner:
    """A linear support vector machine for each label, all fitted together by dual coordinate ascent."""

    def __init__(self, lessons: Sequence[Lesson], labels: Sequence[str]) -> None:
        self._lessons, self._labels = lessons, labels
        columns = {label: column for column, label in enumerate(labels)}
        # 1 where people gave the label, -1 where they did not, and 0 where we did.
        self._signs = np.full((len(lessons), len(labels)), -1, np.int8)
        for row, lesson in enumerate(lessons):
            for sign, names in ((1, lesson.labels), (0, lesson.ours)):
                for name in columns.keys() & names:
                    self._signs[row, columns[name]] = sign
        self.scores = np.zeros(self._signs.shape, np.float32)
        # A term gets a row of weights once two issues have had it. Row 0 stands for none.
        self._frequency, self._row_of = np.zeros(TERM_COUNT, np.int32), np.zeros(TERM_COUNT, np.int32)
        self._weights, self._row_count = np.zeros((MAX_TERMS + 1, len(labels)), np.float32), 1
        self._seen = 0

    def blocks(self, *, in_haste: bool = False) -> Iterator[tuple[int, int]]:
        """Score and then learn each block. No score depends on how many issues follow."""
        chance, learned = random.Random(0), []
        while (start := self._seen) < len(self._lessons):
            size = min(_MAX_BLOCK, max(_MIN_BLOCK, start // 20))
            counted = [each.counted for each in self._lessons[start : start + size]]
            terms, counts = (np.concatenate(each) for each in zip(*counted, strict=True))
            issues = np.repeat(np.arange(len(counted)), [len(each) for each, _ in counted])
            features = self._features(terms, counts, issues, len(counted))
            self.scores[start : start + size] = features @ self._weights + _BIAS
            self._seen += len(counted)
            self._admit(terms)
            if size < _MAX_BLOCK:  # the vocabulary is still young, so its new terms matter
                features = self._features(terms, counts, issues, len(counted))
            learned.append(self._block(start, features))
            # Labelling habits change, so it is the later half that is gone over again.
            replays = 0 if in_haste and size == _MAX_BLOCK else _REPLAYS
            for block in (learned[-1], *chance.choices(learned[len(learned) // 2 :], k=replays)):
                self._fit(block)
            yield start, self._seen

    def test(self, column: int, end: int, precision: float) -> LabelTest:
        """Judge a label on the newest fifth of the issues before `end`."""
        signs = self._signs[:end, column]
        start = end - round(end * _TESTED_SHARE)
        # Once we apply a label, people no longer have to. The test then reaches back to before we did.
        if not signs[start:].all():
            first = int(np.argmin(signs != 0))
            start = first - round(first * _TESTED_SHARE)
        rows = start + np.flatnonzero(signs[start:])
        examples = int(np.count_nonzero(signs > 0))
        if not len(rows):
            return LabelTest(self._labels[column], examples, 0, 0, 0, None)
        return judge(
            self._labels[column],
            examples,
            signs[rows] > 0,
            self.scores[rows, column],
            precision,
            _LOWEST_SCORE,
        )

    def threshold(self, column: int, end: int) -> float:
        if np.count_nonzero(self._signs[:end, column] > 0) < MIN_EXAMPLES:
            return np.inf
        threshold = self.test(column, end, PRECISION).threshold
        return np.inf if threshold is None else threshold

    def model(self, repository: str, tests: Sequence[LabelTest]) -> LabelModel:
        enabled = [column for column, test in enumerate(tests) if test.threshold is not None]
        terms = np.flatnonzero(self._row_of).astype(np.uint32)
        weights = self._weights[:, enabled][self._row_of[terms]] * _FIELD_WEIGHTS[terms >> HASH_BITS, None]
        return LabelModel(
            repository,
            tuple(self._labels[column] for column in enabled),
            Vocabulary(terms, self._rarity(terms)),
            weights.astype(np.float16),
            np.array([tests[column].threshold for column in enabled], np.float32) - _BIAS,
        )

    def _rarity(self, terms: NDArray[Any]) -> NDArray[np.float32]:
        rarity: NDArray[np.float32] = np.sqrt(
            1 + np.log(self._seen / self._frequency[terms], dtype=np.float32)
        )
        return rarity

    def _admit(self, terms: NDArray[Any]) -> None:
        np.add.at(self._frequency, terms, np.int32(1))
        if room := MAX_TERMS + 1 - self._row_count:
            waiting = terms[self._row_of[terms] == 0]
            new = np.unique(waiting[self._frequency[waiting] > 1])[:room]
            self._row_of[new] = np.arange(self._row_count, self._row_count + len(new))
            self._row_count += len(new)

    def _features(self, terms: NDArray[Any], counts: NDArray[Any], issues: NDArray[Any], size: int) -> Any:
        rows = self._row_of[terms]
        known = np.flatnonzero(rows)
        terms, issues, fields = terms[known], issues[known], terms[known] >> HASH_BITS
        values = tf_idf(counts[known], self._rarity(terms), issues * len(FIELDS) + fields)
        starts = issues.searchsorted(np.arange(size + 1))
        return csr_matrix((values * _FIELD_WEIGHTS[fields], rows[known], starts), shape=(size, MAX_TERMS + 1))

    def _block(self, start: int, features: Any) -> _Block:
        size = features.shape[0]
        is_used = np.zeros(self._row_count, bool)
        is_used[features.indices] = True
        rows, places = np.flatnonzero(is_used), np.cumsum(is_used, dtype=np.int32) - 1
        compact = csr_matrix(
            (features.data, places[features.indices], features.indptr), shape=(size, len(rows))
        )
        pulls = np.zeros((size, len(self._labels)), np.float32)
        return _Block(start, rows, compact, (compact @ compact.T).toarray(), pulls)

    def _fit(self, block: _Block) -> None:
        weights = self._weights[block.rows]
        signs = self._signs[block.start : block.start + len(block.pulls)].astype(np.float32)
        # A short history needs a looser fit to learn anything.
        slack = np.float32(0.5 / (_REGULARISATION * max(1.0, (10_000 / self._seen) ** 0.5)))
        wanted = signs - _BIAS - block.features @ weights - slack * block.pulls
        change = np.zeros_like(block.pulls)
        for row, likeness in enumerate(block.gram):
            # Unlike `@`, this starts no threads for so small a product.
            moved = np.einsum("i,ij->j", likeness[:row], change[:row])
            pull = block.pulls[row] + (wanted[row] - moved) / (likeness[row] + slack)
            change[row] = signs[row] * np.maximum(signs[row] * pull, 0) - block.pulls[row]
        block.pulls += change
        weights += block.features.T @ change
        self._weights[block.rows] = weights
