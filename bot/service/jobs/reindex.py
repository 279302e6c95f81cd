"""Rebuilding the index entries that an earlier release made, from GitHub's list of a repository's issues.

The index holds no text, so it cannot be rebuilt from itself. Its old entries serve until they are replaced.
"""

import time
from collections.abc import Collection
from typing import cast

from sqlalchemy import BigInteger, Connection, literal, select, update

from bot.evidence.gather import Diagnoser, gather
from bot.evidence.links import find_links
from bot.github.payloads import issue_from_json
from bot.history.related.entry import INDEX_VERSION, index_entry
from bot.service.db.tables import index_entries, repositories
from bot.service.index import load_entries, store_entry
from bot.service.jobs.index import INDEX
from bot.service.queue.jobs import submit, submit_each
from bot.service.queue.kind import Done, Kind, Round, Run
from bot.service.store import DatabaseStore

_IS_OLD = index_entries.c.version < INDEX_VERSION


def _reindex(run: Run) -> Done:
    """One page a run, newest first, and only as far back as old entries go."""
    lease = run.lease
    url = cast(str, lease.payload.data.get("url", f"/repos/{lease.repository}/issues?state=all&per_page=100"))
    rules = run.triager.rules.get(run.client, DatabaseStore(lease), lease.repository, lease.repository_id)
    page = run.client.request("GET", url)
    listed = [issue_from_json(each) for each in page.json()]
    with lease.database.read() as connection:
        numbers = _old_numbers(connection, lease.repository_id, [each.number for each in listed])
        old = load_entries(connection, lease.repository_id, numbers)
    issues = [each for each in listed if each.number in numbers]
    entries = [index_entry(each, gather(each, Diagnoser(rules.catalogue))) for each in issues]

    with lease.write() as connection:
        # Triage may have indexed or forgotten one meanwhile.
        numbers = _old_numbers(connection, lease.repository_id, numbers)
        for issue, entry in zip(issues, entries, strict=True):
            if entry.number in numbers:
                store_entry(connection, lease.repository_id, entry, issue.updated_at)
                # The list has neither comments nor linked logs, which may have held the cause.
                had_cause = entry.number in old and old[entry.number].errors
                if had_cause and (not entry.errors or find_links(issue)):
                    submit(connection, INDEX, lease.repository_id, entry.number)
        left = select(index_entries.c.number).filter_by(repository_id=lease.repository_id).where(_IS_OLD)
        if page.next_url and connection.scalar(left.limit(1)) is not None:
            return Done(again_at=time.time(), data={"url": page.next_url})
        # What the list left out has been deleted, or was skipped as the pages shifted. Its own job finds out which.
        for number in connection.scalars(left).all():
            submit(connection, INDEX, lease.repository_id, number)
        rest = update(index_entries).filter_by(repository_id=lease.repository_id).where(_IS_OLD)
        connection.execute(rest.values(version=INDEX_VERSION))
    return Done()


def _old_numbers(connection: Connection, repository_id: int, among: Collection[int]) -> set[int]:
    numbers = select(index_entries.c.number).filter_by(repository_id=repository_id)
    return set(connection.scalars(numbers.where(_IS_OLD, index_entries.c.number.in_(among))))


def _schedule(connection: Connection, due: Round) -> None:
    old = select(index_entries.c.number).where(index_entries.c.repository_id == repositories.c.id, _IS_OLD)
    submit_each(connection, REINDEX, select(repositories.c.id, literal(0, BigInteger)).where(old.exists()))


REINDEX = Kind("reindex", _reindex, schedule=_schedule)
