"""Watching a repository's runs. One job does it for the whole repository, so two runs never file one failure.

It leaves each comment to a job of its own issue, which takes turns with that issue's triage.
"""

import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice

from sqlalchemy import BigInteger, Connection, delete, literal, select, update

from bot.evidence.gather import Diagnoser
from bot.evidence.watched import RunReader, ended_runs, list_runs
from bot.github.issues import Issues
from bot.github.payloads import format_time
from bot.history.runs.ledger import Ledger
from bot.history.runs.tracker import Tracker
from bot.issue import Issue
from bot.planning.runs.keeping import MUTED, NO_LONGER
from bot.planning.runs.pulls import runs_of_pull, write_pull_comment
from bot.planning.runs.tally import plan_tallies, write_tally
from bot.repository.rules import Rules
from bot.repository.settings import RepositorySettings
from bot.service.db.database import put
from bot.service.db.run_tables import run_watches, tallies, watched_runs
from bot.service.db.tables import repositories
from bot.service.enrolment import enrolment_of, forget_tracked, of_issue, set_enrolled
from bot.service.history import DatabaseHistory
from bot.service.jobs.catch_up import OVERLAP_SECONDS
from bot.service.jobs.triage import TRIAGE
from bot.service.queue.jobs import submit, submit_each
from bot.service.queue.kind import Done, Kind, Round, Run
from bot.service.review.drafts import Proposal, close_draft, propose, rejected_issues
from bot.service.runs import (
    DISOWNED,
    DatabaseRunStore,
    is_ours,
    load_tallies,
    note_run,
    prune_runs,
    replan,
    unfinished_runs,
    untrack,
)
from bot.service.store import DatabaseStore
from bot.triage.tallying import Approve, Proposed, Tallier, tally_key
from bot.triage.watching import Watcher
from bot.workflow import DAY_SECONDS, WorkflowRun

# The job then gives way to other background work, and goes on where it stopped.
SLICE_SECONDS = 20
_RUNS_PER_SLICE = 50
# With a doubling pause, these outlast two minutes in which a log is out of reach.
_TRIES = 7
# A run is listed by when it was created, and may be rerun days later.
_LISTED_SECONDS = 3 * DAY_SECONDS
_MAX_LISTED = 1000
# Hits leave "the last day", and a new day allows new issues, while no run ends.
_REPLAN_SECONDS = 3600


def _watch(run: Run) -> Done:
    lease, started = run.lease, time.time()
    rules = _rules(run)
    settings = rules.settings
    if not settings.runs.workflows:
        if rules.doubt:  # the noted runs wait, since settings that cannot be used may watch them
            return Done()
        return Done(lambda connection: _stop_watching(connection, lease.repository_id, started))
    issues, store = Issues(run.client, lease.repository, lease.repository_id), DatabaseRunStore(lease)
    diagnoser = Diagnoser(rules.catalogue)
    with lease.database.read() as connection:
        rejected = rejected_issues(connection, lease.repository_id)
    watcher = Watcher(
        issues,
        store,
        settings,
        RunReader(run.client, lease.repository, diagnoser, _TRIES),
        Tracker(issues, store, diagnoser, run.triager.follower.through(run.client), run.github.login()),
        DatabaseHistory(lease, run.settings.models_dir),
        _reviewer(run),
        rejected,
    )
    _catch_up(run, issues, settings)
    read = _read(run, watcher, until=started + SLICE_SECONDS)
    notes = store.load_notes()
    if read or notes.unfiled or notes.filing_at or notes.planned_at < started - _REPLAN_SECONDS:
        _settle(run, watcher, read)
    with lease.database.read() as connection:
        waiting = unfinished_runs(connection, lease.repository_id, _RUNS_PER_SLICE)
    unfiled = [f"{each.title}: {each.reason}" for each in store.load_notes().unfiled]
    news = {"runs": [each.id for each in read], "opened": [*watcher.opened.values()], "unfiled": unfiled}
    done = Done(log_fields={**news} if read or watcher.opened else {})
    if not waiting:
        return done
    return replace(done, again_at=time.time() + min(map(_pause, waiting)), data={"goes_on": True})


def _pause(run: WorkflowRun) -> float:
    """No time, unless all that is left to read was out of reach."""
    left = (job.misses for job in run.jobs if job.failed and not (job.cause or job.unread))
    return 2.0**misses if (misses := min(left, default=0)) else 0


def _rules(run: Run) -> Rules:
    lease = run.lease
    with lease.database.read() as connection:
        pushed_at = connection.scalar(select(repositories.c.pushed_at).filter_by(id=lease.repository_id)) or 0
    rules = run.triager.rules.get(
        run.client, DatabaseStore(lease), lease.repository, lease.repository_id, pushed_at=pushed_at
    )
    return replace(
        rules, settings=replace(rules.settings, dry_run=rules.settings.dry_run or run.settings.dry_run)
    )


