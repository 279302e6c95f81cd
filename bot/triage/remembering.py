"""Working out what we did to an issue earlier, from the store's record and from the issue itself."""

from collections.abc import Sequence
from dataclasses import replace

from bot.issue import MAINTAINER_ASSOCIATIONS, Event, Issue, Memory
from bot.planning.marker import our_comments, recall
from bot.triage.commands import Commands
from bot.triage.store import Record


def reconcile(stored: Record | None, issue: Issue, login: str, commands: Commands) -> Record:
    """Return the record with the fate of unanswered writes settled, and the commands' effects on it."""
    record = stored or Record()
    memory = recall(issue, login, None if record.memory == Memory() else record.memory)
    # A marker can no longer be updated once a person has edited its comment, so a full record comes first.
    labels = record.memory.labels if record.memory.commented else memory.labels
    labels += tuple(name for name in record.adding_labels if _was_added(name, record, issue, login))
    labels = tuple(name for name in dict.fromkeys(labels) if not _was_removed(name, record, issue, login))
    deleted = (stored is None or record.posting) and _maintainer_deleted_a_comment(issue, login)
    retried = any(each.verb == "retry" for each in (*commands.ran, *commands.to_run))
    return replace(
        record,
        enrolled=record.enrolled or retried or bool(our_comments(issue, login)),
        memory=replace(
            memory, labels=labels, commented=memory.commented or deleted, muted=commands.muted(memory.muted)
        ),
        adding_labels=(),
        removing_labels=(),
        events_before=0,
        handled_commands=(
            *record.handled_commands,
            *(each.comment_id for each in (*commands.ran, *commands.ignored)),
        ),
    )


def _history(name: str, events: Sequence[Event], login: str) -> list[tuple[str, bool]]:
    """Each event of a label, and whether it was by our login."""
    return [
        (event.kind, event.actor.lower() == login.lower())
        for event in events
        if (event.label or "").lower() == name.lower()
    ]


def _is_present(name: str, issue: Issue) -> bool:
    return name.lower() in map(str.lower, issue.labels)


def _was_added(name: str, record: Record, issue: Issue, login: str) -> bool:
    since = issue.events[record.events_before :]
    adders = [by_us for kind, by_us in _history(name, since, login) if kind == "labeled"]
    return adders[-1] if adders else _is_present(name, issue)


def _was_removed(name: str, record: Record, issue: Issue, login: str) -> bool:
    """By us, that is. With a token, our login is also a person's, and only the record can tell."""
    if _is_present(name, issue):
        return False
    last = _history(name, issue.events, login)[-1:]
    if name.lower() in map(str.lower, record.removing_labels):
        return last != [("unlabeled", False)]
    return login.endswith("[bot]") and last == [("unlabeled", True)]


def _maintainer_deleted_a_comment(issue: Issue, login: str) -> bool:
    """GitHub does not say whose comment it was, so assume ours: silence costs less than a repost."""
    others = {login} if login.endswith("[bot]") else set()
    if issue.author_association not in MAINTAINER_ASSOCIATIONS:
        others.add(issue.author)
    return any(event.kind == "comment_deleted" and event.actor not in others for event in issue.events)
