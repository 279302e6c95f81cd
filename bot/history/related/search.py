"""Ranking earlier issues by TF-IDF closeness.

An issue is compared with the history as it stood when the issue was filed, term frequencies included.
That is why the service, which has seen nothing later, finds the same links as a batch run.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import log2

import numpy as np
from numpy.typing import NDArray

from bot.history.related.entry import COUNT_BITS, Entry
from bot.history.related.terms import ERROR, FIELDS, HASH_BITS, PAIRS, TERM_COUNT, TITLE, WORDS
from bot.issue import RelatedIssue

MAX_RELATED = 5
# The share of each field's cosine in the score.
_FIELD_WEIGHTS = np.zeros(len(FIELDS))
_FIELD_WEIGHTS[[WORDS, PAIRS, TITLE, ERROR]] = 0.45, 0.25, 0.12, 0.18
_SAME_ERROR_BONUS = 0.05
# Repeats tend to come soon after one another: the score is multiplied by (issues in between) ** -this.
_AGE_EXPONENT = 0.05
# For a link to be shown, what the reporters wrote counts for more than the error that they share.
_LINK_WEIGHTS = np.zeros(len(FIELDS))
_LINK_WEIGHTS[[WORDS, PAIRS, TITLE, ERROR]] = 0.4, 0.2, 0.3, 0.1
# An error that many issues have is a symptom of many causes, so each doubling of them asks for closer text.
_LINKABLE_CLOSENESS = 0.13
_CLOSENESS_PER_DOUBLING = 0.05
# So is a crash, or a driver's failure, however rare.
_CLOSENESS_FOR_SYMPTOM = 0.24

# Candidates come from an issue's rarest terms only. These bounds keep the cost of each issue constant.
_MAX_POSTINGS = 1500
_MAX_CANDIDATES = 15
_MAX_SAME_ERROR = 20

_COUNT_MASK = (1 << COUNT_BITS) - 1
_COUNT_WEIGHTS = (1 + np.log(np.maximum(np.arange(1 << COUNT_BITS), 1))).astype(np.float32)


def find_related(entry: Entry, stored: Iterable[Entry]) -> tuple[RelatedIssue, ...]:
    """Return the closest of one repository's stored entries, best first. Later issues are ignored."""
    earlier = sorted((each for each in stored if each.number < entry.number), key=lambda each: each.number)
    history = _History([*earlier, entry], first=len(earlier))
    return history.advance()


def relate_all(entries: Sequence[Entry], first: int = 0) -> Iterator[tuple[RelatedIssue, ...]]:
    """Yield what `find_related` gives for each entry from `first` on. Entries are in order of number."""
    history = _History(entries, first)
    for _ in range(first, len(entries)):
        yield history.advance()


