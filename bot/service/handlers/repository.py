"""`repository`: it was renamed, moved, changed or deleted."""

import time

from sqlalchemy import Connection, update

from bot.service.audience import serves
from bot.service.db.tables import repositories
from bot.service.enrolment import forget_repository
from bot.service.notices import Delivery, Handler, RepositoryEnvelope


def expire_files(connection: Connection, delivery: Delivery) -> str:
    """Have the next job read the repository's files again."""
    this = update(repositories).filter_by(id=delivery.notice.repositories[0].id)
    connection.execute(this.values(pushed_at=time.time()))
    return "noted"


def remove_repositories(connection: Connection, delivery: Delivery) -> bool:
    for each in delivery.notice.repositories:
        forget_repository(connection, each.id)
    return True


def _remove(connection: Connection, delivery: Delivery) -> bool:
    name = delivery.notice.repositories[0].full_name
    stays = (
        delivery.notice.action == "transferred" and serves(connection, delivery.settings, name) is not False
    )
    return not stays and remove_repositories(connection, delivery)


REPOSITORY = Handler(
    "repository",
    RepositoryEnvelope,
    expire_files,
    actions={"renamed", "transferred", "deleted", "edited", "privatized", "publicized"},
    remove=_remove,
    removals={"deleted", "transferred"},
)
