"""Searching and paging a list. Both are kept in the address, under the list's name."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from flask import request
from sqlalchemy import ColumnElement, Connection, Row, Select, func, literal, or_, select

from classifiers.text.markdown import printable

PAGE_SIZE = 25
_MAX_QUERY_CHARS = 400

Item = TypeVar("Item")
AnyRow = Row[*tuple[Any, ...]]
AnySelect = Select[*tuple[Any, ...]]


@dataclass(frozen=True, slots=True)
class Listing(Generic[Item]):
    name: str
    rows: Sequence[Item]
    # How many the search found, and how many of those come before this page.
    total: int
    skipped: int

    @property
    def query(self) -> str:
        return query_of(self.name)

    @property
    def page(self) -> int:
        return self.skipped // PAGE_SIZE + 1

    @property
    def others(self) -> dict[str, str]:
        """The view of the page's other lists, which a search of this one keeps."""
        return {
            name: value
            for name, value in request.args.items()
            if name not in (self.name, f"{self.name}_page")
        }

    def url(self, page: int = 1, *, search: bool = True) -> str:
        own = {self.name: search and self.query, f"{self.name}_page": page > 1 and page}
        view = self.others | {name: value for name, value in own.items() if value}
        return f"{request.script_root}{request.path}{'?' * bool(view)}{urlencode(view)}#{self.name}"


def query_of(name: str) -> str:
    return printable(request.args.get(name, "")[:_MAX_QUERY_CHARS]).strip()


def searched(name: str, query: AnySelect, columns: Sequence[ColumnElement[Any]]) -> AnySelect:
    """Keep the rows that have every word, or phrase in quotes, in one of the columns."""
    return query.where(
        *(or_(*(column.icontains(term, autoescape=True) for column in columns)) for term in _terms(name))
    )


def list_rows(
    name: str, connection: Connection, query: AnySelect, columns: Sequence[ColumnElement[Any]]
) -> Listing[AnyRow]:
    query = searched(name, query, columns)
    counted = query.with_only_columns(literal(1), maintain_column_froms=True).order_by(None).subquery()
    total = connection.scalar(select(func.count()).select_from(counted)) or 0
    skipped = _skipped(name, total)
    return Listing(name, connection.execute(query.offset(skipped).limit(PAGE_SIZE)).all(), total, skipped)


def list_items(name: str, items: Sequence[Item], texts: Callable[[Item], Sequence[object]]) -> Listing[Item]:
    if terms := [term.lower() for term in _terms(name)]:
        joined = ((item, "\n".join(map(str, filter(None, texts(item)))).lower()) for item in items)
        items = [item for item, text in joined if all(term in text for term in terms)]
    skipped = _skipped(name, len(items))
    return Listing(name, items[skipped : skipped + PAGE_SIZE], len(items), skipped)


def _terms(name: str) -> list[str]:
    return [phrase or word for phrase, word in re.findall(r'["“]([^"“”]+)["”]|([^\s"“”]+)', query_of(name))]


def _skipped(name: str, total: int) -> int:
    """A page past the end, as after its last row was dealt with, is the last one."""
    wanted = request.args.get(f"{name}_page", 1, type=int)
    return max(min(wanted - 1, (total - 1) // PAGE_SIZE), 0) * PAGE_SIZE
