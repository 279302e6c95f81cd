"""Taking back what one run added, and nothing that a person has touched since."""

from contextlib import suppress
from functools import partial
from urllib.parse import quote

from bot.batch.apply.enrolling import Enrolments
from bot.batch.apply.journal import Run, Step
from bot.batch.connection import Connection
from bot.batch.fingerprints import digest
from bot.github.errors import Gone
from bot.issue import Issue
from bot.planning.marker import edited_by_a_person, our_comments


def undo_step(connection: Connection, enrolments: Enrolments, run: Run, step: Step) -> list[str]:
    """Return a note on each thing that stays."""
    # First, or the service would take the removals for a person's and act on them.
    enrolments.take_back(step)
    notes = connection.retry(partial(_remove, connection, run.login, step))
    step.status = "undone"
    run.note(step)
    return notes


def delete_created_labels(connection: Connection, run: Run) -> list[str]:
    """Delete the labels that the run created, and return those that stay because they are in use."""
    names = dict.fromkeys(name for step in run.steps.values() for name in step.created_labels)
    return [name for name in names if not connection.retry(partial(_delete, connection, name))]


def _remove(connection: Connection, login: str, step: Step) -> list[str]:
    try:
        issue = connection.issue(step.number)
    except Gone:
        return ["it was deleted or transferred"]
    notes = []
    for comment in our_comments(issue, login) if step.comment else ():
        if digest([comment.body]) == step.comment or not edited_by_a_person(comment):
            connection.issues.delete_comment(comment.id)
        else:
            notes.append("the comment stays, because a person edited it")
    for name in step.labels:
        if name.lower() not in map(str.lower, issue.labels):
            continue
        if _last_added_by(name, issue) in (None, login.lower()):
            connection.issues.remove_label(step.number, name)
        else:
            notes.append(f"{name!r} stays, because a person added it again")
    return notes


def _last_added_by(name: str, issue: Issue) -> str | None:
    events = (each for each in reversed(issue.events) if (each.label or "").lower() == name.lower())
    return next((each.actor.lower() for each in events if each.kind == "labeled"), None)


def _delete(connection: Connection, name: str) -> bool:
    client, path = connection.issues.client, connection.issues.path
    # The filter splits at commas, so it cannot tell whether such a label is in use.
    if "," in name or client.get(f"{path}/issues", labels=name, state="all", per_page=1):
        return False
    with suppress(Gone):
        client.request("DELETE", f"{path}/labels/{quote(name, safe='')}")
    return True
