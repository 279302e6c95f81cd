"""Turning the inbox's deliveries into jobs, enrolments and removals, without calling GitHub."""

import logging
import time
from typing import Any

from sqlalchemy import Connection, Row, select, update

from bot.service import enrolment
from bot.service.db.database import Database, put
from bot.service.db.state import count, get_state
from bot.service.db.tables import NO_INSTALLATION, deliveries, installations, jobs, repositories
from bot.service.index import note_state
from bot.service.notices import Notice
from bot.service.queue.jobs import Kind, Payload, submit
from bot.settings import ServiceSettings

log = logging.getLogger(__name__)

# Few enough that the write lock is soon free for the next delivery.
_UNSORTED = select(deliveries).where(deliveries.c.outcome.is_(None)).order_by(deliveries.c.id).limit(20)


def sort_inbox(database: Database, settings: ServiceSettings) -> bool:
    """Sort the oldest deliveries, and return whether there were any."""
    with database.read() as connection:
        if connection.execute(_UNSORTED.limit(1)).first() is None:
            return False
    with database.write() as connection:
        login = get_state(connection, "login")
        outcomes = [
            (row, _sort(connection, row, login, settings)) for row in connection.execute(_UNSORTED).all()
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


def _sort(connection: Connection, delivery: Row[Any], login: str | None, settings: ServiceSettings) -> str:
    try:
        notice = Notice.model_validate_json(delivery.notice)
    except ValueError:  # it must not block the deliveries behind it
        log.error("a stored delivery is unreadable", extra={"delivery": delivery.guid})
        return "unreadable"
    if _remove(connection, notice, settings):
        return "removed"
    installation_id = notice.installation_id if settings.credentials.is_app else NO_INSTALLATION
    # What a trial without credentials saw is no ground for commenting on the issues opened since.
    since = delivery.received_at if settings.has_credentials and notice.text is None else None
    for each in notice.repositories:
        enrolment.remember_repository(
            connection, each.id, each.full_name, installation_id=installation_id, watched_since=since
        )
    if notice.number is not None:
        return _sort_issue(connection, delivery, notice, notice.number, login)
    if notice.event in ("push", "repository"):
        pushed = repositories.c.id == notice.repositories[0].id
        connection.execute(update(repositories).where(pushed).values(pushed_at=time.time()))
    if notice.changes_files and settings.has_credentials:
        submit(connection, Kind.READ_FILES, notice.repositories[0].id, delivery=delivery.guid)
    if installation_id and notice.action in ("suspend", "unsuspend"):
        put(connection, installations, id=installation_id, suspended=notice.action == "suspend")
        # Deliveries can come out of order, so GitHub has the last word.
        submit(connection, Kind.LIST_INSTALLATIONS)
    return "noted"


def _remove(connection: Connection, notice: Notice, settings: ServiceSettings) -> bool:
    match notice.event, notice.action:
        case "issues", "deleted" | "transferred":
            enrolment.forget_issue(connection, notice.repositories[0].id, notice.number or 0)
            return True
        case "repository", "transferred" if settings.allows(notice.repositories[0].full_name):
            return False
        case "installation", "deleted" if notice.installation_id and settings.credentials.is_app:
            enrolment.forget_installation(connection, notice.installation_id)
            return True
        case (
            ("repository" | "installation" | "installation_repositories" | "meta"),
            ("deleted" | "transferred" | "removed"),
        ):
            for each in notice.repositories:
                enrolment.forget_repository(connection, each.id)
            return True
    return False


def _sort_issue(
    connection: Connection, delivery: Row[Any], notice: Notice, number: int, login: str | None
) -> str:
    key = notice.repositories[0].id, number
    is_indexed = note_state(connection, *key, notice.state, notice.updated_at)
    if _is_our_own(notice, login):
        return "own"
    is_opening = (notice.event, notice.action) == ("issues", "opened")
    enrolled = enrolment.enrolment_of(connection, *key)
    if is_opening and not enrolled:
        # Recording a transfer keeps catching up from taking it for a new report.
        enrolled = not notice.transferred_in
        enrolment.set_enrolled(connection, *key, enrolled)
    origin = {"delivery": delivery.guid, "since": delivery.received_at}
    if notice.text is not None:
        if not enrolled or notice.event != "issues" or notice.action not in ("opened", "edited"):
            return "ignored"
        submit(
            connection,
            Kind.PREVIEW,
            *key,
            payload=Payload(text=notice.text, text_at=notice.updated_at),
            **origin,
        )
        return "queued"
    # A job that is under way may be about to enrol the issue.
    pending = select(jobs.c.id).where(enrolment.of_issue(jobs, *key), jobs.c.kind == Kind.TRIAGE.value)
    if enrolled or notice.command or connection.scalar(pending):
        submit(connection, Kind.TRIAGE, *key, **origin)
        return "queued"
    if notice.event == "issues" and (notice.action == "edited" or not is_indexed):
        submit(connection, Kind.INDEX, *key, **origin)
        return "indexed"
    return "ignored"


def _is_our_own(notice: Notice, login: str | None) -> bool:
    """A token's login is also a person's, so only the kinds of event that our writes cause count."""
    is_write = notice.marked or notice.action in ("labeled", "unlabeled")
    return is_write and login is not None and notice.sender.lower() == login.lower()
