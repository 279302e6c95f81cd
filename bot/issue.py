"""An issue as GitHub has it now, and what we remember of our own dealings with it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

MAINTAINER_ASSOCIATIONS = frozenset({"OWNER", "MEMBER", "COLLABORATOR"})


@dataclass(frozen=True, slots=True)
class Comment:
    id: int
    author: str
    body: str
    author_association: str = "NONE"
    author_is_bot: bool = False
    url: str = ""
    created_at: datetime | None = None
    updated_at: datetime | None = None
    thumbs_up: int = 0
    thumbs_down: int = 0


@dataclass(frozen=True, slots=True)
class Event:
    """An entry of the issue's history, such as `labeled`, `unlabeled` or `comment_deleted`."""

    kind: str
    actor: str
    label: str | None = None


@dataclass(frozen=True, slots=True)
class Issue:
    number: int = 0
    title: str = ""
    body: str = ""
    repository: str = ""  # owner/name
    repository_id: int = 0
    url: str = ""
    author: str = ""
    author_association: str = "NONE"
    state: Literal["open", "closed"] = "open"
    locked: bool = False
    is_pull_request: bool = False
    labels: tuple[str, ...] = ()
    comments: tuple[Comment, ...] = ()  # oldest first
    events: tuple[Event, ...] = ()  # oldest first
    created_at: datetime | None = None
    updated_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Memory:
    """What cannot be read back from GitHub. The comment's marker carries a copy, for use without a database."""

    commented: bool = False  # a comment of ours was seen or posted, so its absence means deletion
    labels: tuple[str, ...] = ()  # those we added
    muted: bool = False  # by `/buildmedic wrong`, until a retry
    asked: tuple[str, ...] = ()  # the kinds of request made so far
    labels_only: bool = False  # enrolled by an `apply` that posted no comments


@dataclass(frozen=True, slots=True)
class RelatedIssue:
    """An earlier issue of the same repository."""

    number: int
    score: float
    # They share a specific error.
    same_error: bool
    # Their text is close too, so the comment may show the link.
    linkable: bool = False
    state: Literal["open", "closed"] = "open"


def is_marked(body: str) -> bool:
    """Whether this claims to be any comment of ours, replies to commands included."""
    return body.startswith("<!-- buildmedic")
