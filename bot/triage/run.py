"""Gather, diagnose, plan, apply: always from the issue as GitHub has it now, so any job may run twice."""

from dataclasses import replace

from bot.evidence.follow import Follower
from bot.evidence.gather import Diagnoser, gather
from bot.evidence.report import Report
from bot.github.client import Client
from bot.github.errors import Gone, Moved, PassingFault, Refused
from bot.github.issues import Issues
from bot.github.payloads import issue_from_json
from bot.history.recall import NO_HISTORY, History
from bot.issue import Issue
from bot.planning.actions import AddLabels, CreateLabel, DeleteComment, Plan, PostComment, RemoveLabel
from bot.planning.marker import our_comments
from bot.planning.plan import Context, plan, skip_reason
from bot.repository.rules import Rules, RulesCache
from bot.repository.settings import RepositorySettings
from bot.triage.applying import ActionFailed, Applier, Outdated
from bot.triage.commands import DONE_REACTION, Commands, find_commands, our_replies, with_hidden_maintainers
from bot.triage.job import Job, Outcome
from bot.triage.label_cache import LabelCache
from bot.triage.remembering import reconcile
from bot.triage.replies import write_reply
from bot.triage.standing import credit, signature_of, with_standing
from bot.triage.store import Record, Store

NOT_ENROLLED = "the issue is older than buildmedic's installation"
_MAX_ROUNDS = 4


class Triager:
    """One per process, for its caches; threads may share it. What belongs to one job is passed with it."""

    def __init__(self, dry_run: bool = False) -> None:
        self.dry_run = dry_run
        self.rules = RulesCache()
        self.labels = LabelCache()
        self.follower = Follower()

    def triage(self, job: Job, client: Client, store: Store, history: History = NO_HISTORY) -> Outcome:
        """Raise RateLimited or PassingFault if the job should be run again, and Refused if that is futile."""
        return _Run(self, job, client, store, history).finish()

    def preview(self, issue: Issue, history: History = NO_HISTORY) -> Outcome:
        """Plan from the given text alone, with the default settings and no request to GitHub."""
        settings = RepositorySettings()
        if reason := skip_reason(issue, settings):
            return Outcome("skipped", reason, issue)
        report = gather(issue)
        planned = plan(issue, report, settings, _consult(history, issue, report))
        findings, signature = report.best.diagnosis.findings, signature_of(report, settings)
        return Outcome("dry-run", planned.reason, issue, planned, report, findings, signature=signature)


def _consult(history: History, issue: Issue, report: Report) -> Context:
    history.index(issue, report)
    recalled = history.recall(issue, report)
    return Context(related=recalled.related, learned_labels=recalled.learned_labels)


