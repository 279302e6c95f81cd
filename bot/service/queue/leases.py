"""One worker's exclusive hold on a job, and the ways in which it ends.

A lease that is not renewed runs out, which is how a killed worker's jobs come back.
"""

import random
import threading
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from typing import Any

from pydantic import BaseModel, JsonValue
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, select, update

from bot.service.db.database import Database, put
from bot.service.db.state import count
from bot.service.db.tables import jobs, repositories, workers
from bot.service.enrolment import lock_repository
from bot.service.notices import IssueText

PARKED_RETRY_SECONDS = 600
# A parked job keeps trying, so the end of an outage brings it back. A comment later than this is no help.
PARKED_RETRY_DAYS = 3

_HELD = select(jobs).where(jobs.c.id == bindparam("id"), jobs.c.lease == bindparam("lease")).with_for_update()


class Payload(BaseModel):
    """A stored format: add only optional fields."""

    text: IssueText | None = None
    text_at: float = 0
    # The run only makes sure of what the last one found.
    recheck: bool = False
    # The kind's own. A later request's keys replace those of an earlier one.
    data: dict[str, JsonValue] = {}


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
    kind: str
    background: bool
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
    # On the monotonic clock, so that setting the time or waking from sleep does not make a job look stuck.
    started: float = field(default_factory=time.monotonic)
    # Times at which something that holds the issue back, such as the hourly cap, will have passed.
    wanted_again_at: list[float] = field(default_factory=list)

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that happens only while the job is still ours, and alone in its repository."""
        with self.database.write() as connection:
            lock_repository(connection, self.repository_id)
            self._job(connection)
            yield connection

    def finish(
        self, connection: Connection, again_at: float | None, recheck: bool, data: Mapping[str, JsonValue]
    ) -> None:
        """Delete the job, unless it was asked for again meanwhile or is wanted again later."""
        job = self._job(connection)
        if job.requests != self.requests:
            payload, again_at = Payload.model_validate(job.payload), time.time()
            payload.data.update(data)
        elif again_at is not None:
            payload = Payload(recheck=recheck, data=dict(data))
        else:
            connection.execute(delete(jobs).where(jobs.c.id == self.id))
            return
        fresh = {"attempts": 0, "crashes": 0, "parked_at": None, "error": None, "created_at": again_at}
        self._release(connection, payload=payload.model_dump(exclude_defaults=True), due_at=again_at, **fresh)

    def postpone(self, connection: Connection, until: float) -> None:
        self._release(connection, due_at=until)
        count(connection, "jobs", "postponed")

    def fail(self, connection: Connection, error: str, *, max_attempts: int, wait_seconds: float) -> bool:
        """Back off, and return whether the job is parked."""
        job, now = self._job(connection), time.time()
        attempts = job.attempts + 1
        # Jitter keeps the jobs that failed together from returning together.
        due_at: float | None = now + wait_seconds * random.uniform(1, 1.25)
        parked_at = job.parked_at or (now if attempts >= max_attempts else None)
        if parked_at is not None:
            expired = now - parked_at > PARKED_RETRY_DAYS * 86400 and not job.background
            due_at = None if expired else now + max(PARKED_RETRY_SECONDS, wait_seconds)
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


class Leases:
    """Those that one worker process holds."""

    def __init__(self, database: Database, lease_seconds: float) -> None:
        self._database = database
        self._seconds = lease_seconds
        self._worker_id = uuid.uuid4().hex
        self._held: dict[str, Lease] = {}
        self._lock = threading.Lock()

    @property
    def held(self) -> list[Lease]:
        with self._lock:
            return list(self._held.values())

    def claim(self, job_id: int) -> Lease | None:
        """Take an admitted job. Of any number of messages for it, only the first gets it."""
        with self._database.write() as connection:
            now, token = time.time(), uuid.uuid4().hex
            admitted = update(jobs).where(jobs.c.id == job_id, jobs.c.lease.is_(None), jobs.c.lease_until > 0)
            job = connection.execute(
                admitted.values(lease=token, lease_until=now + self._seconds).returning(jobs)
            ).first()
            if job is None:
                return None
            name = connection.scalar(select(repositories.c.name).filter_by(id=job.repository_id))
        copied = {each.name: getattr(job, each.name) for each in fields(Lease) if each.name in jobs.c}
        copied["payload"] = Payload.model_validate(job.payload)
        lease = Lease(self._database, token, repository=name or "", taken_at=now, **copied)
        with self._lock:
            self._held[token] = lease
        return lease

    def drop(self, lease: Lease) -> None:
        with self._lock:
            del self._held[lease.token]

    def renew(self) -> None:
        """A job that is locked at this moment is renewed next time, so that it cannot hold up the others."""
        unlocked = select(jobs.c.id).where(self._ours()).with_for_update(skip_locked=True)
        with self._database.write() as connection:
            until = time.time() + self._seconds
            connection.execute(update(jobs).where(jobs.c.id.in_(unlocked)).values(lease_until=until))
            put(connection, workers, id=self._worker_id, alive_until=until)

    def retire(self) -> None:
        """Hand back the unfinished jobs, without counting that against them."""
        with self._database.write() as connection:
            # The wait lets a write that is under way arrive before another worker looks for it.
            later = time.time() + self._seconds
            connection.execute(
                update(jobs).where(self._ours()).values(lease=None, lease_until=0, due_at=later)
            )
            connection.execute(delete(workers).where(workers.c.id == self._worker_id))

    def _ours(self) -> ColumnElement[bool]:
        held = self.held
        return jobs.c.id.in_([each.id for each in held]) & jobs.c.lease.in_([each.token for each in held])
