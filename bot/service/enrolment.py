"""Which repositories and issues the service looks after, and forgetting them."""

import time
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, bindparam, delete, select, update

from bot.history.runs.store import ISSUE_JSON
from bot.issue import Memory
from bot.service.db.database import Database, put
from bot.service.db.review_tables import reviews
from bot.service.db.run_tables import tallies, tracked_issues
from bot.service.db.tables import NO_INSTALLATION, index_entries, installations, issues, jobs, repositories
from bot.triage.store import Record

_LOCKED_REPOSITORY = (
    select(repositories).where(repositories.c.id == bindparam("id")).with_for_update(key_share=True)
)
# The columns of an issue's row that hold its text.
NO_DIAGNOSIS = dict.fromkeys(("failure", "identity", "answer", "error_key", "error_line", "preview"))
_NO_TEXTS = {"title": "", "url": "", **NO_DIAGNOSIS}


def of_issue(table: Table, repository_id: int, number: int) -> ColumnElement[bool]:
    return (table.c.repository_id == repository_id) & (table.c.number == number)


def lock_repository(connection: Connection, repository_id: int) -> Row[Any] | None:
    """Make this the only transaction that changes what belongs to the repository, and return its row."""
    return connection.execute(_LOCKED_REPOSITORY, {"id": repository_id}).first()


def remember_repository(
    connection: Connection,
    repository_id: int,
    name: str,
    *,
    installation_id: int | None = None,
    watched_since: float | None = None,
) -> None:
    """Add the repository or follow its move, and lock it. The first `watched_since` stands."""
    known = lock_repository(connection, repository_id)
    if installation_id is None:
        installation_id = known.installation_id if known else NO_INSTALLATION
    values: dict[str, Any] = {"name": name, "installation_id": installation_id}
    if watched_since is not None and not (known and known.watched_since is not None):
        values |= {"watched_since": watched_since, "caught_up_at": watched_since}
    if known and values == {"name": known.name, "installation_id": known.installation_id}:
        return
    put(connection, installations, id=installation_id)
    put(connection, repositories, id=repository_id, **values)
    connection.execute(
        update(jobs).where(jobs.c.repository_id == repository_id).values(installation_id=installation_id)
    )


def forget_issue(connection: Connection, repository_id: int, number: int) -> None:
    """Deleting the job also ends its lease, so a run that is under way stores nothing more."""
    for table in (jobs, issues, index_entries, reviews):
        connection.execute(delete(table).where(of_issue(table, repository_id, number)))
    forget_tracked(connection, repository_id, number)


def forget_texts(connection: Connection, repository_id: int, number: int) -> None:
    """For an issue that may only be hidden: what we did to it stays on record, and all that it said goes."""
    connection.execute(delete(index_entries).where(of_issue(index_entries, repository_id, number)))
    connection.execute(update(issues).where(of_issue(issues, repository_id, number)).values(_NO_TEXTS))
    _drop_drafts(connection, repository_id, number)
    forget_tracked(connection, repository_id, number)


def forget_tracked(connection: Connection, repository_id: int, number: int) -> None:
    """Of an issue that we opened there remains which failure it was for, so that it is not opened again."""
    this = of_issue(tracked_issues, repository_id, number)
    connection.execute(delete(tallies).where(of_issue(tallies, repository_id, number)))
    stored = connection.scalar(select(tracked_issues.c.data).where(this))
    if stored and (issue := ISSUE_JSON.validate_json(stored)).ours:
        removed = replace(issue, closed_at=time.time(), declined=True)
        connection.execute(
            update(tracked_issues).where(this).values(data=ISSUE_JSON.dump_json(removed).decode())
        )
    else:
        connection.execute(delete(tracked_issues).where(this))


def _drop_drafts(connection: Connection, repository_id: int, number: int) -> None:
    """A rejection holds no text, and stands."""
    connection.execute(
        delete(reviews).where(of_issue(reviews, repository_id, number), reviews.c.state != "rejected")
    )


def forget_repository(connection: Connection, repository_id: int) -> None:
    lock_repository(connection, repository_id)
    connection.execute(delete(jobs).where(jobs.c.repository_id == repository_id))
    connection.execute(delete(repositories).where(repositories.c.id == repository_id))


def forget_installation(connection: Connection, installation_id: int) -> None:
    connection.execute(delete(repositories).where(repositories.c.installation_id == installation_id))
    connection.execute(delete(installations).where(installations.c.id == installation_id))


def enrolment_of(connection: Connection, repository_id: int, number: int) -> bool | None:
    """True if enrolled, False if it is to be left alone, and None if nothing is decided."""
    enrolled: bool | None = connection.scalar(
        select(issues.c.enrolled).where(of_issue(issues, repository_id, number))
    )
    return enrolled


def load_record(connection: Connection, repository_id: int, number: int) -> Record | None:
    stored = connection.scalar(select(issues.c.record).where(of_issue(issues, repository_id, number)))
    return Record.from_json(stored) if stored else None


def set_enrolled(connection: Connection, repository_id: int, number: int, enrolled: bool) -> None:
    put(connection, issues, repository_id=repository_id, number=number, enrolled=enrolled)


def save_record(connection: Connection, repository_id: int, number: int, record: Record) -> None:
    """A record can enrol its issue, but never undoes an enrolment that came while it was in use."""
    enrolment = {"enrolled": True} if record.enrolled else {}
    put(connection, issues, repository_id=repository_id, number=number, record=record.to_json(), **enrolment)


def enrol(database: Database, repository_id: int, name: str, number: int, memory: Memory) -> None:
    """Have the service keep up to date an issue that was triaged elsewhere."""
    with database.write() as connection:
        remember_repository(connection, repository_id, name)
        record = load_record(connection, repository_id, number) or Record()
        save_record(connection, repository_id, number, replace(record, enrolled=True, memory=memory))


def unenrol(database: Database, repository_id: int, number: int) -> None:
    """The row stays, so that catching up does not enrol the issue anew."""
    with database.write() as connection:
        lock_repository(connection, repository_id)
        if record := load_record(connection, repository_id, number):
            connection.execute(delete(jobs).where(of_issue(jobs, repository_id, number)))
            save_record(connection, repository_id, number, Record(handled_commands=record.handled_commands))
            put(connection, issues, repository_id=repository_id, number=number, enrolled=False, **_NO_TEXTS)
            _drop_drafts(connection, repository_id, number)


def memory_of(database: Database, repository_id: int, number: int) -> Memory | None:
    with database.read() as connection:
        record = load_record(connection, repository_id, number)
    return record.memory if record and record.enrolled else None
