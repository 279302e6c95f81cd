"""Watched runs in the database: what pages read, and the store that the job writes through."""

import time
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Row, case, delete, func, or_, select, true

from bot.history.runs.ledger import Ledger, TrackedIssue
from bot.history.runs.store import ISSUE_JSON, NOTES_JSON, RUN_JSON, Notes
from bot.service.db.database import put
from bot.service.db.run_tables import run_watches, tallies, tracked_issues, watched_runs
from bot.service.enrolment import load_record
from bot.service.queue.leases import Lease
from bot.workflow import DAY_SECONDS, KEPT_DAYS, JobResult, WorkflowRun

# Planning reads the passed jobs of only so many of each workflow's latest runs on the default branch.
_RUNS_WITH_PASSES = 200
_FORK_DAYS = 14
# The outcome of a tally that a maintainer called wrong.
DISOWNED = "disowned"
_JOBS_JSON = TypeAdapter(tuple[JobResult, ...])
_runs = watched_runs.c


def load_ledger(connection: Connection, repository_id: int, since: float) -> Ledger:
    """The runs that ended since then, whole, as rates need them."""
    runs = _load(connection, repository_id, _runs.finished_at >= since)
    return Ledger(runs, load_tracked(connection, repository_id).values())


def load_tracked(connection: Connection, repository_id: int) -> dict[int, TrackedIssue]:
    rows = connection.execute(select(tracked_issues).filter_by(repository_id=repository_id))
    tracked = {row.number: ISSUE_JSON.validate_json(row.data) for row in rows}
    called_wrong = select(tallies.c.number).filter_by(repository_id=repository_id, outcome=DISOWNED)
    for number in tracked.keys() & set(connection.scalars(called_wrong)):
        record = load_record(connection, repository_id, number)
        if not tracked[number].ours:  # filing our own again would be no remedy
            tracked[number] = replace(tracked[number], disowned=bool(record and record.memory.muted))
    return tracked


def is_ours(connection: Connection, repository_id: int, number: int) -> bool:
    """Whether we opened this issue."""
    data = connection.scalar(
        select(tracked_issues.c.data).filter_by(repository_id=repository_id, number=number)
    )
    return data is not None and ISSUE_JSON.validate_json(data).ours


def load_notes(connection: Connection, repository_id: int) -> Notes:
    stored = connection.scalar(select(run_watches.c.notes).filter_by(repository_id=repository_id))
    return NOTES_JSON.validate_json(stored) if stored else Notes()


def load_tallies(connection: Connection, repository_id: int) -> dict[int, Row[Any]]:
    return {
        row.number: row for row in connection.execute(select(tallies).filter_by(repository_id=repository_id))
    }


def unfinished_runs(connection: Connection, repository_id: int, limit: int) -> list[WorkflowRun]:
    """Those that are not `done`, oldest first."""
    waiting = (
        select(_runs.id).filter_by(repository_id=repository_id).where(_runs.stage.in_(("noted", "read")))
    )
    ids = connection.scalars(waiting.order_by(_runs.finished_at).limit(limit)).all()
    return sorted(_load(connection, repository_id, _runs.id.in_(ids)), key=lambda run: run.order)


def note_run(connection: Connection, repository_id: int, run: WorkflowRun) -> bool:
    """Store a run that has ended, and return whether that is news. Logs that were read before stay read."""
    known = next(iter(_load(connection, repository_id, _runs.id == run.id)), None)
    if known and known.attempt >= run.attempt:
        return False
    _put_run(connection, repository_id, replace(run, jobs=known.jobs, causes=known.causes) if known else run)
    return True


def put_tracked(connection: Connection, repository_id: int, issue: TrackedIssue) -> None:
    data = ISSUE_JSON.dump_json(issue, exclude_defaults=True).decode()
    put(connection, tracked_issues, repository_id=repository_id, number=issue.number, data=data)


def quoting_tracked(connection: Connection, repository_id: int) -> set[int]:
    """The issues whose own words are stored, as the failure that they describe."""
    tracked = load_tracked(connection, repository_id).values()
    return {each.number for each in tracked if each.identities and not each.ours}


def untrack(connection: Connection, repository_id: int) -> None:
    """Drop what nothing will keep up to date. It is read anew if runs are watched again."""
    if numbers := quoting_tracked(connection, repository_id):
        stored = delete(tracked_issues).filter_by(repository_id=repository_id)
        connection.execute(stored.where(tracked_issues.c.number.in_(numbers)))
        _put_notes(
            connection, repository_id, replace(load_notes(connection, repository_id), issues_read_at=None)
        )


