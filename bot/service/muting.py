"""Muting, in one repository, a built-in signature that its maintainers keep rejecting.

Only what takes a role in the repository counts: `/buildmedic wrong`, a rejection in review, and deleting or hiding
our comment. Reactions, which anyone can give, do not.
"""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select, update

from bot.service.db.database import put
from bot.service.db.tables import hits, muted
from bot.service.enrolment import lock_repository, of_issue

# It is muted once so many of the latest issues on which it spoke were rejections.
REJECTIONS = 3
LATEST = 6

REJECTED = hits.c.wrong + hits.c.rejected + hits.c.dismissed > 0


@dataclass(frozen=True, slots=True)
class Muted:
    signature: str
    since: float
    # The issues on which it was rejected.
    issues: tuple[int, ...]


def muted_signatures(connection: Connection, repository_id: int) -> list[Muted]:
    rows = connection.execute(
        select(muted).filter_by(repository_id=repository_id).order_by(muted.c.signature)
    )
    return [Muted(row.signature, row.since, tuple(row.numbers)) for row in rows]


def unmute(connection: Connection, repository_id: int, signature: str) -> bool:
    """Returns whether it was muted. The rejections stay in its record, and no longer count towards muting."""
    lock_repository(connection, repository_id)
    key = {"repository_id": repository_id, "signature": signature}
    if not connection.execute(delete(muted).filter_by(**key)).rowcount:
        return False
    connection.execute(update(hits).filter_by(**key).where(REJECTED).values(forgiven=True))
    return True


def note_advice(connection: Connection, repository_id: int, number: int, signature: str | None) -> None:
    """Note whose advice our comment now gives. Once it is dismissed, no edit of the issue can move the blame."""
    own = of_issue(hits, repository_id, number)
    if not connection.scalar(select(hits.c.dismissed).where(own, hits.c.dismissed > 0)):
        connection.execute(update(hits).where(own).values(advised=hits.c.signature == (signature or "")))


def note_dismissal(connection: Connection, repository_id: int, number: int, dismissed: bool) -> None:
    """Note whether our comment is deleted or hidden, and mute what this issue's rejections call for."""
    own = of_issue(hits, repository_id, number)
    connection.execute(update(hits).where(own, hits.c.advised).values(dismissed=int(dismissed)))
    weigh_rejections(connection, repository_id, number)


def weigh_rejections(connection: Connection, repository_id: int, number: int) -> None:
    counted = (hits.c.repository_id == repository_id) & (hits.c.defined_in == "") & ~hits.c.forgiven
    blamed = select(hits.c.signature).where(counted, hits.c.number == number, REJECTED)
    for signature in connection.scalars(blamed).all():
        latest = (
            select(hits.c.number, REJECTED)
            .where(counted, hits.c.signature == signature, hits.c.advised | REJECTED)
            .order_by(hits.c.number.desc())
            .limit(LATEST)
        )
        numbers = sorted(each for each, rejected in connection.execute(latest) if rejected)
        key = {"repository_id": repository_id, "signature": signature}
        if len(numbers) >= REJECTIONS and not connection.execute(select(muted).filter_by(**key)).first():
            put(connection, muted, **key, since=time.time(), numbers=numbers)
