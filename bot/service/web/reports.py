"""What the dashboard and the metrics read."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, case, func, select

from bot.service.db.tables import deliveries, hits, issues, jobs, repositories, repository_files, workers
from bot.service.queue.jobs import count_jobs

MAX_ROWS = 50
MAX_SIGNATURE_ROWS = 500
UNMATCHED_DAYS = 180
_EXAMPLES_PER_ERROR = 3

Rows = Sequence[Row[*tuple[Any, ...]]]


@dataclass(frozen=True, slots=True)
class QueueStatus:
    workers: int
    unsorted: int
    jobs: dict[str, int]
    age_seconds: float


@dataclass(frozen=True, slots=True)
class UnmatchedError:
    line: str
    count: int
    examples: Rows


def live_workers(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(workers.c.alive_until > time.time())) or 0


def queue_status(connection: Connection) -> QueueStatus:
    now = time.time()
    inbox = select(func.count(), func.min(deliveries.c.received_at)).where(deliveries.c.outcome.is_(None))
    unsorted, oldest_delivery = connection.execute(inbox).one()
    owed = select(func.min(jobs.c.created_at)).where(jobs.c.parked_at.is_(None), ~jobs.c.background)
    oldest = min(now, oldest_delivery or now, connection.scalar(owed) or now)
    return QueueStatus(live_workers(connection), unsorted, count_jobs(connection), now - oldest)


def recent_issues(connection: Connection, outcome: str | None = None) -> Rows:
    query = (
        select(issues, repositories.c.name.label("repository"))
        .join(repositories)
        .where(issues.c.checked_at.is_not(None))
        .order_by(issues.c.checked_at.desc())
        .limit(MAX_ROWS)
    )
    return connection.execute(query.where(issues.c.outcome == outcome) if outcome else query).all()


def file_faults(connection: Connection) -> Rows:
    faulty = select(repositories.c.name, repository_files.c.faults).join(repository_files)
    return connection.execute(
        faulty.where(repository_files.c.faults.is_not(None)).order_by(repositories.c.name).limit(MAX_ROWS)
    ).all()


def unmatched_errors(connection: Connection) -> list[UnmatchedError]:
    """The errors without a signature that two or more issues have, commonest first."""
    recent = issues.c.checked_at > time.time() - UNMATCHED_DAYS * 86400
    recurring = (
        select(issues.c.error_key, func.count())
        .where(issues.c.error_key.is_not(None), recent)
        .group_by(issues.c.error_key)
        .having(func.count() > 1)
        .order_by(func.count().desc(), issues.c.error_key)
        .limit(20)
    )
    newest = (
        select(issues.c.number, issues.c.url, issues.c.error_line, repositories.c.name.label("repository"))
        .join(repositories)
        .order_by(issues.c.checked_at.desc())
        .limit(_EXAMPLES_PER_ERROR)
    )
    return [
        UnmatchedError(examples[0].error_line, count, examples)
        for key, count in connection.execute(recurring).all()
        if (examples := connection.execute(newest.where(issues.c.error_key == key)).all())
    ]


def signature_records(connection: Connection) -> Rows:
    """Those that maintainers keep rejecting come first. Anyone can react, so thumbs only break ties."""
    rejections = func.sum(case((hits.c.wrong + hits.c.labels_removed > 0, 1), else_=0))
    # The two in the divisor rank nine rejections of ten above one of one.
    rejected_share = rejections * 1.0 / (func.count() + 2)
    totals = (
        func.sum(hits.c[name]).label(name) for name in ("thumbs_up", "thumbs_down", "labels_removed", "wrong")
    )
    query = (
        select(hits.c.signature, hits.c.defined_in, hits.c.shadow, func.count().label("hits"), *totals)
        .group_by(hits.c.signature, hits.c.defined_in, hits.c.shadow)
        .order_by(
            rejected_share.desc(),
            func.sum(hits.c.thumbs_down - hits.c.thumbs_up).desc(),
            func.count().desc(),
            hits.c.signature,
        )
        .limit(MAX_SIGNATURE_ROWS)
    )
    return connection.execute(query).all()
