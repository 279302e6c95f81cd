"""What is owed. An issue has at most one job, however many deliveries ask for it."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, func, literal, select, update

from bot.service.db.database import insert_if_absent, put
from bot.service.db.tables import NO_INSTALLATION, installations, jobs, repositories
from bot.service.enrolment import lock_repository
from bot.service.queue.kind import Kind
from bot.service.queue.leases import Payload

MAX_QUEUED_AT_ONCE = 1000


def submit(
    connection: Connection,
    kind: Kind,
    repository_id: int = 0,
    number: int = 0,
    *,
    installation_id: int = NO_INSTALLATION,
    payload: Payload | None = None,
    delivery: str | None = None,
    since: float | None = None,
    wake: bool = True,
) -> None:
    """Ask for a run. With `wake`, a running job runs once more, and a parked one gets a fresh start.

    `installation_id` is for a job that belongs to no repository.
    """
    payload, now = payload or Payload(), time.time()
    key = {"kind": kind.name, "repository_id": repository_id, "number": number}
    if repository_id:
        if (home := lock_repository(connection, repository_id)) is None:  # it has just been removed
            return
        installation_id = home.installation_id
    job = connection.execute(select(jobs).filter_by(**key).with_for_update()).first()
    if job is None:
        values = {
            "installation_id": installation_id,
            "payload": payload.model_dump(exclude_defaults=True),
            "delivery": delivery,
            "background": kind.background,
            "created_at": since or now,
            "due_at": now,
        }
        if not repository_id:
            put(connection, installations, id=installation_id)
        # Where no repository's lock orders them, two may ask at once, and one job serves both.
        connection.execute(insert_if_absent(connection, jobs), key | values)
        return
    held = Payload.model_validate(job.payload)
    if not wake and not held.recheck:
        return
    merged = max(payload, held, key=lambda each: each.text_at).model_copy(
        update={"data": held.data | payload.data}
    )
    changes = {
        "payload": merged.model_dump(exclude_defaults=True),
        "requests": job.requests + 1,
        "delivery": delivery or job.delivery,
    }
    if job.parked_at is not None:
        changes |= {"parked_at": None, "attempts": 0, "due_at": now}
    elif not job.attempts:
        # After a failure the wait stays, because GitHub may have asked for it.
        changes |= {"due_at": now, "created_at": (since or now) if held.recheck else job.created_at}
    connection.execute(update(jobs).where(jobs.c.id == job.id).values(changes))


def submit_each(connection: Connection, kind: Kind, keys: Select[Any, Any]) -> None:
    """For a `Kind.schedule`: give each watched repository's id and number a job, unless it has one."""
    repository_id, number = keys.selected_columns
    queued = select(jobs.c.id).where(
        jobs.c.repository_id == repository_id, jobs.c.number == number, jobs.c.kind == kind.name
    )
    now = time.time()
    same = {"kind": kind.name, "payload": {}, "background": kind.background, "created_at": now, "due_at": now}
    rows = (
        keys.add_columns(
            installations.c.id, *(literal(value, jobs.c[name].type) for name, value in same.items())
        )
        .join_from(repositories, installations)
        .where(repositories.c.watched_since.is_not(None), ~installations.c.suspended, ~queued.exists())
        .limit(MAX_QUEUED_AT_ONCE)
    )
    statement = insert_if_absent(connection, jobs)
    connection.execute(statement.from_select(["repository_id", "number", "installation_id", *same], rows))


def list_jobs(connection: Connection, *, parked_only: bool, limit: int | None = None) -> Sequence[Row[Any]]:
    query = (
        select(jobs, repositories.c.name.label("repository"))
        .outerjoin(repositories, repositories.c.id == jobs.c.repository_id)
        .order_by(jobs.c.id)
        .limit(limit)
    )
    return connection.execute(query.where(jobs.c.parked_at.is_not(None)) if parked_only else query).all()


def count_jobs(connection: Connection) -> dict[str, int]:
    """Count the jobs that are waiting, running and parked."""
    running = jobs.c.lease_until > time.time()
    parked = jobs.c.parked_at.is_not(None)
    conditions = {"waiting": ~running & ~parked, "running": running & ~parked, "parked": parked}
    counts = (func.count(jobs.c.id).filter(condition).label(name) for name, condition in conditions.items())
    return connection.execute(select(*counts)).one()._asdict()


def replay(connection: Connection, ids: Sequence[int] | None = None) -> int:
    """Give these parked jobs, or all of them, a fresh start. Returns how many there were."""
    chosen = update(jobs).where(jobs.c.parked_at.is_not(None))
    if ids is not None:
        chosen = chosen.where(jobs.c.id.in_(ids))
    return connection.execute(
        chosen.values(parked_at=None, attempts=0, crashes=0, due_at=time.time())
    ).rowcount
