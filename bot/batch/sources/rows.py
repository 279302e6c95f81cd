"""One exported row as an issue. A row is in the REST form, or as `gh issue list --json` writes it."""

import re
from datetime import UTC, datetime
from typing import Any

from bot.github.payloads import parse_time
from bot.issue import Comment, Issue

_MAX_NUMBER = 2**53
_ADDRESS = re.compile(r"https?://[^/\s]+/(?:api/v3/)?(?:repos/)?([\w.-]+/[\w.-]+)/(issues|pull)/\d+")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class BadRow(ValueError):
    pass


def issue_from_row(row: Any) -> Issue:
    if not isinstance(row, dict):
        raise BadRow("the row is not a JSON object")
    number = row.get("number")
    if isinstance(number, float) and number.is_integer():  # as data frames write them
        number = int(number)
    if type(number) is not int or not 0 < number < _MAX_NUMBER:
        raise BadRow('"number" must be a whole number above 0' if "number" in row else 'there is no "number"')
    if "title" not in row and "body" not in row:
        raise BadRow('there is neither a "title" nor a "body"')
    state = _text(row, "state").lower() or "open"
    if state not in ("open", "closed", "merged"):
        raise BadRow('"state" must be open or closed')
    address = _ADDRESS.fullmatch(_text(row, "html_url", "url"))
    # The REST form has only a count here, unless the exporter put the comments in.
    comments = () if isinstance(row.get("comments"), int) else _list(row, "comments")
    return Issue(
        number=number,
        title=_text(row, "title"),
        body=_text(row, "body"),
        repository=address[1] if address else "/".join(_text(row, "repository_url").split("/")[-2:]),
        url=address[0] if address and "/repos/" not in address[0] else "",
        author=_login(row) or "ghost",
        author_association=_text(row, "author_association", "authorAssociation") or "NONE",
        state="open" if state == "open" else "closed",
        locked=bool(row.get("locked") or row.get("isLocked")),
        is_pull_request=_is_pull_request(row) or bool(address and address[2] == "pull"),
        labels=tuple(filter(None, map(_label, _list(row, "labels")))),
        comments=tuple(map(_comment, comments)),
        created_at=_time(row, "created_at", "createdAt"),
        updated_at=_time(row, "updated_at", "updatedAt"),
        closed_at=_time(row, "closed_at", "closedAt"),
        state_reason=_text(row, "state_reason", "stateReason").lower(),
    )


def _is_pull_request(row: dict[str, Any]) -> bool:
    marker = row.get("pull_request")
    # Old API versions gave every issue this object, with nulls in it.
    if isinstance(marker, dict):
        return not marker or any(marker.values())
    return bool(marker or row.get("isPullRequest"))


def _comment(row: Any) -> Comment:
    if not isinstance(row, dict):
        raise BadRow("a comment is not a JSON object")
    # A comment of unknown authorship must not pass for the reporter's.
    author = _login(row) or "?"
    user = row.get("user")
    return Comment(
        id=row["id"] if isinstance(row.get("id"), int) else 0,
        author=author,
        body=_text(row, "body"),
        author_association=_text(row, "author_association", "authorAssociation") or "NONE",
        author_is_bot=author.endswith("[bot]") or (isinstance(user, dict) and user.get("type") == "Bot"),
        url=_text(row, "html_url", "url"),
        created_at=_time(row, "created_at", "createdAt"),
    )


def _label(label: Any) -> str:
    return _text(label if isinstance(label, dict) else {"name": label}, "name")


def _login(row: dict[str, Any]) -> str:
    user = row.get("user") or row.get("author")
    return _text(user if isinstance(user, dict) else {"login": user}, "login")


def _list(row: dict[str, Any], name: str) -> list[Any]:
    value = row.get(name) or []
    if not isinstance(value, list):
        raise BadRow(f'"{name}" must be a list')
    return value


def _text(row: dict[str, Any], name: str, other_name: str = "") -> str:
    value = row.get(name)
    if value is None and (value := row.get(other_name)) is None:
        return ""
    if not isinstance(value, str):
        raise BadRow(f'"{name}" must be text')
    return value if value.isascii() else _LONE_SURROGATE.sub("\ufffd", value)


def _time(row: dict[str, Any], name: str, other_name: str) -> datetime | None:
    try:
        moment = parse_time(_text(row, name, other_name))
        return moment and moment.astimezone(UTC)
    except (ValueError, OverflowError):
        raise BadRow(f'"{name}" must be a time such as 2024-05-31T12:00:00Z') from None
