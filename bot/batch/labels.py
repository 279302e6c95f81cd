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
    # What its plan has so far. None if it is to get no label.
    planned: tuple[str, ...] | None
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


def final_labels(
    rows: Sequence[Unlabelled], entries: Sequence[Entry], settings: RepositorySettings
) -> Iterator[tuple[str, ...]]:
    """`rows` and their `entries` are one repository's, oldest first."""
    habits = Habits()
    for row, learned in zip(rows, _learned(rows, entries, settings), strict=True):
        labels = list(row.planned or ())
        if row.planned is not None:
            category = row.example.category
            if category and category[0] not in settings.labels.values() and not habits.means_category(*category):
                labels = [name for name in labels if name != category[0]]
            labels += team_labels(row.example.mentions, learned, habits, settings)
        yield tuple(dict.fromkeys(labels))
        habits.observe(row.example)


def _learned(
    rows: Sequence[Unlabelled], entries: Sequence[Entry], settings: RepositorySettings
) -> Sequence[Sequence[str]]:
    if rows[0].learned is not None or not settings.learned_labels or all(row.planned is None for row in rows):
        return [row.learned or () for row in rows]
    from bot.history.labels import training  # SciPy is slow to import, and the pool's processes do not need it

    lessons = [
        training.Lesson(counted_in(entry), row.example.given, row.example.ours)
        for row, entry in zip(rows, entries, strict=True)
    ]
    labels = training.learnable_labels((each.labels for each in lessons), is_learnable)
    return training.labels_in_turn(lessons, labels)
