"""What a diagnosis is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

Category = Literal[
    "missing-dependency",
    "version-mismatch",
    "compile-error",
    "link-error",
    "configuration",
    "unsupported-hardware",
    "driver",
    "permissions",
    "resources",
    "network",
    "test-failure",
    "crash",
    "packaging",
    "ci-infrastructure",
]
CATEGORIES: tuple[Category, ...] = get_args(Category)

# Whom a remedy is for: the machine or command of whoever ran it, the source, or anyone who hit an upstream bug.
Audience = Literal["setup", "code", "known-bug"]

# The facts that people recognise as "the environment". The others serve signatures' conditions.
SHOWN_FACTS = ("os", "compiler", "python", "rocm", "cuda", "gpu", "gfx")

# The `line` of a finding whose error stands only in the issue's title.
TITLE_LINE = 0


@dataclass(frozen=True, slots=True)
class LogSpan:
    """Where a log lies in the input. Lines count from 1, and both ends are included."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Advice:
    """One remedy, as Markdown for this report. `signatures.fixes.word_advice` words any of them together."""

    audience: Audience
    text: str
    # How the reader can tell that it applies.
    check: str | None = None
    # Worth saying only when nothing else is.
    fallback: bool = False
    # It names the release that fixes the bug, so it is said besides the remedies and not in place of one.
    release: bool = False
    # Its place among the signature's remedies, from 1.
    number: int | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """One cause of a failure. Every text in it is already redacted and bounded in length."""

    # Counted from 1, or TITLE_LINE.
    line: int
    text: str
    category: Category
    confidence: float
    signature: str | None = None
    fix: str | None = None
    title: str | None = None
    links: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    # Numbered lines around the cause, itself included.
    context: tuple[tuple[int, str], ...] = ()
    # Unknown facts that would each rule out one of the remedies offered.
    deciding_facts: tuple[str, ...] = ()
    # The line only follows from an error that the log does not show, like a lone `make: *** Error 2`.
    cascade: bool = False
    # Listed only to fill `top`, and not claimed as a cause.
    runner_up: bool = False
    # What the signature's patterns captured, by name.
    captures: Mapping[str, str] = field(default_factory=dict)
    # The remedies that fit, likeliest first. `fix` is the wording of them all.
    advice: tuple[Advice, ...] = ()
    # The signature ships with buildmedic, and is not the repository's own.
    builtin: bool = False
    # The signature covers a whole family of errors, so it says little about this one.
    broad: bool = False
    # The number of the issue that tracks this failure.
    issue: int | None = None
    # Categories of this kind have proved right often enough to be applied as a label.
    category_sure: bool = True

    def to_json(self) -> dict[str, Any]:
        return {
            "line": self.line,
            "text": self.text,
            "signature": self.signature,
            "category": self.category,
            "confidence": round(self.confidence, 3),
            "fix": self.fix,
        }


Ending = Literal["failed", "crashed", "timed out"]


@dataclass(frozen=True, slots=True)
class FailedTest:
    """A test that failed, or that was running at a crash or a timeout. Its name is redacted and bounded."""

    # As its runner prints it, parameters included.
    name: str
    line: int
    ending: Ending = "failed"


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why one candidate line won or lost."""

    line: int
    text: str
    score: float
    signature: str | None
    outcome: str
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """What an issue or a log says went wrong. Findings come best first."""

    failed: bool = False
    findings: tuple[Finding, ...] = ()
    logs: tuple[LogSpan, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)
    # Signatures in `shadow` status that matched: recorded, never posted.
    shadow_signatures: tuple[str, ...] = ()
    # Signatures skipped on this input because a pattern ran out of time.
    skipped_signatures: tuple[str, ...] = ()
    explanations: tuple[Explanation, ...] = ()
    tests: tuple[FailedTest, ...] = ()

    @property
    def environment(self) -> dict[str, str]:
        return {name: self.facts[name] for name in SHOWN_FACTS if name in self.facts}

    @property
    def cause(self) -> Finding | None:
        """The best finding, if the diagnosis claims one."""
        return next((finding for finding in self.findings if not finding.runner_up), None)

    def to_json(self) -> dict[str, Any]:
        return {
            "failed": self.failed,
            "findings": [finding.to_json() for finding in self.findings],
            "logs": [{"start": span.start, "end": span.end} for span in self.logs],
            "environment": self.environment,
            "tests": [test.name for test in self.tests],
        }
