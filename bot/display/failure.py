"""A failure as the JSON that `failure.js` draws."""

from typing import Any

from bot.evidence.report import Report
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact
from classifiers.whose import Ownership

MAX_TESTS = 10
_SOURCE_NAMES = {"body": "", "comment": "a follow-up"}
# The states of a failure in watched runs, most urgent first, each with its chip's tone and what it means.
RUN_STATES = {
    "failing": ("bad", "A job's latest run on the default branch failed this way."),
    "flaky": ("warn", "A job failed this way, and then passed on the same commit."),
    "passing": ("", "Its jobs no longer fail this way, but it is too soon to say that it has stopped."),
    "on branches": ("", "It has not hit the default branch."),
    "stopped": ("good", "Its jobs have passed often enough since to say that it has stopped."),
}


def describe_failure(report: Report, ownership: Ownership, *, context: bool = True) -> dict[str, Any] | None:
    """Return the report's cause, or None if it has none. Texts are redacted, and empty fields are left out.

    Without `context` the lines around the cause are left out too, which makes it several times smaller.
    """
    source, diagnosis = report.best.source, report.best.diagnosis
    cause = diagnosis.cause
    if cause is None:
        return None
    lines = cause.context if context and cause.context else ((cause.line, cause.text),)
    fields = {
        "title": cause.title and printable(cause.title),
        "line": cause.line,
        "lines": [[number, printable(text)] for number, text in lines],
        "source": _SOURCE_NAMES.get(source.kind, printable(redact(source.name)) or f"a linked {source.kind}"),
        "url": source.kind != "body" and source.url,
        "category": cause.category,
        "signature": cause.signature,
        "confidence": round(cause.confidence, 2),
        "tests": [printable(test.name) for test in diagnosis.tests[:MAX_TESTS]],
        "more_tests": max(len(diagnosis.tests) - MAX_TESTS, 0),
        "environment": [printable(_fact(name, value)) for name, value in diagnosis.environment.items()],
        "whose": ownership.whose != "unknown" and ownership.whose,
        "why": list(ownership.reasons[:2]),
    }
    return {name: value for name, value in fields.items() if value}


def _fact(name: str, value: str) -> str:
    """A bare version needs its product's name."""
    product = {"python": "Python", "rocm": "ROCm", "cuda": "CUDA"}.get(name)
    return f"{product} {value}" if product else value
