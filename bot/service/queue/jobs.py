"""What is owed. An issue has at most one job, however many deliveries ask for it."""

import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, Row, func, insert, select, update

from bot.service.db.database import put
from bot.service.db.tables import NO_INSTALLATION, installations, issues, jobs, repositories
from bot.service.notices import IssueText


class Kind(StrEnum):
    # Bring an issue to its planned state.
    TRIAGE = "triage"
    # Plan from a delivery's own text, for want of credentials.
    PREVIEW = "preview"
    # Index an issue that is not enrolled.
    INDEX = "index"
    REACTIONS = "reactions"
    # Read a repository's files after a push, so that a fault shows before the next issue comes.
    READ_FILES = "read-files"
    CATCH_UP = "catch-up"
    LIST_INSTALLATIONS = "list-installations"
    LIST_REPOSITORIES = "list-repositories"
    REDELIVER = "redeliver"


class Payload(BaseModel):
    """A stored format: add only optional fields."""

    text: IssueText | None = None
    text_at: float = 0
    # The run only makes sure of what the last one found.
    recheck: bool = False


def submit(
    connection: Connection,
    kind: Kind,
    repository_id: int = 0,
    number: int = 0,
    *,
    payload: Payload | None = None,
    delivery: str | None = None,
    since: float | None = None,
    wake: bool = True,
) -> None:
    """Ask for a run. With `wake`, a running job runs once more, and a parked one gets a fresh start."""
    payload, now = payload or Payload(), time.time()
    key = {"kind": kind.value, "repository_id": repository_id, "number": number}
    job = connection.execute(select(jobs).filter_by(**key)).first()
    if job is None:
        home = select(repositories.c.installation_id).where(repositories.c.id == repository_id)
        installation = number if kind is Kind.LIST_REPOSITORIES else connection.scalar(home)
        put(connection, installations, id=installation or NO_INSTALLATION)
        values = {
            "installation_id": installation or NO_INSTALLATION,
            "payload": payload.model_dump(exclude_defaults=True),
            "delivery": delivery,
            "background": kind not in (Kind.TRIAGE, Kind.PREVIEW),
            "created_at": since or now,
            "due_at": now,
        }
        connection.execute(insert(jobs), key | values)
        return
    held = Payload.model_validate(job.payload)
    if not wake and not held.recheck:
        return
    merged = max(payload, held, key=lambda each: each.text_at)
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


def resume_dry_runs(connection: Connection, since: float) -> int:
    """Triage again the issues whose writes a dry run has held back since then."""
    held = select(issues.c.repository_id, issues.c.number).where(
        issues.c.outcome == "dry-run", issues.c.checked_at >= since
    )
    rows = connection.execute(held).all()
    for repository_id, number in rows:
        submit(connection, Kind.TRIAGE, repository_id, number)
    return len(rows)