class _Run:
    """One job. It starts over whenever the issue turns out to have changed under it."""

    def __init__(self, triager: Triager, job: Job, client: Client, store: Store, history: History) -> None:
        self.triager, self.github, self.job = triager, client.github, job
        self.store, self.history = store, history
        self.issues = Issues(client, job.repository, job.repository_id)
        self.applier = Applier(self.issues, self._save)
        self.stored = store.load_record(job.repository_id, job.number)
        self.refused: set[type] = set()

    def finish(self) -> Outcome:
        for round_number in range(_MAX_ROUNDS):
            try:
                issue = self._read_issue(thorough=round_number > 0)
            except Gone as error:
                how = "transferred" if isinstance(error, Moved) else "deleted, or is hidden from us"
                return Outcome("gone", f"the issue was {how}")
            try:
                return self._attend(issue)
            except Outdated:
                continue
            except Gone as error:
                if round_number == _MAX_ROUNDS - 1:  # the issue is there, so something else is missing
                    raise Refused(str(error), error.status) from error
            except ActionFailed as failure:
                # The issue may have just been locked or deleted. Or we may comment but not label.
                if type(failure.action) in self.refused or failure.error.status == 401:
                    raise Refused(str(failure), failure.error.status) from failure
                self.refused.add(type(failure.action))
        raise PassingFault("the issue kept changing while it was triaged")

    def _read_issue(self, *, thorough: bool) -> Issue:
        number = self.job.number
        data = self.issues.get(number)
        issue = issue_from_json(data, repository=self.issues.repository, repository_id=self.job.repository_id)
        if issue.is_pull_request or issue.locked:
            return issue
        # A new issue has no history worth a request. Its comments are listed before posting in any case.
        first_sight = self.job.enrol and self.stored in (None, Record(enrolled=True)) and not thorough
        if first_sight and data.get("comments") == 0:
            untouched = issue.updated_at == issue.created_at
            return issue if untouched else replace(issue, events=self.issues.events(number))
        return replace(issue, comments=self.issues.comments(number), events=self.issues.events(number))

    def _attend(self, issue: Issue) -> Outcome:
        job = self.job
        if reason := skip_reason(issue, RepositorySettings(), requested=True):
            return self._report(Outcome("skipped", reason, issue), self.stored or Record())
        login = self.github.login()
        commands = find_commands(self.issues, issue, login, (self.stored or Record()).handled_commands)
        record = reconcile(self.stored, issue, login, commands)
        if job.requested or job.is_new(issue):
            record = replace(record, enrolled=True)
        if not (record.enrolled or commands.to_run):
            self._save(record)
            return self._report(Outcome("skipped", NOT_ENROLLED, issue), record)

        if commands.to_run:  # whoever commands may have pushed a moment ago
            self.triager.rules.expire(job.repository_id)
        client = self.issues.client
        rules = self.triager.rules.get(
            client, self.store, issue.repository, job.repository_id, pushed_at=job.pushed_at
        )
        outcome, record = self._decide(issue, record, commands, rules)
        if self._is_dry_run(self._settings(rules)):  # commands wait until it ends
            if job.is_new(issue):
                self._save(replace(self.stored or Record(), enrolled=True))
            return self._report(outcome, record)
        return self._carry_out(issue, outcome, record, commands)

    def _decide(
        self, issue: Issue, record: Record, commands: Commands, rules: Rules
    ) -> tuple[Outcome, Record]:
        settings, login, muted = self._settings(rules), self.github.login(), record.memory.muted
        requested = commands.asks("retry") and not muted
        skipped = skip_reason(issue, settings, requested=requested or muted)
        if not (record.enrolled or muted):
            skipped = NOT_ENROLLED
        report = self._gather_evidence(issue, rules) if not skipped or commands.asks("learn") else Report()
        if skipped:
            repeats = tuple(DeleteComment(each.id) for each in our_comments(issue, login)[1:])
            planned = Plan(skipped, actions=repeats, memory=record.memory)
        else:
            context = replace(
                _consult(self.history, issue, report),
                login=login,
                memory=record.memory,
                repository_labels=self.triager.labels.get(self.issues) if settings.label else (),
                requested=requested,
            )
            planned = self._plan(issue, report, settings, context)
            record = credit(record, report, settings, called_wrong=commands.asks("wrong"))
        outcome = Outcome(
            "skipped" if skipped else "dry-run" if self._is_dry_run(settings) else "unchanged",
            planned.reason,
            issue,
            planned,
            report,
            report.best.diagnosis.findings,
            faults=rules.faults,
        )
        return outcome, record

    def _gather_evidence(self, issue: Issue, rules: Rules) -> Report:
        diagnoser = Diagnoser(rules.catalogue)
        return self.triager.follower.follow(
            issue, gather(issue, diagnoser), self.issues.client, diagnoser, will_retry=self.job.will_retry
        )

    def _settings(self, rules: Rules) -> RepositorySettings:
        settings = self.job.adjust(rules.settings)
        return replace(
            settings,
            create_labels=settings.create_labels and CreateLabel not in self.refused,
            label=settings.label and not self.refused & {AddLabels, RemoveLabel},
        )

    def _is_dry_run(self, settings: RepositorySettings) -> bool:
        return self.triager.dry_run or settings.dry_run

    def _plan(self, issue: Issue, report: Report, settings: RepositorySettings, context: Context) -> Plan:
        planned = plan(issue, report, settings, context)
        if planned.posts and issue.comments and not context.requested:
            issue = with_hidden_maintainers(self.issues, issue)
            planned = plan(issue, report, settings, context)
        cap = settings.max_comments_per_hour
        counts = planned.posts and not (context.requested or self._is_dry_run(settings))
        if (
            counts
            and cap is not None
            and not self.store.claim_comment(issue.repository_id, issue.number, cap)
        ):
            planned = plan(issue, report, settings, replace(context, may_post=False))
        if self.refused & {CreateLabel, AddLabels, RemoveLabel}:
            planned = replace(planned, reason=f"{planned.reason}; GitHub refused a change of labels")
        return planned

    def _carry_out(self, issue: Issue, outcome: Outcome, record: Record, commands: Commands) -> Outcome:
        planned = self.job.review(issue, outcome.plan or Plan(outcome.reason))
        if any(isinstance(each, CreateLabel) for each in planned.actions):
            self.triager.labels.expire(issue.repository_id)
        record = self.applier.apply(issue, planned, record)
        self._save(record)
        outcome = replace(outcome, plan=planned, commands=tuple(each.verb for each in commands.to_run))
        for _, *repeats in our_replies(issue, self.github.login()).values():
            for repeat in repeats:
                self.applier.write(issue.number, DeleteComment(repeat.id))
        # The reply comes last because it marks the command as done.
        for command in commands.to_run:
            self.applier.write(issue.number, PostComment(write_reply(command, outcome, self.issues)))
            self.issues.react(command.comment_id, DONE_REACTION)
            record = replace(record, handled_commands=(*record.handled_commands, command.comment_id))
            self._save(record)
        return self._report(outcome, record)

    def _report(self, outcome: Outcome, record: Record) -> Outcome:
        if self.applier.applied:
            outcome = replace(outcome, status="applied", applied=tuple(self.applier.applied))
        issue = outcome.issue or Issue()
        ours = our_comments(issue, self.github.login()) if issue.comments else []
        return with_standing(outcome, record, ours[0] if ours else self.applier.posted)

    def _save(self, record: Record) -> None:
        if record != (self.stored or Record()):
            self.store.save_record(self.job.repository_id, self.job.number, record)
            self.stored = record
