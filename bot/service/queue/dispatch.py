"""Choosing a worker's next job fairly, and keeping its leases alive.

Installations take turns, and so do the repositories of each. A lease that is not renewed runs out, which
is how a killed worker's jobs come back.
"""

import logging
import threading
import time
import uuid
from collections import Counter
from typing import Any

from sqlalchemy import Connection, Double, Row, bindparam, delete, func, select, update

from bot.service.db.database import Database, put
from bot.service.db.state import count
from bot.service.db.tables import installations, jobs, repositories, workers
from bot.service.queue.jobs import Kind, Payload
from bot.service.queue.leases import Lease
from bot.service.queue.pacing import Pacing
from bot.settings import ServiceSettings

# A job that kills its process takes its neighbours along. From this many deaths on, a job runs beside no
# other such job, so only the guilty one reaches the number that parks it.
SUSPECT_CRASHES = 2
PARKING_CRASHES = 4

log = logging.getLogger(__name__)

_NOW = bindparam("now", type_=Double)
_READY = (
    select(jobs, repositories.c.name)
    .join_from(jobs, installations)
    .outerjoin(repositories, repositories.c.id == jobs.c.repository_id)
    .where(
        jobs.c.due_at <= _NOW,
        jobs.c.lease_until <= _NOW,
        ~installations.c.suspended,
        installations.c.blocked_until <= _NOW,
        installations.c.paced_until <= _NOW,
    )
)
_NEXT = (
    _READY.with_only_columns(jobs.c.id)
    .where(
        jobs.c.kind.in_(bindparam("kinds", expanding=True)),
        jobs.c.repository_id.not_in(bindparam("busy_repositories", expanding=True)),
        jobs.c.installation_id.not_in(bindparam("busy_installations", expanding=True)),
        jobs.c.crashes <= bindparam("max_crashes"),
    )
    .order_by(
        jobs.c.background,
        # An interrupted job goes first, whatever the backlog.
        jobs.c.lease.is_(None),
        installations.c.served_at,
        func.coalesce(repositories.c.served_at, 0),
        jobs.c.id,
    )
    # Other workers may take the first few before we hold the lock.
    .limit(4)
)
_STILL_READY = _READY.where(jobs.c.id == bindparam("id"))


class Dispatcher:
    """One for each worker process. Only one thread at a time may call `take`."""

    def __init__(self, database: Database, settings: ServiceSettings) -> None:
        self._database = database
        self._settings = settings
        self._pacing = Pacing.of(settings)
        self._id = uuid.uuid4().hex
        self._held: dict[str, Lease] = {}
        self._lock = threading.Lock()

    @property
    def held(self) -> list[Lease]:
        with self._lock:
            return list(self._held.values())

    def take(self) -> Lease | None:
        with self._database.read() as connection:
            candidates = connection.scalars(_NEXT, self._limits()).all()
        if not candidates:
            return None
        with self._database.write() as connection:
            rows = (
                connection.execute(_STILL_READY, {"id": each, "now": time.time()}).first()
                for each in candidates
            )
            lease = next(filter(None, (self._lease(connection, row) for row in rows if row)), None)
        if lease:
            with self._lock:
                self._held[lease.token] = lease
        return lease

    def drop(self, lease: Lease) -> None:
        with self._lock:
            del self._held[lease.token]

    def renew(self) -> None:
        held = self.held
        ours = jobs.c.id.in_([each.id for each in held]) & jobs.c.lease.in_([each.token for each in held])
        with self._database.write() as connection:
            until = time.time() + self._settings.lease_seconds
            connection.execute(update(jobs).where(ours).values(lease_until=until))
            put(connection, workers, id=self._id, alive_until=until)

    def retire(self) -> None:
        """Hand back the unfinished jobs, without counting that against them."""
        unfinished = jobs.c.lease.in_([each.token for each in self.held])
        with self._database.write() as connection:
            # The wait lets a write that is under way arrive before another worker looks for it.
            later = time.time() + self._settings.lease_seconds
            connection.execute(update(jobs).where(unfinished).values(lease=None, lease_until=0, due_at=later))
            connection.execute(delete(workers).where(workers.c.id == self._id))

    def _limits(self) -> dict[str, Any]:
        """Keep threads free: a repository may fill half of them, and an installation three quarters."""
        held, threads = self.held, self._settings.worker_threads
        by_repository = Counter(each.repository_id for each in held)
        by_installation = Counter(each.installation_id for each in held if each.installation_id)
        has_suspect = any(each.crashes >= SUSPECT_CRASHES for each in held)
        return {
            "now": time.time(),
            "kinds": [each.value for each in (Kind if self._settings.has_credentials else [Kind.PREVIEW])],
            "busy_repositories": [key for key, used in by_repository.items() if used >= threads / 2],
            "busy_installations": [key for key, used in by_installation.items() if used >= threads * 3 / 4],
            # An interrupted job's latest crash is not counted yet.
            "max_crashes": SUSPECT_CRASHES - 2 if has_suspect else 2**31 - 1,
        }

    def _lease(self, connection: Connection, job: Row[Any]) -> Lease | None:
        now, token = time.time(), uuid.uuid4().hex
        crashes = job.crashes + (job.lease is not None)
        change = update(jobs).where(jobs.c.id == job.id).values(crashes=crashes)
        if job.lease is not None and crashes >= PARKING_CRASHES:
            error = f"Its worker died {crashes} times while running it."
            connection.execute(
                change.values(lease=None, lease_until=0, due_at=None, parked_at=now, error=error)
            )
            count(connection, "jobs", "parked")
            log.error("job parked", extra={"job": job.id, "delivery": job.delivery, "error": error})
            return None
        connection.execute(change.values(lease=token, lease_until=now + self._settings.lease_seconds))
        if job.lease is not None:
            count(connection, "jobs", "interrupted")
        # Spacing the starts keeps a burst from reading issues that it could not write to yet.
        spacing = self._pacing.start_interval_seconds if job.kind == Kind.TRIAGE else 0
        turn = update(installations).where(installations.c.id == job.installation_id)
        connection.execute(turn.values(served_at=now, paced_until=now + spacing))
        connection.execute(
            update(repositories).where(repositories.c.id == job.repository_id).values(served_at=now)
        )
        return Lease(
            database=self._database,
            token=token,
            id=job.id,
            kind=Kind(job.kind),
            installation_id=job.installation_id,
            repository_id=job.repository_id,
            repository=job.name or "",
            number=job.number,
            payload=Payload.model_validate(job.payload),
            delivery=job.delivery,
            created_at=job.created_at,
            requests=job.requests,
            attempts=job.attempts,
            crashes=crashes,
            taken_at=now,
        )
