"""Gather, recall, plan, apply: always from the issue as GitHub has it now, so any job may run twice."""

from dataclasses import replace
from functools import cache, partial

from bot.evidence.follow import Follower
from bot.evidence.gather import Diagnoser, gather
from bot.evidence.report import Report
from bot.github.client import Client
from bot.github.errors import Gone, Moved, PassingFault, Refused
from bot.github.issues import Issues, Labels
from bot.github.payloads import issue_from_json
from bot.history.recall import NO_HISTORY, History
from bot.history.related.resolution import read_resolution, with_resolutions, with_tracking
from bot.issue import Issue
from bot.planning.actions import Action, AddLabels, CreateLabel, DeleteComment, EditComment, Plan, PostComment
from bot.planning.marker import our_comments, text_of
from bot.planning.plan import Context, preview, skip_reason
from bot.planning.quotes import has_stale_draft, withdraw_quotes
from bot.repository.rules import Rules, RulesCache
from bot.repository.settings import RepositorySettings
from bot.triage.applying import ActionFailed, Applier, LabelsRefused, Outdated
from bot.triage.commands import (
    DONE_REACTION,
    IGNORED_REACTION,
    Commands,
    find_commands,
    mark_reply,
    our_replies,
)
from bot.triage.duplicates import close_as_duplicate
from bot.triage.job import Job, Outcome, Status
from bot.triage.lookups import Lookups
from bot.triage.remembering import credit, reconcile, signature_of
from bot.triage.replies import write_reply
from bot.triage.store import Record, Store
from classifiers.text.redaction import redact

NOT_ENROLLED = "the issue is older than buildmedic's installation"
_MAX_PASSES = 5


class Triager:
    """One per process, for its caches; threads may share it. What belongs to one job is passed with it."""

    def __init__(self, dry_run: bool = False) -> None:
        self.dry_run = dry_run
        self.rules = RulesCache()
        self.lookups = Lookups()
        self.follower = Follower()

    def triage(self, job: Job, client: Client, store: Store, history: History = NO_HISTORY) -> Outcome:
        """Raise RateLimited or PassingFault if the job should be run again, and Refused if access is lacking."""
        return _Run(self, job, client, store, history).finish()

    def preview(self, issue: Issue, history: History = NO_HISTORY) -> Outcome:
        """Plan from the given text alone, with the default settings and no request to GitHub."""
        settings = RepositorySettings()
        if reason := skip_reason(issue, settings):
            return Outcome("skipped", reason, issue)
        report = gather(issue)
        history.index(issue, report)
        recalled = history.recall(issue, report)
        related = with_resolutions(issue, recalled.related, lambda number: (Issue(), None))
        planned = preview(
            report,
            issue=issue,
            related=related,
            learned_labels=recalled.learned_labels,
            habits=recalled.habits,
            teams_tracker=recalled.teams_tracker,
        )
        return Outcome(
            "dry-run", planned.reason, issue, planned, report, signature=signature_of(report, settings)
        )


