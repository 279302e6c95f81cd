"""Quoting a cause with the lines that make it understandable."""

from classifiers.diagnosis import LogSpan
from classifiers.text.lines import Lines
from classifiers.text.redaction import quotable_lines

MAX_TEXT_CHARS = 500
MAX_CONTEXT_CHARS = 300
_LINES_BEFORE, _LINES_AFTER = 2, 4
_MAX_HEADER_DISTANCE = 6


def quote(lines: Lines, number: int) -> str:
    return _shortened(
        quotable_lines(lines, number, number).get(number, "[redacted]").lstrip(), MAX_TEXT_CHARS
    )


def context(lines: Lines, span: LogSpan, number: int, header: int) -> tuple[tuple[int, str], ...]:
    """`header` is the first line of the diagnostic that the cause belongs to."""
    first = min(number - _LINES_BEFORE, header if number - header <= _MAX_HEADER_DISTANCE else number)
    first, last = max(first, span.start), min(number + _LINES_AFTER, span.end)
    quotable = quotable_lines(lines, first, last)
    shown = [each for each, text in quotable.items() if text]
    return tuple(
        (each, _shortened(text, MAX_CONTEXT_CHARS))
        for each, text in quotable.items()
        if min(shown, default=1) <= each <= max(shown, default=0)
    )


def _shortened(text: str, max_chars: int) -> str:
    """Keep both ends: a long path often comes before the message."""
    if len(text) <= max_chars:
        return text
    tail = max_chars // 3
    return f"{text[: max_chars - tail - 3]} … {text[-tail:]}"
