"""Purging the issues that were deleted or transferred while deliveries were not arriving.

GitHub lists no deletions, so once a day the stored numbers are struck off against its list of issues.
"""

import time
from itertools import islice
from typing import cast

from sqlalchemy import BigInteger, Connection, literal, select, union, update

from bot.github.errors import Gone
from bot.github.issues import Issues
from bot.service.db.tables import index_entries, issues, repositories
from bot.service.enrolment import forget_issue
from bot.service.jobs.read_files import READ_FILES
from bot.service.jobs.triage import triage_those_naming
from bot.service.queue.jobs import submit, submit_each
from bot.service.queue.kind import Done, Kind, Round, Run
from bot.service.runs import quoting_tracked

SWEEP_SECONDS = 86400
_REQUESTS_PER_RUN = 20


def _sweep(run: Run) -> Done:
    lease, data = run.lease, run.lease.payload.data
    unseen = set(cast(list[int], data["unseen"])) if data else _stored_numbers(run)
    url = cast(str | None, data.get("url", f"/repos/{lease.repository}/issues?state=all&per_page=100"))
    if unseen and url:
        # The newest come first, so the list is read only as far back as our issues go.
        try:
            for page in islice(run.client.pages(url), _REQUESTS_PER_RUN):
                unseen -= {each["number"] for each in page.json()}
                url = page.next_url
                if not unseen:
                    break
        except Gone as error:
            if error.status != 410:  # which means that the repository has issues turned off, for now
                raise
            unseen.clear()
    elif unseen:
        for number in sorted(unseen)[:_REQUESTS_PER_RUN]:
            _purge_if_gone(run, number)
            unseen.remove(number)
    if unseen:
        return Done(again_at=time.time(), data={"unseen": [*unseen], "url": url})
    swept = update(repositories).filter_by(id=lease.repository_id).values(swept_at=time.time())
    unmatched = select(issues.c.number).filter_by(repository_id=lease.repository_id)

    def save(connection: Connection) -> None:
        connection.execute(swept)
        # A push may have been missed too, or an upgrade have brought signatures for these errors.
        if connection.scalar(unmatched.where(issues.c.error_key.is_not(None)).limit(1)):
            submit(connection, READ_FILES, lease.repository_id)

    return Done(save)


def _stored_numbers(run: Run) -> set[int]:
    stored = (
        select(table.c.number).filter_by(repository_id=run.lease.repository_id)
        for table in (issues, index_entries)
    )
    with run.lease.database.read() as connection:
        return {*connection.scalars(union(*stored)), *quoting_tracked(connection, run.lease.repository_id)}


def _purge_if_gone(run: Run, number: int) -> None:
    """A list that changes while it is paged can skip an entry, so ask before deleting."""
    lease = run.lease
    try:
        Issues(run.client, lease.repository, lease.repository_id).get(number)
    except Gone as error:
        if error.status == 404:  # this raises if it is the repository that we cannot see
            run.client.get(f"/repos/{lease.repository}/issues", per_page=1)
        with lease.write() as connection:
            forget_issue(connection, lease.repository_id, number)
            triage_those_naming(connection, lease.repository_id, number)


def _schedule(connection: Connection, due: Round) -> None:
    before = time.time() - SWEEP_SECONDS
    stale = select(repositories.c.id, literal(0, BigInteger))
    submit_each(
        connection,
        SWEEP,
        stale.where(repositories.c.swept_at < before, repositories.c.watched_since < before),
    )


SWEEP = Kind("sweep", _sweep, schedule=_schedule)
