"""Expiring old rows, and queueing the background jobs that are due.

Every worker does this, and doing it twice changes nothing.
"""

import time
from typing import Any

from sqlalchemy import BigInteger, Connection, Select, delete, func, insert, literal, or_, select

from bot.service.db.database import Database
from bot.service.db.state import get_state, set_state
from bot.service.db.tables import deliveries, installations, issues, jobs, repositories, workers, writes
from bot.service.queue.jobs import Kind, submit
from bot.settings import ServiceSettings

# With more repositories than this, rounds of catching up stretch, so that they never cost more requests.
REPOSITORIES_PER_ROUND = 150
MAX_QUEUED_AT_ONCE = 1000
# Background work leaves this much of the hourly allowance to new issues.
RESERVED_REQUESTS = 500


def keep_house(database: Database, settings: ServiceSettings) -> None:
    with database.write() as connection:
        _expire(connection, settings)
        if not settings.has_credentials:
            return
        now = time.time()
        watched = connection.scalar(select(func.count(repositories.c.watched_since))) or 0
        round_seconds = settings.catch_up_seconds * max(1, watched / REPOSITORIES_PER_ROUND)
        _queue_catch_up(connection, settings, now - round_seconds, now - settings.catch_up_seconds)
        due = select(issues.c.repository_id, issues.c.number).join_from(issues, repositories)
        _queue_each(connection, Kind.REACTIONS, due.where(issues.c.reactions_due_at <= now))


def catch_up_now(database: Database, settings: ServiceSettings) -> None:
    """For when deliveries may have been missed: at a start, and after the database was away."""
    if settings.has_credentials:
        with database.write() as connection:
            _queue_catch_up(connection, settings, time.time(), time.time())


def _expire(connection: Connection, settings: ServiceSettings) -> None:
    now = time.time()
    cutoff = now - settings.retention_days * 86400
    connection.execute(
        delete(deliveries).where(deliveries.c.received_at < cutoff, deliveries.c.notice.is_(None))
    )
    connection.execute(delete(issues).where(issues.c.checked_at < cutoff, issues.c.outcome == "gone"))
    connection.execute(delete(writes).where(writes.c.at < now - 3600))
    connection.execute(delete(workers).where(workers.c.alive_until < now))


def _queue_catch_up(
    connection: Connection, settings: ServiceSettings, listed_before: float, checked_before: float
) -> None:
    stale = (
        select(repositories.c.id, literal(0, BigInteger))
        .where(repositories.c.caught_up_at <= listed_before)
        .order_by(repositories.c.caught_up_at)
    )
    _queue_each(connection, Kind.CATCH_UP, stale)
    if not settings.credentials.is_app:
        return
    if get_state(connection, "discovered_at") is None:
        # The App's first start: nothing earlier counts as missed.
        set_state(connection, "discovered_at", time.time())
        set_state(connection, "deliveries_checked_at", time.time())
        submit(connection, Kind.LIST_INSTALLATIONS)
    if float(get_state(connection, "discovered_at") or 0) <= listed_before:
        submit(connection, Kind.LIST_INSTALLATIONS, wake=False)
    if float(get_state(connection, "deliveries_checked_at") or 0) <= checked_before:
        submit(connection, Kind.REDELIVER, wake=False)


def _queue_each(connection: Connection, kind: Kind, keys: Select[Any, Any]) -> None:
    """Queue a background job for each repository id and number that has none yet."""
    now = time.time()
    has_room = or_(
        func.coalesce(installations.c.rate_remaining, RESERVED_REQUESTS) >= RESERVED_REQUESTS,
        installations.c.served_at < now - 3600,
    )
    repository_id, number = keys.selected_columns
    queued = select(jobs.c.id).where(
        jobs.c.repository_id == repository_id, jobs.c.number == number, jobs.c.kind == kind.value
    )
    same: dict[str, object] = {
        "kind": kind.value,
        "payload": {},
        "background": True,
        "created_at": now,
        "due_at": now,
    }
    rows = (
        keys.add_columns(
            installations.c.id, *(literal(value, jobs.c[name].type) for name, value in same.items())
        )
        .join_from(repositories, installations)
        .where(
            repositories.c.watched_since.is_not(None), has_room, ~installations.c.suspended, ~queued.exists()
        )
        .limit(MAX_QUEUED_AT_ONCE)
    )
    connection.execute(insert(jobs).from_select(["repository_id", "number", "installation_id", *same], rows))