def _stop_watching(connection: Connection, repository_id: int, now: float) -> None:
    connection.execute(delete(watched_runs).filter_by(repository_id=repository_id, stage="noted"))
    untrack(connection, repository_id)
    put(connection, run_watches, repository_id=repository_id, checked_at=now, due_at=now + DAY_SECONDS)


def _catch_up(run: Run, issues: Issues, settings: RepositorySettings) -> None:
    """Note the runs that ended while deliveries were not arriving."""
    lease, now = run.lease, time.time()
    with lease.database.read() as connection:
        watch = connection.execute(select(run_watches).filter_by(repository_id=lease.repository_id)).first()
        watched_since = connection.scalar(
            select(repositories.c.watched_since).filter_by(id=lease.repository_id)
        )
    checked_at = watch and watch.checked_at
    is_recent = (
        watch and watch.due_at is None and checked_at and now < checked_at + run.settings.catch_up_seconds
    )
    # A job that neither a delivery nor its own last turn asked for was scheduled for just this.
    if watched_since is None or (is_recent and (lease.delivery or lease.payload.data)):
        return
    since = max(watched_since, checked_at - OVERLAP_SECONDS if checked_at else now - DAY_SECONDS)
    created = format_time(datetime.fromtimestamp(since - _LISTED_SECONDS, UTC))
    listed = list_runs(run.client, f"{issues.path}/actions/runs", status="completed", created=f">={created}")
    found = list(islice(listed, _MAX_LISTED))
    branch = issues.default_branch() if found else ""
    ended = ended_runs(found, lease.repository_id, branch)
    missed = [each for each in ended if each.finished_at >= int(since) and settings.runs.watches(each)]
    with lease.write() as connection:
        for each in missed:
            note_run(connection, lease.repository_id, each)
        put(connection, run_watches, repository_id=lease.repository_id, checked_at=now, due_at=None)


def _read(run: Run, watcher: Watcher, until: float) -> list[WorkflowRun]:
    """Return the runs that are read and not yet acted on. A long one takes turns with the others."""
    lease = run.lease
    with lease.database.read() as connection:
        waiting = unfinished_runs(connection, lease.repository_id, _RUNS_PER_SLICE)
    read, has_read = [], False
    for each in sorted(waiting, key=lambda each: each.seconds_read):
        if not watcher.settings.runs.watches(each):
            with lease.write() as connection:
                connection.execute(
                    delete(watched_runs).filter_by(repository_id=lease.repository_id, id=each.id)
                )
        elif each.stage == "read":
            read.append(each)
        elif not has_read or time.time() < until:
            has_read, after = True, watcher.read(each, until)
            read += [after] if after.stage == "read" else []
    return read


def _settle(run: Run, watcher: Watcher, read: list[WorkflowRun]) -> None:
    lease, store, now = run.lease, watcher.store, time.time()
    ledger, held = watcher.recall(), {each.key for each in store.load_notes().unfiled}
    earlier = watcher.look_back(ledger)
    with lease.write() as connection:
        for each in earlier:
            note_run(connection, lease.repository_id, each)
        unread = select(watched_runs.c.file).filter_by(
            repository_id=lease.repository_id, stage="noted", origin="default"
        )
        unread_files = set(connection.scalars(unread))
    ledger = watcher.file(ledger, unread_files)
    wanted = {number: (write_tally(each, now), each.is_news) for number, each in plan_tallies(ledger).items()}
    if watcher.settings.runs.pull_requests:
        for number in {number for each in read for number in each.pulls}:
            runs = runs_of_pull(ledger, number)
            if runs and (written := write_pull_comment(ledger, runs, now)):
                wanted[number] = written
    notes = store.load_notes()
    with lease.write() as connection:
        for key in (held | watcher.opened.keys()) - {each.key for each in notes.unfiled}:
            if key in watcher.opened:
                close_draft(connection, lease.repository_id, key, "posted")
            else:
                close_draft(
                    connection, lease.repository_id, key, "lapsed", "the failure no longer needs an issue"
                )
        _queue_comments(connection, lease.repository_id, ledger, wanted, watcher.settings)
    for each in read:
        store.save_run(replace(each, stage="done"))
    store.save_notes(replace(notes, planned_at=now))


def _queue_comments(
    connection: Connection,
    repository_id: int,
    ledger: Ledger,
    wanted: Mapping[int, tuple[str, bool]],
    settings: RepositorySettings,
) -> None:
    known, now = load_tallies(connection, repository_id), time.time()
    for number, row in known.items():
        issue = ledger.issues.get(number)
        # A tally that only grew old is left as it is.
        is_stale = (
            issue
            and issue.closed_at is None
            and not issue.disowned
            and row.planned_at > now - 30 * DAY_SECONDS
        )
        if is_stale and number not in wanted:
            wanted = {**wanted, number: (NO_LONGER, False)}
    for number, (text, is_news) in wanted.items():
        before = known.get(number)
        if not (is_news or before):
            continue
        if before is None or before.text != text or (before.outcome == "dry-run" and not settings.dry_run):
            put(
                connection,
                tallies,
                repository_id=repository_id,
                number=number,
                text=text,
                is_news=is_news,
                planned_at=now,
            )
            submit(connection, TALLY, repository_id, number)


