"""`issues`: a new issue is enrolled, an enrolled one is triaged again, and any other is only indexed."""

from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel
from sqlalchemy import Connection, select

from bot.service.db.run_tables import tracked_issues
from bot.service.db.tables import jobs
from bot.service.enrolment import enrolment_of, forget_issue, of_issue, set_enrolled
from bot.service.index import note_state
from bot.service.jobs.index import INDEX
from bot.service.jobs.runs import WATCH
from bot.service.jobs.triage import PREVIEW, TRIAGE, triage_those_naming
from bot.service.labels import note_label_change
from bot.service.notices import Account, Delivery, Handler, Id, Ignored, IssueText, RepositoryEnvelope
from bot.service.queue.jobs import submit
from bot.service.queue.leases import Payload
from bot.service.runs import replan
from bot.settings import ServiceSettings
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact

# GitHub's own limit is 256 KiB.
MAX_BODY_CHARACTERS = 1 << 20
_REMOVALS = {"deleted", "transferred"}


class _Label(BaseModel):
    name: str


class _Issue(BaseModel):
    number: Id
    title: str | None = None
    body: str | None = None
    html_url: str | None = None
    user: Account | None = None
    author_association: str | None = None
    state: Literal["open", "closed"] | None = None
    locked: bool | None = None
    labels: list[_Label] | None = None
    updated_at: AwareDatetime | None = None
    pull_request: dict[str, Any] | None = None


class IssuePayload(RepositoryEnvelope):
    issue: _Issue
    changes: dict[str, Any] | None = None

    def details(self, settings: ServiceSettings) -> dict[str, Any]:
        issue = self.issue
        if issue.pull_request is not None:
            raise Ignored("pull requests are left alone")
        return {
            "number": issue.number,
            "state": issue.state or "open",
            "updated_at": issue.updated_at.timestamp() if issue.updated_at else 0,
            "transferred_in": "old_issue" in (self.changes or {}),
            "text": None if settings.has_credentials else _text(issue),
        }


def _text(issue: _Issue) -> IssueText:
    body = (issue.body or "")[:MAX_BODY_CHARACTERS].encode(errors="replace").decode()
    return IssueText(
        title=_plain(redact((issue.title or "")[:1024])),
        body=redact(body),
        author=_plain(issue.user.login) if issue.user else "",
        author_association=_plain(issue.author_association or "NONE"),
        url=_plain(issue.html_url or ""),
        labels=[_plain(label.name) for label in (issue.labels or [])[:100]],
        locked=bool(issue.locked),
    )


def _plain(text: str) -> str:
    return printable(text[:300])


def sort_issue(connection: Connection, delivery: Delivery) -> str:
    """For an event on an issue or on one of its comments."""
    notice = delivery.notice
    key = notice.repositories[0].id, notice.number or 0
    is_indexed = note_state(connection, *key, notice.state, notice.updated_at)
    if _is_our_own(delivery):
        return "own"
    if notice.action in ("labeled", "unlabeled"):
        note_label_change(connection, key[0])
    enrolled = enrolment_of(connection, *key)
    if notice.action == "opened" and not enrolled:
        # Recording a transfer keeps catching up from taking it for a new report.
        enrolled = not notice.transferred_in
        set_enrolled(connection, *key, enrolled)
    origin: dict[str, Any] = {"delivery": delivery.guid, "since": delivery.received_at}
    if notice.text is None and (notice.event, notice.action) == ("issues", "edited"):
        triage_those_naming(connection, *key)
        if connection.scalar(select(tracked_issues.c.number).where(of_issue(tracked_issues, *key))):
            replan(connection, key[0])
            submit(connection, WATCH, key[0], delivery=delivery.guid)
    if notice.text is not None:
        if not enrolled or notice.event != "issues" or notice.action not in ("opened", "edited"):
            return "ignored"
        submit(
            connection, PREVIEW, *key, payload=Payload(text=notice.text, text_at=notice.updated_at), **origin
        )
        return "queued"
    # A job that is under way may be about to enrol the issue.
    pending = select(jobs.c.id).where(of_issue(jobs, *key), jobs.c.kind == TRIAGE.name)
    if enrolled or notice.command or connection.scalar(pending):
        submit(connection, TRIAGE, *key, **origin)
        return "queued"
    # A comment that was edited or deleted may have held the log.
    if notice.action in ("edited", "deleted") or (notice.event == "issues" and not is_indexed):
        submit(connection, INDEX, *key, **origin)
        return "indexed"
    return "ignored"


def _is_our_own(delivery: Delivery) -> bool:
    """A token's login is also a person's, so only the kinds of event that our writes cause count."""
    notice = delivery.notice
    is_write = notice.marked or notice.action in ("labeled", "unlabeled")
    return is_write and delivery.login is not None and notice.sender.lower() == delivery.login.lower()


def _remove(connection: Connection, delivery: Delivery) -> bool:
    key = delivery.notice.repositories[0].id, delivery.notice.number or 0
    forget_issue(connection, *key)
    triage_those_naming(connection, *key)
    return True


ISSUES = Handler(
    "issues",
    IssuePayload,
    sort_issue,
    actions={"opened", "edited", "reopened", "closed", "labeled", "unlabeled", "unlocked", *_REMOVALS},
    remove=_remove,
    removals=_REMOVALS,
)
