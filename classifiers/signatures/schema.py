"""Signatures as people write them. The JSON Schema for editors is generated from these models."""

import time
from typing import Annotated, Any, Literal, Self

import regex
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from classifiers.diagnosis import Audience, Category
from classifiers.environment.facts import FACTS, PLATFORMS, VERSION_FACTS, is_version_range
from classifiers.signatures.literals import make_pattern, parse_pattern, trusted_pattern
from classifiers.signatures.signature import PRIORITIES, Role, Status, Tier
from classifiers.text.yamlfile import suggestion

# In place of a deadline: the patterns are ours, and the tests have compiled them.
TRUSTED = "trusted"
_LEADING_FLAGS = regex.compile(r"^\(\?([aimsx]+)\)(.*)", regex.DOTALL)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _check_deadline(info: ValidationInfo) -> None:
    """The context is a deadline in the thread's CPU time, since thousands of patterns take long to compile."""
    if info.context not in (None, TRUSTED) and time.thread_time() > info.context:
        raise TimeoutError


def _usable(source: str, info: ValidationInfo) -> str:
    _check_deadline(info)
    (trusted_pattern if info.context == TRUSTED else make_pattern)(source)
    return source


def _compiles(source: str, info: ValidationInfo) -> str:
    _check_deadline(info)
    parse_pattern(source, trusted=info.context == TRUSTED)
    return source


def any_of(sources: list[str]) -> str:
    scoped = (_LEADING_FLAGS.sub(r"(?\1:\2)", each) for each in sources)
    return "|".join(f"(?:{each})" for each in scoped)


def _priority(value: Any) -> Any:
    if not isinstance(value, str) or value.isdigit():
        return value
    tiers = {str(name): number for name, number in PRIORITIES.items()}
    if value.lower() not in tiers:
        raise ValueError(f"use a number from 0 to 100, or one of: {', '.join(tiers)}.")
    return tiers[value.lower()]


def _issue_number(value: Any) -> Any:
    if not value:
        raise ValueError("write the number without '#', which starts a comment in YAML.")
    return value.removeprefix("#") if isinstance(value, str) else value


def _fact(name: str) -> str:
    if name not in FACTS:
        raise ValueError(f"unknown fact. {suggestion(name, FACTS) or 'Use one of: ' + ', '.join(FACTS)}")
    return name


def _id(value: str) -> str:
    if not regex.fullmatch(r"[a-z0-9][a-z0-9._-]{0,99}", value):
        raise ValueError("use lower-case letters, digits, dots and hyphens, as in acme.old-sdk.")
    return value


def _link(value: str) -> str:
    if not regex.fullmatch(r"https://[\w.-]+(?:[/:][^\s<>]*)?", value):
        raise ValueError("a link must start with https:// and hold no spaces.")
    return value


