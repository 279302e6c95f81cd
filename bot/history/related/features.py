"""What the model sees of a new issue and each earlier one that it may repeat."""

from collections import deque
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from bot.history.related.entry import (
    AUTHOR,
    CAUSE,
    COUNT_BITS,
    FIELD_COUNT,
    GPU,
    NAMES,
    SHAPE,
    SYSTEM,
    TESTS,
    Entry,
)
from bot.history.related.terms import ERROR, HASH_BITS, PAIRS, TITLE, WORDS, word_hashes
from classifiers.identity.errors import GENERIC_WORDS

# How rare a term is, is judged from this many of the latest issues, so that the cost does not grow with history.
BACKGROUND_ISSUES = 2000
_DAY_SECONDS = 86_400
# Where an export does not say when an issue was closed, it is taken to have stayed open about this long.
_USUALLY_OPEN_DAYS = 60
# Where it does not say when issues were filed.
_DAYS_PER_NUMBER = 0.2
# What a short history is padded with, where the closest few are compared.
_UNRELATED_CLOSENESS = 0.2
_COUNT_MASK, _HASH_MASK = (1 << COUNT_BITS) - 1, (1 << HASH_BITS) - 1
_SIEVE_MASK = (1 << 15) - 1
_COUNT_WEIGHTS = (1 + np.log(np.maximum(np.arange(1 << COUNT_BITS), 1))).astype(np.float32)

# A short history cannot show which words are common. It is padded with issues that hold these.
_PADDING_ISSUES = 50
_COMMON_WORDS = word_hashes(
    " ".join(GENERIC_WORDS)
    + " issue report does doesn when but how why as it my we not work works get try install"
)
_COMMON_TERMS = np.concatenate(
    [_COMMON_WORDS >> 32 - HASH_BITS | field << HASH_BITS for field in (WORDS, TITLE, ERROR, CAUSE)]
)

# Each text counts as having this much weight that it shares with no other, so that "Build fails" resembles nothing.
_UNSAID = np.full(FIELD_COUNT, 1e-9)
_UNSAID[[WORDS, PAIRS, TITLE]] = 2, 2, 0.5

Column = NDArray[np.float64]


class Background:
    """In how many of the latest issues each term occurs."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._seen = np.zeros(FIELD_COUNT << HASH_BITS, np.uint16)
        self._seen[_COMMON_TERMS] = _PADDING_ISSUES // 2
        self._entries = deque(entries)
        if self._entries:
            terms = np.concatenate([each.counted_terms for each in self._entries]) >> COUNT_BITS
            np.add.at(self._seen, terms, np.uint16(1))

    def add(self, entry: Entry) -> None:
        self._entries.append(entry)
        self._seen[entry.counted_terms >> COUNT_BITS] += 1
        if len(self._entries) > BACKGROUND_ISSUES:
            self._seen[self._entries.popleft().counted_terms >> COUNT_BITS] -= 1

    def weights(self, counted_terms: NDArray[np.uint32]) -> NDArray[np.float32]:
        """TF-IDF, from 0 to 1 for one occurrence."""
        seen = self._seen.take(counted_terms >> COUNT_BITS).astype(np.float32)
        rarity = 1 - np.log(np.maximum(seen, 1)) / np.float32(np.log(len(self._entries) + _PADDING_ISSUES))
        return np.asarray(_COUNT_WEIGHTS.take(counted_terms & _COUNT_MASK) * rarity, np.float32)


class _Overlap:
    """Tables with a row for each candidate and a column for each field."""

    def __init__(self, entry: Entry, candidates: Sequence[Entry], background: Background) -> None:
        terms, weights = entry.counted_terms >> COUNT_BITS, background.weights(entry.counted_terms)
        hashes, places = np.unique(terms & _HASH_MASK, return_inverse=True)
        ours = np.zeros((len(hashes), FIELD_COUNT))
        ours[places, terms >> HASH_BITS] = weights

        counted = np.concatenate([each.counted_terms for each in candidates])
        their_weights, fields = background.weights(counted), counted >> COUNT_BITS + HASH_BITS
        rows = np.repeat(np.arange(len(candidates)), [len(each.counted_terms) for each in candidates])
        cells, size = rows * FIELD_COUNT + fields, len(candidates) * FIELD_COUNT
        their_hashes = counted >> COUNT_BITS & _HASH_MASK
        hits, found = _look_up(their_hashes, hashes)

        def total(values: NDArray[np.floating], among: NDArray[np.intp]) -> Column:
            return np.bincount(among, values, size).reshape(-1, FIELD_COUNT).astype(np.float64)

        our_mass, their_mass = (ours * ours).sum(axis=0), total(their_weights * their_weights, cells)
        self.both_have = (our_mass > 0) & (their_mass > 0)
        our_mass, their_mass = our_mass + _UNSAID, their_mass + _UNSAID
        # From here on, only those of their terms that we have in some field.
        their_weights, fields, rows, cells = their_weights[hits], fields[hits], rows[hits], cells[hits]
        # The weight of the terms that they share in the same field.
        self.shared = total(their_weights * ours[found, fields], cells)
        self.cosine = self.shared / np.sqrt(our_mass * their_mass)
        # The share of each one's field that occurs anywhere in the other, as when a title quotes an error.
        present = np.zeros((len(candidates), len(hashes)))
        present[rows, found] = 1
        self.ours_found = present @ (ours * ours) / our_mass
        self.theirs_found = total(their_weights**2, cells) / their_mass


def _look_up(
    sought: NDArray[np.integer], known: NDArray[np.integer]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return which of `sought` are `known`, which is in order, and where. A sieve spares most of them the search."""
    sieve = np.zeros(_SIEVE_MASK + 1, np.bool_)
    sieve[known & _SIEVE_MASK] = True
    likely = sieve.take(sought & _SIEVE_MASK).nonzero()[0]
    sought = sought.take(likely)
    places = known.searchsorted(sought)
    is_known = known.take(places, mode="clip") == sought
    return likely[is_known], places[is_known]


