"""How the service is doing, for the header of each page, the metrics and `doctor`."""

import time
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, func, select

from bot.service.db.tables import deliveries, jobs, workers
from bot.service.queue.jobs import count_jobs
from bot.settings import ServiceSettings


@dataclass(frozen=True, slots=True)
class QueueStatus:
    workers: int
    unsorted: int
    jobs: dict[str, int]
    age_seconds: float


@dataclass(frozen=True, slots=True)
class Health:
    tone: Literal["good", "warn", "bad"]
    text: str
    # Shown at the top of every page.
    remedy: str = ""


def live_workers(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(workers.c.alive_until > time.time())) or 0


def queue_status(connection: Connection) -> QueueStatus:
    now = time.time()
    inbox = select(func.count(), func.min(deliveries.c.received_at)).where(deliveries.c.outcome.is_(None))
    unsorted, oldest_delivery = connection.execute(inbox).one()
    owed = select(func.min(jobs.c.created_at)).where(jobs.c.parked_at.is_(None), ~jobs.c.background)
    oldest = min(now, oldest_delivery or now, connection.scalar(owed) or now)
    return QueueStatus(live_workers(connection), unsorted, count_jobs(connection), now - oldest)


def health(connection: Connection, settings: ServiceSettings) -> Health:
    """A job counts from its first failure, long before it is parked."""
    unauthorised = func.count().filter(jobs.c.error.contains("GitHub answered 401"))
    failing, rejected = connection.execute(select(func.count(jobs.c.error), unauthorised)).one()
    if rejected:
        remedy = (
            "GitHub rejects the credentials, so nothing is posted. Renew the token or the App's key, "
            "restart the service, and replay any parked jobs. `buildmedic doctor` checks them."
        )
        return Health("bad", "Credentials rejected", remedy)
    if not live_workers(connection):
        remedy = "No worker is running, so deliveries and approvals wait. Start one with `buildmedic worker`."
        return Health("bad", "No worker", remedy)
    if not settings.has_credentials:
        return Health("warn", "Dry run: no credentials")
    if settings.dry_run:
        return Health("warn", "Dry run: paused")
    return (
        Health("warn", f"{failing} job{'s' * (failing > 1)} failing") if failing else Health("good", "Live")
    )
