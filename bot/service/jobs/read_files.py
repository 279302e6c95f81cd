"""Reading a repository's files after a push, so that a fault or a new signature shows before the next issue."""

from typing import Any

from sqlalchemy import Connection, Row, func, select, update

from bot.service.db.tables import issues
from bot.service.queue.kind import Done, Kind, Run
from bot.service.store import DatabaseStore
from classifiers import diagnose
from classifiers.signatures.catalogue import Catalogue

_MAX_ERRORS = 500


def _read(run: Run) -> Done:
    lease = run.lease
    rules = run.triager.rules.get(
        run.client, DatabaseStore(lease), lease.repository, lease.repository_id, pushed_at=lease.taken_at
    )
    own = issues.c.repository_id == lease.repository_id
    examples = select(func.max(issues.c.number)).where(own, issues.c.error_key.is_not(None))
    commonest = examples.group_by(issues.c.error_key).order_by(func.count().desc()).limit(_MAX_ERRORS)
    with lease.database.read() as connection:
        rows = connection.execute(select(issues).where(own, issues.c.number.in_(commonest))).all()
    matched = {row.error_key: found for row in rows if (found := _signature_of(row, rules.catalogue))}

    def save(connection: Connection) -> None:
        for key, signature in matched.items():
            alike = update(issues).where(own, issues.c.error_key == key)
            connection.execute(alike.values(error_key=None, signature=signature))

    return Done(save)


def _signature_of(issue: Row[Any], catalogue: Catalogue) -> str | None:
    """Match the few lines that are stored, which costs no request and writes to no old issue."""
    failure = issue.failure or {"lines": [[0, issue.error_line]]}
    log = "\n".join(text for _, text in failure["lines"])
    facts = "\n".join(failure.get("environment", ()))
    cause = diagnose(f"{facts}\n```\n{log}\n```", catalogue=catalogue).cause
    return cause.signature if cause else None


READ_FILES = Kind("read-files", _read)
