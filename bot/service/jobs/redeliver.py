"""Asking GitHub to send again the deliveries of an App that did not reach us, oldest first."""

import time
from contextlib import suppress

from sqlalchemy import Connection, select

from bot.github.errors import Gone, Refused
from bot.github.payloads import Json, seconds_of
from bot.service.db.state import get_state, set_state
from bot.service.db.tables import deliveries
from bot.service.handlers.events import HANDLERS
from bot.service.jobs.catch_up import OVERLAP_SECONDS
from bot.service.queue.jobs import submit
from bot.service.queue.kind import Done, Kind, Round, Run

_REDELIVERIES_PER_RUN = 200
# GitHub allows 180 such requests a minute.
_REDELIVERY_INTERVAL_SECONDS = 0.4


def _redeliver(run: Run) -> Done:
    if not run.settings.credentials.is_app:  # left from when the service ran as an App
        return Done()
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
            if each["event"] in HANDLERS
            and each["status_code"] not in (200, 202, 400, 413)
            and connection.scalar(select(deliveries.c.id).where(deliveries.c.guid == guid)) is None
        ]


def _schedule(connection: Connection, due: Round) -> None:
    if not due.settings.credentials.is_app:
        return
    checked_at = get_state(connection, "deliveries_checked_at")
    if checked_at is None:  # the App's first start: nothing earlier counts as missed
        set_state(connection, "deliveries_checked_at", time.time())
    elif float(checked_at) <= due.checked_before:
        submit(connection, REDELIVER, wake=False)


REDELIVER = Kind("redeliver", _redeliver, schedule=_schedule)
