"""A `workflow_run` event in GitHub Actions, where the only memory is our own issues and comments."""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from itertools import islice

from bot.evidence.follow import Follower
from bot.evidence.gather import Diagnoser
from bot.evidence.limits import Limits
from bot.evidence.watched import RunReader
from bot.github.client import Client
from bot.github.errors import Gone, Refused
from bot.github.issues import Issues
from bot.github.payloads import comment_from_json, format_time
from bot.github.retry import Retry
from bot.history.runs.ledger import Ledger
from bot.history.runs.memos import Memo, excerpt, lean, merged, read_memo, write_memo
from bot.history.runs.store import TransientRunStore, Unfiled
from bot.history.runs.tracker import Tracker
from bot.issue import Issue
from bot.planning.marker import our_comments, tally_of
from bot.planning.runs.pulls import runs_of_pull, write_pull_comment
from bot.planning.runs.tally import plan_tallies, write_tally
from bot.repository.rules import Rules, RulesCache
from bot.triage.action import ActionStore
from bot.triage.job import Outcome, Status
from bot.triage.tallying import Tallier, Wanted
from bot.triage.watching import DRY_RUN, Watcher
from bot.workflow import DAY_SECONDS, KEPT_DAYS, WorkflowRun

# Besides the event's own run, so many of its workflow's are read, and the latest of so many other workflows.
_OWN_RUNS, _OTHER_WORKFLOWS = 15, 5
# A workflow's token may make 1,000 requests an hour, so those runs share one run's allowance of logs.
_EARLIER_LOGS = 100
_MAX_COMMENTS = 500
_FOLLOWED_ISSUES = 5


@dataclass(slots=True)
class Watched:
    """What came of one event."""

    rules: Rules
    is_watched: bool = True
    opened: list[int] = field(default_factory=list)
    unfiled: tuple[Unfiled, ...] = ()
    # For each issue and pull request that a run bears on.
    comments: dict[int, Outcome] = field(default_factory=dict)

    @property
    def status(self) -> Status:
        statuses = {each.status for each in self.comments.values()}
        if self.opened or "applied" in statuses:
            return "applied"
        is_held = "dry-run" in statuses or any(each.reason == DRY_RUN for each in self.unfiled)
        return "dry-run" if is_held else "unchanged"


def watch_run(issues: Issues, run: WorkflowRun, default_branch: str, *, dry_run: bool) -> Watched:
    retry, records = Retry(), ActionStore(issues)
    rules = retry(lambda: RulesCache().get(issues.client, records, issues.repository, issues.repository_id))
    settings = replace(rules.settings, dry_run=dry_run or rules.settings.dry_run)
    if not settings.runs.watches(run) or (run.origin == "fork" and not settings.runs.pull_requests):
        return Watched(rules, is_watched=False)
    store, diagnoser, client = TransientRunStore(), Diagnoser(rules.catalogue), issues.client
    tracker = Tracker(
        issues, store, diagnoser, Follower().through(client), retry(client.github.login), _FOLLOWED_ISSUES
    )
    reader = RunReader(client, issues.repository, diagnoser)
    watcher = Watcher(issues, store, settings, reader, tracker, keeps_state_on_github=True)
    event = _Event(watcher, store, Tallier(issues, records, settings, shares_comments=True), Watched(rules))

    def attempt() -> None:
        watcher.reader = reader
        event.gather(run, default_branch)
        event.apply(store.runs[run.id])

    retry(attempt)
    return replace(event.watched, opened=list(watcher.opened.values()), unfiled=store.notes.unfiled)


