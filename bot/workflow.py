"""A run of a watched workflow, and what its jobs came to.

These are stored formats: add only optional fields. Every text is redacted and bounded, and is still untrusted.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from classifiers.diagnosis import Category
from classifiers.identity import Identity

DAY_SECONDS = 86400
KEPT_DAYS = 90

# Whose code ran: the default branch's, that of another branch here, or anybody's.
Origin = Literal["default", "branch", "fork"]
# A run is `noted` from its event, then its logs are `read`, and it is `done` once that has been acted on.
Stage = Literal["noted", "read", "done"]

_INFRASTRUCTURE: tuple[Category, ...] = ("ci-infrastructure", "network", "resources")


@dataclass(frozen=True, slots=True)
class Cause:
    """What one job's log says went wrong."""

    identity: Identity
    text: str
    category: Category
    line: int = 0
    confidence: float = 0
    context: tuple[tuple[int, str], ...] = ()
    # As their runner prints them.
    tests: tuple[str, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)
    category_sure: bool = False
    # These come from the signature that matched. Only the repository's own signatures give a fix.
    signature: str | None = None
    title: str | None = None
    fix: str | None = None
    labels: tuple[str, ...] = ()
    issue: int | None = None

    @property
    def is_infrastructure(self) -> bool:
        return self.category in _INFRASTRUCTURE and not self.identity.tests

    @property
    def is_vague(self) -> bool:
        """The log says only that a step failed."""
        return not (self.identity.specific or self.identity.tests or self.category == "crash")


@dataclass(frozen=True, slots=True)
class JobResult:
    id: int
    name: str
    # When its attempt ended, in seconds since the epoch.
    at: float
    # A machine's name, or the labels of a pool whose machines serve one job each.
    runner: str = ""
    attempt: int = 1
    failed: bool = False
    step: str = ""
    # Its key in the run's `causes`, and the line of this job's log at which that stands.
    cause: str | None = None
    line: int = 0
    # Why a failed job has no cause, in our own words.
    unread: str = ""
    # How often its log has been out of reach.
    misses: int = 0


@dataclass(frozen=True, slots=True)
class WorkflowRun:
    """All its attempts up to `attempt`. A job that a later attempt only carried over stands once."""

    id: int
    workflow: str
    # The workflow's file, without its folder.
    file: str
    commit: str
    url: str
    origin: Origin
    # Of the latest attempt, in GitHub's words.
    conclusion: str
    created_at: float
    finished_at: float
    # When the latest attempt began.
    started_at: float = 0
    attempt: int = 1
    number: int = 0
    workflow_id: int = 0
    branch: str = ""
    # For a pull request's run: `owner:branch`, and the pull requests, which GitHub does not name for a fork.
    head: str = ""
    pulls: tuple[int, ...] = ()
    stage: Stage = "noted"
    jobs: tuple[JobResult, ...] = ()
    causes: Mapping[str, Cause] = field(default_factory=dict)
    # What reading its logs has cost so far.
    bytes_read: int = 0
    seconds_read: float = 0

    @property
    def order(self) -> tuple[float, int]:
        """The order of commits, which is not that in which runs end."""
        return self.created_at, self.id

    @property
    def latest_jobs(self) -> list[JobResult]:
        """Each job as its last attempt left it."""
        last = {job.name: job.attempt for job in sorted(self.jobs, key=lambda job: job.attempt)}
        return [job for job in self.jobs if job.attempt == last[job.name]]

    def job_url(self, job: JobResult) -> str:
        return f"{self.url}/job/{job.id}"
