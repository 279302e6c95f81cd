"""What a source of issues gives, and how it complains."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from bot.issue import Issue
from classifiers.text.markdown import printable


class BadSource(ValueError):
    """Nothing could be read. The message says why, for people."""


@dataclass(frozen=True, slots=True)
class Fault:
    """One row or file that was left out."""

    file: str
    line: int | None
    reason: str

    def __str__(self) -> str:
        return printable(f"{self.file}{f':{self.line}' if self.line else ''}: {self.reason}")


OnFault = Callable[[Fault], None]


@dataclass(frozen=True, slots=True)
class Backlog:
    name: str
    issues: list[Issue]
    # The labels of each repository; for an export, those seen in it.
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # For a folder: the file of each numbered issue. Logs are large, so their bodies are read when needed.
    files: Mapping[int, Path] = field(default_factory=dict)
    # Known only for issues that came through the API.
    repository_id: int = 0


@dataclass(frozen=True, slots=True)
class Selection:
    state: str = "all"
    # An issue needs all of them, as on GitHub.
    labels: tuple[str, ...] = ()
    # The first and last day on which it may have been opened.
    since: date | None = None
    until: date | None = None

    def admits(self, issue: Issue) -> bool:
        if self.state not in ("all", issue.state):
            return False
        if self.labels and not set(map(str.lower, self.labels)) <= set(map(str.lower, issue.labels)):
            return False
        if issue.created_at is None:
            return not (self.since or self.until)
        return (self.since or date.min) <= issue.created_at.date() <= (self.until or date.max)
