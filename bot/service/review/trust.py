"""Signatures whose comments have been approved so often that a maintainer lets them post unreviewed."""

from sqlalchemy import Connection, delete, func, select, update

from bot.service.db.database import put
from bot.service.db.review_tables import trusted_signatures
from bot.service.db.tables import hits
from bot.service.enrolment import lock_repository, of_issue
from bot.service.muting import REJECTED, weigh_rejections

# A signature can be trusted after so many approvals without an edit, and ten for each rejection.
MIN_APPROVALS = 3
APPROVALS_PER_REJECTION = 10


def trust(connection: Connection, repository_id: int, signature: str) -> bool:
    """Returns whether its record in this repository allows it."""
    lock_repository(connection, repository_id)
    record = select(func.sum(hits.c.approved), func.count().filter(REJECTED))
    own = record.where(hits.c.repository_id == repository_id, hits.c.signature == signature)
    approved, rejected = connection.execute(own).one()
    if earned := has_earned_trust(approved or 0, rejected):
        put(connection, trusted_signatures, repository_id=repository_id, signature=signature)
    return earned


def distrust(connection: Connection, repository_id: int, signature: str | None) -> None:
    connection.execute(delete(trusted_signatures).filter_by(repository_id=repository_id, signature=signature))


def trusted(connection: Connection, repository_id: int) -> set[str]:
    chosen = select(trusted_signatures.c.signature).filter_by(repository_id=repository_id)
    return set(connection.scalars(chosen))


def has_earned_trust(approved: int, rejected: int) -> bool:
    return approved >= max(MIN_APPROVALS, APPROVALS_PER_REJECTION * rejected)


def count_verdict(
    connection: Connection, repository_id: int, number: int | None, signature: str | None, verdict: str | None
) -> None:
    """Each issue counts once for its signature, with its latest verdict."""
    if signature and number:
        counts = {name: int(name == verdict) for name in ("approved", "edited", "rejected")}
        hit = of_issue(hits, repository_id, number)
        connection.execute(update(hits).where(hit, hits.c.signature == signature).values(counts))
        weigh_rejections(connection, repository_id, number)
