"""Where the facts about runs are kept. The service has a database for them, and the others one process's memory."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Protocol

from pydantic import TypeAdapter

from bot.history.runs.ledger import Ledger, TrackedIssue
from bot.workflow import WorkflowRun


@dataclass(frozen=True, slots=True)
class Unfiled:
    """An issue that was planned and not opened."""

    key: str
    title: str
    body: str
    labels: tuple[str, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Notes:
    """A stored format: add only optional fields."""

    # Issues that changed before this time have been read.
    issues_read_at: float | None = None
    # Noted before an issue is sent, because the answer may never come.
    filing_at: float | None = None
    planned_at: float = 0
    unfiled: tuple[Unfiled, ...] = ()


RUN_JSON, ISSUE_JSON, NOTES_JSON = TypeAdapter(WorkflowRun), TypeAdapter(TrackedIssue), TypeAdapter(Notes)


class RunStore(Protocol):
    """One repository's. Each method commits before it returns, and one job at a time uses it."""

    def ledger(self) -> Ledger: ...

    def load_runs(self, ids: Collection[int]) -> dict[int, WorkflowRun]: ...

    def save_run(self, run: WorkflowRun) -> None: ...

    def load_issues(self) -> dict[int, TrackedIssue]: ...

    def save_issues(self, issues: Collection[TrackedIssue]) -> None: ...

    def load_notes(self) -> Notes: ...

    def save_notes(self, notes: Notes) -> None: ...


@dataclass(slots=True)
class TransientRunStore:
    runs: dict[int, WorkflowRun] = field(default_factory=dict)
    issues: dict[int, TrackedIssue] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)

    def ledger(self) -> Ledger:
        return Ledger(self.runs.values(), self.issues.values())

    def load_runs(self, ids: Collection[int]) -> dict[int, WorkflowRun]:
        return {each: self.runs[each] for each in ids if each in self.runs}

    def save_run(self, run: WorkflowRun) -> None:
        self.runs[run.id] = run

    def load_issues(self) -> dict[int, TrackedIssue]:
        return dict(self.issues)

    def save_issues(self, issues: Collection[TrackedIssue]) -> None:
        self.issues.update((each.number, each) for each in issues)

    def load_notes(self) -> Notes:
        return self.notes

    def save_notes(self, notes: Notes) -> None:
        self.notes = notes
