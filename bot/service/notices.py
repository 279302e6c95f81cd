"""What the inbox keeps of a delivery, and what an event's handler is made of."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, JsonValue
from sqlalchemy import Connection

from bot.settings import ServiceSettings

Id = Annotated[int, Field(ge=1, lt=2**63, strict=True)]


class Malformed(ValueError):
    """Names the faulty field, and never its value."""


class Ignored(Exception):
    """The delivery is sound, and asks nothing of us. The message says why."""


class Repository(BaseModel):
    id: Id
    # Names go into API paths, so `..` is no name.
    full_name: str = Field(pattern=r"^[A-Za-z0-9][\w.-]*/(\.?[\w-]|\.\.[\w.-])[\w.-]*$", max_length=200)


class IssueText(BaseModel):
    """What a dry run without credentials works from. The title and body are redacted."""

    title: str
    body: str
    author: str
    author_association: str
    url: str
    labels: list[str]
    locked: bool


class Notice(BaseModel):
    """A stored format: add only optional fields."""

    version: Literal[1] = 1
    event: str
    action: str = ""
    sender: str = ""
    installation_id: int | None = None
    repositories: list[Repository] = []
    number: int | None = None
    state: Literal["open", "closed"] = "open"
    updated_at: float = 0
    transferred_in: bool = False
    # The comment may hold a command.
    command: bool = False
    # The comment carries a marker like ours.
    marked: bool = False
    # A push changed the repository's settings or signatures.
    changes_files: bool = False
    text: IssueText | None = None
    # Any other event's own ids. Never text that someone wrote.
    data: dict[str, JsonValue] = {}


class Account(BaseModel):
    login: str = ""


class Installation(BaseModel):
    id: Id
    account: Account | None = None


class Envelope(BaseModel):
    """What all payloads share. A handler's subclass adds the fields that it needs."""

    action: str = ""
    sender: Account | None = None
    installation: Installation | None = None
    repository: Repository | None = None

    def details(self, settings: ServiceSettings) -> dict[str, Any]:
        """Return the notice's further fields, or raise `Ignored`."""
        return {}


class RepositoryEnvelope(Envelope):
    repository: Repository


@dataclass(frozen=True, slots=True)
class Delivery:
    guid: str
    received_at: float
    notice: Notice
    settings: ServiceSettings
    # The author of our comments, once a job has found out.
    login: str | None


@dataclass(frozen=True, slots=True)
class Handler:
    event: str
    payload: type[Envelope]
    # Returns the delivery's outcome. The notice's repositories are served, stored and locked by then.
    sort: Callable[[Connection, Delivery], str] = lambda connection, delivery: "noted"
    # None for an event that has no actions.
    actions: Set[str] | None = None
    # Comes before `sort`, whoever the owner is, and returns whether the delivery was a removal.
    remove: Callable[[Connection, Delivery], bool] = lambda connection, delivery: False
    # The actions that `remove` acts on.
    removals: Set[str] = frozenset()
    # The actions by which someone gives us a repository, and so brings back a forgotten one.
    invitations: Set[str] = frozenset()
