"""What the model sees of each candidate. Fitting and inference both call this.

Stored models hold weights by the hash of each word and trait. A trait may be added or dropped, but never respelled.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from classifiers.ranking.candidates import Candidate
from classifiers.ranking.rulebook import Mark
from classifiers.ranking.shortlist import Shortlist
from classifiers.ranking.timeline import NEVER

WORD_BITS = 17
# Named traits follow the words in the same table of weights.
TRAIT_COLUMNS = 1 << 15
COLUMNS = (1 << WORD_BITS) + TRAIT_COLUMNS
_OWN_CHARS, _NEIGHBOUR_CHARS = 200, 80
_NEIGHBOURS = (-1, 1)
_NEIGHBOUR_SHARE = 0.6
# Against the words of a line, which have unit length together. It sets how freely each is fitted.
_TRAIT_VALUE = 0.3
_STRONG_SCORE = 3.0
_NEAR_LINES = 10

_SPACE, _BREAK, _DIGIT, _SIGN, _LOWER, _UPPER = range(6)


def _kind(value: int) -> int:
    character = chr(value)
    if value >= 128 or character.islower():
        return _LOWER
    if character.isalnum():
        return _DIGIT if character.isdigit() else _UPPER
    return _BREAK if character == "\n" else _SPACE if value <= 32 else _SIGN


_KINDS = np.array([_kind(value) for value in range(256)], np.uint8)
# All numbers are one word, and letter case is left out of a word's hash.
_FOLDED = np.frombuffer(
    bytes(range(256)).lower().translate(bytes.maketrans(b"123456789", b"0" * 9)), np.uint8
)
_POWERS = np.cumprod(np.full(32, 0x01000193, np.uint32), dtype=np.uint32)


class Words(NamedTuple):
    # One entry for each word or pair: the index of its text, and its hash.
    rows: NDArray[np.int64]
    hashes: NDArray[np.uint32]


class Features(NamedTuple):
    """A sparse matrix with one row for each candidate."""

    rows: NDArray[np.int64]
    columns: NDArray[np.int64]
    values: NDArray[np.float64]


def line_features(listed: Shortlist) -> Features:
    candidates = listed.candidates
    texts = [each.text[:_OWN_CHARS] for each in candidates]
    for step in _NEIGHBOURS:
        texts += [_neighbour(listed, each, step) for each in candidates]
    rows, hashes = hash_words(texts)
    sides, owners = np.divmod(rows, max(1, len(candidates)))
    values = np.where(sides, _NEIGHBOUR_SHARE, 1.0) / np.sqrt(np.bincount(rows)[rows])
    word_columns = columns(hashes + sides.astype(np.uint32) * np.uint32(0x68E31DA4), WORD_BITS)

    traits = [list(map(_column, each)) for each in _traits(listed)]
    trait_columns = np.array([column for each in traits for column in each], np.int64)
    return Features(
        np.concatenate((owners, np.repeat(np.arange(len(traits)), [len(each) for each in traits]))),
        np.concatenate((word_columns, trait_columns)),
        np.concatenate((values, np.full(len(trait_columns), _TRAIT_VALUE))),
    )


@cache
def _column(trait: object) -> int:
    return (1 << WORD_BITS) + crc32(repr(trait).encode()) % TRAIT_COLUMNS


def _neighbour(listed: Shortlist, candidate: Candidate, step: int) -> str:
    """The nearest line with text, on one side."""
    for number in (candidate.number + step, candidate.number + 2 * step):
        if candidate.span.start <= number <= candidate.span.end and (text := listed.lines[number]):
            return text[:_NEIGHBOUR_CHARS]
    return ""


def _traits(listed: Shortlist) -> Iterator[list[object]]:
    timeline = listed.timeline
    strong = sorted(each.number for each in listed.candidates if each.rule_score >= _STRONG_SCORE)
    repeats = Counter(each.text for each in listed.candidates)
    pasted = listed.is_paste
    for each in listed.candidates:
        number = each.number
        crowd = bisect_right(strong, number + _NEAR_LINES) - bisect_left(strong, number - _NEAR_LINES)
        before = bisect_left(strong, number)
        traits: list[object] = [
            *each.evidence,
            ("role", each.role, pasted),
            ("length", len(each.text).bit_length()),
            ("indented", listed.lines.indented(number)[0].isspace()),
            ("strong lines near", crowd.bit_length()),
            ("strong lines before", before.bit_length(), pasted),
            ("strong lines after", (len(strong) - before).bit_length(), pasted),
            ("repeated", repeats[each.text] > 1),
            ("to the step's failure", _distance(number, timeline.next(Mark.STEP_FAILED, number))),
            ("to a tool's failure", _distance(number, timeline.next(Mark.TOOL_FAILED, number))),
            (
                "after a tool's failure",
                _distance(timeline.previous(Mark.TOOL_FAILED, number) or -NEVER, number),
            ),
            ("to the end", _distance(number, max(number, timeline.end_of_work(each.span))), pasted),
        ]
        if each.role == "cascade":
            traits += [rule.name for rule in each.rules if rule.role == "cascade"]
        if each.header and each.header.rules:
            traits.append(("announced by", each.header.rules[0].name))
        if each.match:
            signature = each.match.signature
            traits.append(
                ("signature", signature.role, (signature.priority > 40) + (signature.priority >= 70))
            )
        yield traits


def _distance(first: int, last: int) -> int:
    """In steps of a factor of two."""
    return min(last - first, 1 << 10).bit_length() if last - first < NEVER // 2 else -1


def hash_words(texts: Sequence[str]) -> Words:
    """Split at changes of kind and inside CamelCase. Folder names are dropped: they tell projects apart."""
    values = np.frombuffer("".join(f"\n{text}" for text in texts).encode() + b"\n", np.uint8)
    kinds, folded = _KINDS.take(values), _FOLDED.take(values)
    here, before = kinds[1:], kinds[:-1]
    begins = np.ones(len(values), np.bool_)
    begins[1:] = (
        ((here != before) & ~((here == _LOWER) & (before == _UPPER)))
        | ((here == _SIGN) & (values[1:] != values[:-1]))
        | (here == _BREAK)
    )
    starts = begins.nonzero()[0]
    ends = np.concatenate((starts[1:], [len(values)]))
    places = np.arange(len(values)) - starts.repeat(ends - starts)
    spelled = np.add.reduceat(folded * _POWERS.take(places & 31), starts, dtype=np.uint32)
    kind, first = kinds[starts], values[starts]
    hashes = np.where(kind >= _LOWER, spelled, folded[starts])
    rows = (kind == _BREAK).cumsum() - 1

    slash = (first == ord("/")) | (first == ord("\\"))
    kept = (kind != _SPACE) & ~slash & (rows < len(texts))
    kept[:-1] &= ~slash[1:] | (kind[:-1] == _BREAK)
    capitals = kinds[ends[kept] - 1] == _UPPER
    hashes, rows, is_word = hashes[kept], rows[kept], kind[kept] != _BREAK
    # A pair keeps the difference between `ERROR` and `error`, and pairs a line's first word with its start.
    cased = hashes + capitals.astype(np.uint32) * np.uint32(0x5BD1E995)
    pairs = (cased[:-1] * np.uint32(0x2C1B3C6D) + cased[1:] + np.uint32(1))[is_word[1:]]
    rows = rows[is_word]
    return Words(np.concatenate((rows, rows)), np.concatenate((hashes[is_word], pairs)))


def columns(hashes: NDArray[np.uint32], bits: int) -> NDArray[np.int64]:
    mixed = (hashes ^ hashes >> np.uint32(15)) * np.uint32(0x9E3779B1)
    return (mixed >> np.uint32(32 - bits)).astype(np.int64)
