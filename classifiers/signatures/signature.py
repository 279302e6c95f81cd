"""A signature in the form that matching uses: every short form expanded, every literal worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Self

import regex

from classifiers.diagnosis import Audience, Category

Role = Literal["cause", "cascade", "harmless"]
Status = Literal["active", "shadow", "retired"]
Tier = Literal["fallback", "broad", "normal", "specific", "exact"]
PRIORITIES: dict[Tier, int] = {"fallback": 25, "broad": 40, "normal": 50, "specific": 60, "exact": 75}

_QUOTES = str.maketrans("‘’“”", "''\"\"")


def plain_quotes(text: str) -> str:
    return text if text.isascii() else text.translate(_QUOTES)


@dataclass(frozen=True)
class Pattern:
    source: str
    # Every match holds one of these, once ASCII letters are put in lower case.
    literals: tuple[str, ...]
    # For each literal, words that a match through it also holds. Testing them is far cheaper than a search.
    companions: tuple[tuple[str, ...], ...]
    # Of the commonest literal. A signature is looked for by its rarest step.
    rarity: float

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        """Compiled on first use: most signatures never get past the prefilter."""
        return regex.compile(self.source)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            data["source"], tuple(data["literals"]), tuple(map(tuple, data["companions"])), data["rarity"]
        )


@dataclass(frozen=True, slots=True)
class Step:
    pattern: Pattern
    within: int


@dataclass(frozen=True, slots=True)
class Conditions:
    present: tuple[Pattern, ...] = ()
    absent: tuple[Pattern, ...] = ()
    facts: Mapping[str, list[str]] = field(default_factory=dict)
    # For each capture, a pattern that it must match whole.
    captures: Mapping[str, str] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.present) + len(self.absent) + len(self.facts) + len(self.captures)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        present, absent = (tuple(map(Pattern.from_data, data[key])) for key in ("present", "absent"))
        return cls(present, absent, data["facts"], data["captures"])


@dataclass(frozen=True, slots=True)
class Remedy:
    # Platform, or "default", to Markdown with placeholders.
    texts: Mapping[str, str]
    check: str | None
    when: Conditions
    unless: Conditions
    fallback: bool
    audience: Audience | None

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        when, unless = Conditions.from_data(data["when"]), Conditions.from_data(data["unless"])
        return cls(data["texts"], data["check"], when, unless, data["fallback"], data["audience"])


@dataclass(frozen=True, slots=True)
class Example:
    log: str
    facts: Mapping[str, str]
    line: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class Signature:
    id: str
    title: str
    category: Category
    steps: tuple[Step, ...]
    cause_step: int
    when: Conditions
    remedies: tuple[Remedy, ...]
    labels: tuple[str, ...]
    links: tuple[str, ...]
    priority: int
    supersedes: tuple[str, ...]
    fixed_in: Mapping[str, str]
    issue: int | None
    role: Role
    status: Status
    examples: tuple[Example, ...]
    near_misses: tuple[Example, ...]
    builtin: bool
    file: str = field(compare=False)
    line: int = field(compare=False)

    @property
    def conditions(self) -> list[Conditions]:
        return [self.when, *(each for remedy in self.remedies for each in (remedy.when, remedy.unless))]

    @property
    def patterns(self) -> list[Pattern]:
        return [step.pattern for step in self.steps] + [
            pattern for each in self.conditions for pattern in each.present + each.absent
        ]

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild what `dataclasses.asdict` and JSON have flattened."""
        parts = {
            "steps": tuple(
                Step(Pattern.from_data(step["pattern"]), step["within"]) for step in data["steps"]
            ),
            "when": Conditions.from_data(data["when"]),
            "remedies": tuple(map(Remedy.from_data, data["remedies"])),
            **{key: tuple(data[key]) for key in ("labels", "links", "supersedes")},
            **{key: tuple(Example(**each) for each in data[key]) for key in ("examples", "near_misses")},
        }
        return cls(**{**data, **parts})
