"""Bringing what our comment says of runs to its planned state, on an issue or a pull request."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.github.errors import Gone, Moved, PassingFault
from bot.github.issues import Issues
from bot.issue import Issue
from bot.planning.actions import Plan, PostComment
from bot.planning.marker import mark, our_comments, tally_of
from bot.planning.plan import Context
from bot.planning.runs.keeping import plan_comment
from bot.repository.settings import RepositorySettings
from bot.triage.applying import ActionFailed, Applier, Outdated
from bot.triage.commands import Commands
from bot.triage.job import Outcome, Status
from bot.triage.remembering import reconcile
from bot.triage.store import Record, Store

UNAPPROVED, REFUSED = "it is held for review", "GitHub refused it"
_MAX_PASSES = 5


@dataclass(frozen=True, slots=True)
class Proposed:
    """A new issue, or a first comment on the issue or pull request with this number."""

    key: str
    text: str
    number: int | None = None
    title: str = ""
    labels: tuple[str, ...] = ()


# Asked before each of them is written. It returns what to write, perhaps in a reviewer's words, or None.
Approve = Callable[[Proposed, RepositorySettings], Proposed | None]
# Given what our comment says of runs now, returns what it should say, and whether that is worth a first comment.
Wanted = Callable[[str], tuple[str, bool]]


def without_reviewer(proposed: Proposed, settings: RepositorySettings) -> Proposed | None:
    return None if settings.review else proposed


def tally_key(number: int) -> str:
    return f"tally:{number}"


@dataclass(frozen=True, slots=True)
class Tallier:
    issues: Issues
    store: Store
    settings: RepositorySettings
    approve: Approve = without_reviewer
    # Nothing keeps other jobs from the same comment, so each write is read back.
    shares_comments: bool = False
    on_read: Callable[[Issue], None] = lambda issue: None

    def keep(self, number: int, wanted: Wanted) -> Outcome:
        applier = Applier(self.issues, lambda record: self._save(number, record))
        was_refused = False
        for _ in range(_MAX_PASSES):
            try:
                issue = self.issues.read(number)
            except Gone as error:
                if not isinstance(error, Moved):
                    self.issues.check_access()
                return Outcome("gone", "it was deleted or transferred")
            self.on_read(issue)
            planned, record = self._plan(issue, wanted)
            if self.settings.dry_run:
                return Outcome("dry-run" if planned.actions else "unchanged", planned.reason, issue, planned)
            try:
                done = applier.apply(
                    issue, planned, replace(record, posting=record.posting or self.shares_comments)
                )
            except Outdated:
                continue
            except ActionFailed as failure:
                # It may have just been locked or deleted, which the next pass will see.
                if failure.error.status == 401:
                    raise failure.error from None
                if was_refused:
                    return Outcome("skipped", f"{REFUSED} ({failure})", issue)
                was_refused = True
                continue
            self._save(number, done)
            if not (planned.actions and self.shares_comments):
                status: Status = (
                    "applied" if applier.applied else "unchanged" if planned.comment else "skipped"
                )
                return Outcome(status, planned.reason, issue, planned, applied=tuple(applier.applied))
        raise PassingFault("the comment kept changing while it was written")

    def _plan(self, issue: Issue, wanted: Wanted) -> tuple[Plan, Record]:
        login, settings = self.issues.client.github.login(), self.settings
        record = reconcile(
            self.store.load_record(issue.repository_id, issue.number), issue, login, Commands()
        )
        text, is_news = wanted(next(map(tally_of, our_comments(issue, login)), ""))
        context = Context(login, record.memory, may_post=settings.max_comments_per_hour != 0)
        planned = plan_comment(issue, text, settings, context, is_news=is_news)
        if settings.dry_run or not planned.posts:
            return planned, record
        approved = self.approve(Proposed(tally_key(issue.number), text, issue.number), settings)
        if approved is None:
            return Plan(UNAPPROVED, memory=record.memory), record
        per_hour = settings.max_comments_per_hour
        if per_hour and not self.store.claim_comment(issue.repository_id, issue.number, per_hour):
            return plan_comment(
                issue, text, settings, replace(context, may_post=False), is_news=is_news
            ), record
        if (
            approved.text != text
        ):  # a person's words, under a marker that does not fit them, are never rewritten
            planned = replace(planned, actions=(PostComment(mark("", planned.memory) + approved.text),))
        return planned, record

    def _save(self, number: int, record: Record) -> None:
        if record != (self.store.load_record(self.issues.repository_id, number) or Record()):
            self.store.save_record(self.issues.repository_id, number, record)
