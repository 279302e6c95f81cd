"""Reading an export: JSON Lines or a JSON array, compressed or not."""

import io
import json
import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from bot.batch.sources.backlog import BadSource, Fault, OnFault
from bot.batch.sources.rows import BadRow, issue_from_row
from bot.issue import Issue
from classifiers.text.reading import MAX_LOG_BYTES, BadFile, TooLarge, read_document

MAX_EXPORT_BYTES = 2048 * 1024 * 1024
# Each syntax error in an array costs a pass over the file.
MAX_ARRAY_ERRORS = 100

_SPANS_LINES = re.compile(rb"\s*(?:\[|\{[ \t\r]*\n)")
# Brackets count as separators because `gh api --paginate` writes one array after another.
_SEPARATORS = re.compile(r"[\s,\[\]]*")
_OBJECT_START = re.compile(r'\{\s*"')


def read_file(path: Path, max_bytes: int = MAX_LOG_BYTES) -> bytes:
    """Return a file, compressed or not, as UTF-8."""
    try:
        if path.stat().st_size > max_bytes:
            raise TooLarge(max_bytes)
        with path.open("rb") as stream:
            return read_document(stream, max_bytes)
    except BadFile as error:
        raise BadSource(str(error)) from None
    except OSError as error:
        raise BadSource(error.strerror or str(error)) from None


def read_export(path: Path, on_fault: OnFault) -> Iterator[Issue]:
    for line, rows in groupby(read_json_rows(path, on_fault), itemgetter(0)):
        for place, (_, row) in enumerate(rows, 1):
            try:
                yield issue_from_row(row)
            except BadRow as error:
                # `gh` writes a whole array on one line.
                on_fault(
                    Fault(str(path), line, f"row {place} of this line: {error}" if place > 1 else str(error))
                )


def read_json_rows(path: Path, on_fault: OnFault) -> Iterator[tuple[int, Any]]:
    """Yield each row with the line on which it starts."""
    try:
        data = read_file(path, MAX_EXPORT_BYTES)
    except BadSource as error:
        raise BadSource(f"{path}: {error}") from None
    if _SPANS_LINES.match(data):
        return _array_rows(data.decode(), str(path), on_fault)
    return _line_rows(data, str(path), on_fault)


def _line_rows(data: bytes, name: str, on_fault: OnFault) -> Iterator[tuple[int, Any]]:
    for line, raw in enumerate(io.TextIOWrapper(io.BytesIO(data), "utf-8"), 1):
        # Files that were joined keep their byte order marks.
        if text := raw.lstrip("\ufeff").strip():
            try:
                yield line, json.loads(text)
            except (ValueError, RecursionError) as error:
                on_fault(Fault(name, line, _syntax_reason(error)))


def _array_rows(text: str, name: str, on_fault: OnFault) -> Iterator[tuple[int, Any]]:
    decoder = json.JSONDecoder()
    line, counted, position, errors, lost = 1, 0, 0, 0, False
    while True:
        found = _OBJECT_START.search(text, position) if lost else _SEPARATORS.match(text, position)
        if found is None or (start := found.start() if lost else found.end()) == len(text):
            break
        line, counted = line + text.count("\n", counted, start), start
        try:
            row, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            if not lost:
                on_fault(Fault(name, line, _syntax_reason(error)))
            position, errors, lost = start + 1, errors + 1, True
            if errors == MAX_ARRAY_ERRORS:
                on_fault(Fault(name, line, f"after {errors} syntax errors, the rest was not read"))
                return
            continue
        # What follows a syntax error may be a label, a comment or a milestone of the broken row.
        lost = lost and not {"number", "body"} <= row.keys()
        if not lost:
            yield line, row
    if not lost and text.rstrip().endswith(("}", ",", "[")) and text.lstrip().startswith("["):
        on_fault(Fault(name, line, "the array is not closed, so the file may be cut short"))


def _syntax_reason(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}"
    return "not valid JSON: a value is too deep or too long"