def replan(connection: Connection, repository_id: int) -> None:
    """Have the next job plan again, although no run has ended."""
    _put_notes(connection, repository_id, replace(load_notes(connection, repository_id), planned_at=0))


def _put_notes(connection: Connection, repository_id: int, notes: Notes) -> None:
    put(connection, run_watches, repository_id=repository_id, notes=NOTES_JSON.dump_json(notes).decode())


def prune_runs(connection: Connection) -> None:
    now = time.time()
    old_fork = (_runs.origin == "fork") & (_runs.finished_at < now - _FORK_DAYS * DAY_SECONDS)
    connection.execute(
        delete(watched_runs).where((_runs.finished_at < now - KEPT_DAYS * DAY_SECONDS) | old_fork)
    )
    connection.execute(delete(tallies).where(tallies.c.planned_at < now - KEPT_DAYS * DAY_SECONDS))


class DatabaseRunStore:
    def __init__(self, lease: Lease) -> None:
        self._lease, self._repository_id = lease, lease.repository_id

    def ledger(self) -> Ledger:
        own = _runs.repository_id == self._repository_id
        age = func.row_number().over(partition_by=_runs.file, order_by=_runs.id.desc()).label("age")
        ranked = select(_runs.id, age).where(own, _runs.origin == "default").subquery()
        latest = select(ranked.c.id).where(ranked.c.age <= _RUNS_WITH_PASSES)
        # Only where a commit ran twice can a pass show that a failure was flaky.
        repeated = select(_runs.sha).where(own).group_by(_runs.sha, _runs.file).having(func.count() > 1)
        needed = or_(_runs.id.in_(latest), _runs.sha.in_(repeated), _runs.attempt > 1, _runs.stage != "done")
        with self._lease.database.read() as connection:
            runs = _load(connection, self._repository_id, true(), with_passes=needed)
            # A rerun that waits to be read does not undo what its earlier attempts showed.
            known = (
                replace(run, stage="done") if run.stage == "noted" and run.attempt > 1 else run
                for run in runs
            )
            return Ledger(known, load_tracked(connection, self._repository_id).values())

    def load_runs(self, ids: Collection[int]) -> dict[int, WorkflowRun]:
        with self._lease.database.read() as connection:
            return {run.id: run for run in _load(connection, self._repository_id, _runs.id.in_(ids))}

    def save_run(self, run: WorkflowRun) -> None:
        """A later attempt may have been noted meanwhile, and is then left to be read."""
        stored = select(_runs.attempt).filter_by(repository_id=self._repository_id, id=run.id)
        with self._lease.write() as connection:
            if (connection.scalar(stored) or 0) <= run.attempt:
                _put_run(connection, self._repository_id, run)

    def load_issues(self) -> dict[int, TrackedIssue]:
        with self._lease.database.read() as connection:
            return load_tracked(connection, self._repository_id)

    def save_issues(self, issues: Collection[TrackedIssue]) -> None:
        if issues:
            with self._lease.write() as connection:
                for issue in issues:
                    put_tracked(connection, self._repository_id, issue)

    def load_notes(self) -> Notes:
        with self._lease.database.read() as connection:
            return load_notes(connection, self._repository_id)

    def save_notes(self, notes: Notes) -> None:
        with self._lease.write() as connection:
            _put_notes(connection, self._repository_id, notes)


def _load(
    connection: Connection,
    repository_id: int,
    which: ColumnElement[bool],
    with_passes: ColumnElement[bool] | None = None,
) -> list[WorkflowRun]:
    passes = _runs.passes if with_passes is None else case((with_passes, _runs.passes), else_="[]")
    rows = connection.execute(select(_runs.data, passes).where(_runs.repository_id == repository_id, which))
    parsed = ((RUN_JSON.validate_json(data), _JOBS_JSON.validate_json(passed)) for data, passed in rows)
    return [replace(run, jobs=run.jobs + passed) for run, passed in parsed]


def _put_run(connection: Connection, repository_id: int, run: WorkflowRun) -> None:
    failed, passed = (tuple(job for job in run.jobs if job.failed is wanted) for wanted in (True, False))
    put(
        connection,
        watched_runs,
        repository_id=repository_id,
        **{name: getattr(run, name) for name in ("id", "attempt", "stage", "origin", "file", "finished_at")},
        sha=run.commit,
        data=RUN_JSON.dump_json(replace(run, jobs=failed), exclude_defaults=True).decode(),
        passes=_JOBS_JSON.dump_json(passed, exclude_defaults=True).decode(),
    )
