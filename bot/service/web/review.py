"""The list of drafts that wait, and the page on which a maintainer decides on one."""

import hashlib
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection, Text, cast, func, select
from werkzeug.exceptions import BadRequest

from bot.service.db.database import Database
from bot.service.db.review_tables import reviews
from bot.service.db.tables import issues, repositories
from bot.service.review.decisions import CannotDecide, decide, edit, reconsider
from bot.service.review.drafts import Draft, draft_of, find_draft, select_drafts
from bot.service.review.trust import trusted
from bot.service.web import records
from bot.service.web.listing import list_rows, query_of, searched
from bot.service.web.rendering import ID, tell

_WAITING = select_drafts().where(reviews.c.state == "waiting")
_SEARCHED = [
    repositories.c.name
    + "#"
    + func.coalesce(cast(reviews.c.number, Text), "new-" + cast(reviews.c.id, Text)),
    issues.c.title,
    reviews.c.edit,
    reviews.c.edited_title,
    *(reviews.c.proposal[name].as_string() for name in ("title", "text", "signature", "reason")),
]


def count_waiting(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(reviews.c.state == "waiting")) or 0


def review_routes(database: Database) -> Blueprint:
    routes = Blueprint("review", __name__)

    @routes.get("/review")
    def index() -> str:
        with database.read() as connection:
            drafts = list_rows("drafts", connection, _WAITING, _SEARCHED)
        return render_template("reviews.html", drafts=drafts, draft_of=draft_of)

    @routes.get(f"/review/<{ID}:draft_id>")
    def show(draft_id: int, **values: Any) -> str:
        with database.read() as connection:
            draft = _find(connection, draft_id)
            repository_id, signature = draft.proposal.repository_id, draft.proposal.signature
            return render_template(
                "review.html",
                draft=draft,
                shown=_shown(draft),
                queue=_queue(connection),
                view=_view(),
                record=signature and records.signature_record(connection, repository_id, signature),
                trusted=trusted(connection, repository_id),
                **values,
            )

    @routes.post(f"/review/<{ID}:draft_id>")
    def act(draft_id: int) -> ResponseReturnValue:
        form = request.form
        action, title, text = form["action"], form.get("title", ""), form.get("text", "")
        # A page that is out of date sends its old text back, which is no edit.
        is_typed = action in ("approve", "save") and _digest(text, title) != form["shown"]
        try:
            with database.write() as connection:
                draft = _find(connection, draft_id)
                message = _carry_out(connection, draft, action, (text, title) if is_typed else None)
                queue = _queue(connection)
        except CannotDecide as error:
            return show(
                draft_id, fault=str(error), typed={"title": title, "text": text} if is_typed else None
            ), 409
        if action not in ("approve", "reject"):
            return tell(message, "review.show", draft_id=draft_id, **_view())
        if not queue:
            return tell(message, "review.index", **_view())
        following = next((each for each in queue if each > draft_id), queue[0])
        return tell(message, "review.show", draft_id=following, **_view())

    return routes


def _carry_out(connection: Connection, draft: Draft, action: str, typed: tuple[str, str] | None) -> str:
    version = request.form.get("version", "")
    is_repeated = typed and draft.state == "approved" and _digest(*typed) == _shown(draft)
    if typed and not is_repeated:
        version = edit(connection, draft, version, *typed).version
    match action:
        case "approve" | "reject":
            return decide(connection, draft, "approved" if action == "approve" else "rejected", version)
        case "save":
            return "Saved. The draft still waits for your decision."
        case "revert":
            edit(connection, draft, version, draft.proposal.text, draft.proposal.title)
            return "Your edit is discarded."
        case "reconsider":
            reconsider(connection, draft)
            return "The rejection is taken back. If there is still something to say, a new draft follows."
    raise BadRequest("There is no such action.")


def _find(connection: Connection, draft_id: int) -> Draft:
    return find_draft(connection, id=draft_id) or abort(
        404, "The draft is gone, with its issue or repository."
    )


def _queue(connection: Connection) -> list[int]:
    """The drafts that the reviewer's search found, in order."""
    return list(connection.scalars(searched("drafts", _WAITING, _SEARCHED).with_only_columns(reviews.c.id)))


def _view() -> dict[str, Any]:
    return {"drafts": query_of("drafts") or None}


def _shown(draft: Draft) -> str:
    return _digest(draft.final_text, draft.final_title)


def _digest(text: str, title: str) -> str:
    """A browser changes line ends, so the words are compared line by line."""
    lines = (line.rstrip() for line in f"{title}\n{text.strip()}".splitlines())
    return hashlib.blake2s("\n".join(lines).encode(errors="replace"), digest_size=8).hexdigest()
