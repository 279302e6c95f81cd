"""Writing reviewed results to GitHub, one issue at a time, each step safe to repeat."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.batch.apply.approval import approved_plan
from bot.batch.apply.enrolling import Enrolments
from bot.batch.apply.journal import Run, Step
from bot.batch.apply.review import Approved
from bot.batch.connection import Connection
from bot.batch.fingerprints import digest
from bot.evidence.gather import Diagnoser, gather
from bot.github.errors import Gone, PassingFault, RateLimited
from bot.github.pacing import hourly_turn
from bot.issue import Issue
from bot.planning.actions import AddLabels, CreateLabel, Plan, PostComment
from bot.planning.plan import Context, skip_reason
from bot.repository.rules import Rules
from bot.triage.applying import ActionFailed, Applier, Outdated
from bot.triage.commands import find_commands
from bot.triage.remembering import reconcile
from bot.triage.store import Record


@dataclass(slots=True)
class Application:
    connection: Connection
    rules: Rules
    enrolments: Enrolments
    run: Run
    # Every run on this repository that is not undone, this one included.
    runs: Sequence[Run]
    repository_labels: list[str]

    def apply(self, approved: Approved) -> tuple[Step, str]:
        """Return the finished step, and what was left out and why. Raise a GitHubError to stop the run."""
        return self.connection.retry(lambda: self._attempt(approved))

    def _attempt(self, approved: Approved) -> tuple[Step, str]:
        step = self.run.steps.get(approved.key) or Step(
            approved.number, approved.key, str(approved.fingerprint)
        )
        try:
            note = self._write(approved, step)
        except Gone:
            note = "it was deleted or transferred"
        except Outdated:
            raise PassingFault(f"#{approved.number} keeps changing") from None
        except ActionFailed as failure:
            raise failure.error from None
        step.status = "done" if step.writes else "skipped"
        self.run.note(step)
        return step, note

    def _write(self, approved: Approved, step: Step) -> str:
        issue = self.connection.issue(approved.number)
        _forget_unsent(step, issue)
        if reason := skip_reason(issue, self.rules.settings):
            return reason
        ours = [each for run in self.runs for each in run.standing if each.number == issue.number]
        since = [each for each in ours if each.fingerprint == step.fingerprint]
        our_labels = [name for each in since for name in each.labels] if since else None
        if change := approved.fingerprint.change_in(issue, our_labels):
            return f"it has changed since the batch run ({change})"

        issues, login = self.connection.issues, self.run.login
        stored = self.enrolments.record(issue.number)
        if stored and stored.enrolled and not step.writes:
            step.record_before = stored.to_json()
        commands = find_commands(issues, issue, login, (stored or Record()).handled_commands)
        # Labels of an earlier attempt are ours, though nothing but the journal may say so yet.
        known = replace(stored or Record(), adding_labels=tuple(step.labels)) if step.labels else stored
        record = reconcile(known, issue, login, commands)
        context = Context(login, record.memory, tuple(self.repository_labels))
        report = gather(issue, Diagnoser(self.rules.catalogue))
        planned = approved_plan(
            approved,
            issue,
            report,
            self.rules.settings,
            self._capped(context, approved),
            enrolled=bool(step.record_before),
        )
        if planned.actions:
            was_posting = step.comment is not None
            _note_intent(step, planned)
            self.run.note(step)
            Applier(issues, lambda record: None).apply(issue, planned, replace(record, posting=was_posting))
            self.repository_labels += step.created_labels
        if step.writes:
            self.enrolments.enrol(issue.number, planned.memory)
        return planned.reason or ("" if step.writes else "it has all of this already")

    def _capped(self, context: Context, approved: Approved) -> Context:
        """Wait for the repository's hourly cap, instead of dropping a comment that was approved."""
        cap = self.rules.settings.max_comments_per_hour
        if cap and approved.comment:
            steps = (step for run in self.runs for step in run.standing if step.key != approved.key)
            if (
                wait := hourly_turn(sorted(step.at for step in steps if step.comment), cap) - time.time()
            ) > 0:
                raise RateLimited(wait)
        return replace(context, may_post=cap != 0)


def _note_intent(step: Step, planned: Plan) -> None:
    for action in planned.actions:
        match action:
            case CreateLabel(name=name) if name not in step.created_labels:
                step.created_labels.append(name)
            case AddLabels(names):
                step.labels += [name for name in names if name not in step.labels]
            case PostComment(body):
                step.comment = digest([body])


def _forget_unsent(step: Step, issue: Issue) -> None:
    """An earlier attempt noted its writes before sending them. Keep those that arrived."""
    seen = {name.lower() for name in (*issue.labels, *(event.label or "" for event in issue.events))}
    step.labels = [name for name in step.labels if name.lower() in seen]
    if all(digest([comment.body]) != step.comment for comment in issue.comments):
        step.comment = None
