"""GitHub's JSON, from the API, a webhook or an export, as the types of `bot.issue`."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from bot.issue import Comment, Event, Issue

Json = Mapping[str, Any]
# As GitHub shows a deleted account.
NO_AUTHOR = "ghost"


def issue_from_json(
    data: Json,
    *,
    repository: str = "",
    repository_id: int = 0,
    comments: Iterable[Comment] = (),
    events: Iterable[Event] = (),
) -> Issue:
    """Only `number` is required, because exports are often trimmed."""
    return Issue(
        number=data["number"],
        title=data.get("title") or "",
        body=data.get("body") or "",
        repository=repository or repository_name(data),
        repository_id=repository_id,
        url=data.get("html_url") or "",
        author=_login(data.get("user")),
        author_association=data.get("author_association") or "NONE",
        state="closed" if str(data.get("state")).lower() == "closed" else "open",
        locked=bool(data.get("locked")),
        is_pull_request=data.get("pull_request") is not None,
        labels=tuple(each if isinstance(each, str) else each["name"] for each in data.get("labels") or ()),
        comments=tuple(comments),
        events=tuple(events),
        created_at=parse_time(data.get("created_at")),
        updated_at=parse_time(data.get("updated_at")),
        closed_at=parse_time(data.get("closed_at")),
        state_reason=data.get("state_reason") or "",
    )


def issue_from_delivery(payload: Json) -> Issue:
    """The issue of an `issues` or `issue_comment` event, with the one comment that the latter carries."""
    has_comment = "comment" in payload and payload.get("action") != "deleted"
    return issue_from_json(
        payload["issue"],
        repository=payload["repository"]["full_name"],
        repository_id=payload["repository"]["id"],
        comments=[comment_from_json(payload["comment"])] if has_comment else [],
    )


def comment_from_json(data: Json) -> Comment:
    reactions, minimized = data.get("reactions") or {}, data.get("minimized") or None
    author = _login(data.get("user"))
    return Comment(
        id=data.get("id") or 0,
        author=author,
        body=data.get("body") or "",
        author_association=data.get("author_association") or "NONE",
        author_is_bot=author.endswith("[bot]") or (data.get("user") or {}).get("type") == "Bot",
        url=data.get("html_url") or "",
        created_at=parse_time(data.get("created_at")),
        updated_at=parse_time(data.get("updated_at")),
        thumbs_up=reactions.get("+1", 0),
        thumbs_down=reactions.get("-1", 0),
        hidden=minimized is not None and str(minimized.get("reason")).lower() != "resolved",
    )


def event_from_json(data: Json) -> Event:
    return Event(data["event"], _login(data.get("actor")), (data.get("label") or {}).get("name"))


def repository_name(issue: Json) -> str:
    """Return `owner/name`, or nothing if the JSON does not say."""
    if url := issue.get("repository_url"):
        return "/".join(url.split("/")[-2:])
    return "/".join((issue.get("html_url") or "").split("/")[-4:-2])


def is_private(repository: Json) -> bool | None:
    """An enterprise's internal repository counts as private. None if the JSON does not say."""
    if "private" not in repository and "visibility" not in repository:
        return None
    return bool(repository.get("private")) or repository.get("visibility", "public") != "public"


def is_repository_name(text: str) -> bool:
    """Whether it is `owner/name`, and so safe in a request's path."""
    return bool(re.fullmatch(r"[\w-]{1,100}/(?!\.+$)[\w.-]{1,100}", text, re.ASCII))


def parse_time(text: str | int | None) -> datetime | None:
    """Some objects, such as an installation, may give seconds since the epoch."""
    if not text:
        return None
    if isinstance(text, int):
        return datetime.fromtimestamp(text, UTC)
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def seconds_of(text: str | None) -> float:
    moment = parse_time(text)
    return moment.timestamp() if moment else 0


def format_time(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _login(user: Json | None) -> str:
    return (user or {}).get("login") or NO_AUTHOR
