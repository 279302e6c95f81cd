"""An input as numbered lines, searched as a whole and cleaned only where someone looks."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

import numpy as np
from ahocorasick_rs import BytesAhoCorasick, Implementation
from numpy.typing import NDArray

from classifiers.text.cleaning import clean_line, has_log_prefix, may_hold_markup
from classifiers.text.markup import Place, places_of
from classifiers.text.terminal import MAX_ISSUE_BYTES, displayed

MAX_LINE_CHARS = 2_000
# A longer input is taken for a log, which holds no Markdown.
MAX_ISSUE_LINES = 4_000
# A longer input with no fence is a raw log, and not worth searching for Markdown's rarer marks.
_MAX_UNFENCED_LINES = 300
_MAX_LINE_BYTES = 4 * MAX_LINE_CHARS
# For each literal, this many lines are kept from either end of the input.
MAX_HITS_PER_END = 500
# Work is done a block at a time, so that temporary memory does not grow with the input.
_BLOCK_BYTES = 1 << 20
# Each hit is a Python tuple at first, and a flood of errors has more than one for each byte.
_SCANNED_BYTES = 1 << 17
_MAX_LITERAL_BYTES = 256
# A DFA scans half as fast again, but takes longer to build than a whole issue takes to diagnose.
_BYTES_WORTH_A_DFA = 4 << 20
# Between short inputs its large tables drop out of the processor's cache, which makes it the slower.
_MIN_DFA_INPUT_BYTES = 16 << 10
# Up to this many, as in most issues, plain Python sorts them sooner than NumPy starts.
_FEW_HITS = 100
# Hits that are found ahead must all be kept, at 24 bytes each.
_MAX_BYTES_SCANNED_AHEAD = 4 << 20


class Hits(NamedTuple):
    """Occurrences of literals, in the order in which they end."""

    literals: NDArray[np.int64]
    starts: NDArray[np.int64]
    ends: NDArray[np.int64]


class LiteralSet:
    """Texts to look for in one pass. ASCII letters must be given in lower case, and match either case."""

    # A DFA of the catalogue takes tens of megabytes. A process that holds many catalogues turns this off.
    may_build_dfa = True

    def __init__(self, literals: Sequence[str]) -> None:
        self._literals = [each.encode() for each in literals]
        self._automaton = BytesAhoCorasick(self._literals, implementation=Implementation.ContiguousNFA)
        self._bytes_until_dfa = _BYTES_WORTH_A_DFA
        self._unions: dict[tuple[LiteralSet, ...], LiteralSet] = {}

    def __len__(self) -> int:
        return len(self._literals)

    def union(self, *others: "LiteralSet") -> "LiteralSet":
        """These literals followed by the others'."""
        if others not in self._unions:
            joined = chain(self._literals, *(other._literals for other in others))
            self._unions[others] = LiteralSet([each.decode() for each in joined])
        return self._unions[others]

    def scan(self, data: bytes) -> Iterator[Hits]:
        """Yield the hits of each block that has any."""
        if self.may_build_dfa and len(data) >= _MIN_DFA_INPUT_BYTES:
            if 0 < self._bytes_until_dfa <= len(data):
                self._automaton = BytesAhoCorasick(self._literals, implementation=Implementation.DFA)
            self._bytes_until_dfa -= len(data)
        for start in range(0, len(data), _SCANNED_BYTES):
            block = data[start : start + _SCANNED_BYTES + _MAX_LITERAL_BYTES].lower()
            if found := self._automaton.find_matches_as_indexes(block, overlapping=True):
                table = np.fromiter(chain.from_iterable(found), np.int64, 3 * len(found)).reshape(-1, 3)
                if len(block) > _SCANNED_BYTES:
                    table = table[table[:, 1] < _SCANNED_BYTES]
                if start:
                    table[:, 1:] += start
                yield Hits(table[:, 0], table[:, 1], table[:, 2])


