"""Reading back the results that a person has reviewed, from the results or from the report's `decisions.csv`."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from bot.batch.fingerprints import Fingerprint, digest
from bot.batch.results import LIST_SEPARATOR, restore
from bot.batch.sources.backlog import BadSource, Fault, OnFault
from bot.batch.sources.export import read_file, read_json_rows
from bot.batch.sources.opening import is_repository_name
from bot.batch.sources.rows import BadRow

# GitHub takes 65,536, and our marker needs some.
MAX_COMMENT_CHARS = 60_000
_NEEDED = ("repository", "number", "state", "labels", "comment", "fingerprint")


@dataclass(frozen=True, slots=True)
class Approved:
    """What the reviewer left in one row."""

    repository: str
    number: int
    labels: tuple[str, ...]
    comment: str | None
    fingerprint: Fingerprint
    title: str = field(default="", compare=False)

    @property
    def key(self) -> str:
        """Equal whenever the same writes are approved for the same state of the issue."""
        return digest([str(self.number), str(self.fingerprint), self.comment or "", *sorted(self.labels)])


@dataclass(frozen=True, slots=True)
class RowFilter:
    """Chooses whole rows. A row needs one of the labels, and one of the signatures, which may hold a `*`."""

    labels: tuple[str, ...] = ()
    signatures: tuple[str, ...] = ()
    min_confidence: float = 0

    def admits(self, approved: Approved, row: dict[str, Any]) -> bool:
        if self.labels and not set(map(str.lower, self.labels)) & set(map(str.lower, approved.labels)):
            return False
        if self.signatures:
            signature = str(_of_finding(row, "signature") or "").strip().lower()
            if not (signature and any(fnmatchcase(signature, each.lower()) for each in self.signatures)):
                return False
        return not self.min_confidence or _confidence(_of_finding(row, "confidence")) >= self.min_confidence


def read_approved(
    path: Path, on_fault: OnFault, *, comments: bool, only: RowFilter | None = None
) -> list[Approved]:
    """Return the open issues that have something to write, newest first. Raise BadSource."""
    rows = _csv_rows(path, on_fault) if path.suffix.lower() == ".csv" else read_json_rows(path, on_fault)
    approved: dict[tuple[str, int], Approved] = {}
    left_out = set()
    for line, row in rows:
        try:
            each = _approved(row, comments)
            if each and approved.setdefault((each.repository, each.number), each) != each:
                raise BadRow(f"an earlier row says something else for #{each.number}")
            if each and only and not only.admits(each, row):
                left_out.add(each)
        except BadRow as error:
            on_fault(Fault(str(path), line, str(error)))
    return sorted(set(approved.values()) - left_out, key=lambda each: (-each.number, each.repository))


def _of_finding(row: dict[str, Any], name: str) -> object:
    """JSON Lines hold the findings, and a table spreads the first over its columns."""
    match row.get("findings"):
        case [dict() as first, *_]:
            return first.get(name)
        case []:
            return None
    if name not in row:
        raise BadSource(f"the rows have no {name} to filter by")
    return row[name]


def _confidence(value: object) -> float:
    """A spreadsheet may save 0.93 as 0,93 or as 93%. A row without a failure has none."""
    found = re.fullmatch(r"(?i)(\d*[.,]?\d+(?:e[+-]?\d+)?)\s*(%?)", str(value or "").strip() or "0")
    if found is None or (number := float(found[1].replace(",", ".")) / (100 if found[2] else 1)) > 1:
        raise BadRow('"confidence" must be a number from 0 to 1')
    return round(number, 6)


def _approved(row: Any, comments: bool) -> Approved | None:
    if not isinstance(row, dict) or type(row.get("number")) is not int or row["number"] < 1:
        raise BadRow('the row has no "number" that is a whole number above 0')
    labels, comment, repository = (
        row.get("labels") or [],
        row.get("comment") or "",
        row.get("repository") or "",
    )
    if not (isinstance(labels, list) and all(isinstance(name, str) for name in labels)):
        raise BadRow('"labels" must be a list of names')
    if not isinstance(comment, str) or len(comment) > MAX_COMMENT_CHARS:
        raise BadRow(f'"comment" must be null, or text of at most {MAX_COMMENT_CHARS:,} characters')
    if repository and not (isinstance(repository, str) and is_repository_name(repository)):
        raise BadRow('"repository" must be owner/name')
    state = str(row.get("state")).strip().lower()
    if state not in ("open", "closed"):
        raise BadRow('"state" must be open or closed')
    names = tuple(dict.fromkeys(filter(None, map(str.strip, labels))))
    text = comment.replace("\r\n", "\n").strip() if comments else ""
    if state == "closed" or not (names or text):
        return None
    fingerprint = Fingerprint.parse(str(row.get("fingerprint")))
    if fingerprint is None:
        raise BadRow(
            '"fingerprint" is missing or altered. Only the results of issues, not of logs, have one.'
        )
    return Approved(repository, row["number"], names, text or None, fingerprint, str(row.get("title") or ""))


def _csv_rows(path: Path, on_fault: OnFault) -> Iterator[tuple[int, Any]]:
    """A spreadsheet may save with another separator, blank rows, or rows above the heading."""
    try:
        text = read_file(path).decode()
    except BadSource as error:
        raise BadSource(f"{path}: {error}") from None
    try:
        for separator in ",;\t":
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            headings = ([cell.strip().lower() for cell in cells] for cells in _first_rows(reader))
            if heading := next((each for each in headings if set(_NEEDED) <= set(each)), None):
                break
        else:
            raise BadSource(f"{path}: the heading must keep the columns {', '.join(_NEEDED)}")
        line = reader.line_num + 1
        for cells in reader:
            if any(map(str.strip, cells[len(heading) :])):
                on_fault(Fault(str(path), line, "the row has more cells than the heading"))
            elif any(map(str.strip, cells)):
                padded = chain(map(restore, cells), repeat(""))
                yield line, _typed(dict(zip(heading, padded, strict=False)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadSource(f"{path}:{reader.line_num}: {error}") from None


def _first_rows(reader: Iterator[list[str]]) -> Iterator[list[str]]:
    return (cells for _, cells in zip(range(10), reader, strict=False))


def _typed(cells: dict[str, str]) -> dict[str, Any]:
    # A data frame may write a whole number as 12.0.
    number = re.sub(r"\.0$", "", cells.get("number", "").strip())
    return {
        **cells,
        "repository": cells.get("repository", "").strip(),
        "number": int(number) if number.isdecimal() and len(number) < 16 else None,
        "labels": cells.get("labels", "").split(LIST_SEPARATOR.strip()),
    }
