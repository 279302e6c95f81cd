"""Turning the inbox's deliveries into jobs, enrolments and removals, without calling GitHub."""

import logging
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Row, select, update

from bot.service.audience import is_forgotten, restore, serves
from bot.service.db.database import Database
from bot.service.db.state import count, get_state, take_turn
from bot.service.db.tables import NO_INSTALLATION, deliveries
from bot.service.enrolment import lock_repository, remember_repository
from bot.service.handlers.events import HANDLERS
from bot.service.notices import Delivery, Notice
from bot.settings import ServiceSettings

log = logging.getLogger(__name__)

# Few enough that the locks are soon free for the next delivery.
_UNSORTED = select(deliveries).where(deliveries.c.outcome.is_(None)).order_by(deliveries.c.id).limit(20)


def sort_inbox(database: Database, settings: ServiceSettings) -> bool:
    """Sort the oldest deliveries, and return whether there were any."""
    with database.read() as connection:
        if connection.execute(_UNSORTED.limit(1)).first() is None:
            return False
    with database.write() as connection:
        take_turn(connection, "sorting")
        login = get_state(connection, "login")
        rows = [(row, _read(row)) for row in connection.execute(_UNSORTED).all()]
        for repository_id in sorted(
            {each.id for _, notice in rows if notice for each in notice.repositories}
        ):
            lock_repository(connection, repository_id)
        outcomes = [
            (row, _sort(connection, Delivery(row.guid, row.received_at, notice, settings, login)))
            if notice
            else (row, "unreadable")
            for row, notice in rows
        ]
        for outcome in {outcome for _, outcome in outcomes}:
            ids = [row.id for row, each in outcomes if each == outcome]
            connection.execute(
                update(deliveries).where(deliveries.c.id.in_(ids)).values(outcome=outcome, notice=None)
            )
            count(connection, "deliveries", outcome, len(ids))
    for row, outcome in outcomes:
        log.info("delivery sorted", extra={"delivery": row.guid, "event": row.event, "outcome": outcome})
    return True


def _read(row: Row[Any]) -> Notice | None:
    """An unreadable delivery must not block those behind it."""
    with suppress(ValueError):
        if (notice := Notice.model_validate_json(row.notice)).event in HANDLERS:
            return notice
    log.error("a stored delivery is unreadable", extra={"delivery": row.guid})
    return None


def _sort(connection: Connection, delivery: Delivery) -> str:
    notice, settings = delivery.notice, delivery.settings
    handler = HANDLERS[notice.event]
    if notice.action in handler.removals and handler.remove(connection, delivery):
        return "removed"
    if notice.action in handler.invitations:
        for each in notice.repositories:
            restore(connection, each.id, delivery.received_at)
    wanted = [
        each
        for each in notice.repositories
        if serves(connection, settings, each.full_name) is not False and not is_forgotten(connection, each.id)
    ]
    installation_id = notice.installation_id if settings.credentials.is_app else NO_INSTALLATION
    # What a trial without credentials saw is no ground for commenting on the issues opened since.
    since = delivery.received_at if settings.has_credentials and notice.text is None else None
    for each in wanted:
        remember_repository(
            connection, each.id, each.full_name, installation_id=installation_id, watched_since=since
        )
    # An installation's own events still count when all its repositories are forgotten.
    if not wanted and notice.repositories and notice.event != "installation":
        return "ignored"
    return handler.sort(connection, delivery)