class _Run:
    """One job. A pass plans once, and a new pass starts if the issue changed or a write was turned down."""

    def __init__(self, triager: Triager, job: Job, client: Client, store: Store, history: History) -> None:
        self.triager, self.job, self.store, self.history = triager, job, store, history
        self.github = client.github
        self.issues = Issues(client, job.repository, job.repository_id)
        self.applier = Applier(self.issues, self._note)
        self.stored = store.load_record(job.repository_id, job.number)
        # What earlier passes found that we may not do.
        self.refused_labels: set[str] = set()
        self.may_post = True

    def finish(self) -> Outcome:
        failed: set[type] = set()
        for count in range(_MAX_PASSES):
            try:
                issue = self._read_issue(thorough=count > 0)
            except Gone as error:
                return self._gone(error)
            self.job.on_read(issue)
            try:
                return self._attend(issue)
            except Outdated:
                continue
            except Gone as error:
                if count == _MAX_PASSES - 1:  # the issue is there, so something else is missing
                    raise Refused(str(error), error.status) from error
            except LabelsRefused as refusal:
                self.refused_labels |= refusal.names
                self.triager.lookups.expire_labels(self.job.repository_id)
            except ActionFailed as failure:
                # The issue may have just been locked or deleted, which the next pass will see.
                if type(failure.action) in failed or failure.error.status == 401:
                    raise Refused(str(failure), failure.error.status) from failure
                failed.add(type(failure.action))
        raise PassingFault("the issue kept changing while it was triaged")

    def _gone(self, error: Gone) -> Outcome:
        if isinstance(error, Moved):
            return Outcome("gone", "the issue was transferred")
        self.issues.check_access()
        return Outcome("gone", "the issue was deleted, or moved out of our sight")

    def _read_issue(self, *, thorough: bool) -> Issue:
        number = self.job.number
        data = self.issues.get(number)
        issue = issue_from_json(data, repository=self.issues.repository, repository_id=self.job.repository_id)
        if issue.is_pull_request:
            return issue
        # A new issue has no history worth a request. Its comments are listed before posting in any case.
        first_sight = self.job.enrol and self.stored in (None, Record(enrolled=True)) and not thorough
        if first_sight and data.get("comments") == 0:
            untouched = issue.updated_at == issue.created_at
            return issue if untouched else replace(issue, events=self.issues.events(number))
        return replace(issue, comments=self.issues.comments(number), events=self.issues.events(number))

    def _attend(self, issue: Issue) -> Outcome:
        job, stored = self.job, self.stored or Record()
        out_of_bounds = skip_reason(issue, RepositorySettings(), requested=True)
        if out_of_bounds and not issue.comments:
            return self._report(Outcome("skipped", out_of_bounds, issue), stored)
        login = self.github.login()
        commands = Commands()
        if not out_of_bounds:
            commands = find_commands(self.issues, issue, login, stored.handled_commands, job.trigger)
        record = reconcile(self.stored, issue, login, commands)
        if job.requested:  # commands are for the service or the Action to answer
            commands = Commands()
        if job.requested or job.is_new(issue):
            record = replace(record, enrolled=True)
        if not (record.enrolled or commands.to_run or commands.to_mark or our_replies(issue, login)):
            self._save(record)
            return self._report(Outcome("skipped", out_of_bounds or NOT_ENROLLED, issue), record)

        if commands.to_run:  # whoever commands may have pushed a moment ago
            self.triager.rules.expire(job.repository_id)
        rules = self.triager.rules.get(
            self.issues.client, self.store, issue.repository, job.repository_id, pushed_at=job.pushed_at
        )
        outcome, planned, record = self._decide(issue, record, commands, rules)
        if not self._is_dry_run(rules):
            return self._carry_out(issue, outcome, planned, record, commands)
        # Commands wait until it ends, but one that was ignored must not gain force meanwhile.
        handled = (*stored.handled_commands, *(each.comment_id for each in commands.ignored))
        self._save(replace(stored, enrolled=stored.enrolled or job.is_new(issue), handled_commands=handled))
        if rules.doubt and outcome.status != "skipped":
            outcome = replace(outcome, reason=f"nothing is written, because {rules.doubt}")
        return self._report(outcome, record)

    def _decide(
        self, issue: Issue, record: Record, commands: Commands, rules: Rules
    ) -> tuple[Outcome, Plan, Record]:
        settings, muted = rules.settings, record.memory.muted
        requested = commands.asks("retry") and not muted
        if settings.skip_roles:
            issue = self.triager.lookups.with_authors_role(self.issues, issue)
        skipped = skip_reason(issue, settings, requested=requested or muted)
        if not (record.enrolled or muted):
            skipped = NOT_ENROLLED
        report = self._gather(issue, record, rules) if not skipped or commands.asks("learn") else Report()
        if skipped:
            repeats = () if issue.locked else our_comments(issue, self.github.login())[1:]
            planned = Plan(
                skipped, actions=tuple(DeleteComment(each.id) for each in repeats), memory=record.memory
            )
        else:
            if settings.comment and not (record.memory.commented or requested):
                issue = self.triager.lookups.with_commenters_roles(self.issues, issue)
            planned = self.job.plan(
                issue, report, settings, self._recall(issue, report, record, settings, requested)
            )
            record = credit(record, report, settings, called_wrong=commands.asks("wrong"))
            if self.refused_labels:
                refused = ", ".join(sorted(self.refused_labels))
                planned = replace(
                    planned, reason=f"{planned.reason}; GitHub refused a change of labels ({refused})"
                )
        if not self.job.requested:
            planned = self._without_stale_quotes(issue, planned, may_return=not skipped and settings.comment)
        status: Status = "skipped" if skipped else "dry-run" if self._is_dry_run(rules) else "unchanged"
        if planned.posts and status == "unchanged" and not requested:
            self._claim_comment(settings.max_comments_per_hour)
        return Outcome(status, planned.reason, issue, planned, report, faults=rules.faults), planned, record

    def _gather(self, issue: Issue, record: Record, rules: Rules) -> Report:
        follow = self.triager.follower.through(self.issues.client, will_retry=self.job.will_retry)
        try:
            return gather(issue, Diagnoser(rules.catalogue), follow)
        except PassingFault:
            # A linked log can be hours away, and what was scrubbed must not wait for it.
            if not (self._is_dry_run(rules) or self.job.requested):
                planned = self._without_stale_quotes(issue, Plan("", memory=record.memory), may_return=True)
                self.applier.apply(issue, planned, record)
            raise

    def _recall(
        self, issue: Issue, report: Report, record: Record, settings: RepositorySettings, requested: bool
    ) -> Context:
        self.history.index(issue, report)
        recalled = self.history.recall(issue, report, links=settings.comment and settings.related_issues)
        labels = self.triager.lookups.labels(self.issues) if settings.label else Labels()
        look_up = cache(partial(read_resolution, self.issues))
        return Context(
            login=self.github.login(),
            muted_signatures=self.store.muted_signatures(self.job.repository_id),
            memory=record.memory,
            repository_labels=labels.names,
            barred_labels=frozenset((*labels.archived, *self.refused_labels)),
            related=with_tracking(issue, report, with_resolutions(issue, recalled.related, look_up), look_up),
            learned_labels=recalled.learned_labels,
            habits=recalled.habits,
            teams_tracker=recalled.teams_tracker,
            requested=requested,
            may_post=self.may_post and settings.max_comments_per_hour != 0,
        )

    def _without_stale_quotes(self, issue: Issue, planned: Plan, *, may_return: bool) -> Plan:
        """A quote goes when its source goes, whatever else keeps us from the issue."""
        login, memory = self.github.login(), planned.memory
        rewritten = {
            each.comment_id for each in planned.actions if isinstance(each, EditComment | DeleteComment)
        }
        writes: list[Action] = []
        for comment in our_comments(issue, login):
            is_current = planned.comment is not None and planned.comment.split() == text_of(comment).split()
            if comment.id in rewritten or is_current:
                continue
            if write := withdraw_quotes(comment, issue, memory, self._title_of, may_return=may_return):
                writes.append(write)
        if any(
            isinstance(each, DeleteComment) for each in writes
        ):  # by us, which says nothing against another
            memory = replace(memory, commented=False)
        for reply, *_ in our_replies(issue, login).values():
            if has_stale_draft(reply, issue):
                writes.append(DeleteComment(reply.id))
        if not writes:
            return planned
        reason = f"{planned.reason}; a quote was removed, because its source was"
        return replace(planned, reason=reason, actions=(*writes, *planned.actions), memory=memory)

    def _title_of(self, number: int) -> str:
        try:
            return redact(issue_from_json(self.issues.get(number)).title)
        except Gone:
            return ""

    def _claim_comment(self, per_hour: int | None) -> None:
        if per_hour and not self.store.claim_comment(self.job.repository_id, self.job.number, per_hour):
            self.may_post = False
            raise Outdated

    def _is_dry_run(self, rules: Rules) -> bool:
        return self.triager.dry_run or rules.settings.dry_run

    def _carry_out(
        self, issue: Issue, outcome: Outcome, planned: Plan, record: Record, commands: Commands
    ) -> Outcome:
        if any(isinstance(each, CreateLabel) for each in planned.actions):
            self.triager.lookups.expire_labels(issue.repository_id)
        record = self.applier.apply(issue, planned, record)
        self._save(record)
        outcome = replace(outcome, commands=tuple(each.verb for each in commands.to_run))
        for _, *repeats in () if issue.locked else our_replies(issue, self.github.login()).values():
            for repeat in repeats:
                self.applier.write(issue.number, DeleteComment(repeat.id))
        for command in commands.to_mark:
            self.issues.react(command.comment_id, IGNORED_REACTION)
        # The reply comes last because it marks the command as done.
        for command in commands.to_run:
            if command.verb == "duplicate":
                reply = mark_reply(command, close_as_duplicate(self.issues, issue, command.argument))
            else:
                reply = write_reply(command, outcome, self.issues, self.store, self.history)
            self.applier.write(issue.number, PostComment(reply))
            self.issues.react(command.comment_id, DONE_REACTION)
            record = replace(record, handled_commands=(*record.handled_commands, command.comment_id))
            self._save(record)
        return self._report(outcome, record)

    def _report(self, outcome: Outcome, record: Record) -> Outcome:
        issue, applied = outcome.issue or Issue(), tuple(self.applier.applied)
        ours = our_comments(issue, self.github.login()) if issue.comments else []
        comment = next((each for each in ours if DeleteComment(each.id) not in applied), self.applier.posted)
        added = {name.lower() for each in applied if isinstance(each, AddLabels) for name in each.names}
        absent = (name for name in record.memory.labels if not issue.has_label(name))
        return replace(
            outcome,
            status="applied" if applied else outcome.status,
            applied=applied,
            enrolled=record.enrolled,
            comment_id=comment.id if comment else None,
            signature=record.signature,
            thumbs_up=comment.thumbs_up if comment else 0,
            thumbs_down=comment.thumbs_down if comment else 0,
            rejected_labels=tuple(name for name in absent if name.lower() not in added),
            wrong=record.memory.muted,
            wrong_signatures=record.wrong_signatures,
        )

    def _save(self, record: Record) -> None:
        if record != (self.stored or Record()):
            self._note(record)

    def _note(self, record: Record) -> None:
        self.store.save_record(self.job.repository_id, self.job.number, record)
        self.stored = record
