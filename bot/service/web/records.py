"""What the dashboard shows of all repositories, and a repository's page of one: issues, signatures, errors."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, Text, cast, func, select, true

from bot.service.db.tables import hits, index_entries, index_keys, issues, repositories
from bot.service.muting import REJECTED
from bot.service.web.listing import AnyRow, AnySelect, Listing, list_items, list_rows
from classifiers.identity import Identity, group

RECURRING_DAYS = 180
# Grouping is done for each request, so it looks at no more issues than this.
MAX_GROUPED_ISSUES = 2000
_COUNTS = (
    "approved",
    "edited",
    "rejected",
    "wrong",
    "dismissed",
    "labels_removed",
    "thumbs_up",
    "thumbs_down",
)


@dataclass(frozen=True, slots=True)
class Recurring:
    """The issues with one failure."""

    identity: Identity
    # Newest first.
    issues: Sequence[AnyRow]
    # The numbers of those that were only indexed, of which no text is stored.
    older: Sequence[int]
    open_count: int

    @property
    def count(self) -> int:
        return len(self.issues) + len(self.older)

    @property
    def signature(self) -> str | None:
        return next((each.signature for each in self.issues if each.signature), None)


def named(table: Table) -> ColumnElement[str]:
    """As `owner/name#12`, for searching."""
    return repositories.c.name + "#" + cast(table.c.number, Text)


def select_issues(repository_id: int | None) -> AnySelect:
    indexed = (index_entries.c.repository_id == issues.c.repository_id) & (
        index_entries.c.number == issues.c.number
    )
    return (
        select(issues, repositories.c.name.label("repository"), index_entries.c.state)
        .join_from(issues, repositories)
        .outerjoin(index_entries, indexed)
        .where(issues.c.checked_at.is_not(None), _within(issues, repository_id))
    )


def list_issues(
    connection: Connection, repository_id: int | None = None, outcome: str | None = None, name: str = "issues"
) -> Listing[AnyRow]:
    """One repository's come newest first, and those of all in the order in which they were last checked."""
    query = select_issues(repository_id).where(issues.c.outcome == outcome if outcome else true())
    order = issues.c.number if repository_id else issues.c.checked_at
    texts = (issues.c[each] for each in ("title", "outcome", "reason", "later", "signature", "error_line"))
    columns = [named(issues), cast(issues.c.labels, Text), *texts]
    return list_rows(name, connection, query.order_by(order.desc(), issues.c.number), columns)


def list_signatures(connection: Connection, repository_id: int | None = None) -> Listing[AnyRow]:
    return list_rows("signatures", connection, _records(repository_id), [hits.c.signature, hits.c.defined_in])


def signature_record(connection: Connection, repository_id: int, signature: str) -> AnyRow | None:
    return connection.execute(
        _records(repository_id).where(hits.c.signature == signature, ~hits.c.shadow)
    ).first()


def _records(repository_id: int | None) -> AnySelect:
    """Those with the most objections from maintainers come first. Anyone can react, so thumbs do not count."""
    objections = func.count().filter(REJECTED | (hits.c.labels_removed > 0))
    refusals = func.count().filter(REJECTED)
    keys = (hits.c.signature, hits.c.defined_in, hits.c.shadow)
    return (
        select(*keys, func.count().label("hits"), objections.label("objections"), refusals.label("refusals"))
        .add_columns(*(func.sum(hits.c[name]).label(name) for name in _COUNTS))
        .where(_within(hits, repository_id))
        .group_by(*keys)
        .order_by(objections.desc(), func.count().desc(), *keys)
    )


def list_unmatched(connection: Connection) -> tuple[Listing[AnyRow], dict[str, Sequence[AnyRow]]]:
    """The errors without a signature that two or more issues have, and the latest issues with each."""
    recurring = (
        select(issues.c.error_key, func.count().label("total"))
        .where(issues.c.error_key.is_not(None), _is_recent())
        .group_by(issues.c.error_key)
        .having(func.count() > 1)
        .order_by(func.count().desc(), issues.c.error_key)
    )
    errors = list_rows("unmatched", connection, recurring, [issues.c.error_key, issues.c.error_line])
    newest = select_issues(None).order_by(issues.c.checked_at.desc()).limit(3)
    return errors, {
        row.error_key: connection.execute(newest.where(issues.c.error_key == row.error_key)).all()
        for row in errors.rows
    }


def recurring_failures(connection: Connection, repository_id: int) -> list[Recurring]:
    """Those with the most open issues come first."""
    query = select_issues(repository_id).where(issues.c.identity.is_not(None), _is_recent())
    rows = connection.execute(query.order_by(issues.c.number.desc()).limit(MAX_GROUPED_ISSUES)).all()
    identities = [Identity.from_json(row.identity) for row in rows]
    keys, numbers = [each.key for each in identities], {row.number for row in rows}
    indexed = (
        select(index_keys.c.key, index_keys.c.number, index_entries.c.state)
        .join_from(index_keys, index_entries)
        .where(index_keys.c.repository_id == repository_id, index_keys.c.key.in_(set(keys)))
    )
    history = defaultdict(list)
    for row in connection.execute(indexed):
        if row.number not in numbers:
            history[row.key].append(row)
    found = []
    for places in group(identities):
        own = [rows[at] for at in places]
        older = {row.number: row for key in {keys[at] for at in places} for row in history[key]}
        open_count = sum(row.state != "closed" for row in (*own, *older.values()))
        found.append(Recurring(identities[places[0]], own, sorted(older, reverse=True), open_count))
    return sorted(
        (each for each in found if each.count > 1), key=lambda each: (-each.open_count, -each.count)
    )


def list_recurring(failures: Sequence[Recurring]) -> Listing[Recurring]:
    def texts(failure: Recurring) -> list[Any]:
        own = (text for row in failure.issues for text in (f"#{row.number}", row.title, row.error_line))
        return [failure.identity.text, failure.signature, *own, *(f"#{each}" for each in failure.older)]

    return list_items("failures", failures, texts)


def _within(table: Table, repository_id: int | None) -> ColumnElement[bool]:
    return true() if repository_id is None else table.c.repository_id == repository_id


def _is_recent() -> ColumnElement[bool]:
    return issues.c.checked_at > time.time() - RECURRING_DAYS * 86400
