"""The ranking's rules, and finding those that fire on a line. Unlike a signature, a rule knows no fix."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache, cached_property
from itertools import accumulate, chain
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from classifiers.compiled import CompiledFolder
from classifiers.diagnosis import Category
from classifiers.text.lines import Hits, LiteralSet

# Rules look no further into a line than this.
READ_CHARS = 500

# cause: states what went wrong. header: announces a statement on a later line. mark: only marks the timeline.
# cascade: only follows from another line. noise: counts against the line. shape: a form with no telling phrase.
Role = Literal["cause", "header", "mark", "cascade", "noise", "shape"]
Property = Literal[
    "form",  # How tools print an error, whatever it is about.
    "compiler",  # A compiler's error, whose later ones are mostly aftermath.
    "telling",  # States a cause even on a summary line: `make: *** [test] Segmentation fault`.
    "always-follows",  # A summary even beside a telling phrase.
    "chained",  # An exception, which may wrap another.
    "from-tests",  # Printed by a test runner.
    "names-test",  # Says that a test failed.
    "explains-test",  # Says why.
    "excuses",  # A failure on this line did not stop the run.
]
# The rules that the code asks for singly.
RuleId = Literal[
    "all-passed", "bare-exception", "cause-follows", "error-label", "exception", "gradle-failure", "note",
    "strict-about-warnings", "symptom", "test-end", "test-report", "test-start", "trial-program",
    "underlying-cause", "warning",
]  # fmt: skip
ShapeId = Literal["plain", "blank", "command", "location", "source-code", "stack-frame"]
Tag = Property | RuleId

_ALPHANUMERIC = np.array([chr(value).isalnum() and value < 128 for value in range(256)])
# These tie a word to a path, flag or name, as in `src/error/`, `-Wno-error` and `on_error`.
_WORD = _ALPHANUMERIC | np.isin(np.arange(256), list(b"_-/\\"))


class Mark(IntEnum):
    """What a line says about how the run went."""

    NONE = 0
    # From the CI system.
    STEP_STARTED = auto()
    SCRIPT_ENDED = auto()
    STEP_PASSED = auto()
    STEP_FAILED = auto()
    JOB_PASSED = auto()
    JOB_FAILED = auto()
    CLEANUP = auto()
    # From a build tool or test runner.
    TOOL_PASSED = auto()
    TOOL_FAILED = auto()
    RETRY = auto()


@dataclass(frozen=True, eq=False)
class Rule:
    """Fires on a line that holds one of the phrases and, if there is a pattern, matches that too.

    Phrases match either case, and whole words unless `~` opens an end. A weight is roughly the log of the odds
    that the line gives for being the cause.
    """

    id: str
    # Shown by --explain. Stored models know a rule by its name, so a new name loses what they learned of it.
    name: str
    role: Role
    weight: float = 0
    phrases: tuple[str, ...] = ()
    pattern: str = ""
    category: Category | None = None
    mark: Mark = Mark.NONE
    properties: tuple[Property, ...] = ()
    examples: tuple[str, ...] = ()
    near_misses: tuple[str, ...] = ()

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Rule":
        values: dict[str, Any] = {
            key: tuple(each) if isinstance(each, list) else each for key, each in data.items()
        }
        values.setdefault("name", data["id"].replace("-", " "))
        values["mark"] = Mark[data.get("mark", "none").upper().replace("-", "_")]
        return cls(**values)

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        """Compiled on first use, since one input needs few of them."""
        return re.compile(self.pattern)


def _parse(data: bytes, name: str) -> Any:
    import yaml

    return yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


COMPILED = CompiledFolder(Path(__file__).with_name("rules"), [], _parse)
PLAIN = Rule("plain", "plain", "shape")


@cache
def builtin_rules() -> tuple[Rule, ...]:
    rules = map(Rule.from_data, chain.from_iterable(COMPILED.load()))
    return tuple(sorted(rules, key=lambda rule: get_args(Role).index(rule.role)))


class Phrasebook:
    def __init__(self, rules: Iterable[Rule]) -> None:
        users: dict[str, list[Rule]] = defaultdict(list)
        for rule in rules:
            for phrase in rule.phrases:
                users[phrase].append(rule)
        self.phrases = list(users)
        self.rules = list(users.values())
        self.literals = LiteralSet([phrase.strip("~") for phrase in users])
        self._starts_word = np.array([phrase[0].isascii() and phrase[0].isalnum() for phrase in users])
        self._ends_word = np.array([phrase[-1].isascii() and phrase[-1].isalnum() for phrase in users])

    def whole_words(self, data: bytes, found: Iterable[Hits]) -> Iterator[Hits]:
        """Yield each block's hits of `literals`, less those that are part of a longer word."""
        values = np.frombuffer(data, np.uint8)
        for phrases, starts, ends in found:
            joined_left = self._starts_word[phrases] & (starts > 0) & _goes_on(values, starts - 1, -1)
            joined_right = self._ends_word[phrases] & (ends < len(data)) & _goes_on(values, ends, 1)
            whole = ~(joined_left | joined_right)
            if whole.any():
                yield Hits(phrases[whole], starts[whole], ends[whole])


def _goes_on(values: NDArray[np.uint8], offsets: NDArray[np.int64], direction: int) -> NDArray[np.bool_]:
    """A dot continues a word only if more follows it, as in `error.cpp`."""
    beside = values.take(offsets, mode="clip")
    beyond = values.take(offsets + direction, mode="clip")
    goes_on: NDArray[np.bool_] = _WORD[beside] | ((beside == ord(".")) & _ALPHANUMERIC[beyond])
    return goes_on


@cache
def _book() -> Phrasebook:
    return Phrasebook(builtin_rules())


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


@cache
def _shapes() -> tuple[re.Pattern[str], list[Rule]]:
    shapes = [rule for rule in builtin_rules() if rule.role == "shape"]
    return re.compile("|".join(f"({rule.pattern})" for rule in shapes)), [PLAIN, *shapes]


def shape_of(text: str) -> Rule:
    pattern, shapes = _shapes()
    found = pattern.match(text, 0, READ_CHARS)
    return shapes[found.lastindex or 0] if found else PLAIN