class _History:
    """An inverted index of all entries, of which only those before `self._row` can be seen."""

    def __init__(self, entries: Sequence[Entry], first: int) -> None:
        self._entries = entries
        self._row = first
        # In how many of the visible entries each term occurs.
        self._seen = np.zeros(TERM_COUNT, np.int32)
        self._rows_by_error: dict[int, list[int]] = defaultdict(list)
        self._query = np.zeros(TERM_COUNT, np.float32)
        self._sizes = np.array([len(entry.counted_terms) for entry in entries], np.intp)
        self._damping = 1 / np.sqrt(self._sizes + 20.0)
        # A counting sort by term: each term's rows lie in order from its start, and are filled as they are seen.
        self._starts = np.zeros(TERM_COUNT + 1, np.int32)
        for entry in entries:
            self._starts[1:][entry.counted_terms >> COUNT_BITS] += 1
        np.cumsum(self._starts, out=self._starts)
        self._postings = np.empty(self._starts[-1], np.int32)
        for row in range(first):
            self._reveal(row, (entries[row].counted_terms >> COUNT_BITS).astype(np.intp))

    def advance(self) -> tuple[RelatedIssue, ...]:
        """Relate the next entry to those before it, then make it visible."""
        entry = self._entries[self._row]
        terms = (entry.counted_terms >> COUNT_BITS).astype(np.intp)
        related = self._rank(entry, terms) if self._row else ()
        self._reveal(self._row, terms)
        self._row += 1
        return related

    def _reveal(self, row: int, terms: NDArray[np.intp]) -> None:
        seen = self._seen[terms]
        self._postings[self._starts[terms] + seen] = row
        self._seen[terms] = seen + 1
        for error in self._entries[row].errors:
            self._rows_by_error[error].append(row)

    def _rank(self, entry: Entry, terms: NDArray[np.intp]) -> tuple[RelatedIssue, ...]:
        seen = self._seen[terms]
        fields = terms >> HASH_BITS
        weights = self._weights(entry.counted_terms, seen)
        weights /= np.sqrt(np.bincount(fields, weights * weights, len(FIELDS)))[fields]
        cause = entry.errors[0] if entry.cause_is_specific else None
        alike = self._rows_by_error.get(cause, [])[-_MAX_SAME_ERROR:] if cause is not None else []
        rows = sorted({*self._candidates(terms, seen, weights * _FIELD_WEIGHTS[fields]), *alike})
        if not rows:
            return ()
        cosines = self._cosines(terms, weights, rows)
        recency = (self._row - np.array(rows)) ** -_AGE_EXPONENT
        same_error = np.array([cause in self._entries[row].errors for row in rows])
        needed = _LINKABLE_CLOSENESS + _CLOSENESS_PER_DOUBLING * log2(len(alike) or 1)
        needed += _CLOSENESS_FOR_SYMPTOM * entry.cause_is_symptom
        linkable = same_error & (cosines @ _LINK_WEIGHTS * recency >= needed)
        scores = (
            (cosines @ _FIELD_WEIGHTS + _SAME_ERROR_BONUS * same_error) * recency / (1 + _SAME_ERROR_BONUS)
        )
        return tuple(
            RelatedIssue(
                self._entries[rows[best]].number,
                round(float(scores[best]), 4),
                bool(same_error[best]),
                bool(linkable[best]),
                self._entries[rows[best]].state,
            )
            for best in np.argsort(-scores, kind="stable")[:MAX_RELATED].tolist()
        )

    def _weights(self, counted_terms: NDArray[np.uint32], seen: NDArray[np.int32]) -> NDArray[np.float32]:
        rarity = np.float32(1 + np.log(self._row + 1)) - np.log(seen.astype(np.float32) + 1)
        weights: NDArray[np.float32] = _COUNT_WEIGHTS.take(counted_terms & _COUNT_MASK) * rarity
        return weights

    def _candidates(
        self, terms: NDArray[np.intp], seen: NDArray[np.int32], weights: NDArray[np.float64]
    ) -> list[int]:
        """The rows that share the most weight in the terms that tell most for their cost."""
        # Of a term that many issues have, only the latest count.
        lengths = np.minimum(seen, _MAX_POSTINGS // 10)
        order = np.argsort(seen / weights, kind="stable")
        ends = np.cumsum(lengths[order])
        ends = ends[: ends.searchsorted(_MAX_POSTINGS, "right")]
        if not ends.size or not ends[-1]:
            return []
        order = order[: len(ends)]
        lengths = lengths[order]
        places = np.repeat(self._starts[terms[order]] + seen[order] - ends, lengths) + np.arange(ends[-1])
        # Sorting each row with its weight in the low bits brings a row's weights together in one pass.
        gains = (weights[order] * np.log((self._row + 1) / (seen[order] + 0.5)) * 1000).astype(np.int64) + 1
        packed = self._postings[places].astype(np.int64) << 16 | np.repeat(gains, lengths)
        packed.sort()
        rows = packed >> 16
        firsts = np.concatenate(([0], np.flatnonzero(rows[1:] != rows[:-1]) + 1))
        rows = rows[firsts]
        if len(rows) > _MAX_CANDIDATES:
            totals = np.add.reduceat(packed & 0xFFFF, firsts) * self._damping[rows]
            # The row breaks ties, so that the choice is the same on every processor.
            ranks = (totals * 100).astype(np.int64) << 32 | rows
            rows = np.partition(ranks, -_MAX_CANDIDATES)[-_MAX_CANDIDATES:] & 0xFFFFFFFF
        chosen: list[int] = rows.tolist()
        return chosen

    def _cosines(
        self, terms: NDArray[np.intp], weights: NDArray[np.float32], rows: list[int]
    ) -> NDArray[np.float64]:
        """One row of cosines, by field, for each of `rows`."""
        counted = np.concatenate([self._entries[row].counted_terms for row in rows])
        theirs = (counted >> COUNT_BITS).astype(np.intp)
        their_weights = self._weights(counted, self._seen.take(theirs))
        cells = np.repeat(np.arange(len(rows)) * len(FIELDS), self._sizes[rows]) + (theirs >> HASH_BITS)
        firsts = np.concatenate(([0], np.flatnonzero(cells[1:] != cells[:-1]) + 1))
        self._query[terms] = weights
        products = np.add.reduceat(self._query.take(theirs) * their_weights, firsts)
        self._query[terms] = 0
        cosines = np.zeros(len(rows) * len(FIELDS))
        cosines[cells[firsts]] = products / np.sqrt(np.add.reduceat(their_weights * their_weights, firsts))
        return cosines.reshape(len(rows), len(FIELDS))
