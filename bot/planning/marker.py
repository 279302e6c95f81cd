"""The hidden first line of our comment, which identifies it and carries our memory of the issue.

The comment has up to two parts: what triage says, and after it the tally of watched runs. Each writer keeps the
other's part as it is. Anyone can paste a marker, so a comment is ours only if its author is us as well.
"""

import hashlib
import json
import re
from dataclasses import replace
from typing import Any

from bot.issue import Comment, Issue, Memory

_MARKER = re.compile(r"<!-- buildmedic:triage v1 (\{[^\n>]*\}) -->\s*")
_TALLY = "\n\n<!-- buildmedic:runs -->\n\n"


def mark(text: str, memory: Memory, tally: str = "") -> str:
    if tally:
        text = f"{text}{_TALLY}{tally}"
    state = {
        "digest": _digest(text),
        "labels": memory.labels,
        "muted": memory.muted,
        "asked": memory.asked,
        "tally": bool(tally),
        "changes": memory.label_changes,
    }
    encoded = json.dumps({key: value for key, value in state.items() if value}, separators=(",", ":"))
    encoded = encoded.replace(">", r"\u003e").replace("--", r"-\u002d")
    return f"<!-- buildmedic:triage v1 {encoded} -->\n{text}"


def our_comments(issue: Issue, login: str) -> list[Comment]:
    """Our triage comments, oldest first. More than one means that a post was repeated."""
    ours = (
        each for each in issue.comments if each.author.lower() == login.lower() and _MARKER.match(each.body)
    )
    return sorted(ours, key=lambda each: each.id)


def text_of(comment: Comment) -> str:
    """What triage says in it, which is nothing if it holds only a tally."""
    return _parts(comment)[0]


def tally_of(comment: Comment) -> str:
    return _parts(comment)[1]


def edited_by_a_person(comment: Comment) -> bool:
    return _state(comment).get("digest") != _digest(_unmarked(comment))


def recall(issue: Issue, login: str, stored: Memory | None = None) -> Memory:
    """Join what the database holds with the marker, which is ahead of it after a crash."""
    comments = our_comments(issue, login)
    if not comments:
        return stored or Memory()
    state = _state(comments[0])
    marked = Memory(labels=_texts(state.get("labels")), label_changes=_counts(state.get("changes")))
    stored = (stored or Memory(muted=state.get("muted") is True)).knowing(marked)
    # A marker can no longer be updated once a person has edited its comment, so a full record comes first.
    labels = stored.labels if stored.commented else (*stored.labels, *marked.labels)
    asked = tuple(dict.fromkeys((*stored.asked, *_texts(state.get("asked")))))
    return replace(stored.with_labels(labels), commented=True, asked=asked)


def _unmarked(comment: Comment) -> str:
    found = _MARKER.match(comment.body)
    return comment.body[found.end() if found else 0 :]


def _parts(comment: Comment) -> tuple[str, str]:
    """A quoted log may hold the divider too, so only the last counts, and only if the marker says so."""
    whole = _unmarked(comment)
    text, divider, tally = f"\n{whole}".rpartition(f"\n{_TALLY.strip()}")
    return (text.strip(), tally.strip()) if divider and _state(comment).get("tally") else (whole, "")


def _digest(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:16]


def _state(comment: Comment) -> dict[str, Any]:
    found = _MARKER.match(comment.body)
    try:
        state: dict[str, Any] = json.loads(found[1]) if found else {}
    except (ValueError, RecursionError):
        return {}
    return state


def _texts(value: object) -> tuple[str, ...]:
    return tuple(each for each in value if isinstance(each, str)) if isinstance(value, list) else ()


def _counts(value: object) -> dict[str, int]:
    return (
        {name: count for name, count in value.items() if type(count) is int}
        if isinstance(value, dict)
        else {}
    )
