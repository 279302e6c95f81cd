"""Bringing an issue to its planned state, or without credentials, planning from its delivery's own text."""

import time
from datetime import UTC, datetime

from sqlalchemy import Connection, Text, cast, select, union

from bot.issue import Issue
from bot.service.db.review_tables import reviews
from bot.service.db.state import get_state, set_state
from bot.service.db.tables import issues, repositories
from bot.service.enrolment import enrolment_of
from bot.service.history import DatabaseHistory
from bot.service.jobs.index import INDEX
from bot.service.outcomes import save_outcome
from bot.service.queue.jobs import submit
from bot.service.queue.kind import Done, Kind, Run
from bot.service.review.comments import Reviewer
from bot.service.store import DatabaseStore
from bot.triage.job import Job, Outcome

# GitHub can deliver a new issue a moment before its API knows of it.
_SECOND_LOOK_SECONDS = 5


def _triage(run: Run) -> Done:
    lease = run.lease
    with lease.database.read() as connection:
        enrolled = enrolment_of(connection, lease.repository_id, lease.number)
        pushed_at = connection.scalar(select(repositories.c.pushed_at).filter_by(id=lease.repository_id))
        shared_login = get_state(connection, "login")
    # Sorting needs it, to recognise the deliveries that our writes cause.
    if (login := run.github.login()) != shared_login:
        with lease.write() as connection:
            set_state(connection, "login", login)
    reviewer = Reviewer(lease, paused=run.settings.dry_run)
    job = Job(
        lease.repository,
        lease.repository_id,
        lease.number,
        enrol=bool(enrolled),
        pushed_at=pushed_at or 0,
        will_retry=run.will_retry,
        on_read=reviewer.follow,
        plan=reviewer.plan,
    )
    outcome = run.triager.triage(job, run.client, DatabaseStore(lease), _history(run))
    if outcome.status == "gone" and not lease.payload.recheck:
        return Done(again_at=time.time() + _SECOND_LOOK_SECONDS, recheck=True)
    if outcome.comment_id and (lease.attempts or lease.crashes) and not lease.payload.recheck:
        # GitHub may yet store a post that an earlier attempt gave up on.
        lease.wanted_again_at.append(time.time() + 2 * run.settings.lease_seconds)
    return _done(run, outcome, again_at=min(lease.wanted_again_at, default=None))


def _preview(run: Run) -> Done:
    lease, text = run.lease, run.lease.payload.text
    if text is None:
        return Done()
    issue = Issue(
        number=lease.number,
        repository=lease.repository,
        repository_id=lease.repository_id,
        updated_at=datetime.fromtimestamp(lease.payload.text_at, UTC),
        labels=tuple(text.labels),
        **text.model_dump(exclude={"labels"}),
    )
    return _done(run, run.triager.preview(issue, _history(run)))


def _history(run: Run) -> DatabaseHistory:
    return DatabaseHistory(run.lease, run.settings.models_dir)


def _done(run: Run, outcome: Outcome, again_at: float | None = None) -> Done:
    def save(connection: Connection) -> None:
        is_index_stale = save_outcome(connection, run, outcome)
        if is_index_stale and run.lease.kind == TRIAGE.name:
            submit(connection, INDEX, run.lease.repository_id, run.lease.number)

    return Done(
        save,
        again_at=again_at,
        recheck=again_at is not None,
        log_fields={
            "outcome": outcome.status,
            "reason": outcome.reason,
            "signature": outcome.signature,
            "writes": len(outcome.applied),
        },
    )


def triage_those_naming(connection: Connection, repository_id: int, number: int) -> None:
    """A comment or a draft that links this issue quotes its title, which may have changed or gone."""
    naming = (
        select(table.c.number).where(
            table.c.repository_id == repository_id, table.c.number != number, text.contains(f"#{number} `")
        )
        for table, text in ((issues, issues.c.preview), (reviews, cast(reviews.c.proposal, Text)))
    )
    for each in connection.scalars(union(*naming)).all():
        submit(connection, TRIAGE, repository_id, each)


def resume_dry_runs(connection: Connection, since: float) -> int:
    """Triage again the issues whose writes a dry run has held back since then."""
    held = select(issues.c.repository_id, issues.c.number).where(
        issues.c.outcome == "dry-run", issues.c.checked_at >= since
    )
    rows = connection.execute(held.order_by(issues.c.repository_id, issues.c.number)).all()
    for repository_id, number in rows:
        submit(connection, TRIAGE, repository_id, number)
    return len(rows)


TRIAGE = Kind("triage", _triage, background=False)
PREVIEW = Kind("preview", _preview, background=False, needs_credentials=False)