@dataclass(slots=True)
class _Event:
    """What it has read and written stays known from one attempt to the next."""

    watcher: Watcher
    store: TransientRunStore
    tallier: Tallier
    watched: Watched
    is_gathered: bool = False
    # The runs in the memos of our issues and comments.
    remembered: list[WorkflowRun] = field(default_factory=list)

    def gather(self, run: WorkflowRun, default_branch: str) -> None:
        if self.is_gathered:
            return
        watcher = self.watcher
        run = watcher.read_whole(run)
        # The comment is written anew, so the failures of its other workflows must be judged again too.
        failing = [each for each in (run, *self._in_pull_comments(run)) if each.causes]
        if failing or run.origin == "default":
            self.remembered = failing[bool(run.causes) :] + self._in_recent_comments(watcher.issues.client)
            self._read_earlier({each.file: each for each in failing or [run]}, default_branch)
        self._join()
        self.is_gathered = True

    def apply(self, run: WorkflowRun) -> None:
        watcher = self.watcher
        watcher.tracker.about = [
            cause.identity for each in self.store.runs.values() for cause in each.causes.values()
        ]
        watcher.tracker.on_ours = lambda issue: self.remembered.extend(read_memo(issue.body).runs)
        watcher.recall()
        self._join()
        if run.origin != "fork":
            now = time.time()
            for number, tally in plan_tallies(watcher.file(self.store.ledger())).items():
                # A pull request's event rewrites only the tallies that it adds to.
                if run.origin == "default" or any(hit.run.id == run.id for hit in tally.hits):
                    self._keep(number, partial(self._tally, number, now))
        for number in run.pulls if watcher.settings.runs.pull_requests else ():
            self._keep(number, partial(self._pull_comment, number))

    def _read_earlier(self, workflows: Mapping[str, WorkflowRun], default_branch: str) -> None:
        """These make up for events that were dropped, and show what has recurred, and what has passed since."""
        watcher = self.watcher
        own = [
            run
            for each in workflows.values()
            for run in watcher.recent_runs(each, default_branch)[:_OWN_RUNS]
        ]
        latest = {each.file: each for each in reversed(watcher.recent_runs(None, default_branch))}
        others = [each for each in latest.values() if each.file not in workflows][-_OTHER_WORKFLOWS:]
        logs_left, known = _EARLIER_LOGS, merged((*self.store.runs.values(), *self.remembered))
        for each in (*own, *others):
            seen = known.get(each.id, each)
            had = sum(job.cause is not None for job in seen.jobs)
            watcher.reader = replace(watcher.reader, tries=1, limits=Limits(run_logs=had + logs_left))
            read = watcher.read_whole(replace(each, jobs=seen.jobs, causes=seen.causes))
            logs_left = max(0, logs_left + had - sum(job.cause is not None for job in read.jobs))

    def _in_pull_comments(self, run: WorkflowRun) -> Iterator[WorkflowRun]:
        issues = self.watcher.issues
        for number in run.pulls if self.watcher.settings.runs.pull_requests else ():
            with suppress(Gone, Refused):
                for comment in our_comments(
                    Issue(comments=issues.comments(number)), issues.client.github.login()
                ):
                    yield from (
                        each for each in read_memo(tally_of(comment)).runs if each.commit == run.commit
                    )

    def _join(self) -> None:
        kept = (run for run in self.remembered if run.finished_at > time.time() - KEPT_DAYS * DAY_SECONDS)
        self.store.runs = merged((*self.store.runs.values(), *kept))

    def _in_recent_comments(self, client: Client) -> list[WorkflowRun]:
        since = format_time(datetime.fromtimestamp(time.time() - KEPT_DAYS * DAY_SECONDS, UTC))
        path = f"{self.watcher.issues.path}/issues/comments"
        with suppress(Gone, Refused):
            listed = islice(client.items(path, since=since, sort="updated", direction="desc"), _MAX_COMMENTS)
            ours = our_comments(Issue(comments=tuple(map(comment_from_json, listed))), client.github.login())
            memos = (read_memo(tally_of(each)) for each in ours)
            return [run for memo in memos if memo.issue for run in memo.runs]
        return []

    def _keep(self, number: int, wanted: Wanted) -> None:
        earlier, outcome = self.watched.comments.get(number), self.tallier.keep(number, wanted)
        self.watched.comments[number] = earlier if earlier and earlier.applied else outcome

    def _tally(self, number: int, now: float, said: str) -> tuple[str, bool]:
        """The comment has just been read, so what another run has added to it is counted too."""
        memo = read_memo(said)
        self.remembered += memo.runs
        self._join()
        if memo.issue:
            self.store.issues[number] = replace(self.store.issues[number], first_seen=memo.issue.first_seen)
        if (tally := plan_tallies(self.store.ledger()).get(number)) is None:
            return said, False
        memo = Memo(replace(tally.issue, identities=(), digest="", created_at=0), excerpt(tally.failures))
        return f"{write_tally(tally, now)}\n\n{write_memo(memo)}", tally.is_news

    def _pull_comment(self, number: int, said: str) -> tuple[str, bool]:
        ledger = Ledger(
            merged((*self.store.runs.values(), *read_memo(said).runs)).values(), self.store.issues.values()
        )
        runs = runs_of_pull(ledger, number)
        if (written := write_pull_comment(ledger, runs, time.time())) is None:
            return said, False
        kept = (replace(run, jobs=tuple(job for job in run.latest_jobs if job.failed)) for run in runs)
        return f"{written[0]}\n\n{write_memo(Memo(runs=tuple(map(lean, kept))))}", written[1]
