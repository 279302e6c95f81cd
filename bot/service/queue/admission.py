"""Choosing the jobs that go to Huey next: in fair order, and no more than there are free threads.

Installations take turns, and so do the repositories of each. Background jobs have threads of their own, so
that no number of them keeps a new issue waiting.
"""

import logging
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Double, Row, bindparam, func, or_, select, update

from bot.github.pacing import Pace
from bot.service.db.database import Database
from bot.service.db.state import count, take_turn
from bot.service.db.tables import installations, jobs, repositories, workers
from bot.service.jobs.kinds import runnable_kinds
from bot.settings import ServiceSettings

# A job that kills its process takes its neighbours along. From this many deaths on, a job runs beside no
# other such job, so only the guilty one reaches the number that parks it.
SUSPECT_CRASHES = 2
PARKING_CRASHES = 4
# Background work leaves this much of GitHub's hourly allowance to new issues.
RESERVED_REQUESTS = 500

log = logging.getLogger(__name__)

Job = Row[*tuple[Any, ...]]

_NOW = bindparam("now", type_=Double)
_JOBS = select(*(column for column in jobs.c if column.name not in ("payload", "error")))
_UNDER_WAY = _JOBS.where(jobs.c.lease_until > _NOW)
_LIVE_WORKERS = select(func.count()).where(workers.c.alive_until > _NOW)
_READY = (
    _JOBS.join_from(jobs, installations)
    .outerjoin(repositories, repositories.c.id == jobs.c.repository_id)
    .where(
        jobs.c.due_at <= _NOW,
        jobs.c.lease_until <= _NOW,
        jobs.c.kind.in_(bindparam("kinds", expanding=True)),
        ~installations.c.suspended,
        installations.c.blocked_until <= _NOW,
        installations.c.paced_until <= _NOW,
        or_(
            ~jobs.c.background,
            func.coalesce(installations.c.rate_remaining, RESERVED_REQUESTS) >= RESERVED_REQUESTS,
            installations.c.served_at < _NOW - 3600,
        ),
    )
)
_OTHER = jobs.alias("other")
# Both write our one comment on an issue, so they take turns.
_COMMENTING_KINDS = ("triage", "tally")
_SHARES_COMMENT = select(_OTHER.c.id).where(
    jobs.c.kind.in_(_COMMENTING_KINDS),
    _OTHER.c.kind.in_(_COMMENTING_KINDS),
    _OTHER.c.repository_id == jobs.c.repository_id,
    _OTHER.c.number == jobs.c.number,
    _OTHER.c.lease_until > _NOW,
)
_ANY_READY = _READY.limit(1)
_FITTING = _READY.where(
    jobs.c.background == bindparam("background"),
    jobs.c.repository_id.not_in(bindparam("busy_repositories", expanding=True)),
    jobs.c.installation_id.not_in(bindparam("busy_installations", expanding=True)),
    jobs.c.crashes <= bindparam("max_crashes"),
)
_ANY_FITTING = _FITTING.limit(1)
_NEXT = (
    _FITTING.order_by(
        # A job that was interrupted, or whose message was lost, goes first whatever the backlog.
        jobs.c.lease_until == 0,
        installations.c.served_at,
        func.coalesce(repositories.c.served_at, 0),
        jobs.c.id,
    )
    .limit(1)
    .with_for_update(of=jobs, skip_locked=True)
)


def background_threads(settings: ServiceSettings) -> int:
    """How many each worker has, on top of `worker_threads`."""
    return max(2, settings.worker_threads // 4)


def admit(database: Database, settings: ServiceSettings) -> list[Job]:
    """Set jobs aside for the length of a lease, and return them to be sent."""
    # Most looks find no job or no free thread, and those take no lock.
    with database.read() as connection:
        if connection.execute(_ANY_READY, _ready(settings)).first() is None:
            return []
        under_way, pools = _load(connection, settings)
        rooms = filter(None, (_limits(under_way, *pool) for pool in pools))
        if not any(connection.execute(_ANY_FITTING, _ready(settings) | each).first() for each in rooms):
            return []
    admitted: list[Job] = []
    with database.write() as connection:
        take_turn(connection, "admission")
        under_way, pools = _load(connection, settings)
        for pool in pools:
            while (limits := _limits([*under_way, *admitted], *pool)) and (
                found := connection.execute(_NEXT, _ready(settings) | limits).first()
            ):
                if job := _set_aside(connection, settings, found):
                    admitted.append(job)
    return admitted


def _ready(settings: ServiceSettings) -> dict[str, Any]:
    return {"now": time.time(), "kinds": runnable_kinds(settings)}


def _load(connection: Connection, settings: ServiceSettings) -> tuple[Sequence[Job], list[tuple[bool, int]]]:
    """The jobs under way, and all workers' threads for new issues and for background jobs."""
    now = {"now": time.time()}
    live = connection.scalar(_LIVE_WORKERS, now) or 1
    pools = [(False, live * settings.worker_threads), (True, live * background_threads(settings))]
    return connection.execute(_UNDER_WAY, now).all(), pools


def _limits(under_way: Sequence[Job], background: bool, threads: int) -> dict[str, Any] | None:
    """Keep threads free: a repository may fill half of them, and an installation three quarters."""
    alike = [each for each in under_way if each.background == background]
    if len(alike) >= threads:
        return None
    by_repository = Counter(each.repository_id for each in alike)
    by_installation = Counter(each.installation_id for each in alike if each.installation_id)
    has_suspect = any(each.crashes >= SUSPECT_CRASHES for each in under_way)
    return {
        "background": background,
        "busy_repositories": [key for key, used in by_repository.items() if used >= threads / 2],
        "busy_installations": [key for key, used in by_installation.items() if used >= threads * 3 / 4],
        # An interrupted job's latest crash is not counted yet.
        "max_crashes": SUSPECT_CRASHES - 2 if has_suspect else 2**31 - 1,
    }


def _set_aside(connection: Connection, settings: ServiceSettings, job: Job) -> Job | None:
    now, was_interrupted = time.time(), job.lease is not None
    crashes = job.crashes + was_interrupted
    change = update(jobs).where(jobs.c.id == job.id).values(crashes=crashes, lease=None)
    if was_interrupted and crashes >= PARKING_CRASHES:
        error = f"Its worker died {crashes} times while running it."
        connection.execute(change.values(lease_until=0, due_at=None, parked_at=now, error=error))
        count(connection, "jobs", "parked")
        log.error("job parked", extra={"job": job.id, "delivery": job.delivery, "error": error})
        return None
    if was_interrupted:
        count(connection, "jobs", "interrupted")
    # Spacing the starts keeps a burst from reading issues that it could not write to yet.
    may_write = settings.has_credentials and not job.background
    spacing = min(Pace.of(settings.writes_per_minute).interval_seconds, 1) if may_write else 0
    turn = update(installations).where(installations.c.id == job.installation_id)
    connection.execute(turn.values(served_at=now, paced_until=now + spacing))
    # Waiting here would take the locks out of order, and a missed note only gives it one more turn.
    home = (
        select(repositories.c.id)
        .filter_by(id=job.repository_id)
        .with_for_update(key_share=True, skip_locked=True)
    )
    connection.execute(update(repositories).where(repositories.c.id.in_(home)).values(served_at=now))
    change = change.values(lease_until=now + settings.lease_seconds)
    return connection.execute(change.returning(*_JOBS.selected_columns)).one()
