"""The stored index of each repository's issues, from which related ones are found."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice

from sqlalchemy import Connection, delete, insert, select, update

from bot.history.related.entry import Entry
from bot.history.related.search import find_related
from bot.issue import RelatedIssue
from bot.service.db.database import Database, put
from bot.service.db.tables import index_entries, index_keys
from bot.service.enrolment import of_issue, remember_repository

MAX_HISTORY_ISSUES = 50_000
# Small enough that a running service never waits long for the write lock.
_ENTRIES_PER_TRANSACTION = 100
# A search holds a repository's whole index in memory, and the allocator keeps that much for each thread
# that has run one. More threads would not make it faster.
_searcher = ThreadPoolExecutor(1, "related")


def store_entry(connection: Connection, repository_id: int, entry: Entry, state_at: float) -> None:
    key = {"repository_id": repository_id, "number": entry.number}
    put(connection, index_entries, **key, state=entry.state, state_at=state_at, data=entry.to_bytes())
    connection.execute(delete(index_keys).filter_by(**key))
    if entry.error_keys:
        connection.execute(insert(index_keys), [{**key, "key": each} for each in entry.error_keys])


def store_entries(database: Database, repository_id: int, name: str, entries: Iterable[Entry]) -> None:
    """Add or replace the entries of these issues. It enrols none of them."""
    remaining = iter(entries)
    while batch := list(islice(remaining, _ENTRIES_PER_TRANSACTION)):
        with database.write() as connection:
            remember_repository(connection, repository_id, name)
            for entry in batch:
                store_entry(connection, repository_id, entry, state_at=0)
        # SQLite's lock is not fair, so leave the service a moment in which to take it.
        time.sleep(0.05 if database.is_sqlite else 0)


def note_state(connection: Connection, repository_id: int, number: int, state: str, at: float) -> bool:
    """Follow a closing or reopening, and return whether the issue is in the index."""
    entry = of_issue(index_entries, repository_id, number)
    known_at = connection.scalar(select(index_entries.c.state_at).where(entry))
    if known_at is not None and known_at <= at:
        connection.execute(update(index_entries).where(entry).values(state=state, state_at=at))
    return known_at is not None


def related_to(database: Database, repository_id: int, entry: Entry) -> tuple[RelatedIssue, ...]:
    """Search only if an earlier issue shares the cause, since otherwise no link would be shown."""
    if not entry.cause_is_specific:
        return ()
    shared = select(index_keys.c.number).filter_by(repository_id=repository_id, key=entry.error_keys[0])
    with database.read() as connection:
        if connection.scalar(shared.where(index_keys.c.number < entry.number).limit(1)) is None:
            return ()
    return _searcher.submit(find_related, entry, _earlier(database, repository_id, entry.number)).result()


def _earlier(database: Database, repository_id: int, number: int) -> Iterator[Entry]:
    query = (
        select(index_entries.c.data, index_entries.c.state)
        .where(index_entries.c.repository_id == repository_id, index_entries.c.number < number)
        .order_by(index_entries.c.number.desc())
        .limit(MAX_HISTORY_ISSUES)
    )
    with database.read() as connection:
        rows = connection.execute(query).all()
    for data, state in rows:
        with suppress(ValueError):  # one unreadable entry should not cost the issue its comment
            yield Entry.from_bytes(data, state)
