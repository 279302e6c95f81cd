"""An App's own catching up: its installations, their repositories, and the deliveries that failed."""

import logging
import time
from contextlib import suppress

from sqlalchemy import Connection, select, update

from bot.github.errors import Gone, Refused
from bot.github.payloads import Json
from bot.service.catch_up import OVERLAP_SECONDS, seconds_of
from bot.service.db.database import put
from bot.service.db.state import get_state, set_state
from bot.service.db.tables import NO_INSTALLATION, deliveries, installations, repositories
from bot.service.enrolment import forget_installation, forget_repository, remember_repository
from bot.service.notices import USED_EVENTS
from bot.service.queue.jobs import Kind, submit
from bot.service.queue.run import Done, Run

log = logging.getLogger(__name__)

_REDELIVERIES_PER_RUN = 200
# GitHub allows 180 such requests a minute.
_REDELIVERY_INTERVAL_SECONDS = 0.4


def list_installations(run: Run) -> Done:
    started = time.time()
    with run.lease.database.read() as connection:
        unlisted = set(connection.scalars(select(installations.c.id))) - {NO_INSTALLATION}
        previous = float(get_state(connection, "discovered_at") or started)
    for page in run.client.pages("/app/installations"):
        with run.lease.write() as connection:
            for each in page.json():
                unlisted.discard(each["id"])
                if run.settings.allows((each.get("account") or {}).get("login", "")):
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
    put(connection, installations, id=installation["id"], suspended=suspended, listed_at=listed_at)
    if not suspended:
        submit(connection, Kind.LIST_REPOSITORIES, number=installation["id"], wake=False)


def list_repositories(run: Run) -> Done:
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
            for each in page.json()["repositories"]:
                is_new = unlisted.pop(each["id"], None) is None
                remember_repository(
                    connection,
                    each["id"],
                    each["full_name"],
                    installation_id=lease.installation_id,
                    watched_since=since,
                )
                if is_new:
                    submit(connection, Kind.CATCH_UP, each["id"], wake=False)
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
        else:
            remember_repository(connection, repository_id, name, installation_id=installation_id)


def redeliver(run: Run) -> Done:
    """Ask GitHub to send again what did not reach us, oldest first."""
    checked_at = time.time()
    failed = [] if run.settings.dry_run else _failed_deliveries(run)
    rest = failed[_REDELIVERIES_PER_RUN:]
    if rest:
        # A run ends with a whole second, so that the next one always gets further.
        last_second = seconds_of(rest[0]["delivered_at"])
        failed = [each for each in failed if seconds_of(each["delivered_at"]) <= last_second]
        checked_at = last_second + 1 + OVERLAP_SECONDS
    for each in failed:
        with suppress(Gone, Refused):  # it has become too old
            run.client.request("POST", f"/app/hook/deliveries/{each['id']}/attempts")
        time.sleep(_REDELIVERY_INTERVAL_SECONDS)
    return Done(
        lambda connection: set_state(connection, "deliveries_checked_at", checked_at),
        again_at=time.time() if rest else None,
    )


def _failed_deliveries(run: Run) -> list[Json]:
    with run.lease.database.read() as connection:
        since = float(get_state(connection, "deliveries_checked_at") or time.time()) - OVERLAP_SECONDS
    newest: dict[str, Json] = {}
    with suppress(Gone):  # the App has no webhook of its own
        for each in run.client.items("/app/hook/deliveries", status="failure"):
            if seconds_of(each["delivered_at"]) < since:
                break
            newest.setdefault(each["guid"], each)
    with run.lease.database.read() as connection:
        return [
            each
            for guid, each in reversed(newest.items())
            if each["event"] in USED_EVENTS
            and each["status_code"] not in (200, 202, 400, 413)
            and connection.scalar(select(deliveries.c.id).where(deliveries.c.guid == guid)) is None
        ]
