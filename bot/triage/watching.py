"""Gather, recall, plan and apply for a repository's watched runs.

It always works from all that is stored and from the issues as GitHub has them now, so any step may run twice.
"""

import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from bot.evidence.follow import NotYet
from bot.evidence.watched import RunReader, ended_runs, list_runs
from bot.github.errors import Gone, Moved, PassingFault, Refused
from bot.github.issues import Issues, Labels
from bot.github.payloads import seconds_of
from bot.history.recall import NO_HISTORY, History
from bot.history.runs.ledger import Ledger
from bot.history.runs.memos import Memo, excerpt, write_memo
from bot.history.runs.store import RunStore, Unfiled
from bot.history.runs.tracker import Tracker
from bot.issue import Issue
from bot.planning.actions import CreateLabel
from bot.planning.runs.filing import Filing, plan_filings
from bot.planning.runs.issue_text import plan_labels, report_of, tracked, write_body, write_title
from bot.planning.runs.tally import plan_tallies
from bot.repository.settings import RepositorySettings
from bot.triage.applying import perform
from bot.triage.tallying import REFUSED, UNAPPROVED, Approve, Proposed, without_reviewer
from bot.workflow import WorkflowRun

DRY_RUN = "it is a dry run"
# How many earlier runs are read to find the last good one.
_LOOK_BACK = 5
_MAX_UNFILED = 20
# GitHub may store an issue a moment after it has failed to answer.
_LATE_ISSUE_SECONDS = 10
_TWIN_SECONDS = 1800


