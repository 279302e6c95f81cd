"""Giving each row the repository's own labels, as learned from the issues before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.history.labels.habits import Example, Habits
from bot.history.labels.meanings import is_learnable
from bot.history.labels.model import counted_in
from bot.history.related.entry import Entry
from bot.issue import MAINTAINER_ASSOCIATIONS, Issue, is_marked
from bot.planning.marker import recall
from bot.planning.team_labels import team_labels
from bot.repository.settings import RepositorySettings


@dataclass(frozen=True, slots=True)
class Unlabelled:
    """A row before its history is known."""

    example: Example
    may_label: bool
    # What a model from `train` gives it. None without one.
    learned: tuple[str, ...] | None


def added_by_us(issue: Issue) -> tuple[str, ...]:
    """The labels that a comment of ours records. Anyone can copy a marker, so a stranger's does not count."""
    for comment in issue.comments:
        if is_marked(comment.body) and (
            comment.author_is_bot or comment.author_association in MAINTAINER_ASSOCIATIONS
        ):
            return recall(issue, comment.author, None).labels
    return ()


class Relabelling(NamedTuple):
    added: Sequence[str]
    # The repository's label for the failure's category, where the team does not use it so.
    withheld: str | None

    def applied_to(self, planned: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*(name for name in planned if name != self.withheld), *self.added)))


Row = tuple[Unlabelled, Entry]


def relabel(rows: Sequence[Row], settings: RepositorySettings) -> list[Relabelling]:
    """`rows` are one repository's, oldest first."""
    habits, changes = Habits(), []
    for (row, _), learned in zip(rows, _learned(rows, settings), strict=True):
        category, withheld = row.example.category, None
        if category and category[0] not in settings.labels.values() and not habits.means_category(*category):
            withheld = category[0]
        added = team_labels(row.example.mentions, learned, habits, settings) if row.may_label else []
        changes.append(Relabelling(added, withheld))
        habits.observe(row.example)
    return changes


def _learned(rows: Sequence[Row], settings: RepositorySettings) -> Sequence[Sequence[str]]:
    wanted = any(row.may_label and row.learned is None for row, _ in rows)
    if not (wanted and settings.learned_labels and any(row.example.given for row, _ in rows)):
        return [row.learned or () for row, _ in rows]
    from bot.history.labels import (
        training,  # SciPy is slow to import, and the pool's processes do not need it
    )

    lessons = [training.Lesson(counted_in(entry), row.example.given, row.example.ours) for row, entry in rows]
    labels = training.learnable_labels((each.labels for each in lessons), is_learnable)
    return training.labels_in_turn(lessons, labels)