def _reviewer(run: Run) -> Approve:
    lease = run.lease

    def approve(proposed: Proposed, settings: RepositorySettings) -> Proposed | None:
        proposal = Proposal(
            lease.repository_id,
            proposed.key,
            proposed.text,
            (lease.kind, lease.number),
            proposed.number,
            proposed.title,
            proposed.labels,
            reason="a watched run failed",
        )
        with lease.write() as connection:
            draft = propose(connection, proposal, required=settings.review)
        # An approved tally is posted with the latest counts, unless a reviewer has reworded it.
        text = draft and (draft.edit or (proposed.text if proposed.number else draft.final_text))
        return replace(proposed, text=text, title=draft.final_title) if draft and text else None

    return approve


def _tally(run: Run) -> Done:
    lease = run.lease
    this = of_issue(tallies, lease.repository_id, lease.number)
    with lease.database.read() as connection:
        row = connection.execute(select(tallies).where(this)).first()
        ours = is_ours(connection, lease.repository_id, lease.number)
    if row is None or not (settings := _rules(run).settings).runs.workflows:
        return Done()
    issues = Issues(run.client, lease.repository, lease.repository_id)
    # An issue that we opened has passed review, so its tally needs none.
    approve: Approve = (lambda proposed, _: proposed) if settings.review and ours else _reviewer(run)
    tallier = Tallier(issues, DatabaseStore(lease), settings, approve, on_read=lambda each: _enrol(run, each))
    outcome = tallier.keep(lease.number, lambda said: (row.text, row.is_news))
    was_shown = row.outcome in ("applied", "unchanged", DISOWNED)

    def save(connection: Connection) -> None:
        status = DISOWNED if outcome.reason == MUTED and was_shown else outcome.status
        connection.execute(update(tallies).where(this).values(outcome=status, reason=outcome.reason[:300]))
        if outcome.status in ("applied", "unchanged"):
            close_draft(connection, lease.repository_id, tally_key(lease.number), "posted")
        elif outcome.issue is None or outcome.issue.state == "closed" or not row.is_news:
            close_draft(connection, lease.repository_id, tally_key(lease.number), "lapsed", outcome.reason)
        if outcome.issue is None:
            forget_tracked(connection, lease.repository_id, lease.number)
        if status != row.outcome and status in ("gone", DISOWNED):  # the failure may need an issue now
            replan(connection, lease.repository_id)
            submit(connection, WATCH, lease.repository_id)

    if outcome.applied and (lease.attempts or lease.crashes) and not lease.payload.recheck:
        # GitHub may yet store a post that an earlier attempt gave up on.
        lease.wanted_again_at.append(time.time() + 2 * run.settings.lease_seconds)
    again_at = min(lease.wanted_again_at, default=None)
    fields: dict[str, object] = {
        "outcome": outcome.status,
        "reason": outcome.reason,
        "writes": len(outcome.applied),
    }
    return Done(save, again_at=again_at, recheck=again_at is not None, log_fields=fields)


def _enrol(run: Run, issue: Issue) -> None:
    """Catching up takes an issue with a record for one that it knows, so a missed new one is enrolled here."""
    lease = run.lease
    if (
        issue.is_pull_request
        or not issue.created_at
        or any(each.kind == "transferred" for each in issue.events)
    ):
        return
    with lease.write() as connection:
        since = connection.scalar(select(repositories.c.watched_since).filter_by(id=lease.repository_id))
        is_new = since is not None and issue.created_at.timestamp() >= since
        if is_new and enrolment_of(connection, lease.repository_id, lease.number) is None:
            set_enrolled(connection, lease.repository_id, lease.number, True)
            submit(connection, TRIAGE, lease.repository_id, lease.number, wake=False)


def _schedule(connection: Connection, due: Round) -> None:
    """A repository that watches nothing has its settings read again once a day, and after a push."""
    prune_runs(connection)
    watch = run_watches.c
    settled = select(watch.repository_id).where(
        watch.repository_id == repositories.c.id,
        (watch.due_at.is_(None) & (watch.checked_at > due.listed_before))
        | ((watch.due_at > time.time()) & (watch.checked_at >= repositories.c.pushed_at)),
    )
    submit_each(connection, WATCH, select(repositories.c.id, literal(0, BigInteger)).where(~settled.exists()))


WATCH = Kind("watch-runs", _watch, schedule=_schedule)
TALLY = Kind("tally", _tally)
