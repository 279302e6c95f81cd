"""Finding what happened in a repository while deliveries were not arriving."""

import time
from datetime import UTC, datetime

from sqlalchemy import BigInteger, Connection, literal, select, update

from bot.github.errors import Gone
from bot.github.issues import Issues
from bot.github.payloads import Json, format_time, seconds_of
from bot.service.db.tables import issues, jobs, repositories
from bot.service.enrolment import enrolment_of, load_record, of_issue, set_enrolled
from bot.service.index import note_state
from bot.service.jobs.index import INDEX
from bot.service.jobs.triage import TRIAGE
from bot.service.queue.jobs import submit, submit_each
from bot.service.queue.kind import Done, Kind, Round, Run
from bot.triage.commands import may_hold_command

# Each listing reaches back a little, for GitHub's lag and for clocks that differ.
OVERLAP_SECONDS = 120


def _catch_up(run: Run) -> Done:
    lease, started = run.lease, time.time()
    this = repositories.c.id == lease.repository_id
    with lease.database.read() as connection:
        repository = connection.execute(select(repositories).where(this)).first()
    if repository is None or repository.watched_since is None:
        return Done()
    since = format_time(datetime.fromtimestamp(repository.caught_up_at - OVERLAP_SECONDS, UTC))
    changed: set[int] = set()
    try:
        for page in run.client.pages(f"/repos/{lease.repository}/issues", state="all", since=since):
            listed = [each for each in page.json() if each.get("pull_request") is None]
            changed.update(each["number"] for each in listed)
            _attend(run, listed, repository.watched_since)
    except Gone as error:
        if error.status != 410:  # which means that the repository has issues turned off
            raise
    if changed:
        _find_commands(run, changed, since, repository.watched_since)

    def save(connection: Connection) -> None:
        connection.execute(update(repositories).where(this).values(caught_up_at=started))
        if lease.attempts:  # the repository is within reach again, so what was given up may succeed now
            given_up = update(jobs).filter_by(repository_id=lease.repository_id, due_at=None, crashes=0)
            connection.execute(given_up.values(parked_at=None, attempts=0, due_at=time.time()))

    return Done(save)


def _attend(run: Run, listed: list[Json], watched_since: float) -> None:
    lease = run.lease
    with lease.database.read() as connection:
        missed = [
            each["number"]
            for each in listed
            if seconds_of(each.get("created_at")) >= watched_since
            and enrolment_of(connection, lease.repository_id, each["number"]) is None
        ]
    for number in missed:
        events = Issues(run.client, lease.repository, lease.repository_id).events(number)
        is_new = all(event.kind != "transferred" for event in events)
        with lease.write() as connection:
            if enrolment_of(connection, lease.repository_id, number) is None:
                set_enrolled(connection, lease.repository_id, number, is_new)
                submit(connection, TRIAGE if is_new else INDEX, lease.repository_id, number, wake=False)
    with lease.write() as connection:
        for each in listed:
            _follow_change(connection, lease.repository_id, each)


def _follow_change(connection: Connection, repository_id: int, issue: Json) -> None:
    key, updated_at = (repository_id, issue["number"]), seconds_of(issue.get("updated_at"))
    note_state(connection, *key, issue.get("state", "open"), updated_at)
    known = connection.execute(select(issues).where(of_issue(issues, *key), issues.c.enrolled)).first()
    # An issue that is listed is not gone, whatever an earlier answer made it seem.
    if known and known.checked_at is not None and (updated_at > known.checked_at or known.outcome == "gone"):
        submit(connection, TRIAGE, *key, wake=False)


def _find_commands(run: Run, numbers: set[int], since: str, watched_since: float) -> None:
    lease = run.lease
    for comment in run.client.items(f"/repos/{lease.repository}/issues/comments", since=since):
        body, number = comment.get("body") or "", int(comment["issue_url"].rpartition("/")[2])
        is_recent = seconds_of(comment.get("created_at")) >= watched_since
        if number in numbers and is_recent and may_hold_command(body):
            with lease.write() as connection:
                record = load_record(connection, lease.repository_id, number)
                if record is None or comment["id"] not in record.handled_commands:
                    submit(connection, TRIAGE, lease.repository_id, number, wake=False)


def _schedule(connection: Connection, due: Round) -> None:
    stale = select(repositories.c.id, literal(0, BigInteger)).where(
        repositories.c.caught_up_at <= due.listed_before
    )
    submit_each(connection, CATCH_UP, stale.order_by(repositories.c.caught_up_at))


CATCH_UP = Kind("catch-up", _catch_up, schedule=_schedule)
