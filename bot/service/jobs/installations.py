"""An App's own catching up: whose it is, its installations, and their repositories."""

import logging
import time
from contextlib import suppress

from sqlalchemy import Connection, select, update

from bot.github.errors import Gone, Refused
from bot.github.payloads import Json, seconds_of
from bot.service.audience import NOT_SERVED, app_owner, is_forgotten, serves
from bot.service.db.database import put
from bot.service.db.state import get_state, set_state
from bot.service.db.tables import NO_INSTALLATION, installations, repositories
from bot.service.enrolment import forget_installation, forget_repository, lock_repository, remember_repository
from bot.service.jobs.catch_up import CATCH_UP
from bot.service.queue.jobs import submit
from bot.service.queue.kind import Done, Kind, Round, Run

log = logging.getLogger(__name__)


def is_served(run: Run, name: str) -> bool:
    """Say whether we serve this owner, or the owner of this `owner/name`."""
    with run.lease.database.read() as connection:
        served = serves(connection, run.settings, name)
    if served is None:
        _note_app_owner(run)
        return is_served(run, name)
    return served


def _note_app_owner(run: Run) -> None:
    owner = app_owner(run.github.client(None, run.hooks))
    with run.lease.write() as connection:
        set_state(connection, "app_owner", owner)


def _list_installations(run: Run) -> Done:
    if not run.settings.credentials.is_app:  # left from when the service ran as an App
        return Done()
    with suppress(Gone):
        _note_app_owner(run)  # it may have been renamed, or be another App by now
    started = time.time()
    with run.lease.database.read() as connection:
        unlisted = set(connection.scalars(select(installations.c.id))) - {NO_INSTALLATION}
        previous = float(get_state(connection, "discovered_at") or started)
    for page in run.client.pages("/app/installations"):
        for each in page.json():
            unlisted.discard(each["id"])
            login = (each.get("account") or {}).get("login", "")
            if not is_served(run, login):
                log.info("an installation is not served: %s", NOT_SERVED, extra={"owner": login})
                continue
            with run.lease.write() as connection:
                _note_installation(connection, each, previous)
    for installation_id in unlisted:
        # A list that changes while it is paged can skip an entry, so ask before deleting.
        run.github.forget_token(installation_id)
        try:
            run.github.authorization(installation_id)
        except Refused:
            continue
        except Gone:
            with run.lease.write() as connection:
                forget_installation(connection, installation_id)
    return Done(lambda connection: set_state(connection, "discovered_at", started))


def _note_installation(connection: Connection, installation: Json, previous: float) -> None:
    listed_at = (
        connection.scalar(select(installations.c.listed_at).filter_by(id=installation["id"])) or previous
    )
    # Adding a repository updates the installation. When in doubt, the later time risks only silence.
    listed_at = max(listed_at, *(seconds_of(installation.get(name)) for name in ("created_at", "updated_at")))
    suspended = installation.get("suspended_at") is not None
    if not suspended:
        submit(
            connection,
            LIST_REPOSITORIES,
            number=installation["id"],
            installation_id=installation["id"],
            wake=False,
        )
    put(connection, installations, id=installation["id"], suspended=suspended, listed_at=listed_at)


def _list_repositories(run: Run) -> Done:
    if not run.settings.credentials.is_app:
        return Done()
    lease, started = run.lease, time.time()
    this = installations.c.id == lease.installation_id
    with lease.database.read() as connection:
        known = select(repositories.c.id, repositories.c.name).filter_by(
            installation_id=lease.installation_id
        )
        unlisted = {row.id: row.name for row in connection.execute(known)}
        since = connection.scalar(select(installations.c.listed_at).where(this)) or started
    for page in run.client.pages("/installation/repositories"):
        with lease.write() as connection:
            for each in sorted(page.json()["repositories"], key=lambda each: each["id"]):
                is_new = unlisted.pop(each["id"], None) is None
                lock_repository(connection, each["id"])
                if is_forgotten(connection, each["id"]):
                    continue
                remember_repository(
                    connection,
                    each["id"],
                    each["full_name"],
                    installation_id=lease.installation_id,
                    watched_since=since,
                )
                if is_new:
                    submit(connection, CATCH_UP, each["id"], wake=False)
    for repository_id, name in unlisted.items():
        locate(run, repository_id, name)
    return Done(
        lambda connection: connection.execute(update(installations).where(this).values(listed_at=started))
    )


def locate(run: Run, repository_id: int, name: str) -> None:
    """Look up which installation has a repository, and forget the repository if none does."""
    try:
        installation_id = run.github.client_for(name).installation_id
    except Gone:
        log.warning("the App is not installed on a repository, so it is forgotten", extra={"forgotten": name})
        installation_id = None
    with run.lease.write() as connection:
        if installation_id is None:
            forget_repository(connection, repository_id)
        elif lock_repository(connection, repository_id):
            remember_repository(connection, repository_id, name, installation_id=installation_id)


def _schedule(connection: Connection, due: Round) -> None:
    if not due.settings.credentials.is_app:
        return
    discovered_at = get_state(connection, "discovered_at")
    if discovered_at is None:  # the App's first start: nothing earlier counts as missed
        set_state(connection, "discovered_at", time.time())
    if discovered_at is None or float(discovered_at) <= due.listed_before:
        submit(connection, LIST_INSTALLATIONS, wake=False)


LIST_INSTALLATIONS = Kind("list-installations", _list_installations, schedule=_schedule)
LIST_REPOSITORIES = Kind("list-repositories", _list_repositories)
