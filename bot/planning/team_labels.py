"""Which of a repository's own labels an issue should have. None of these is ever created."""

from collections.abc import Collection, Iterable, Mapping

from bot.history.labels.habits import Habits
from bot.history.labels.meanings import category_label
from bot.history.labels.mentions import Place
from bot.repository.settings import RepositorySettings
from classifiers.diagnosis import Finding


def team_labels(
    mentions: Mapping[str, Place],
    learned: Iterable[str],
    habits: Habits,
    settings: RepositorySettings,
    applied: Collection[str] = (),
) -> list[str]:
    """What we have `applied` stays while the report still supports it, so that new training relabels no old issue."""
    labels: list[str] = []
    if settings.learned_labels:
        labels += (name for name in learned if not habits.is_switched_off(name))
        labels += (name for name in applied if name in habits.learnable)
    if settings.fact_labels:
        labels += (name for name, place in mentions.items() if name in applied or habits.applies(name, place))
    return list(dict.fromkeys(labels))


def label_for_category(
    cause: Finding,
    existing: tuple[str, ...],
    habits: Habits,
    settings: RepositorySettings,
    applied: Collection[str] = (),
) -> str | None:
    """The label that the settings name, or else the repository's own, or else one named as the category is."""
    if cause.category in settings.labels:
        return settings.labels[cause.category]
    if own := category_label(cause.category, existing):
        return own if own in applied or habits.means_category(own, cause.signature or "") else None
    return cause.category
