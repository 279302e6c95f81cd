"""`buildmedic review`"""

import json
import re
from datetime import UTC, datetime
from typing import Any, Literal

import click
from sqlalchemy import Connection, func

from bot.cli.errors import UnusableInput
from bot.cli.service_setup import connection_or_exit
from bot.service.db.review_tables import reviews
from bot.service.db.tables import repositories
from bot.service.review.decisions import CannotDecide, decide
from bot.service.review.drafts import Draft, draft_of, select_drafts
from classifiers.text.markdown import printable

_NAME = re.compile(
    r"(?:https?://[^/]+/)?(?P<repository>[\w.-]+/[\w.-]+)(?:#|/issues/|/pull/)(?P<new>new-)?(?P<number>\d{1,18})/?"
)


@click.group("review", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """Decide on the comments and issues that `review: true` holds. BUILDMEDIC_DATABASE_URL says where they are."""
    if context.invoked_subcommand is None:
        context.invoke(list_drafts)


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def list_drafts(as_json: bool) -> None:
    """List the drafts that wait, oldest first, with their texts."""
    with connection_or_exit(writes=False) as connection:
        drafts = [*map(draft_of, connection.execute(select_drafts().where(reviews.c.state == "waiting")))]
    for draft in drafts:
        click.echo(json.dumps(_describe(draft)) if as_json else _lines(draft))
    if not drafts and not as_json:
        click.echo("Nothing waits for review.")


@command.command()
@click.argument("names", nargs=-1, required=True, metavar="OWNER/REPO#N...")
def approve(names: tuple[str, ...]) -> None:
    """Have the service post these drafts."""
    _decide(names, "approved")


@command.command()
@click.argument("names", nargs=-1, required=True, metavar="OWNER/REPO#N...")
def reject(names: tuple[str, ...]) -> None:
    """Drop these drafts, which counts against their signatures."""
    _decide(names, "rejected")


def _decide(names: tuple[str, ...], state: Literal["approved", "rejected"]) -> None:
    """All of them, or none."""
    with connection_or_exit(writes=True) as connection:
        # Repositories are locked in one order.
        drafts = sorted(
            (_find(connection, name) for name in names), key=lambda each: each.proposal.repository_id
        )
        try:
            said = [decide(connection, draft, state) for draft in drafts]
        except CannotDecide as error:
            raise UnusableInput(str(error)) from None
    click.echo("\n".join(said))


def _find(connection: Connection, name: str) -> Draft:
    found = _NAME.fullmatch(name.strip())
    if found is None:
        raise UnusableInput(f"{name!r} is not of the form OWNER/REPO#N, such as acme/widgets#12.")
    named = (
        reviews.c.number.is_(None) & (reviews.c.id == int(found["number"]))
        if found["new"]
        else reviews.c.number == int(found["number"])
    )
    query = select_drafts().where(func.lower(repositories.c.name) == found["repository"].lower(), named)
    drafts = [*map(draft_of, connection.execute(query))]
    if not drafts:
        raise UnusableInput(f"there is no draft for {name}. `buildmedic review list` shows those that wait.")
    return min(drafts, key=lambda each: each.state != "waiting")


def _describe(draft: Draft) -> dict[str, Any]:
    proposal = draft.proposal
    return {
        "name": draft.name,
        "repository": draft.repository,
        "number": proposal.number,
        "kind": "comment" if proposal.number else "issue",
        "title": draft.final_title or draft.subject or "",
        "text": draft.final_text,
        "edited": draft.is_edited,
        "signature": proposal.signature,
        "reason": proposal.reason,
        "note": draft.note,
        "created": datetime.fromtimestamp(draft.created_at, UTC).isoformat(timespec="seconds"),
    }


def _lines(draft: Draft) -> str:
    about = [draft.proposal.reason, draft.proposal.signature, "edited" if draft.is_edited else "", draft.note]
    head = [
        f"{draft.name}  {draft.final_title or draft.subject or ''}",
        f"  {'; '.join(filter(None, about))}",
    ]
    return "\n".join(map(printable, [*head, *(f"  | {line}" for line in draft.final_text.split("\n")), ""]))
