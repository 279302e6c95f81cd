"""What jobs propose, and the drafts that hold it."""

import hashlib
import time
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, Select, insert, select, update

from bot.service.db.review_tables import reviews
from bot.service.db.tables import issues, repositories
from bot.service.review.trust import trusted

State = Literal["waiting", "approved", "posted", "rejected", "lapsed"]


@dataclass(frozen=True, slots=True)
class Proposal:
    """What a job would write. Its texts are redacted. A stored format: add only optional fields."""

    repository_id: int
    # The same each time that the job proposes this comment or issue.
    key: str
    text: str
    # The kind and number of the job to queue after a decision.
    job: tuple[str, int]
    # The issue or pull request to comment on, or None for a new issue, which has a title and labels.
    number: int | None = None
    title: str = ""
    labels: tuple[str, ...] = ()
    # The signature whose fix it gives.
    signature: str | None = None
    # For the reviewer: why it would be written, `describe_failure`'s JSON, and the reporter's posts.
    reason: str = ""
    failure: dict[str, Any] | None = None
    report: tuple[str, ...] = ()


_PROPOSAL = TypeAdapter(Proposal)


@dataclass(frozen=True, slots=True)
class Draft:
    proposal: Proposal
    state: State = "waiting"
    # A maintainer's words, which a later proposal never replaces.
    edit: str | None = None
    edited_title: str | None = None
    # Why it lapsed, or what the reviewer should know.
    note: str = ""
    id: int = 0
    created_at: float = 0
    repository: str = ""
    # The title of the issue to comment on.
    subject: str | None = None

    @property
    def final_text(self) -> str:
        return self.edit or self.proposal.text

    @property
    def final_title(self) -> str:
        return self.edited_title or self.proposal.title

    @property
    def is_edited(self) -> bool:
        return bool(self.edit or self.edited_title)

    @property
    def is_open(self) -> bool:
        return self.state in ("waiting", "approved")

    @property
    def name(self) -> str:
        return f"{self.repository}#{self.proposal.number or f'new-{self.id}'}"

    @property
    def version(self) -> str:
        """A decision names this, so that it applies only to what the reviewer saw."""
        seen = "\0".join((self.proposal.text, self.final_title, self.final_text))
        return hashlib.blake2s(seen.encode(errors="replace"), digest_size=6).hexdigest()


def select_drafts() -> Select[*tuple[Any, ...]]:
    """Oldest first. `draft_of` reads its rows."""
    same_issue = (issues.c.repository_id == reviews.c.repository_id) & (issues.c.number == reviews.c.number)
    return (
        select(reviews, repositories.c.name.label("repository"), issues.c.title.label("subject"))
        .join_from(reviews, repositories)
        .outerjoin(issues, same_issue)
        .order_by(reviews.c.id)
    )


def draft_of(row: Row[*tuple[Any, ...]]) -> Draft:
    names = ("state", "edit", "edited_title", "note", "id", "created_at", "repository", "subject")
    return Draft(_PROPOSAL.validate_python(row.proposal), **{name: getattr(row, name) for name in names})


def find_draft(connection: Connection, **columns: object) -> Draft | None:
    query = select_drafts().where(*(reviews.c[name] == value for name, value in columns.items()))
    row = connection.execute(query).first()
    return draft_of(row) if row else None


def rejected_issues(connection: Connection, repository_id: int) -> set[str]:
    """The keys of the new issues that were proposed and rejected."""
    keys = select(reviews.c.key).filter_by(repository_id=repository_id, state="rejected", number=None)
    return set(connection.scalars(keys))


def propose(connection: Connection, proposal: Proposal, *, required: bool) -> Draft | None:
    """Return what may be written now, or None if it waits or was rejected.

    A draft that waits goes on waiting when review is no longer `required`, or its signature gains trust.
    """
    draft = find_draft(connection, repository_id=proposal.repository_id, key=proposal.key)
    if draft is None or draft.state in ("posted", "lapsed"):
        if not required or proposal.signature in trusted(connection, proposal.repository_id):
            return Draft(proposal, "approved")
        save_draft(connection, Draft(proposal, id=draft.id if draft else 0, created_at=time.time()))
    elif draft.state == "approved":
        return draft
    elif draft.state == "waiting" and proposal != draft.proposal:
        outdated = draft.edit and proposal.text != draft.proposal.text
        note = "The report has changed since the draft was edited." if outdated else draft.note
        save_draft(connection, replace(draft, proposal=proposal, note=note))
    return None


def close_draft(
    connection: Connection, repository_id: int, key: str, state: Literal["posted", "lapsed"], reason: str = ""
) -> bool:
    """Returns whether a draft was open."""
    draft = find_draft(connection, repository_id=repository_id, key=key)
    if draft and draft.is_open:
        save_draft(connection, replace(draft, state=state, note=reason))
    return bool(draft and draft.is_open)


def save_draft(connection: Connection, draft: Draft) -> None:
    """A draft that is no longer open keeps none of its text, which nobody would scrub."""
    if not draft.is_open:
        blank = replace(draft.proposal, text="", title="", failure=None, report=())
        draft = replace(draft, proposal=blank, edit=None, edited_title=None)
    values = {
        **{name: getattr(draft.proposal, name) for name in ("repository_id", "key", "number")},
        **{name: getattr(draft, name) for name in ("state", "edit", "edited_title", "note", "created_at")},
        "proposal": _PROPOSAL.dump_python(draft.proposal, mode="json", exclude_defaults=True),
    }
    connection.execute(
        (update(reviews).filter_by(id=draft.id) if draft.id else insert(reviews)).values(values)
    )
