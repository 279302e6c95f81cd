"""`.github/buildmedic.yml` as people write it. `schemas/settings.json` is generated from the model here."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

import webencodings
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    field_validator,
    model_validator,
)

from bot.github.payloads import is_repository_name
from bot.repository.settings import Advice, RepositorySettings
from classifiers.diagnosis import Category
from classifiers.text.yamlfile import Document, Fault, FileFaults

_DEFAULTS = RepositorySettings()
_MAX_SALVAGED_KEYS = 50


def _several(value: Any) -> Any:
    if not isinstance(value, str | list):
        raise ValueError("write a list, such as [one, two].")
    return [value] if isinstance(value, str) else value


def _label_or_none(value: Any) -> Any:
    """Whoever writes `false` wants no label, not one of that name."""
    return None if str(value).lower() in ("false", "no", "off", "none", "") else value


LabelName = Annotated[str, Field(min_length=1, max_length=50)]
OptionalLabel = Annotated[
    LabelName | None,
    BeforeValidator(_label_or_none, json_schema_input_type=LabelName | Literal[False] | None),
]
Names = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=200)], ...],
    Field(max_length=500),
    BeforeValidator(_several, json_schema_input_type=str | list[str]),
]
Association = Literal[
    "owner", "member", "collaborator", "contributor", "first_time_contributor", "first_timer", "none"
]
Associations = Annotated[
    tuple[Annotated[Association, BeforeValidator(lambda value: str(value).lower().replace("-", "_"))], ...],
    BeforeValidator(_several, json_schema_input_type=Association | list[Association]),
]


class RunsFile(BaseModel):
    """Which workflows' runs to watch, and what to do about their failures."""

    model_config = ConfigDict(
        title="runs", extra="forbid", use_attribute_docstrings=True, str_strip_whitespace=True
    )

    workflows: Names = ()
    """Workflows' names or files, in which * stands for anything. Nothing is watched without this."""
    open_issues: bool = _DEFAULTS.runs.open_issues
    """Open an issue for a new failure on the default branch."""
    pull_requests: bool = _DEFAULTS.runs.pull_requests
    """Tell a pull request's author which failures are known, flaky or new."""
    max_issues_per_day: int = Field(default=_DEFAULTS.runs.max_issues_per_day, ge=0, le=100)
    """A cap on the issues opened in any 24 hours."""
    labels: Annotated[
        tuple[LabelName, ...],
        Field(max_length=20),
        BeforeValidator(_several, json_schema_input_type=str | list[str]),
    ] = ()
    """Labels for every issue that it opens."""

    @model_validator(mode="before")
    @classmethod
    def _keys_and_values(cls, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise ValueError("name the workflows to watch, as in 'runs: {workflows: [Nightly]}'.")
        return {
            key: value
            for key, value in data.items()
            if value is not None or key not in ("workflows", "labels")
        }


class SettingsFile(BaseModel):
    """A repository's settings for buildmedic."""

    model_config = ConfigDict(
        title="buildmedic settings", extra="forbid", use_attribute_docstrings=True, str_strip_whitespace=True
    )

    extends: str | None = None
    """A repository, as owner/name, whose settings and signatures this one builds on."""
    dry_run: bool = _DEFAULTS.dry_run
    """Decide everything, and write nothing to GitHub."""
    review: bool = _DEFAULTS.review
    """Hold each first comment and new issue until a maintainer approves it. Labels go on at once."""
    comment: bool = _DEFAULTS.comment
    """Whether to comment."""
    label: bool = _DEFAULTS.label
    """Whether to label."""
    min_confidence: float = Field(default=_DEFAULTS.min_confidence, ge=0, le=1)
    """A finding below this earns neither a comment nor a label."""
    labels: dict[Annotated[Category, BeforeValidator(str.lower)], OptionalLabel] = {}
    """Your own label for a category, or null for none."""
    create_labels: bool = _DEFAULTS.create_labels
    """Whether a missing label may be created."""
    advice: Annotated[Advice, BeforeValidator(lambda value: str(value).lower())] = _DEFAULTS.advice
    """When built-in advice is posted. With auto, general advice is withheld on the project's own failures."""
    fact_labels: bool = _DEFAULTS.fact_labels
    learned_labels: bool = _DEFAULTS.learned_labels
    """Apply existing labels that state a fact in the issue, such as gfx1151."""
    related_issues: bool = _DEFAULTS.related_issues
    """Name earlier issues with the same error."""
    ask_for_info: bool = _DEFAULTS.ask_for_info
    """Ask the reporter for what is missing."""
    needs_info_label: OptionalLabel = _DEFAULTS.needs_info_label
    """The label for issues that wait for such an answer, or null for none."""
    disable: Names = ()
    """Ids of signatures to turn off. Patterns such as npm.* work."""
    skip_labels: Names = ()
    """Leave alone issues with any of these labels."""
    skip_authors: Names = ()
    """Leave alone issues opened by these logins."""
    skip_roles: Associations = ()
    """Leave alone issues whose author has one of these ties to the repository."""
    max_comments_per_hour: int | None = Field(default=_DEFAULTS.max_comments_per_hour, ge=0, le=100_000)
    """A cap on new comments in this repository."""
    footer: str | None = Field(default=_DEFAULTS.footer, max_length=1_000)
    """Markdown to end each comment with."""
    runs: RunsFile = RunsFile()
    """Watch failed workflow runs."""

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_lists(cls, data: dict[str, Any]) -> dict[str, Any]:
        """A key whose entries are all commented out says nothing."""
        lists = ("labels", "disable", "skip_labels", "skip_authors", "skip_roles", "runs")
        return {key: value for key, value in data.items() if value is not None or key not in lists}

    @field_validator("extends")
    @classmethod
    def _repository_name(cls, value: str | None) -> str | None:
        if value is None:
            return None
        if not is_repository_name(value):
            raise ValueError("name a repository, as in acme/.github.")
        return value

    @field_validator("labels", mode="before")
    @classmethod
    def _not_a_switch(cls, value: Any) -> Any:
        if isinstance(value, str):
            raise ValueError(
                "it maps categories to your label names. To turn labels off, write 'label: false'."
            )
        return value

    @field_validator("skip_authors")
    @classmethod
    def _plain_logins(cls, value: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name.removeprefix("@") for name in value)


_ADAPTER = TypeAdapter(SettingsFile)


def parse_settings(data: bytes, file: str) -> SettingsFile:
    """Raise FileFaults, which name the line and the remedy."""
    document = Document(data, file)
    if document.value is None:
        return SettingsFile()
    if not isinstance(document.value, dict):
        remedy = "Signatures go in .github/buildmedic/*.yml."
        raise FileFaults([Fault(file, 1, f"settings are keys and values, such as 'dry_run: true'. {remedy}")])
    return document.validate(_ADAPTER, [*SettingsFile.model_fields, *RunsFile.model_fields])


def salvage_settings(data: bytes) -> SettingsFile:
    """Keep the valid keys of a faulty file, so that a typo elsewhere does not cancel `dry_run: true`."""
    try:
        values = Document(data, "").value
    except FileFaults:
        values = _readable_keys(data)
    if not isinstance(values, dict):
        return SettingsFile()
    try:
        return SettingsFile.model_validate(values)
    except ValidationError as error:
        faulty = {each["loc"][0] for each in error.errors()}
        return SettingsFile.model_validate({key: value for key, value in values.items() if key not in faulty})


def _readable_keys(data: bytes) -> dict[str, Any]:
    """Read each top-level key by itself."""
    values: dict[str, Any] = {}
    for block in re.split(r"(?m)^(?=\w+ *:)", webencodings.decode(data, "utf-8")[0])[:_MAX_SALVAGED_KEYS]:
        with suppress(FileFaults):
            if isinstance(value := Document(block.encode(), "").value, dict):
                values |= value
    return values


def combine(files: Iterable[SettingsFile]) -> RepositorySettings:
    """A later file's keys replace an earlier one's, except that `labels` and `runs` are merged key by key."""
    settings = _DEFAULTS
    for file in files:
        stated = {key: getattr(file, key) for key in file.model_fields_set - {"extends"}}
        runs = replace(settings.runs, **file.runs.model_dump(exclude_unset=True))
        settings = replace(
            settings, **{**stated, "runs": runs, "labels": {**settings.labels, **stated.get("labels", {})}}
        )
    return settings


def settings_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **SettingsFile.model_json_schema()}
