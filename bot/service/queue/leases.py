"""One worker's exclusive hold on a job, and the ways in which it ends."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, select, update

from bot.service.db.database import Database
from bot.service.db.state import count
from bot.service.db.tables import jobs
from bot.service.queue.jobs import Kind, Payload

FIRST_RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 600
# A parked job keeps trying, so the end of an outage brings it back. A comment later than this is no help.
PARKED_RETRY_DAYS = 3

_HELD = select(jobs).where(jobs.c.id == bindparam("id"), jobs.c.lease == bindparam("lease"))


class LeaseLost(Exception):
    """Another worker has the job now, or its issue was deleted. Nothing more may be written."""


class Postponed(Exception):
    """Nothing failed, but the job must wait, and should do so without a thread."""

    def __init__(self, until: float, reason: str) -> None:
        super().__init__(reason)
        self.until = until


@dataclass(frozen=True, slots=True)
class Lease:
    database: Database
    token: str
    id: int
    kind: Kind
    installation_id: int
    repository_id: int
    repository: str
    number: int
    payload: Payload
    delivery: str | None
    created_at: float
    requests: int
    attempts: int
    crashes: int
    taken_at: float
    # Times at which something that holds the issue back, such as the hourly cap, will have passed.
    wanted_again_at: list[float] = field(default_factory=list)

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that happens only while the job is still ours."""
        with self.database.write() as connection:
            self._job(connection)
            yield connection

    def finish(self, connection: Connection, *, again_at: float | None = None, recheck: bool = False) -> None:
        """Delete the job, unless it was asked for again meanwhile or is wanted again later."""
        job = self._job(connection)
        if job.requests != self.requests:
            payload, again_at = Payload.model_validate(job.payload), time.time()
        elif again_at is not None:
            payload = Payload(recheck=recheck)
        else:
            connection.execute(delete(jobs).where(jobs.c.id == self.id))
            return
        fresh = {"attempts": 0, "crashes": 0, "parked_at": None, "error": None, "created_at": again_at}
        self._release(connection, payload=payload.model_dump(exclude_defaults=True), due_at=again_at, **fresh)

    def postpone(self, connection: Connection, until: float) -> None:
        self._job(connection)
        self._release(connection, due_at=until)
        count(connection, "jobs", "postponed")

    def fail(self, connection: Connection, error: str, *, max_attempts: int, wait_seconds: float = 0) -> bool:
        """Back off, and return whether the job is parked."""
        job, now = self._job(connection), time.time()
        attempts = job.attempts + 1
        backoff = min(FIRST_RETRY_SECONDS * 2 ** min(job.attempts, 20), LONGEST_RETRY_SECONDS)
        # Jitter keeps the jobs that failed together from returning together.
        due_at: float | None = now + max(backoff * random.uniform(0.75, 1.25), wait_seconds)
        parked_at = job.parked_at or (now if attempts >= max_attempts else None)
        if parked_at is not None:
            expired = now - parked_at > PARKED_RETRY_DAYS * 86400 and not job.background
            due_at = None if expired else now + max(LONGEST_RETRY_SECONDS, wait_seconds)
        self._release(connection, attempts=attempts, error=error, due_at=due_at, parked_at=parked_at)
        count(connection, "jobs", "parked" if parked_at and not job.parked_at else "failed")
        return parked_at is not None

    def _job(self, connection: Connection) -> Row[Any]:
        job = connection.execute(_HELD, {"id": self.id, "lease": self.token}).first()
        if job is None:
            raise LeaseLost
        return job

    def _release(self, connection: Connection, **values: Any) -> None:
        connection.execute(
            update(jobs).where(jobs.c.id == self.id).values(lease=None, lease_until=0, **values)
        )
