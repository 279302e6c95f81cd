"""A plan, and the writes that it consists of."""

from dataclasses import dataclass, field

from bot.issue import Memory
from classifiers.whose import Ownership


@dataclass(frozen=True, slots=True)
class PostComment:
    body: str


@dataclass(frozen=True, slots=True)
class EditComment:
    comment_id: int
    body: str


@dataclass(frozen=True, slots=True)
class DeleteComment:
    comment_id: int


@dataclass(frozen=True, slots=True)
class CreateLabel:
    name: str
    colour: str
    description: str


@dataclass(frozen=True, slots=True)
class AddLabels:
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RemoveLabel:
    name: str


Action = PostComment | EditComment | DeleteComment | CreateLabel | AddLabels | RemoveLabel


@dataclass(frozen=True, slots=True)
class Plan:
    """The state that an issue should have, and the actions, in order, that bring it there."""

    # What will be done or why not, in words for the dashboard.
    reason: str
    # The Markdown that our comment should hold, without its marker.
    comment: str | None = None
    labels: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    # What to remember once the actions are applied.
    memory: Memory = field(default_factory=Memory)
    # Labels of ours that a person took off.
    rejected_labels: tuple[str, ...] = ()
    ownership: Ownership = field(default_factory=Ownership)
    # The remedies that are worth posting here, which may be fewer than the finding's.
    fix: str | None = None

    @property
    def posts(self) -> bool:
        return any(isinstance(each, PostComment) for each in self.actions)
