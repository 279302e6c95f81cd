"""Which labels are enabled, and on what evidence, for people to read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import get_args

from bot.history.labels.habits import Habits
from bot.history.labels.mentions import Place
from bot.history.labels.model import LabelTest

_PLACES = {
    "tag": "a title's tag",
    "title": "the title",
    "form": "a form's answer",
    "environment": "the environment",
    "log": "the log",
    "error": "the error",
    "text": "the opening words",
}


@dataclass(frozen=True, slots=True)
class LabelRecord:
    label: str
    # When it is applied, or would be, such as "Named in the title".
    how: str
    # On recent issues: how often the team agreed, of how many on which it showed a view.
    right: int
    judged: int
    # Why it is not applied, or "" if it is.
    why_not: str = ""

    @property
    def enabled(self) -> bool:
        return not self.why_not

    @property
    def precision(self) -> float | None:
        return self.right / self.judged if self.judged else None


def summarise(labels: Iterable[str], habits: Habits, tests: Iterable[LabelTest]) -> list[LabelRecord]:
    """A label has a record for each way in which it is applied, or else one that says why it is not."""
    tested = {each.label: each for each in tests}
    records = []
    for label in labels:
        ways = list(_ways(label, habits, tested.get(label)))
        if habits.is_switched_off(label):
            own = habits.own_record(label)
            records.append(LabelRecord(label, "Applied by buildmedic", *own, "Maintainers keep removing it"))
        else:
            records += [each for each in ways if each.enabled] or ways[:1]
    return sorted(records, key=lambda each: (not each.enabled, -each.right, each.label))


def _ways(label: str, habits: Habits, test: LabelTest | None) -> Iterator[LabelRecord]:
    if test and test.present:
        why_not = "It is not right often enough on recent issues" if test.threshold is None else ""
        yield LabelRecord(label, "Learned from the report's words", test.right, test.applied, why_not)
    why_not = "The team does not use it this way"
    seen = [place for place in get_args(Place) if habits.has_seen(label, place)]
    followed = [place for place in seen if habits.applies(label, place)]
    if places := followed or seen:
        right, judged = map(sum, zip(*(habits.agreement(label, place) for place in places), strict=True))
        how = f"Named in {' or '.join(_PLACES[place] for place in places)}"
        yield LabelRecord(label, how, right, judged, "" if followed else why_not)
    if habits.has_seen(label, "category"):
        why_not = "" if habits.means_category(label, "") else why_not
        yield LabelRecord(label, "The failure's category", *habits.agreement(label, "category"), why_not)
