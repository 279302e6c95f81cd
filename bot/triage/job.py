"""What triage is asked to do, and what came of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from bot.evidence.report import Report
from bot.issue import Issue
from bot.planning.actions import Action, Plan
from bot.planning.plan import Context
from bot.planning.review import plan_without_reviewer
from bot.repository.settings import RepositorySettings
from bot.triage.commands import Trigger
from classifiers.text.yamlfile import Fault


@dataclass(frozen=True, slots=True)
class Job:
    repository: str  # owner/name
    repository_id: int
    number: int
    # The issue is new. Without this, only commands and issues enrolled earlier are attended to.
    enrol: bool = False
    # Also enrol the issue if it was opened at this time or later.
    enrol_since: datetime | None = None
    # A maintainer asked for it with `buildmedic apply`. This enrols too, lifts no reason for silence,
    # and does nothing but the plan.
    requested: bool = False
    # Files that were read before this time, in seconds since the epoch, are read again.
    pushed_at: float = 0
    # The caller runs the job again after a passing fault, so a linked log that is out of reach may wait.
    will_retry: bool = False
    # Set where nothing is kept between runs, so that no record says which commands were ignored.
    trigger: Trigger | None = None
    # Is given the issue as soon as it is read, even if the job then has to wait.
    on_read: Callable[[Issue], None] = lambda issue: None
    # Decides what the issue should have. A caller may narrow the usual plan, or hold a part of it back.
    plan: Callable[[Issue, Report, RepositorySettings, Context], Plan] = plan_without_reviewer

    def is_new(self, issue: Issue) -> bool:
        if self.enrol or self.enrol_since is None or issue.created_at is None:
            return self.enrol
        return issue.created_at >= self.enrol_since and all(
            each.kind != "transferred" for each in issue.events
        )


Status = Literal[
    "applied",  # something was written
    "unchanged",  # it already was as planned, which may be silence
    "dry-run",  # planned only
    "skipped",  # not diagnosed: locked, closed, a pull request, not enrolled, or skipped by the settings
    "gone",  # deleted, transferred or out of our sight
]


@dataclass(frozen=True, slots=True)
class Outcome:
    """Its figures describe the issue as it now stands, so a later outcome replaces an earlier one."""

    status: Status
    reason: str
    # As it was before our writes, under the repository's current name. None if it is gone.
    issue: Issue | None = None
    plan: Plan | None = None
    report: Report = field(default_factory=Report)
    applied: tuple[Action, ...] = ()
    enrolled: bool = False
    # Our comment, and the signature behind it and our labels.
    comment_id: int | None = None
    signature: str | None = None
    thumbs_up: int = 0
    thumbs_down: int = 0
    rejected_labels: tuple[str, ...] = ()
    # Withdrawn by `/buildmedic wrong` now, and every signature that was ever called wrong here.
    wrong: bool = False
    wrong_signatures: tuple[str, ...] = ()
    # The commands that this run carried out, such as "retry".
    commands: tuple[str, ...] = ()
    # Faults in the repository's own files.
    faults: tuple[Fault, ...] = ()
