"""`results.jsonl` and `results.csv`: one row for each issue."""

import csv
import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from bot.batch.run import Triaged
from classifiers.diagnosis import SHOWN_FACTS
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact

JSONL_NAME, CSV_NAME = "results.jsonl", "results.csv"
# What the report saves the ticked rows as.
DECISIONS_NAME = "decisions.csv"
LIST_SEPARATOR = "; "
_COLUMNS = ("repository", "number", "title", "state", "created", "labels", "comment", "failed", "whose", "category",
            "signature", "confidence", "error", "line", "text", "fix", *SHOWN_FACTS, "related", "same_error",
            "source", "fingerprint")  # fmt: skip
_SEAL = re.compile(rb"<!-- results (\w+) (\w+) -->")
# A spreadsheet runs a cell that starts like this. Where it splits columns at semicolons, one starts a cell too.
# The report's script uses this pattern as well.
FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s'"]*[=+\-@＝＋－＠])|^(?='*[\t\r])""")
_DEFUSED = re.compile(r"""(?:^|(?<=;))'(?=[\s'"]*[=+\-@＝＋－＠])|^'(?='*[\t\r])""")


def write_results(results: Iterable[Triaged], folder: Path) -> None:
    # Without the byte order mark, Excel misreads UTF-8.
    with (
        (folder / JSONL_NAME).open("w", encoding="utf-8", newline="\n") as lines,
        (folder / CSV_NAME).open("w", encoding="utf-8-sig", errors="replace", newline="") as table,
    ):
        writer = csv.DictWriter(table, _COLUMNS, extrasaction="ignore")
        writer.writeheader()
        for each in results:
            row = _row(each)
            lines.write(json.dumps(row) + "\n")
            writer.writerow(_cells(row))


def seal(folder: Path, report: Path) -> None:
    """Note at the end of the report what the results held, so that a later run can tell if they were edited."""
    with report.open("a", encoding="utf-8") as stream:
        stream.write(f"<!-- results {_digest(folder / JSONL_NAME)} {_digest(folder / CSV_NAME)} -->\n")


def edited_results(folder: Path, report: Path) -> list[Path]:
    """Return the results that may hold someone's review. Without a seal, those saved after the report."""
    paths = [path for path in (folder / JSONL_NAME, folder / CSV_NAME) if path.is_file()]
    if not report.is_file():
        return paths
    if found := _SEAL.search(report.read_bytes()[-200:]):
        return [path for path in paths if _digest(path).encode() not in found.groups()]
    return [path for path in paths if path.stat().st_mtime_ns > report.stat().st_mtime_ns]


def _digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]


def defuse(text: str) -> str:
    return FORMULA.sub("'", text) if ";" in text or not text[:1].isalnum() else text


def restore(cell: str) -> str:
    """Undo `defuse`."""
    return _DEFUSED.sub("", cell)


def _row(result: Triaged) -> dict[str, Any]:
    issue, best = result.issue, result.best
    row = {
        "number": issue.number,
        "title": issue.title,
        "state": issue.state,
        "labels": result.plan.labels,
        "comment": result.plan.comment,
        "reason": result.plan.reason,
        "whose": result.plan.ownership.whose,
        **best.diagnosis.to_json(),
        "error": result.identity and result.identity.text,
        "related": [
            {"number": each.number, "score": each.score, "same_error": each.same_error}
            for each in result.related
        ],
        "source": str(result.path) if result.path else issue.url or f"{issue.repository}#{issue.number}",
        "repository": issue.repository or None,
        "created": issue.created_at.date().isoformat() if issue.created_at else None,
        "fingerprint": result.fingerprint,
    }
    if (source := best.source).kind != "body":
        row["found_in"] = {
            "kind": source.kind,
            "name": redact(source.name) or None,
            "url": source.url or None,
        }
    return row


def _cells(row: dict[str, Any]) -> dict[str, Any]:
    cells = {
        **row,
        **row["environment"],
        **(row["findings"][0] if row["findings"] else {}),
        "title": printable(row["title"]),
        "failed": "true" if row["failed"] else "false",
        "labels": LIST_SEPARATOR.join(row["labels"]),
        "related": " ".join(f"#{each['number']}" for each in row["related"]),
        "same_error": " ".join(f"#{each['number']}" for each in row["related"] if each["same_error"]),
    }
    return {name: defuse(value) if isinstance(value, str) else value for name, value in cells.items()}
