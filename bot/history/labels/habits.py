"""How a team really uses the labels that reports name, learned one issue at a time.

Teams leave many issues unlabelled, so a missing label is weak evidence. Another label of the same family in its
place is strong evidence, and a label of ours that someone removed is the strongest.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.evidence.report import Report
from bot.history.labels.meanings import category_label, meaning_of
from bot.history.labels.mentions import PLAIN_PLACES, Place, find_mentions
from bot.issue import Issue

# What people did about a label on an issue that named it, as the letters of a record.
_GIVEN, _SIBLING, _OTHER, _NOTHING = "ysn-"
# What became of a label that we applied.
_KEPT, _REMOVED = "kr"

_RECENT, _RECENT_OWN = 100, 20
# Fewer cases than this show nothing.
_FEW = 5
_MIN_REMOVALS, _REMOVED_SHARE = 3, 0.3
_TOPIC_PRECISION = 0.8
# A faint mention counts if the team labels it this often, and at least half as often as a plain one.
_FAINT_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Example:
    """One issue's labels, and those that its report points to. It is a stored format, without the issue's text."""

    mentions: Mapping[str, Place] = field(default_factory=dict)
    # The repository's own label for the failure's category, and the signature that found the failure.
    category: Sequence[str] | None = None
    # Given by people; given by us and still there; given by us and removed by a person.
    given: Collection[str] = ()
    ours: Collection[str] = ()
    removed: Collection[str] = ()


def example_of(
    labels: tuple[str, ...],
    issue: Issue,
    report: Report,
    ours: Collection[str] = (),
    removed: Collection[str] = (),
) -> Example:
    """`labels` are the repository's, and `ours` are all that we ever added to the issue."""
    cause, own = report.best.diagnosis.cause, {name.lower() for name in ours}
    label = category_label(cause.category, labels) if cause and cause.category_sure else None
    return Example(
        find_mentions(labels, issue, report),
        [label, cause.signature or ""] if cause and label else None,
        [name for name in issue.labels if name.lower() not in own],
        [name for name in issue.labels if name.lower() in own],
        list(removed),
    )


class Agreement(NamedTuple):
    """Of recent issues that named a label, how many got it, and how many got it or showed that it was not wanted."""

    right: int
    judged: int


@dataclass(frozen=True, slots=True, eq=False)
class Habits:
    """Without any record, it gives what is safe in any repository. `records` is a stored format."""

    # For a label or a family, and a place, what happened on each of the latest such issues.
    records: dict[str, str] = field(default_factory=dict)
    # The labels that a model has been trained for, enabled or not.
    learnable: frozenset[str] = frozenset()

    def observe(self, example: Example) -> None:
        """Learn from the next issue. A label that we applied teaches nothing but whether it was removed."""
        topical = [meaning for meaning in map(meaning_of, example.given) if meaning.kind != "workflow"]
        families = {each.family for each in topical if each.family}
        pointers: list[tuple[str, str]] = [*example.mentions.items()]
        if example.category:
            label, signature = example.category
            pointers += [(label, "category"), (label, f"category {signature}")]
        for label, place in pointers:
            if label in example.ours or label in example.removed:
                continue
            meaning = meaning_of(label)
            without = _SIBLING if meaning.family in families else _OTHER if topical else _NOTHING
            outcome = _GIVEN if label in example.given else without
            self._note(f"{place}|{label}", outcome)
            if example.mentions.get(label) == place and meaning.kind not in ("area", "topic"):
                self._note(f"all {'plain' if _is_plain(label, place) else place}|{meaning.family}", outcome)
        for outcome, names in ((_KEPT, example.ours), (_REMOVED, example.removed)):
            # A label such as `needs-info` is meant to be removed.
            for label in (name for name in names if meaning_of(name).kind != "workflow"):
                self._note(f"ours|{label}", outcome, _RECENT_OWN)
        for label in example.given:
            if self.is_switched_off(label):
                self._note(f"since|{label}", _GIVEN)
                if len(self.records[f"since|{label}"]) == _FEW:  # the team wants it after all
                    del self.records[f"since|{label}"], self.records[f"ours|{label}"]

    def is_switched_off(self, label: str) -> bool:
        """Whether people keep removing it."""
        record = self.records.get(f"ours|{label}", "")
        return record.count(_REMOVED) >= max(_MIN_REMOVALS, _REMOVED_SHARE * len(record))

    def applies(self, label: str, place: Place) -> bool:
        """Whether a report that names the label there should get it."""
        meaning, record = meaning_of(label), self.records.get(f"{place}|{label}", "")
        if self.is_switched_off(label) or _is_contradicted(record):
            return False
        given = record.count(_GIVEN)
        if meaning.kind in ("area", "topic"):
            # A word is only a hint of a topic, so the team must have agreed, or the reporter have chosen it.
            if len(record) < 2 * _FEW:
                return place == "form" or (place == "tag" and meaning.kind == "area")
            right, judged = self.agreement(label, place)
            return right >= _TOPIC_PRECISION * (judged + 1) and 2 * given >= len(record)
        plain = self.records.get(f"all plain|{meaning.family}", "")
        if len(plain) == _RECENT and _GIVEN not in plain:  # the team does not use this family, or no longer
            return False
        if _is_plain(label, place):
            return True
        if len(record) < 2 * _FEW:
            record = self.records.get(f"all {place}|{meaning.family}", "")
            if len(record) < 4 * _FEW:
                # Teams seldom label the system that a log merely comes from, unless it is Windows.
                return place == "environment" or (place == "log" and meaning.key == "windows")
        given, usual = record.count(_GIVEN), plain.count(_GIVEN) / max(1, len(plain))
        return given > 2 and given >= len(record) * max(_FAINT_SHARE, usual / 2)

    def means_category(self, label: str, signature: str) -> bool:
        """Whether the team gives the label to such failures. It may keep `crash` for some, and call others `ICE`."""
        record = self.records.get(f"category {signature}|{label}", "")
        if record.count(_GIVEN) + record.count(_SIBLING) < _FEW:
            record = self.records.get(f"category|{label}", "")
        return not (self.is_switched_off(label) or _is_contradicted(record))

    def agreement(self, label: str, place: str) -> Agreement:
        record = self.records.get(f"{place}|{label}", "")
        against = (_SIBLING, _OTHER) if meaning_of(label).kind in ("area", "topic") else (_SIBLING,)
        return Agreement(record.count(_GIVEN), sum(map(record.count, (_GIVEN, *against))))

    def has_seen(self, label: str, place: str) -> bool:
        return f"{place}|{label}" in self.records

    def own_record(self, label: str) -> Agreement:
        """Of the latest that we applied, how many were kept."""
        record = self.records.get(f"ours|{label}", "")
        return Agreement(record.count(_KEPT), len(record))

    def _note(self, key: str, outcome: str, kept: int = _RECENT) -> None:
        self.records[key] = (self.records.get(key, "") + outcome)[-kept:]


NO_HABITS = Habits()


def _is_plain(label: str, place: str) -> bool:
    return place in PLAIN_PLACES or (place == "environment" and meaning_of(label).kind == "version")


def _is_contradicted(record: str) -> bool:
    given, sibling = record.count(_GIVEN), record.count(_SIBLING)
    return given + sibling >= _FEW and sibling > given