def describe(entry: Entry, candidates: Sequence[Entry], background: Background) -> dict[str, Column]:
    """Each feature, for all the candidates. They are in order of number, and there is at least one."""
    overlap = _Overlap(entry, candidates, background)
    cosine, both_have = overlap.cosine.T, overlap.both_have.T
    root, shared = np.sqrt(cosine), overlap.shared.T
    less = np.minimum(overlap.ours_found, overlap.theirs_found).T
    more = np.maximum(overlap.ours_found, overlap.theirs_found).T

    cause = set(entry.errors[:2] if entry.cause_is_specific else ())
    same_error, same_identity, failure, created_at, closed_at, numbers = np.array(
        [
            (
                not cause.isdisjoint(each.errors),
                each.identity == entry.identity != 0,
                each.is_failure,
                each.created_at,
                np.inf if each.closed_at is None else each.closed_at,
                each.number,
            )
            for each in candidates
        ],
        np.float64,
    ).T
    days = np.where(
        created_at * entry.created_at > 0,
        np.abs(entry.created_at - created_at) / _DAY_SECONDS,
        (entry.number - numbers) * _DAYS_PER_NUMBER,
    )
    was_closed = np.where(
        closed_at > 0, closed_at < (entry.created_at or np.inf), 1 - np.exp(-days / _USUALLY_OPEN_DAYS)
    )
    closeness = (root[WORDS] + root[PAIRS] + root[TITLE]) / 3
    ranked = np.sort(np.concatenate((closeness, np.full(5, _UNRELATED_CLOSENESS))))[::-1]
    same = np.maximum(same_error, same_identity)
    # A missing zlib.h and a missing png.h share only the compiler's wording, which then counts for nothing.
    other_name = (1 - same) * (cosine[SHAPE] > 0)
    for table in (cosine, more):
        table[[ERROR, CAUSE]] *= 1 - other_name
    other_tests = 1.0 * both_have[TESTS] * (cosine[TESTS] == 0)
    return {
        "words": root[WORDS],
        "word pairs": root[PAIRS],
        "title": cosine[TITLE],
        "title in the other, less": less[TITLE],
        "title in the other, more": more[TITLE],
        "error lines": cosine[ERROR],
        "cause": cosine[CAUSE],
        "cause in the other": more[CAUSE] ** 2,
        "other cause": both_have[CAUSE] * (1 - more[CAUSE]),
        "same error": same_error,
        "same identity": same_identity,
        "the first with this error": same * (np.cumsum(same) == 1),
        "how common the error is": same * np.log(max(1, same.sum())),
        "tests": root[TESTS],
        "other tests": other_tests,
        "other tests and errors": other_tests * (1 - np.maximum(more[CAUSE], same)),
        "rare names": np.log1p(shared[NAMES]),
        "other names": both_have[NAMES] * (1 - more[NAMES]),
        "same GPU": (cosine[GPU] > 0) * 1.0,
        "other system": both_have[SYSTEM] * (cosine[SYSTEM] == 0) * 1.0,
        "same author": (cosine[AUTHOR] > 0) * 1.0,
        "same week": np.exp(-days / 7),
        "age": np.log1p(days) / 3,
        "was closed": was_closed * (1 - same),
        "was closed with this error": was_closed * same,
        "the other is a failure": failure,
        "a symptom": np.full(len(candidates), 1.0 * entry.cause_is_symptom),
        "behind the closest": ranked[0] - closeness,
        "many are as close": np.full(len(candidates), ranked[4]),
    }
