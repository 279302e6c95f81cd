"""What triage asks of a repository's history. Asking changes nothing; indexing is a call of its own."""

from dataclasses import dataclass
from typing import Protocol

from bot.evidence.report import Report
from bot.history.labels.habits import NO_HABITS, Habits
from bot.issue import Issue, RelatedIssue


@dataclass(frozen=True, slots=True)
class Recalled:
    """What the repository's past adds to one issue."""

    # The closest earlier issues, best first.
    related: tuple[RelatedIssue, ...] = ()
    learned_labels: tuple[str, ...] = ()
    habits: Habits = NO_HABITS
    teams_tracker: bool = False


@dataclass(frozen=True, slots=True)
class Neighbours:
    # The issues that are most like one, earlier or later, and how many others the index holds.
    numbers: tuple[int, ...]
    indexed: int


class History(Protocol):
    def recall(self, issue: Issue, report: Report, *, links: bool = True) -> Recalled:
        """Only reads. Without `links`, related issues are not looked for."""

    def index(self, issue: Issue, report: Report) -> None:
        """Add the issue, or replace what was known of it, so that later issues can recall it."""

    def neighbours(self, issue: Issue, report: Report) -> Neighbours | None:
        """Those to try a drafted signature on, or None if there is no index."""


class NoHistory:
    def recall(self, issue: Issue, report: Report, *, links: bool = True) -> Recalled:
        return Recalled()

    def index(self, issue: Issue, report: Report) -> None:
        pass

    def neighbours(self, issue: Issue, report: Report) -> Neighbours | None:
        return None


NO_HISTORY = NoHistory()
