"""Quoting a cause with the lines that make it understandable."""

import re

from classifiers.diagnosis import LogSpan
from classifiers.text.lines import Lines
from classifiers.text.redaction import redact

MAX_TEXT_CHARS = 500
MAX_CONTEXT_CHARS = 300
_LINES_BEFORE, _LINES_AFTER = 2, 4
_MAX_HEADER_DISTANCE = 6
# The longest keys in use take about 200 lines.
_KEY_REACH_LINES = 250
_KEY_EDGE = re.compile(r"(BEGIN|END) [A-Z0-9 ]*PRIVATE KEY")


def quote(lines: Lines, number: int) -> str:
    if number in _private_key_lines(lines, number, number):
        return "[redacted]"
    return _shortened(redact(lines[number]), MAX_TEXT_CHARS)


def context(lines: Lines, span: LogSpan, number: int, header: int) -> tuple[tuple[int, str], ...]:
    """`header` is the first line of the diagnostic that the cause belongs to."""
    first = min(number - _LINES_BEFORE, header if number - header <= _MAX_HEADER_DISTANCE else number)
    first, last = max(first, span.start), min(number + _LINES_AFTER, span.end)
    secret = _private_key_lines(lines, first, last)
    shown = [each for each in range(first, last + 1) if each not in secret and lines[each]]
    return tuple(
        (each, _shortened(redact(lines.indented(each)), MAX_CONTEXT_CHARS))
        for each in range(min(shown, default=1), max(shown, default=0) + 1)
        if each not in secret
    )


def _private_key_lines(lines: Lines, first: int, last: int) -> set[int]:
    """A key's body says nothing of what it is, so look around for its first or last line."""
    first, last = max(1, first - _KEY_REACH_LINES), min(len(lines), last + _KEY_REACH_LINES)
    secret: set[int] = set()
    opened: int | None = None
    closed = first - 1
    for number in lines.holding(b"PRIVATE KEY", first, last):
        for edge in _KEY_EDGE.findall(lines.raw(number)):
            if edge == "BEGIN":
                opened = opened or number
            else:
                secret.update(range(opened or _body_end(lines, number, closed + 1), number + 1))
                opened, closed = None, number
    return secret.union(range(opened, _body_end(lines, opened, last) + 1)) if opened else secret


def _body_end(lines: Lines, edge: int, limit: int) -> int:
    """For a key that was cut off: the furthest line towards `limit` that can still be its body."""
    step = 1 if limit > edge else -1
    while edge != limit and re.search(
        r"^$|[A-Za-z0-9+/=]{16}\W*$|^[A-Za-z0-9+/=]+$|^[\w-]+: \S+$", lines[edge + step]
    ):
        edge += step
    return edge


def _shortened(text: str, max_chars: int) -> str:
    """Keep both ends: a long path often comes before the message."""
    if len(text) <= max_chars:
        return text
    tail = max_chars // 3
    return f"{text[: max_chars - tail - 3]} … {text[-tail:]}"
