"""Which labels to add and take back, without ever undoing what a person did."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.issue import Issue, Memory
from bot.planning.actions import Action, AddLabels, CreateLabel, RemoveLabel
from classifiers.diagnosis import Category

CATEGORY_LABELS: dict[Category, tuple[str, str]] = {
    "missing-dependency": ("fbca04", "A needed package, header, library or tool is absent"),
    "version-mismatch": ("f9d0c4", "Two parts are at versions that do not work together"),
    "compile-error": ("d93f0b", "The compiler or a checker rejects the code"),
    "link-error": ("e99695", "Linking or loading fails"),
    "configuration": ("c5def5", "A setting, option or path is wrong"),
    "unsupported-hardware": ("5319e7", "The hardware is not supported by this build"),
    "driver": ("1d76db", "A kernel driver or its firmware fails"),
    "permissions": ("fef2c0", "Access is denied"),
    "resources": ("d4c5f9", "Memory, disk or time ran out"),
    "network": ("006b75", "A download or a connection fails"),
    "test-failure": ("e4e669", "A test fails"),
    "crash": ("b60205", "The program crashes"),
    "packaging": ("bfd4f2", "Building or installing a package fails"),
    "ci-infrastructure": ("bfdadc", "The CI system itself fails"),
}
NEEDS_INFO_LABEL = ("d876e3", "Waiting for details from the reporter")
SIGNATURE_LABEL = ("c2e0c6", "A known failure, recognised by buildmedic")


@dataclass(frozen=True, slots=True)
class LabelChanges:
    # The wanted labels that the issue has once the actions are applied.
    labels: tuple[str, ...]
    actions: tuple[Action, ...]
    # Its labels include those that a person took off, so that they stay off.
    memory: Memory
    rejected: tuple[str, ...]


def change_labels(
    wanted: Sequence[CreateLabel],
    issue: Issue,
    *,
    login: str,
    memory: Memory,
    existing: Sequence[str],
    may_create: bool,
    barred: Collection[str] = (),
) -> LabelChanges:
    """`barred` labels cannot be changed, as when archived. Every key here is a name in lower case."""
    if not wanted and not memory.labels:
        return LabelChanges((), (), memory.with_labels(()), ())
    spelling = {name.lower(): name for name in (*existing, *issue.labels)}
    present = {name.lower() for name in issue.labels}
    goal = {each.name.lower(): each for each in wanted if may_create or each.name.lower() in spelling}
    ours = {name.lower(): name for name in memory.labels}
    rejected = [key for key in ours if key not in present]
    touched = (key for key in (*goal, *ours) if memory.touched_by_others(key, issue, login))
    fixed = {*rejected, *touched, *map(str.lower, barred)}

    names = {
        key: spelling.get(key, label.name)
        for key, label in goal.items()
        if key in present or key not in fixed
    }
    added = {key: name for key, name in names.items() if key not in present}
    stale = [key for key in ours if key not in goal and key not in fixed]
    actions: list[Action] = [goal[key] for key in added if key not in spelling]
    if added:
        actions.append(AddLabels(tuple(added.values())))
    actions += [RemoveLabel(spelling[key]) for key in stale]
    kept = sorted(name for key, name in (ours | added).items() if key not in stale)
    return LabelChanges(
        tuple(names.values()),
        tuple(actions),
        memory.with_labels(kept, {key: memory.changes(key) + 1 for key in (*added, *stale)}),
        tuple(ours[key] for key in rejected),
    )
