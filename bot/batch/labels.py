"""Giving each row the repository's own labels, as learned from the issues before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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


# With its entry in the index, and the labels that its plan has so far.
Row = tuple[Unlabelled, Entry, tuple[str, ...]]


def final_labels(rows: Sequence[Row], settings: RepositorySettings) -> Iterator[tuple[str, ...]]:
    """`rows` are one repository's, oldest first."""
    habits = Habits()
    for (row, _, planned), learned in zip(rows, _learned(rows, settings), strict=True):
        labels, category = list(planned), row.example.category
        if category and category[0] not in settings.labels.values() and not habits.means_category(*category):
            labels = [name for name in labels if name != category[0]]
        if row.may_label:
            labels += team_labels(row.example.mentions, learned, habits, settings)
        yield tuple(dict.fromkeys(labels))
        habits.observe(row.example)


def _learned(rows: Sequence[Row], settings: RepositorySettings) -> Sequence[Sequence[str]]:
    wanted = any(row.may_label and row.learned is None for row, _, _ in rows)
    if not (wanted and settings.learned_labels and any(row.example.given for row, _, _ in rows)):
        return [row.learned or () for row, _, _ in rows]
    from bot.history.labels import (
        training,  # SciPy is slow to import, and the pool's processes do not need it
    )

    lessons = [
        training.Lesson(counted_in(entry), row.example.given, row.example.ours) for row, entry, _ in rows
    ]
    labels = training.learnable_labels((each.labels for each in lessons), is_learnable)
    return training.labels_in_turn(lessons, labels)
