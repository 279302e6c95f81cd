"""Writing reviewed results to GitHub: the service's triage, with the reviewer's plan and the journal as its store."""

import time
from dataclasses import dataclass, field

from bot.batch.apply.approval import approved_plan
from bot.batch.apply.journal import Journal, Step
from bot.batch.apply.review import Approved
from bot.batch.connection import Connection
from bot.batch.fingerprints import digest
from bot.evidence.report import Report
from bot.github.errors import RateLimited, Refused
from bot.github.pacing import hourly_turn
from bot.issue import Issue, Memory
from bot.planning.actions import AddLabels, CreateLabel, Plan, PostComment
from bot.planning.plan import Context
from bot.repository.settings import RepositorySettings
from bot.repository.stored import StoredFiles
from bot.triage.job import Job
from bot.triage.run import Triager
from bot.triage.store import Record, recent_comments


@dataclass(slots=True)
class Application:
    connection: Connection
    journal: Journal
    triager: Triager = field(default_factory=Triager)

    def apply(self, approved: Approved) -> tuple[Step, str]:
        """Return the finished step, and what was left out and why. Raise a GitHubError to stop the run."""
        issues, run = self.connection.issues, self.journal.run
        step = run.steps.get(approved.key) or Step(approved.number, approved.key, str(approved.fingerprint))
        row = _Row(self.connection, self.journal, approved, step)
        job = Job(issues.repository, issues.repository_id, approved.number, requested=True, plan=row.plan)
        outcome = self.connection.retry(lambda: self.triager.triage(job, issues.client, row))
        if outcome.status == "dry-run":
            raise Refused(f"the settings of {issues.repository} now ask for a dry run")
        if step.writes and step.record:
            self.journal.service.enrol(step.number, Record.from_json(step.record).memory)
        step.status = "done" if step.writes else "skipped"
        run.note(step)
        return step, outcome.reason.strip("; ") or ("" if step.writes else "it has all of this already")


@dataclass(slots=True)
class _Row:
    """One reviewed row, as triage's planner and as its store."""

    connection: Connection
    journal: Journal
    approved: Approved
    step: Step
    planned: Plan = field(default_factory=lambda: Plan(""))

    def plan(self, issue: Issue, report: Report, settings: RepositorySettings, context: Context) -> Plan:
        step = self.step
        self._forget_unsent(issue, context.memory)
        since = [each for each in self.journal.standing(issue.number) if each.fingerprint == step.fingerprint]
        our_labels = [name for each in since for name in each.labels] if since else None
        if change := self.approved.fingerprint.change_in(issue, our_labels):
            self.planned = Plan(f"it has changed since the batch run ({change})", memory=context.memory)
        else:
            enrolled = bool(step.record_before)
            self.planned = approved_plan(self.approved, issue, report, settings, context, enrolled=enrolled)
        return self.planned

    def load_record(self, repository_id: int, number: int) -> Record | None:
        if self.step.record or self.step.writes:
            return self.journal.record_after(self.step)
        stored = self.journal.service.record(number)
        self.step.record_before = stored.to_json() if stored and stored.enrolled else None
        return self.journal.record(number)

    def save_record(self, repository_id: int, number: int, record: Record) -> None:
        """Triage saves before it writes, so the journal holds each write before it is sent."""
        step = self.step
        for action in self.planned.actions if record.adding_labels or record.posting else ():
            match action:
                case CreateLabel(name=name) if name not in step.created_labels:
                    step.created_labels.append(name)
                case AddLabels(names):
                    step.labels += [name for name in names if name not in step.labels]
                case PostComment(body):
                    step.comment = digest([body])
        if step.record or step.writes:
            step.record = record.to_json()
            self.journal.run.note(step)

    def claim_comment(self, repository_id: int, number: int, per_hour: int) -> bool:
        """Wait for the repository's hourly cap, instead of dropping a comment that was approved."""
        turn = hourly_turn(recent_comments(self.connection.issues), per_hour)
        if turn > time.time():
            raise RateLimited(turn - time.time())
        return True

    def muted_signatures(self, repository_id: int) -> frozenset[str]:
        """None, since a maintainer has approved this very comment."""
        return frozenset()

    def unmute(self, repository_id: int, signature: str) -> bool:
        return False

    def load_files(self, repository_id: int) -> StoredFiles | None:
        return None

    def save_files(self, repository_id: int, files: StoredFiles) -> None:
        pass

    def _forget_unsent(self, issue: Issue, memory: Memory) -> None:
        """An earlier attempt noted its writes before sending them. Keep those that arrived."""
        step = self.step
        step.labels = [name for name in step.labels if memory.changes(name) % 2]
        if all(digest([comment.body]) != step.comment for comment in issue.comments):
            step.comment = None
