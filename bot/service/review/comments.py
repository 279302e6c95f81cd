"""How triage holds an issue's first comment, and keeps the draft in step with the issue."""

from dataclasses import replace

from sqlalchemy import Connection

from bot.display.failure import describe_failure
from bot.evidence.report import Report, reporter_posts
from bot.issue import Issue
from bot.planning.actions import Plan
from bot.planning.marker import our_comments, text_of
from bot.planning.plan import Context, plan, silence_reason
from bot.planning.quotes import without_stale_quotes
from bot.planning.review import plan_unposted, reworded
from bot.repository.settings import RepositorySettings
from bot.service.db.database import storable
from bot.service.queue.leases import Lease
from bot.service.review.drafts import Draft, Proposal, close_draft, find_draft, propose, save_draft
from bot.service.review.trust import count_verdict
from classifiers.text.redaction import redact

_MAX_POST_CHARS = 20_000
_MAX_FOLLOW_UPS = 5


def comment_key(number: int) -> str:
    return f"triage:{number}"


class Reviewer:
    """For one triage job."""

    def __init__(self, lease: Lease, *, paused: bool) -> None:
        self._lease, self._paused = lease, paused
        self._key = {"repository_id": lease.repository_id, "key": comment_key(lease.number)}

    def follow(self, issue: Issue) -> None:
        """Take what was scrubbed out of the draft at once, since diagnosing again may wait for a linked log."""
        if not ((draft := self._draft()) and draft.is_open):
            return
        posts = _posts(issue)
        with self._lease.write() as connection:
            draft = find_draft(connection, **self._key) or draft
            before = draft.proposal.text
            text, edit = (without_stale_quotes(each, issue, before) for each in (before, draft.edit or ""))
            failure = draft.proposal.failure if posts == draft.proposal.report else None
            proposal = replace(draft.proposal, text=text, failure=failure, report=posts)
            now = replace(draft, proposal=proposal, edit=edit or None)
            if now != draft:
                save_draft(connection, now if now.version == draft.version else _reopened(connection, now))

    def plan(self, issue: Issue, report: Report, settings: RepositorySettings, context: Context) -> Plan:
        draft = self._draft()
        required = settings.review and not (self._paused or settings.dry_run)
        # A comment that holds only a tally of runs has yet to get its diagnosis, which waits like any other.
        comment = next(iter(our_comments(issue, context.login)), None)
        if not (draft or required) or (comment and text_of(comment)):
            return plan(issue, report, settings, context)
        # The hourly cap delays an approved comment, and has no bearing on its draft.
        approved = replace(settings, review=False), replace(context, may_post=True)
        wanted, silence = plan(issue, report, *approved), silence_reason(issue, comment, *approved)
        edit = draft.edit if draft and not silence else None
        if context.requested:  # a maintainer's command is an approval
            return reworded(wanted, edit, comment) if edit else wanted
        if draft and draft.state == "rejected":
            return plan_unposted(issue, report, settings, context, "a maintainer rejected the comment")
        if not (wanted.comment or edit):
            if draft and draft.is_open:
                with self._lease.write() as connection:
                    close_draft(
                        connection,
                        self._lease.repository_id,
                        draft.proposal.key,
                        "lapsed",
                        silence or wanted.reason,
                    )
            return wanted
        released = self._propose(issue, report, wanted, required)
        if released is None:
            return plan_unposted(issue, report, settings, context, wanted.reason)
        if not context.may_post:
            return plan_unposted(issue, report, settings, context, "the hourly cap on comments is reached")
        return reworded(wanted, released.edit, comment) if released.edit else wanted

    def _propose(self, issue: Issue, report: Report, wanted: Plan, required: bool) -> Draft | None:
        lease, cause = self._lease, report.best.diagnosis.cause
        proposal = Proposal(
            lease.repository_id,
            comment_key(lease.number),
            storable(wanted.comment or ""),
            job=(lease.kind, lease.number),
            number=lease.number,
            signature=cause.signature if cause and wanted.fix else None,
            reason=wanted.reason,
            failure=describe_failure(report, wanted.ownership),
            report=_posts(issue),
        )
        with lease.write() as connection:
            draft = find_draft(connection, **self._key)
            if draft and draft.state == "approved" and draft.proposal.text != proposal.text:
                save_draft(connection, _reopened(connection, draft))
            return propose(connection, proposal, required=required)

    def _draft(self) -> Draft | None:
        with self._lease.database.read() as connection:
            return find_draft(connection, **self._key)


def settle_draft(
    connection: Connection, lease: Lease, *, is_posted: bool, skipped: str | None
) -> Draft | None:
    """Close the draft if its comment is there, or for the reason that its issue was skipped, and return it."""
    key = comment_key(lease.number)
    if is_posted or skipped:
        close_draft(connection, lease.repository_id, key, "posted" if is_posted else "lapsed", skipped or "")
    return find_draft(connection, repository_id=lease.repository_id, key=key)


def _reopened(connection: Connection, draft: Draft) -> Draft:
    """An approval is of one text, and does not carry over to another."""
    if draft.state != "approved":
        return draft
    proposal = draft.proposal
    count_verdict(connection, proposal.repository_id, proposal.number, proposal.signature, None)
    return replace(draft, state="waiting", note="The draft changed after it was approved, so it waits again.")


def _posts(issue: Issue) -> tuple[str, ...]:
    body, *later = (text for _, text in reporter_posts(issue))
    return tuple(_shortened(storable(redact(text))) for text in (body, *later[-_MAX_FOLLOW_UPS:]))


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_POST_CHARS else f"{text[:_MAX_POST_CHARS]}\n[The rest is on GitHub.]"
