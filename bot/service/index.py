"""The stored index of each repository's issues, from which related ones are found."""

import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, update

from bot.evidence.report import Report
from bot.history.recall import Neighbours
from bot.history.related.candidates import MAX_PER_KEY, choose_candidates
from bot.history.related.entry import INDEX_VERSION, Entry, index_entry
from bot.history.related.features import BACKGROUND_ISSUES, Background
from bot.history.related.model import relate
from bot.issue import Issue, RelatedIssue
from bot.service.db.database import Database, put
from bot.service.db.tables import index_entries, index_keys
from bot.service.enrolment import of_issue, remember_repository

# Small enough that a running service never waits long for the write lock.
_ENTRIES_PER_TRANSACTION = 100


def index_issue(connection: Connection, repository_id: int, issue: Issue, report: Report) -> None:
    """Add the issue, or replace what was known of it. It is not enrolled by this."""
    store_entry(connection, repository_id, index_entry(issue, report), issue.updated_at)


def store_entry(
    connection: Connection, repository_id: int, entry: Entry, as_of: datetime | None = None
) -> None:
    key = {"repository_id": repository_id, "number": entry.number}
    put(
        connection,
        index_entries,
        **key,
        state="open" if entry.closed_at is None else "closed",
        state_at=as_of.timestamp() if as_of else 0,
        closed_at=entry.closed_at or 0,
        version=INDEX_VERSION,
        data=entry.to_bytes(),
    )
    connection.execute(delete(index_keys).filter_by(**key))
    if keys := entry.keys:
        connection.execute(insert(index_keys), [{**key, "key": each} for each in keys])


def store_entries(database: Database, repository_id: int, name: str, entries: Iterable[Entry]) -> None:
    """Add or replace the entries of these issues. It enrols none of them."""
    remaining = iter(entries)
    while batch := list(islice(remaining, _ENTRIES_PER_TRANSACTION)):
        with database.write() as connection:
            remember_repository(connection, repository_id, name)
            for entry in batch:
                store_entry(connection, repository_id, entry)
        # SQLite's lock is not fair, so leave the service a moment in which to take it.
        time.sleep(0.05 if database.is_sqlite else 0)


def note_state(connection: Connection, repository_id: int, number: int, state: str, at: float) -> bool:
    """Follow a closing or reopening, and return whether the issue is in the index."""
    entry = of_issue(index_entries, repository_id, number)
    known = connection.execute(select(index_entries.c.state, index_entries.c.state_at).where(entry)).first()
    if known is not None and known.state_at <= at:
        closing = {"closed_at": at} if state != known.state else {}
        connection.execute(update(index_entries).where(entry).values(state=state, state_at=at, **closing))
    return known is not None


def related_to(database: Database, repository_id: int, entry: Entry) -> tuple[RelatedIssue, ...]:
    """It reads the latest entries and a few for each key, however many the repository has."""
    earlier = _entries(repository_id).where(index_entries.c.number < entry.number)
    having = (
        select(index_keys.c.number)
        .filter_by(repository_id=repository_id, key=bindparam("key"))
        .where(index_keys.c.number < entry.number)
        .order_by(index_keys.c.number.desc())
        .limit(MAX_PER_KEY)
    )
    with database.read() as connection:
        latest = _read(connection, earlier.order_by(index_entries.c.number.desc()).limit(BACKGROUND_ISSUES))
        if not latest:
            return ()
        postings = [(key, connection.scalars(having, {"key": key}).all()) for key in entry.keys]
        chosen = load_entries(connection, repository_id, choose_candidates(postings, sorted(latest)))
    return relate(entry, [chosen[number] for number in sorted(chosen)], Background(latest.values()))


def entries_before(database: Database, repository_id: int, number: int, count: int) -> Collection[Entry]:
    earlier = _entries(repository_id).where(index_entries.c.number < number)
    with database.read() as connection:
        return _read(connection, earlier.order_by(index_entries.c.number.desc()).limit(count)).values()


def neighbours_of(connection: Connection, repository_id: int, entry: Entry) -> Neighbours | None:
    """The latest issues with the entry's identity, and those that share most with it. None if there are no others."""
    others = select(func.count()).where(index_entries.c.number != entry.number)
    indexed = connection.scalar(others.where(index_entries.c.repository_id == repository_id))
    having = (
        select(index_keys.c.number)
        .filter_by(repository_id=repository_id, key=bindparam("key"))
        .where(index_keys.c.number != entry.number)
        .order_by(index_keys.c.number.desc())
        .limit(MAX_PER_KEY)
    )
    postings = {key: connection.scalars(having, {"key": key}).all() for key in entry.keys}
    numbers = {*postings.get(f"{entry.identity:016x}", ()), *choose_candidates(postings.items(), ())}
    return Neighbours(tuple(sorted(numbers)), indexed) if indexed else None


def load_entries(connection: Connection, repository_id: int, numbers: Collection[int]) -> dict[int, Entry]:
    return _read(connection, _entries(repository_id).where(index_entries.c.number.in_(numbers)))


def _entries(repository_id: int) -> Select[Any, Any, Any, Any]:
    columns = index_entries.c
    return select(columns.number, columns.data, columns.state, columns.closed_at).filter_by(
        repository_id=repository_id
    )


def _read(connection: Connection, query: Select[Any, Any, Any, Any]) -> dict[int, Entry]:
    entries = {}
    for number, data, state, closed_at in connection.execute(query).all():
        with suppress(ValueError):  # one unreadable entry should not cost the issue its comment
            entries[number] = Entry.from_bytes(data, closed_at if state == "closed" else None)
    return entries
