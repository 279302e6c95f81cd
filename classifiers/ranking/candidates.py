"""Reading the proposed lines: which rules fire on each, and what kind of line that makes it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate

import numpy as np

from classifiers.diagnosis import LogSpan
from classifiers.ranking.causes import TOPICS
from classifiers.ranking.course import Course
from classifiers.ranking.phrasebook import RULES, Phrasebook
from classifiers.ranking.rule import Role, Rule
from classifiers.ranking.signals import SHAPES
from classifiers.signatures.matching import Match
from classifiers.text.lines import Lines

# Rules look no further into a line than this.
READ_CHARS = 500
# A topic of this weight states a cause even on a summary line: `make: *** [test] Segmentation fault`.
_TELLING_WEIGHT = 4
_TELLING = frozenset(rule for rule in TOPICS if rule.weight >= _TELLING_WEIGHT)
_SHAPE = re.compile("|".join(f"({pattern})" for _, pattern in SHAPES.values()))
_SHAPE_NAMES = ("plain", *SHAPES)


@dataclass(slots=True, eq=False)
class Candidate:
    number: int
    span: LogSpan
    text: str
    shape: str
    # Heaviest first.
    rules: list[Rule]
    match: Match | None
    role: Role = "noise"
    # The header that announced this line.
    header: "Candidate | None" = None
    # The error that this one wraps, in a chain of `Caused by`.
    wrapped: "Candidate | None" = None
    # The first line of the multi-line diagnostic that this line belongs to.
    diagnostic: int = 0
    # What the rules hold for and against the line, by name.
    evidence: dict[str, float] = field(default_factory=dict)
    rule_score: float = 0.0
    score: float = 0.0

    def has(self, name: str) -> bool:
        return name in [rule.name for rule in self.rules]

    @property
    def summarises(self) -> bool:
        """Whether the rules take it for a line that reports a failure without stating its cause."""
        return any(rule.role == "cascade" for rule in self.rules) and (
            _TELLING.isdisjoint(self.rules) or self.has("died") or self.has("npm's code")
        )

    @property
    def is_cascade(self) -> bool:
        return self.role == "cascade" or (self.match is not None and self.match.signature.role == "cascade")

    @property
    def from_compiler(self) -> bool:
        return self.role == "cause" and any(rule.name.endswith("compiler error") for rule in self.rules)

    @property
    def cause_match(self) -> Match | None:
        return self.match if self.match and self.match.signature.role == "cause" else None


@cache
def _book() -> Phrasebook:
    return Phrasebook(RULES)


def shape_of(text: str) -> str:
    found = _SHAPE.match(text, 0, READ_CHARS)
    return _SHAPE_NAMES[found.lastindex or 0] if found else "plain"


def read_candidates(
    lines: Lines, course: Course, numbers: Iterable[int], matches: Mapping[int, Match]
) -> list[Candidate]:
    """Blank lines are left out."""
    candidates = [
        Candidate(number, span, text, shape_of(text), [], matches.get(number), diagnostic=number)
        for number in numbers
        if (text := lines[number][:READ_CHARS]) and (span := course.span_of(number))
    ]
    for candidate, rules in zip(candidates, rules_of([each.text for each in candidates]), strict=True):
        candidate.rules = rules
        candidate.role = _role(candidate)
    return [each for each in candidates if each.shape != "blank" or each.match]


def rules_of(texts: list[str]) -> list[list[Rule]]:
    """The rules that fire on each text, heaviest first."""
    book = _book()
    encoded = [text.encode() for text in texts]
    ends = np.fromiter(accumulate(len(each) + 1 for each in encoded), np.int64, len(encoded))
    proposed: list[dict[Rule, None]] = [{} for _ in texts]
    data = b"\n".join(encoded)
    for hits in book.whole_words(data, book.literals.scan(data)):
        rows = ends.searchsorted(hits.starts, "right").tolist()
        for row, phrase in zip(rows, hits.literals.tolist(), strict=True):
            for rule in book.rules[phrase]:
                proposed[row][rule] = None
    return [
        sorted((rule for rule in rules if not rule.pattern or rule.compiled.search(text)), key=_lightness)
        for text, rules in zip(texts, proposed, strict=True)
    ]


def _lightness(rule: Rule) -> float:
    return -rule.weight


def _role(candidate: Candidate) -> Role:
    roles = {rule.role for rule in candidate.rules}
    if candidate.match and not (candidate.match.signature.role == "cascade" and "header" in roles):
        role = candidate.match.signature.role
        return "noise" if role == "harmless" else role
    if "header" in roles:
        return "header"
    if candidate.summarises:
        return "cascade"
    return "cause" if "cause" in roles else "noise"