Texts = Annotated[list[str], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
PatternText = Annotated[str, AfterValidator(_usable)]
Patterns = Annotated[list[PatternText], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
CapturePatterns = Annotated[
    list[Annotated[str, AfterValidator(_compiles)]],
    Field(min_length=1, max_length=50),
    BeforeValidator(_as_list, json_schema_input_type=str | list[str]),
]
ForWhom = Annotated[Audience | None, BeforeValidator(_lower)]
FactName = Annotated[str, BeforeValidator(_lower), AfterValidator(_fact)]
Platform = Literal["debian", "fedora", "suse", "arch", "alpine", "linux", "macos", "windows", "default"]
Markdown = Annotated[str, Field(min_length=1, max_length=4_000)]
PlatformTexts = Annotated[
    dict[Annotated[Platform, BeforeValidator(_lower)], Markdown],
    BeforeValidator(
        lambda value: {"default": value} if isinstance(value, str) else value,
        json_schema_input_type=str | dict[Platform, str],
    ),
]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class StepSpec(_Strict):
    pattern: PatternText | None = None
    """A regular expression, searched in one cleaned line."""
    text: str | None = None
    """Literal text."""
    any: list[PatternText] | None = Field(None, min_length=1)
    """Patterns, of which one must match."""
    within: int = Field(10, ge=1, le=200)
    """How many lines after the previous step this one may come."""
    cause: bool = False
    """Report this step's line instead of the last step's."""

    @property
    def source(self) -> str:
        if self.any:
            return any_of(self.any)
        return self.pattern or regex.escape(self.text or "", literal_spaces=True)

    @model_validator(mode="after")
    def _one_form(self, info: ValidationInfo) -> Self:
        if sum(form is not None for form in (self.pattern, self.text, self.any)) != 1:
            raise ValueError("give exactly one of pattern, text and any.")
        _usable(self.source, info)
        return self


class ConditionsSpec(_Strict):
    present: Patterns = []
    """Patterns that must each match some line of the input."""
    absent: Patterns = []
    """Patterns that must match no line of the input."""
    facts: dict[FactName, Texts] = {}
    """Conditions on the environment, such as python: '>=3.12'."""
    captures: dict[str, CapturePatterns] = {}
    """For each named capture, patterns of which one must match all of it."""

    @model_validator(mode="after")
    def _readable_facts(self) -> Self:
        for name, conditions in self.facts.items():
            for condition in conditions:
                if name in VERSION_FACTS and not is_version_range(condition):
                    raise ValueError(
                        f"{condition!r} is no range of {name} versions. Write it like '>=3.12,<4'."
                    )
                if name == "platform" and condition.lower() not in PLATFORMS:
                    raise ValueError(f"unknown platform {condition!r}. Use one of: {', '.join(PLATFORMS)}.")
        return self


class RemedySpec(_Strict):
    fix: PlatformTexts
    check: Markdown | None = None
    """How the reader can tell that this remedy applies."""
    when: ConditionsSpec = ConditionsSpec()
    """Drop the remedy if the input contradicts this."""
    unless: ConditionsSpec = ConditionsSpec()
    """Drop the remedy if the input proves this."""
    fallback: bool = False
    """Show the remedy only when no other is left."""
    audience: ForWhom = None
    """Whom it is for, if that differs from the signature's audience."""


class ExampleSpec(_Strict):
    log: str = Field(min_length=1, max_length=20_000)
    facts: dict[FactName, str] = {}


def _expand(key: str) -> Any:
    """Let a lone value stand for a list of one, and plain text for `{key: text}`."""
    return lambda value: [{key: each} if isinstance(each, str) else each for each in _as_list(value)]


Examples = Annotated[
    list[ExampleSpec], BeforeValidator(_expand("log"), json_schema_input_type=str | list[str | ExampleSpec])
]


class ExamplesSpec(_Strict):
    match: Examples = Field(min_length=1, max_length=50)
    """Logs that this signature must win."""
    no_match: Examples = Field([], max_length=50)
    """Near misses that it must ignore."""

    @model_validator(mode="before")
    @classmethod
    def _has_keys(cls, value: object) -> object:
        if not isinstance(value, dict | None):
            raise ValueError("list them under 'match', as in examples: {match: ['a line of the log']}.")
        return value


def _remedies(value: Any) -> Any:
    return _expand("fix")(value) if isinstance(value, list) else [{"fix": value}]


class SignatureSpec(_Strict):
    id: Annotated[str, AfterValidator(_id)]
    """A name that is unique in the catalogue, such as acme.old-sdk."""
    title: str = Field(min_length=1, max_length=120)
    """The diagnosis in a few words. It heads the comment."""
    category: Annotated[Category, BeforeValidator(_lower)]
    match: Annotated[
        list[StepSpec],
        Field(min_length=1, max_length=6),
        BeforeValidator(_expand("pattern"), json_schema_input_type=str | StepSpec | list[str | StepSpec]),
    ]
    """A pattern, a literal as {text: ...}, or ordered steps."""
    examples: ExamplesSpec
    fix: Annotated[
        list[RemedySpec],
        Field(max_length=8),
        BeforeValidator(_remedies, json_schema_input_type=str | dict[Platform, str] | list[str | RemedySpec]),
    ] = []
    """Markdown, Markdown by platform, or ranked remedies."""
    when: ConditionsSpec = ConditionsSpec()
    labels: list[Annotated[str, Field(min_length=1, max_length=50)]] = []
    """Labels to apply besides the category's."""
    links: list[Annotated[str, AfterValidator(_link)]] = Field([], max_length=3)
    audience: ForWhom = None
    """Whom the remedies are for: the reporter's setup, the code, or anyone who hit a known bug."""
    issue: Annotated[int | None, BeforeValidator(_issue_number)] = Field(None, ge=1, lt=2**31)
    """The number of the issue that tracks this failure."""
    priority: Annotated[
        int, Field(ge=0, le=100), BeforeValidator(_priority, json_schema_input_type=int | Tier)
    ] = PRIORITIES["normal"]
    """The higher wins when several signatures match one line."""
    supersedes: Texts = []
    """Signatures to drop when this one matches."""
    fixed_in: dict[FactName, Annotated[str, Field(pattern=r"^\d{1,9}(\.\d{1,9})*$")]] = Field(
        {}, max_length=1
    )
    """The first version without the fault, such as rocm: '6.2'."""
    role: Annotated[Role, BeforeValidator(_lower)] = "cause"
    status: Annotated[Status, BeforeValidator(_lower)] = "active"

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if sum(step.cause for step in self.match) > 1:
            raise ValueError("more than one step is marked as the cause. Keep one.")
        if not set(self.fixed_in) <= set(VERSION_FACTS):
            raise ValueError(f"fixed_in needs a fact that is a version: {', '.join(VERSION_FACTS)}.")
        return self


KNOWN_KEYS = frozenset(
    key for model in (StepSpec, ConditionsSpec, RemedySpec, ExampleSpec, ExamplesSpec, SignatureSpec)
    for key in model.model_fields
)  # fmt: skip
