"""Reading a repository's issues in the background, to index them and to learn its labels.

The list is walked in order of last update, a page a run, and each page is stored with how far the walk has come.
The first reading, resuming it, and finding what was relabelled since are then the same thing.
"""

import time
from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any, cast

from sqlalchemy import BigInteger, Connection, literal, select

from bot.evidence.gather import Diagnoser, gather
from bot.github.client import PAGE_SIZE
from bot.github.errors import Gone
from bot.github.issues import Issues
from bot.github.payloads import format_time, issue_from_json, parse_time
from bot.history.labels.habits import example_of
from bot.history.related.entry import index_entry
from bot.issue import Issue
from bot.service.db.database import put
from bot.service.db.label_tables import histories, label_examples
from bot.service.db.tables import index_entries, repositories
from bot.service.enrolment import load_record
from bot.service.index import store_entry
from bot.service.labels import train_labels
from bot.service.queue.jobs import submit_each
from bot.service.queue.kind import Done, Kind, Round, Run
from bot.service.store import DatabaseStore

# A change of labels whose delivery was missed is found within this time.
REREAD_SECONDS = 86400
# GitHub's lists lag a little, so a reading looks again at the end of the last one.
_OVERLAP = timedelta(minutes=2)


def _read(run: Run) -> Done:
    lease, data = run.lease, run.lease.payload.data
    issues, key = (
        Issues(run.client, lease.repository, lease.repository_id),
        {"repository_id": lease.repository_id},
    )
    if not run.settings.read_history:
        return Done()
    if not data:
        _begin(run, issues.labels())
    with lease.database.read() as connection:
        history = connection.execute(select(histories.c.labels, histories.c.reached).filter_by(**key)).one()
    # GitHub gives up on a page that takes it ten seconds, as one of long issues can. A smaller one gets through.
    query: dict[str, Any] = {"per_page": max(1, PAGE_SIZE >> 2 * lease.attempts), "state": "all"}
    query |= {"sort": "updated", "direction": "asc"}
    if reached := parse_time(history.reached):
        query["since"] = format_time(reached - (timedelta(seconds=1) if data else _OVERLAP))
    url = None if lease.attempts else cast(str | None, data.get("url"))
    try:
        page = run.client.request(
            "GET", url or f"{issues.path}/issues", query=None if url else query, follow=True
        )
    except Gone as error:
        if error.status != 410:  # which means that the repository has issues turned off
            raise
        return Done(lambda connection: put(connection, histories, **key, read_at=time.time()))
    listed = page.json()
    latest = max([history.reached or "", *(each["updated_at"] for each in listed)])
    found = [each for each in map(issue_from_json, listed) if not each.is_pull_request]
    _store(run, issues, found, tuple(history.labels), latest)
    if page.next_url:
        # Asking anew from the time reached misses nothing when updates shift the pages. But a page that does not
        # get past that time, as after a bulk edit, can only be left by its link.
        return Done(again_at=time.time(), data={"url": page.next_url if latest == history.reached else None})
    return _finish(run)


def _begin(run: Run, labels: tuple[str, ...]) -> None:
    key = {"repository_id": run.lease.repository_id}
    with run.lease.write() as connection:
        before = connection.scalar(select(histories.c.labels).filter_by(**key))
        put(connection, histories, **key, labels=list(labels), is_stale=False)
        if before is None or set(before) - set(labels):
            put(connection, histories, **key, needs_training=True)
        # Renaming a label updates no issue, so all must be read again.
        if before and set(before) - set(labels) and set(labels) - set(before):
            put(connection, histories, **key, reached=None)


def _store(run: Run, issues: Issues, found: Sequence[Issue], labels: tuple[str, ...], reached: str) -> None:
    lease, examples, entries = run.lease, {}, {}
    key = {"repository_id": lease.repository_id}
    if found:
        rules = run.triager.rules.get(run.client, DatabaseStore(lease), lease.repository, lease.repository_id)
        diagnoser = Diagnoser(rules.catalogue)
        for issue in found:
            report = gather(issue, diagnoser)
            examples[issue.number] = asdict(
                example_of(labels, issue, report, *_our_labels(run, issues, issue))
            )
            entries[issue.number] = index_entry(issue, report)
    indexed = select(index_entries.c.number).filter_by(**key).where(index_entries.c.number.in_(entries))
    stored = select(label_examples.c.number, label_examples.c.example).filter_by(**key)
    with lease.write() as connection:
        # An entry that triage made has also seen the issue's comments and linked logs.
        known = set(connection.scalars(indexed))
        before = dict(connection.execute(stored.where(label_examples.c.number.in_(examples))).all())
        changed = [each for each in found if before.get(each.number) != examples[each.number]]
        for issue in changed:
            if issue.number not in known:
                store_entry(connection, lease.repository_id, entries[issue.number], issue.updated_at)
            put(connection, label_examples, **key, number=issue.number, example=examples[issue.number])
        put(
            connection,
            histories,
            **key,
            reached=reached or None,
            **({"needs_training": True} if changed else {}),
        )


def _our_labels(run: Run, issues: Issues, issue: Issue) -> tuple[list[str], list[str]]:
    """Return the labels that we added, and those of them that were taken off."""
    with run.lease.database.read() as connection:
        record = load_record(connection, run.lease.repository_id, issue.number)
    if record is None:
        return [], []
    removed = [name for name in record.memory.labels if not issue.has_label(name)]
    if removed:  # or we have added them since the list was made
        unlabelled = {
            (each.label or "").lower() for each in issues.events(issue.number) if each.kind == "unlabeled"
        }
        removed = [name for name in removed if name.lower() in unlabelled]
    return [*record.memory.labels, *record.adding_labels], removed


def _finish(run: Run) -> Done:
    lease, key = run.lease, {"repository_id": run.lease.repository_id}
    with lease.database.read() as connection:
        needs_training = connection.scalar(select(histories.c.needs_training).filter_by(**key))
    save_training = (
        train_labels(lease.database, lease.repository_id, lease.repository) if needs_training else None
    )

    def save(connection: Connection) -> None:
        if save_training:
            save_training(connection)
        put(connection, histories, **key, read_at=time.time())

    return Done(save, log_fields={"trained": True} if needs_training else {})


def _schedule(connection: Connection, due: Round) -> None:
    if not due.settings.read_history:
        return
    is_fresh = select(histories.c.repository_id).where(
        histories.c.repository_id == repositories.c.id,
        histories.c.read_at > time.time() - REREAD_SECONDS,
        ~histories.c.is_stale | (histories.c.read_at > due.checked_before),
    )
    submit_each(
        connection, HISTORY, select(repositories.c.id, literal(0, BigInteger)).where(~is_fresh.exists())
    )


HISTORY = Kind("history", _read, schedule=_schedule)
