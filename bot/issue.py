"""An issue as GitHub has it now, and what we remember of our own dealings with it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, Self

MAINTAINER_ASSOCIATIONS = frozenset({"OWNER", "MEMBER", "COLLABORATOR"})
# How the body of an issue that we opened for a failed run begins.
FILED_MARK = "<!-- buildmedic:failure"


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
    # A maintainer hid it, for another reason than that it is resolved.
    hidden: bool = False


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
    closed_at: datetime | None = None
    state_reason: str = ""  # such as completed, not_planned or duplicate

    def has_label(self, name: str) -> bool:
        """GitHub compares label names without case."""
        return name.lower() in map(str.lower, self.labels)

    def label_events(self, name: str, start: int = 0) -> list[Event]:
        return [each for each in self.events[start:] if (each.label or "").lower() == name.lower()]


@dataclass(frozen=True, slots=True)
class Memory:
    """What cannot be read back from GitHub. The comment's marker carries a copy, for use without a database."""

    commented: bool = False  # a comment of ours was seen or posted, so its absence means deletion
    labels: tuple[str, ...] = ()  # those we added
    muted: bool = False  # by `/buildmedic wrong`, until a retry
    asked: tuple[str, ...] = ()  # the kinds of request made so far
    labels_only: bool = False  # enrolled by an `apply` that posted no comments
    # How often we added or removed a label, by its name in lower case, where `changes` would not assume it.
    label_changes: Mapping[str, int] = field(default_factory=dict)

    def changes(self, name: str) -> int:
        """How many of the label's events we made."""
        return self.label_changes.get(name.lower(), int(name.lower() in map(str.lower, self.labels)))

    def with_labels(self, labels: Iterable[str], changes: Mapping[str, int] | None = None) -> Self:
        """Replace the labels that are ours, and the counts that are given. Other counts stay."""
        ours = {name.lower(): name for name in labels}
        counts = {
            key: self.changes(key) for key in (*self.label_changes, *map(str.lower, self.labels), *ours)
        }
        counts |= {name.lower(): count for name, count in (changes or {}).items()}
        stated = {key: count for key, count in sorted(counts.items()) if count != (key in ours)}
        return replace(self, labels=tuple(ours.values()), label_changes=stated)

    def knowing(self, other: "Memory") -> Self:
        """Add what another copy knows of our label changes. The larger count is the later one."""
        names = (*other.labels, *other.label_changes)
        return self.with_labels(
            self.labels, {name: max(self.changes(name), other.changes(name)) for name in names}
        )

    def touched_by_others(self, name: str, issue: Issue, login: str) -> bool:
        """A label event is ours only if we recorded making it: a person or other workflows may share our login."""
        events = issue.label_events(name)
        return len(events) > self.changes(name) or any(
            each.actor.lower() != login.lower() for each in events[-1:]
        )


@dataclass(frozen=True, slots=True)
class Resolution:
    """How an issue stands or ended. It refers to nothing outside its own repository."""

    kind: Literal["open", "fixed", "duplicate", "answered", "not planned", "closed"]
    # When it was opened if it is open, and otherwise when it was closed.
    at: datetime | None = None
    # The pull request that fixed it, the issue that it duplicates, or the answer's place among its comments.
    number: int | None = None
    commit: str = ""
    answer_url: str = ""
    # For a batch run, the time that this describes.
    as_of: datetime | None = None


Likeness = Literal["test", "error", "similar error", "title", "text", "gpu", "time"]


@dataclass(frozen=True, slots=True)
class RelatedIssue:
    """An earlier issue of the same repository."""

    number: int
    # The estimated chance that it is the same failure.
    score: float
    # They share a specific error.
    same_error: bool
    # It is sure enough for the comment to show the link.
    linkable: bool = False
    state: Literal["open", "closed"] = "open"
    # What they have in common, weightiest first.
    shares: tuple[Likeness, ...] = ()
    # These are read only for a link that may be shown. The title is redacted, and is someone else's text.
    title: str = ""
    resolution: Resolution | None = None
    # The signature that matched names it as the failure's tracking issue, which may also be a later one.
    tracks: bool = False


def is_marked(body: str) -> bool:
    """Whether this claims to be any comment of ours, replies to commands included."""
    return body.startswith("<!-- buildmedic")
