"""Expiring old rows, and queueing the jobs that have come due.

Every worker does this, and doing it twice changes nothing.
"""

import time

from sqlalchemy import Connection, delete, func, select

from bot.service.db.database import Database
from bot.service.db.state import take_turn
from bot.service.db.tables import deliveries, issues, repositories, sessions, workers, writes
from bot.service.jobs.kinds import KINDS
from bot.service.queue.kind import Round
from bot.settings import ServiceSettings

# With more repositories than this, rounds of catching up stretch, so that they never cost more requests.
REPOSITORIES_PER_ROUND = 150


def keep_house(database: Database, settings: ServiceSettings) -> None:
    with database.write() as connection:
        take_turn(connection, "housekeeping")
        _expire(connection, settings)
        watched = connection.scalar(select(func.count(repositories.c.watched_since))) or 0
    now, stretch = time.time(), max(1, watched / REPOSITORIES_PER_ROUND)
    _schedule(
        database, Round(settings, now - settings.catch_up_seconds * stretch, now - settings.catch_up_seconds)
    )


def catch_up_now(database: Database, settings: ServiceSettings) -> None:
    """For when deliveries may have been missed: at a start, and after the database was away."""
    _schedule(database, Round(settings, time.time(), time.time()))


def _schedule(database: Database, due: Round) -> None:
    for kind in KINDS.values():
        if kind.schedule and (due.settings.has_credentials or not kind.needs_credentials):
            with database.write() as connection:
                take_turn(connection, "housekeeping")
                kind.schedule(connection, due)


def _expire(connection: Connection, settings: ServiceSettings) -> None:
    now = time.time()
    cutoff = now - settings.retention_days * 86400
    connection.execute(
        delete(deliveries).where(deliveries.c.received_at < cutoff, deliveries.c.notice.is_(None))
    )
    connection.execute(delete(issues).where(issues.c.checked_at < cutoff, issues.c.outcome == "gone"))
    connection.execute(delete(writes).where(writes.c.at < now - 3600))
    connection.execute(delete(workers).where(workers.c.alive_until < now))
    connection.execute(delete(sessions).where(sessions.c.expires_at < now))