class Lines:
    """UTF-8 text as a terminal displays it, split on `\\n` alone. Lines count from 1."""

    def __init__(self, data: bytes) -> None:
        self.data = displayed(data)
        self._starts = _line_starts(self.data)
        # Indexing a memoryview gives a plain int, several times faster than indexing the array.
        self._offsets = self._starts.data
        self._cleaned: dict[int, str] = {}
        self._scanned: dict[LiteralSet, list[Hits]] = {}
        self._last_found: tuple[LiteralSet, dict[int, list[int]]] | None = None

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> str:
        """The cleaned line, without outer white space."""
        return self.indented(number).lstrip()[:MAX_LINE_CHARS]

    def indented(self, number: int) -> str:
        """The cleaned line, with its indentation."""
        line = self._cleaned.get(number)
        if line is None:
            raw = self.raw(number)
            within = self._within(number) if may_hold_markup(raw) else "text"
            line = self._cleaned[number] = clean_line(raw, within).rstrip()
        return line

    def _within(self, number: int) -> Literal["text", "code", "html"]:
        if len(self.data) > MAX_ISSUE_BYTES or len(self) > MAX_ISSUE_LINES:
            return "code"
        start, end = self._offsets[number - 1], self._offsets[number]
        opening = self.data.rfind(b"<pre", 0, end)
        # Within a line, `<pre>` may be a value that a test compares.
        is_open = opening > self.data.rfind(b"</pre", 0, start) and self.data[opening - 1 : opening] in b"\n>"
        if is_open and self.data.count(b"```", 0, opening) % 2 == 0:
            return "html"
        is_code = self._places[number - 1] is Place.FENCED or has_log_prefix(self.raw(number))
        return "code" if is_code else "text"

    @cached_property
    def _places(self) -> list[Place]:
        if len(self) > _MAX_UNFENCED_LINES and b"```" not in self.data and b"\n~~~" not in self.data:
            return [Place.TEXT] * len(self)
        return places_of([self.raw(number) for number in range(1, len(self) + 1)])

    def raw(self, number: int) -> str:
        """The line without colours or redraws, but with its prefixes and indentation."""
        start, end = self._offsets[number - 1], self._offsets[number] - 1
        if end - start > _MAX_LINE_BYTES:  # It may be as long as the input, so it is not copied whole.
            start = max(start, self.data.rfind(b"\r", start, end - _MAX_LINE_BYTES))
            end = min(end, start + 3 * _MAX_LINE_BYTES)
        line = self.data[start:end].rstrip(b"\r")
        if 13 in line:
            line = line.rstrip().rpartition(b"\r")[2]
        return line[:_MAX_LINE_BYTES].decode(errors="replace")

    def numbers_at(self, offsets: NDArray[np.int64]) -> NDArray[np.int64]:
        """The lines that hold the given offsets into `data`."""
        return self._starts.searchsorted(offsets.astype(self._starts.dtype), "right")

    def number_at(self, offset: int) -> int:
        return bisect_right(self._offsets, offset)

    def offset(self, number: int) -> int:
        """Where the line starts in `data`."""
        return self._offsets[number - 1]

    def holding(self, text: bytes, first: int, last: int) -> list[int]:
        """The lines from `first` to `last` that hold exactly this text."""
        offsets = self._offsets
        if self.data.find(text, offsets[first - 1], offsets[last]) < 0:
            return []
        numbers = range(first, last + 1)
        return [each for each in numbers if self.data.find(text, offsets[each - 1], offsets[each]) >= 0]

    def scan(self, literals: LiteralSet) -> Iterable[Hits]:
        return self._scanned.pop(literals) if literals in self._scanned else literals.scan(self.data)

    def scan_ahead(self, first: LiteralSet, *others: LiteralSet) -> None:
        """Do the next scan for each of several sets in one pass, which costs little more than one of them."""
        if first.may_build_dfa and _MIN_DFA_INPUT_BYTES <= len(self.data) <= _MAX_BYTES_SCANNED_AHEAD:
            self._scanned = {each: [] for each in (first, *others)}
            for literals, starts, ends in first.union(*others).scan(self.data):
                offset = 0
                for owner, found in self._scanned.items():
                    own = ((literals >= offset) & (literals < offset + len(owner))).nonzero()[0]
                    found.append(Hits(literals[own] - offset, starts[own], ends[own]))
                    offset += len(owner)

    def find(self, literals: LiteralSet) -> dict[int, list[int]]:
        """Map the index of each literal that occurs to its lines, in order."""
        # An issue's prose and its logs are searched for the same signatures, one after the other.
        if not self._last_found or self._last_found[0] is not literals:
            self._last_found = literals, self._find(literals)
        return self._last_found[1]

    def _find(self, literals: LiteralSet) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for hits in self.scan(literals):
            if not len(hits.literals):
                continue
            if not found and len(hits.literals) <= _FEW_HITS:
                placed = zip(hits.literals.tolist(), self.numbers_at(hits.starts).tolist(), strict=True)
                for literal, number in sorted(set(placed)):
                    found.setdefault(literal, []).append(number)
                continue
            pairs = np.sort(hits.literals << 32 | self.numbers_at(hits.starts))
            pairs = pairs[_run_starts(pairs)]
            firsts = _run_starts(pairs >> 32)
            bounds = [*firsts.tolist(), len(pairs)]
            lines = (pairs & 0xFFFFFFFF).tolist()
            for place, literal in enumerate((pairs[firsts] >> 32).tolist()):
                numbers = found.setdefault(literal, [])
                if numbers and numbers[-1] == lines[bounds[place]]:
                    numbers.pop()
                numbers += lines[bounds[place] : bounds[place + 1]]
                del numbers[MAX_HITS_PER_END:-MAX_HITS_PER_END]
        return found


def _run_starts(values: NDArray[np.int64]) -> NDArray[np.intp]:
    """Where each run of equal values starts."""
    return np.concatenate(([True], values[1:] != values[:-1])).nonzero()[0]


def _line_starts(data: bytes) -> NDArray[np.uint32]:
    """The offset of each line, and one more as if the last line ended in a newline."""
    if len(data) < _BLOCK_BYTES:
        newlines: NDArray[np.bool_] = np.frombuffer(b"\n%b\n" % data, np.uint8) == 10
        return newlines.nonzero()[0].astype(np.uint32)
    values = np.frombuffer(data, np.uint8)
    blocks = [(start, values[start : start + _BLOCK_BYTES]) for start in range(0, len(data), _BLOCK_BYTES)]
    starts = np.zeros(sum(np.count_nonzero(block == 10) for _, block in blocks) + 2, np.uint32)
    filled = 1
    for start, block in blocks:
        ends = np.flatnonzero(block == 10)
        starts[filled : filled + len(ends)] = ends + (start + 1)
        filled += len(ends)
    starts[-1] = len(data) + 1
    return starts
