"""What a job's code is given, and what it hands back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from bot.github.client import Client, GitHub, Hooks
from bot.service.queue.leases import Lease
from bot.settings import ServiceSettings


@dataclass(frozen=True, slots=True)
class Run:
    lease: Lease
    settings: ServiceSettings
    github: GitHub
    hooks: Hooks

    @property
    def client(self) -> Client:
        return self.github.client(self.lease.installation_id or None, self.hooks)


@dataclass(frozen=True, slots=True)
class Done:
    # Runs in the transaction that ends the job.
    save: Callable[[Connection], object] = lambda connection: None
    # When the job is wanted again, and whether only to check on this run.
    again_at: float | None = None
    recheck: bool = False
    log_fields: dict[str, object] = field(default_factory=dict)
