"""The jobs that concern one issue, or the rules by which it is triaged."""

import time
from datetime import UTC, datetime

from sqlalchemy import Connection, select, update

from bot.evidence.follow import DownloadsBusy
from bot.evidence.gather import gather
from bot.github.errors import Gone
from bot.github.issues import Issues
from bot.github.payloads import comment_from_json, issue_from_json
from bot.history.related.entry import index_entry
from bot.issue import Issue
from bot.service.db.state import set_state
from bot.service.db.tables import issues, repositories
from bot.service.enrolment import enrolment_of, forget_issue, of_issue
from bot.service.history import DatabaseHistory
from bot.service.index import store_entry
from bot.service.outcomes import next_poll_at, save_outcome, save_thumbs
from bot.service.queue.leases import Postponed
from bot.service.queue.run import Done, Run
from bot.service.store import DatabaseStore
from bot.settings import ServiceSettings
from bot.triage.job import Job, Outcome
from bot.triage.run import Triager

# After this many attempts, a linked log that still cannot be fetched is named as unread.
PATIENT_ATTEMPTS = 3
# GitHub can deliver a new issue a moment before its API knows of it.
_SECOND_LOOK_SECONDS = 5


class IssueJobs:
    def __init__(self, settings: ServiceSettings) -> None:
        self._triager = Triager(settings.dry_run)
        self._shared_login: str | None = None

    def triage(self, run: Run) -> Done:
        lease = run.lease
        self._share_login(run)
        with lease.database.read() as connection:
            enrolled = enrolment_of(connection, lease.repository_id, lease.number)
            pushed_at = connection.scalar(select(repositories.c.pushed_at).filter_by(id=lease.repository_id))
        job = Job(
            lease.repository,
            lease.repository_id,
            lease.number,
            enrol=bool(enrolled),
            pushed_at=pushed_at or 0,
            will_retry=lease.attempts < min(PATIENT_ATTEMPTS, run.settings.max_attempts - 1),
        )
        try:
            outcome = self._triager.triage(job, run.client, DatabaseStore(lease), _history(run))
        except DownloadsBusy as busy:
            # Waiting is no failed attempt. It backs off all the same, since each look reads the issue.
            now = time.time()
            raise Postponed(now + min(max((now - lease.created_at) / 2, 2), 120), str(busy)) from None
        if outcome.status == "gone" and not lease.payload.recheck:
            return Done(again_at=time.time() + _SECOND_LOOK_SECONDS, recheck=True)
        if outcome.comment_id and (lease.attempts or lease.crashes) and not lease.payload.recheck:
            # GitHub may yet store a post that an earlier attempt gave up on.
            lease.wanted_again_at.append(time.time() + 2 * run.settings.lease_seconds)
        return _done(run, outcome, again_at=min(lease.wanted_again_at, default=None))

    def preview(self, run: Run) -> Done:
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
        return _done(run, self._triager.preview(issue, _history(run)))

    def read_files(self, run: Run) -> Done:
        lease = run.lease
        self._triager.rules.get(
            run.client, DatabaseStore(lease), lease.repository, lease.repository_id, pushed_at=lease.taken_at
        )
        return Done()

    def _share_login(self, run: Run) -> None:
        """Sorting needs it, to recognise the deliveries that our writes cause."""
        login = run.github.login()
        if login != self._shared_login:
            with run.lease.write() as connection:
                set_state(connection, "login", login)
            self._shared_login = login


def _history(run: Run) -> DatabaseHistory:
    return DatabaseHistory(run.lease, run.settings.models_dir)


def _done(run: Run, outcome: Outcome, again_at: float | None = None) -> Done:
    return Done(
        lambda connection: save_outcome(connection, run, outcome),
        again_at=again_at,
        recheck=again_at is not None,
        log_fields={
            "outcome": outcome.status,
            "reason": outcome.reason,
            "signature": outcome.signature,
            "writes": len(outcome.applied),
        },
    )


def index_issue(run: Run) -> Done:
    lease = run.lease
    try:
        data = Issues(run.client, lease.repository, lease.repository_id).get(lease.number)
    except Gone:
        return Done()
    issue = issue_from_json(data)
    if issue.is_pull_request:
        return Done()
    entry = index_entry(issue, gather(issue).best.diagnosis)
    state_at = issue.updated_at.timestamp() if issue.updated_at else 0
    return Done(lambda connection: store_entry(connection, lease.repository_id, entry, state_at))


def poll_reactions(run: Run) -> Done:
    """Reactions cause no delivery, so they have to be asked for."""
    lease = run.lease
    this = of_issue(issues, lease.repository_id, lease.number)
    with lease.database.read() as connection:
        row = connection.execute(select(issues).where(this)).first()
    comment = None
    try:
        if row and row.comment_id:
            comment = comment_from_json(
                run.client.get(f"/repos/{lease.repository}/issues/comments/{row.comment_id}")
            )
    except Gone as error:
        if error.status == 410:  # the issue was deleted, and we missed the delivery
            return Done(lambda connection: forget_issue(connection, lease.repository_id, lease.number))

    def save(connection: Connection) -> None:
        due_at = None
        if row and comment:
            save_thumbs(connection, lease, row.signature, comment.thumbs_up, comment.thumbs_down)
            due_at = next_poll_at(row.commented_at, run.settings)
        connection.execute(update(issues).where(this).values(reactions_due_at=due_at))

    return Done(save)
