"""Wording a cause as a finding, quoted with the lines that make it understandable."""

from dataclasses import dataclass

from classifiers.diagnosis import Category, Finding
from classifiers.ranking.candidates import Candidate
from classifiers.ranking.choosing import Cause
from classifiers.ranking.shortlist import Shortlist
from classifiers.signatures.fixes import resolve_fix
from classifiers.signatures.signature import PRIORITIES
from classifiers.text.lines import Lines
from classifiers.text.redaction import quotable_lines

MAX_TEXT_CHARS = 500
MAX_CONTEXT_CHARS = 300
_LINES_BEFORE, _LINES_AFTER = 2, 4
_MAX_HEADER_DISTANCE = 6


@dataclass(frozen=True, slots=True)
class Verdict:
    """What is believed of one cause."""

    cause: Cause
    category: Category
    category_sure: bool
    confidence: float
    claimed: bool


def word_finding(verdict: Verdict, listed: Shortlist) -> Finding:
    _, candidate, match = verdict.cause
    number, quotable = candidate.number, _around(listed.lines, candidate)
    signature = match.signature if match else None
    fix = resolve_fix(match, listed.matches.searcher) if match else None
    return Finding(
        line=number,
        text=_quoted(quotable, number),
        category=verdict.category,
        category_sure=verdict.category_sure,
        confidence=verdict.confidence,
        signature=signature.id if signature else None,
        fix=fix.markdown if fix else None,
        title=signature.title if signature else None,
        links=signature.links if signature else (),
        labels=signature.labels if signature else (),
        context=_context(quotable),
        deciding_facts=fix.deciding_facts if fix else (),
        cascade=candidate.is_cascade,
        runner_up=not verdict.claimed,
        captures=fix.captures if fix else {},
        advice=fix.advice if fix else (),
        builtin=signature.builtin if signature else False,
        broad=bool(signature and signature.priority <= PRIORITIES["broad"]),
        issue=signature.issue if signature else None,
    )


def quote(lines: Lines, number: int) -> str:
    return _quoted(quotable_lines(lines, number, number), number)


def _quoted(quotable: dict[int, str], number: int) -> str:
    return _shortened(quotable.get(number, "[redacted]").lstrip(), MAX_TEXT_CHARS)


def _around(lines: Lines, cause: Candidate) -> dict[int, str]:
    number, header = cause.number, cause.diagnostic
    first = min(number - _LINES_BEFORE, header if number - header <= _MAX_HEADER_DISTANCE else number)
    last = min(number + _LINES_AFTER, cause.span.end)
    return quotable_lines(lines, max(first, cause.span.start), last, number)


def _context(quotable: dict[int, str]) -> tuple[tuple[int, str], ...]:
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
