"""What a maintainer can do with a draft, from a page or the command line."""

from dataclasses import replace
from typing import Literal

from sqlalchemy import Connection

from bot.service.db.database import storable
from bot.service.enrolment import lock_repository
from bot.service.jobs.kinds import KINDS
from bot.service.queue.jobs import submit
from bot.service.review.drafts import Draft, find_draft, save_draft
from bot.service.review.trust import count_verdict, distrust

# GitHub takes 65,536 characters, of which our marker needs a few.
MAX_TEXT_CHARS = 60_000
MAX_TITLE_CHARS = 256


class CannotDecide(Exception):
    """Nothing was changed. The message says why, as a sentence for the reviewer."""


def edit(connection: Connection, seen: Draft, version: str, text: str, title: str = "") -> Draft:
    """Text that equals the proposal's undoes the edit, so that the draft follows its issue again."""
    draft = _waiting(connection, seen, version)
    text, title = storable(text).replace("\r\n", "\n").strip(), " ".join(storable(title).split())
    if not text or (draft.proposal.title and not title):
        raise CannotDecide("The draft needs a text, and a new issue a title. To post nothing, reject it.")
    if len(text) > MAX_TEXT_CHARS or len(title) > MAX_TITLE_CHARS:
        raise CannotDecide(
            f"A text may have {MAX_TEXT_CHARS:,} characters, and a title {MAX_TITLE_CHARS}. Shorten it."
        )
    edited = replace(
        draft,
        edit=None if text == draft.proposal.text.strip() else text,
        edited_title=title if draft.proposal.title not in ("", title) else None,
        note="",
    )
    save_draft(connection, edited)
    return edited


def decide(
    connection: Connection, seen: Draft, state: Literal["approved", "rejected"], version: str | None = None
) -> str:
    """Return a sentence that says what was done. Deciding the same again does nothing."""
    if _current(connection, seen).state in (state, "posted" if state == "approved" else state):
        return f"{seen.name} was already {state}."
    draft = _waiting(connection, seen, version)
    save_draft(connection, replace(draft, state=state, note=""))
    proposal = draft.proposal
    verdict = "edited" if draft.is_edited and state == "approved" else state
    count_verdict(connection, proposal.repository_id, proposal.number, proposal.signature, verdict)
    if state == "rejected":
        distrust(connection, proposal.repository_id, proposal.signature)
    _queue_job(connection, draft)
    return f"{state.title()} {seen.name}."


def reconsider(connection: Connection, seen: Draft) -> None:
    """Take a rejection back. Its text is gone, so the job proposes anew."""
    draft = _current(connection, seen)
    if draft.state == "rejected":
        save_draft(connection, replace(draft, state="lapsed", note="its rejection was taken back"))
        proposal = draft.proposal
        count_verdict(connection, proposal.repository_id, proposal.number, proposal.signature, None)
        _queue_job(connection, draft)


def _queue_job(connection: Connection, draft: Draft) -> None:
    kind, number = draft.proposal.job
    submit(connection, KINDS[kind], draft.proposal.repository_id, number)


def _current(connection: Connection, seen: Draft) -> Draft:
    lock_repository(connection, seen.proposal.repository_id)
    draft = find_draft(connection, id=seen.id)
    if draft is None:
        raise CannotDecide(f"The draft for {seen.name} is gone, with its issue or repository.")
    return draft


def _waiting(connection: Connection, seen: Draft, version: str | None) -> Draft:
    draft = _current(connection, seen)
    if draft.state == "lapsed":
        raise CannotDecide(f"The draft for {draft.name} has lapsed: {draft.note}.")
    if draft.state != "waiting":
        raise CannotDecide(f"The draft for {draft.name} was already {draft.state}.")
    if version not in (None, draft.version):
        raise CannotDecide(f"The draft for {draft.name} has changed since you opened it. Read it again.")
    return draft
