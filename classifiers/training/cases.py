"""Reading labelled logs and issues. docs/internals/measuring.md describes the layouts."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, NonNegativeInt, ValidationError

from classifiers.diagnosis import TITLE_LINE, Category
from classifiers.text.reading import BadFile, read_log

_ISSUE_EXPORTS = ("issues.jsonl.gz", "issues.jsonl")
_ISSUE_LABELS = "causes.jsonl"


class BadLabels(ValueError):
    """The message names the file, the line and the fault."""


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    # Cross-validation keeps a project's cases together.
    project: str
    kind: Literal["log", "issue"]
    data: bytes
    failed: bool
    # Any one of these lines, and of these categories, is right. Empty if not labelled.
    gold_lines: frozenset[int] = frozenset()
    categories: frozenset[Category] = frozenset()
    # An issue's. It is line 0.
    title: str = ""


class _Line(BaseModel):
    text: str
    rater1: Literal["prose", "artifact"] | None
    rater2: Literal["prose", "artifact"] | None


class RatedText(BaseModel):
    """An issue whose lines are labelled as prose or not. The first is its title."""

    lines: list[_Line]


@dataclass(frozen=True, slots=True)
class LabelledSet:
    name: str
    cases: tuple[Case, ...] = ()
    rated: tuple[RatedText, ...] = ()


class _Labels(BaseModel):
    failed: bool
    gold_lines: list[NonNegativeInt] = []
    categories: list[Category] = []
    category: Category | None = None
    project: str | None = None

    def case(
        self, name: str, kind: Literal["log", "issue"], data: bytes, place: str, title: str = ""
    ) -> Case:
        if TITLE_LINE in self.gold_lines and not title:
            raise BadLabels(f"{place}: gold_lines count from 1. Only an issue's title is line 0.")
        if self.gold_lines and not self.failed:
            raise BadLabels(f"{place}: gold_lines are given, but failed is false.")
        if max(self.gold_lines, default=0) > (count := data.count(b"\n") + 1):
            raise BadLabels(f"{place}: gold line {max(self.gold_lines)} is past the last line, {count}.")
        categories = frozenset([*self.categories, *filter(None, [self.category])])
        return Case(
            name, self.project or name, kind, data, self.failed, frozenset(self.gold_lines), categories, title
        )


class _LabelledLog(_Labels):
    file: str


class _LabelledIssue(_Labels):
    number: int


class _Issue(BaseModel):
    number: int
    title: str | None = None
    body: str | None = None


class _Report(BaseModel):
    id: str | None = None
    title: str | None = None
    body: str
    error: str | None
    categories: list[Category] | None = None


class _AnyRow(BaseModel):
    file: object = None
    body: object = None
    lines: object = None
    error: object = None


Row = TypeVar("Row", bound=BaseModel)


def read_sets(folder: Path) -> list[LabelledSet]:
    """Read every labelled set in a folder and below it."""
    sets = []
    for path in sorted([*folder.rglob("*.jsonl"), *folder.rglob("*.jsonl.gz")]):
        name = path.relative_to(folder).as_posix().removesuffix(".gz").removesuffix(".jsonl")
        name = f"{folder.resolve().name}/{name}".removesuffix("/cases")
        export = next((each for each in map(path.with_name, _ISSUE_EXPORTS) if each.exists()), None)
        if path.name == _ISSUE_LABELS:
            if export is None:
                raise BadLabels(f"{path}: its issues are missing. Put issues.jsonl beside it.")
            sets.append(read_issues(export, path, name))
        elif path.name not in _ISSUE_EXPORTS and (found := _read_set(path, name)):
            sets.append(found)
    if not any(each.cases or each.rated for each in sets):
        raise BadLabels(f"{folder}: no labelled logs here. List them in cases.jsonl, one JSON object a line.")
    return sets


def read_issues(export: Path, labels: Path, name: str) -> LabelledSet:
    issues = {issue.number: issue for _, issue in _rows(export, _Issue)}
    cases = []
    for place, row in _rows(labels, _LabelledIssue):
        if row.number not in issues:
            raise BadLabels(f"{place}: issue {row.number} is not in {export}.")
        issue = issues[row.number]
        body = (issue.body or "").encode(errors="replace")
        cases.append(row.case(f"#{row.number}", "issue", body, place, issue.title or ""))
    return LabelledSet(name, tuple(cases))


def _read_set(path: Path, name: str) -> LabelledSet | None:
    """Tell the layout from the first row. A file in no known layout is not a set."""
    fields = next((row.model_fields_set for _, row in _rows(path, _AnyRow)), set())
    if {"body", "error"} <= fields:
        return LabelledSet(name, tuple(_report_case(place, row) for place, row in _rows(path, _Report)))
    if "file" in fields or path.name == "cases.jsonl":
        return LabelledSet(
            name, tuple(_log_case(path, place, row) for place, row in _rows(path, _LabelledLog))
        )
    if "lines" in fields:
        return LabelledSet(name, rated=tuple(row for _, row in _rows(path, RatedText)))
    return None


def _log_case(listing: Path, place: str, row: _LabelledLog) -> Case:
    try:
        data = _read(listing.parent / row.file)
    except BadLabels as error:
        raise BadLabels(f"{place}: {error}") from None
    return row.case(row.file, "log", data, place)


def _report_case(place: str, row: _Report) -> Case:
    lines = enumerate(row.body.split("\n"), 1)
    gold = frozenset(number for number, line in lines if row.error and row.error in line)
    if row.error is not None and not gold:
        raise BadLabels(f"{place}: no line of the body holds the error.")
    name, categories = row.id or place, frozenset(row.categories or () if gold else ())
    return Case(
        name, name, "issue", row.body.encode(errors="replace"), bool(gold), gold, categories, row.title or ""
    )


def _rows(path: Path, form: type[Row]) -> Iterator[tuple[str, Row]]:
    for number, line in enumerate(_read(path).split(b"\n"), 1):
        if line.strip():
            try:
                yield f"{path}:{number}", form.model_validate_json(line)
            except ValidationError as error:
                fault = error.errors()[0]
                field = ".".join(map(str, fault["loc"]))
                what = (
                    f"{field}: {fault['msg']}"
                    if field
                    else "not one whole JSON object. Write one on each line"
                )
                raise BadLabels(f"{path}:{number}: {what}.") from None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_log(stream)
    except (OSError, BadFile) as error:
        raise BadLabels(f"{path}: {getattr(error, 'strerror', None) or error}.") from None
