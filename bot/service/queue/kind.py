"""A kind of job: what its code is given, what that hands back, and when it comes due by itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pydantic import JsonValue
from sqlalchemy import Connection

from bot.github.client import Client, GitHub, Hooks
from bot.service.queue.leases import Lease
from bot.settings import ServiceSettings
from bot.triage.run import Triager

# After this many attempts, a linked log that still cannot be fetched is named as unread.
PATIENT_ATTEMPTS = 3


@dataclass(frozen=True, slots=True)
class Run:
    lease: Lease
    settings: ServiceSettings
    # These two are shared by the worker's threads.
    github: GitHub
    triager: Triager
    hooks: Hooks

    @property
    def client(self) -> Client:
        """Its writes are paced, and stop once the lease is lost."""
        return self.github.client(self.lease.installation_id or None, self.hooks)

    @property
    def will_retry(self) -> bool:
        """Whether a log that is out of reach is worth failing for, rather than going on without it."""
        return self.lease.attempts < min(PATIENT_ATTEMPTS, self.settings.max_attempts - 1)


@dataclass(frozen=True, slots=True)
class Done:
    # Runs in the transaction that ends the job.
    save: Callable[[Connection], object] = lambda connection: None
    # When the job is wanted again, and whether only to check on this run.
    again_at: float | None = None
    recheck: bool = False
    # What that next run finds in `lease.payload.data`.
    data: Mapping[str, JsonValue] = field(default_factory=dict)
    log_fields: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Round:
    """One round of housekeeping. What was last listed or checked before these times is due again."""

    settings: ServiceSettings
    # With many repositories this lies further back, so that listing them never costs more requests.
    listed_before: float
    checked_before: float


@dataclass(frozen=True, slots=True)
class Kind:
    # Stored in the jobs table, so it never changes.
    name: str
    run: Callable[[Run], Done]
    # Background jobs have threads of their own, and leave part of GitHub's allowances to the others.
    background: bool = True
    needs_credentials: bool = True
    # Submits the jobs that have come due. Every worker calls it, at least once a minute.
    schedule: Callable[[Connection, Round], None] | None = None