@dataclass(slots=True)
class Watcher:
    issues: Issues
    store: RunStore
    settings: RepositorySettings
    reader: RunReader
    tracker: Tracker
    history: History = NO_HISTORY
    approve: Approve = without_reviewer
    # The keys of the drafts that a reviewer has rejected.
    rejected: Collection[str] = ()
    # The store ends with the process, so a new issue carries its runs along.
    keeps_state_on_github: bool = False
    # The issues that this watcher opened, by key.
    opened: dict[str, int] = field(default_factory=dict)

    def read(self, run: WorkflowRun, until: float = float("inf")) -> WorkflowRun:
        """Read its logs, saving each. At the time `until` it stops, and is still `noted`."""
        if run.origin == "fork" and not (run.head and self.settings.runs.pull_requests):
            self.store.save_run(run := replace(run, stage="done"))
            return run
        if run.head and not run.pulls and self.settings.runs.pull_requests:
            run = replace(run, pulls=self._pulls_of(run))
        for progress in self.reader.read(run):
            self.store.save_run(run := progress)
            if time.time() > until:
                break
        return run

    def read_whole(self, run: WorkflowRun) -> WorkflowRun:
        """Go on from what is stored of it. Raise PassingFault if it is worth another try."""
        begun = self.store.load_runs([run.id]).get(run.id)
        run = begun if begun and begun.attempt >= run.attempt else run
        if run.stage == "noted" and (run := self.read(run)).stage == "noted":
            raise PassingFault("a job's log is out of reach")
        return run

    def recall(self) -> Ledger:
        """The ledger, with the issues as they are now."""
        ledger = self.store.ledger()
        causes = [cause for run in ledger.runs for cause in run.causes.values()]
        if not (causes or ledger.issues):
            return ledger
        self.tracker.refresh(time.time(), (each.issue for each in causes if each.issue))
        return self._with_stored_issues(ledger)

    def look_back(self, ledger: Ledger) -> list[WorkflowRun]:
        """Return the unread runs between each failure that is about to get an issue and the last good run."""
        unread: dict[int, WorkflowRun] = {}
        due = (each for each in self._filings(ledger) if not each.waits)
        for latest in {each.run.file: each.run for each in due}.values():
            earlier = [run for run in self.recent_runs(latest, latest.branch) if run.order < latest.order]
            good = next((at for at, run in enumerate(earlier) if run.conclusion == "success"), _LOOK_BACK)
            unread |= {run.id: run for run in earlier[: min(good + 1, _LOOK_BACK)]}
        known = self.store.load_runs(unread)
        return [run for run in unread.values() if run.id not in known]

    def recent_runs(self, like: WorkflowRun | None, default_branch: str) -> list[WorkflowRun]:
        """The latest watched runs on the default branch, of one workflow or of all, newest first."""
        part = f"workflows/{like.workflow_id}/" if like and like.workflow_id else ""
        path, client = f"{self.issues.path}/actions/{part}runs", self.issues.client
        listed = islice(list_runs(client, path, branch=default_branch, status="completed"), 100)
        runs = ended_runs(listed, self.issues.repository_id, default_branch)
        watched = [run for run in runs if run.origin == "default" and self.settings.runs.watches(run)]
        if like and part and not watched:  # the list of one workflow's runs may be withheld
            watched = self.recent_runs(None, default_branch)
        own = (run for run in watched if like is None or run.file == like.file)
        return sorted(own, key=lambda run: run.order, reverse=True)

    def file(self, ledger: Ledger, unread_files: Collection[str] = ()) -> Ledger:
        """Open the issues that are due, except for workflows with runs still to read, which may show a fix."""
        before = self.store.load_notes()
        unfiled = []
        for filing in self._filings(ledger)[:_MAX_UNFILED]:
            proposed = Proposed(
                filing.draft_key, write_body(filing, self.settings.footer), None, write_title(filing)
            )
            reason = filing.waits or (
                "other runs are still being read" if filing.run.file in unread_files else None
            )
            if reason is None:
                proposed, missing = self.labelled(proposed, filing)
                approved = None if self.settings.dry_run else self.approve(proposed, self.settings)
                if approved and self._open(filing, approved, missing):
                    continue
                reason = REFUSED if approved else DRY_RUN if self.settings.dry_run else UNAPPROVED
            unfiled.append(Unfiled(proposed.key, proposed.title, proposed.text, proposed.labels, reason))
        if self.opened and self.keeps_state_on_github:
            self.tracker.refresh(time.time())
        self._close_twins()
        ledger = self._with_stored_issues(ledger)
        taught = (each.issue for each in plan_tallies(ledger).values())
        self.store.save_issues([each for each in taught if each != ledger.issues[each.number]])
        notes = self.store.load_notes()
        # An unanswered issue that has turned up no longer needs waiting for.
        filing_at = notes.filing_at if unfiled and notes.filing_at == before.filing_at else None
        self.store.save_notes(replace(notes, unfiled=tuple(unfiled), filing_at=filing_at))
        return ledger

    def labelled(self, proposed: Proposed, filing: Filing) -> tuple[Proposed, list[CreateLabel]]:
        """Add the team's labels, and return those that must be created too."""
        settings, issues = self.settings, self.issues
        existing = issues.all_labels() if settings.label else Labels()
        issue = Issue(0, proposed.title, proposed.text, issues.repository, issues.repository_id)
        report = report_of(filing.failures[0])
        recalled = self.history.recall(issue, report, links=False)
        planned = plan_labels(issue, report, settings, existing.names, recalled)
        archived = set(map(str.lower, existing.archived))
        names = (*planned.labels, *(settings.runs.labels if settings.label else ()))
        labels = tuple(dict.fromkeys(name for name in names if name.lower() not in archived))
        missing = [each for each in planned.actions if isinstance(each, CreateLabel) and each.name in labels]
        return replace(proposed, labels=labels), missing

    def _filings(self, ledger: Ledger) -> list[Filing]:
        return plan_filings(ledger, self.settings.runs, time.time(), self.rejected)

    def _open(self, filing: Filing, proposed: Proposed, missing: Iterable[CreateLabel]) -> bool:
        """Return False if GitHub turns it down, as where issues are off, which must not hold up the rest."""
        notes = self.store.load_notes()
        if notes.filing_at is not None:
            self.store.save_notes(replace(notes, filing_at=None))
            raise NotYet(
                "GitHub may yet store an issue that it did not answer", wait_seconds=_LATE_ISSUE_SECONDS
            )
        for label in missing:
            with suppress(Gone, Refused):
                perform(self.issues, 0, label)
        issue = tracked(filing)
        memo = Memo(issue, excerpt(filing.failures) if self.keeps_state_on_github else ())
        body = f"{write_memo(memo, opens_issue=True)}\n{proposed.text}"
        self.store.save_notes(replace(notes, filing_at=time.time()))
        try:
            data = self.issues.open_issue(proposed.title, body, proposed.labels)
        except (Gone, Refused) as error:
            if error.status == 401 or isinstance(error, Moved):
                raise
            self.store.save_notes(notes)
            return False
        created_at = seconds_of(data.get("created_at")) or time.time()
        self.store.save_issues([replace(issue, number=data["number"], created_at=created_at)])
        self.store.save_notes(notes)
        self.opened[proposed.key] = data["number"]
        return True

    def _close_twins(self) -> None:
        """Two workflow runs can file one failure at the same moment, and GitHub can store an issue very late."""
        since, first = time.time() - _TWIN_SECONDS, dict[object, int]()
        for number, issue in () if self.settings.dry_run else sorted(self.store.load_issues().items()):
            is_new = (
                issue.ours and issue.created_at > since and issue.closed_at is None and not issue.disowned
            )
            if is_new and first.setdefault(issue.identities[:1], number) != number:
                with suppress(Gone, Refused):
                    closing = {"state": "closed", "state_reason": "duplicate"}
                    self.issues.client.request("PATCH", f"{self.issues.path}/issues/{number}", body=closing)
                self.store.save_issues([replace(issue, disowned=True)])

    def _with_stored_issues(self, ledger: Ledger) -> Ledger:
        return Ledger(ledger.runs, self.store.load_issues().values())

    def _pulls_of(self, run: WorkflowRun) -> tuple[int, ...]:
        """GitHub does not name a fork's pull request, so it is the open one whose head is this run's commit."""
        routes: Sequence[tuple[str, dict[str, str]]] = (
            ("pulls", {"head": run.head, "state": "open"}),
            (f"commits/{run.commit}/pulls", {}),
        )
        for path, query in routes:
            with suppress(Gone, Refused):
                listed = self.issues.client.get(f"{self.issues.path}/{path}", follow=False, **query)
                return tuple(
                    each["number"]
                    for each in listed
                    if each["head"]["sha"] == run.commit and each["head"].get("label", run.head) == run.head
                )[:5]
        return ()
