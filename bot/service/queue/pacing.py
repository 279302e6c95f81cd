"""Spacing each installation's writes, through the database, so that all workers share one allowance."""

import time
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from bot.github.errors import RateLimited
from bot.github.pacing import HOUR_SECONDS, Pace
from bot.github.retry import pause_after
from bot.service.db.tables import installations, writes
from bot.service.queue.leases import Lease, Postponed

# Postponing a job means reading its issue again, which is not worth it for a wait this short.
LONGEST_SLEEP_SECONDS = 3


def await_turn(lease: Lease, pace: Pace) -> None:
    """Return when the job may write. Raises `Postponed` rather than wait long, or `LeaseLost`."""
    # Background jobs leave the second half of the hour's writes to new issues.
    own = replace(pace, per_hour=pace.per_hour // 2) if lease.background and pace.per_hour else pace
    with lease.write() as connection:
        blocked_until, now = _lock(connection, lease.installation_id).blocked_until, time.time()
        turn = max(now, blocked_until, _next_turn(connection, lease.installation_id, own))
        if turn - now <= LONGEST_SLEEP_SECONDS:
            connection.execute(insert(writes), {"installation_id": lease.installation_id, "at": turn})
        allow_next_start(connection, lease.installation_id, pace)
    if turn - now > LONGEST_SLEEP_SECONDS:
        raise Postponed(turn, "waiting for the installation's turn to write")
    time.sleep(max(0, turn - time.time()))


def allow_next_start(connection: Connection, installation_id: int, pace: Pace) -> None:
    """Let the installation's next job start as soon as it could write."""
    turn = _next_turn(connection, installation_id, pace)
    connection.execute(update(installations).filter_by(id=installation_id).values(paced_until=turn))


def block(connection: Connection, installation_id: int, limit: RateLimited) -> tuple[float, int]:
    """Start none of the installation's jobs during a rate limit. Returns its end, and how many came in a row."""
    before, now = _lock(connection, installation_id), time.time()
    in_a_row = before.limits_hit if limit.secondary and now < before.blocked_until + HOUR_SECONDS else 0
    # Jobs that were running together meet the same limit.
    is_new = before.blocked_until <= now
    until = max(before.blocked_until, now + pause_after(limit, in_a_row if is_new else 0))
    in_a_row += is_new and limit.secondary
    connection.execute(
        update(installations).filter_by(id=installation_id).values(blocked_until=until, limits_hit=in_a_row)
    )
    return until, in_a_row


def _next_turn(connection: Connection, installation_id: int, pace: Pace) -> float:
    latest = select(writes.c.at).filter_by(installation_id=installation_id).order_by(writes.c.at.desc())
    return pace.next_turn(connection.scalars(latest.limit(pace.per_hour or 1)).all()[::-1])


def _lock(connection: Connection, installation_id: int) -> Row[Any]:
    return connection.execute(
        select(installations).filter_by(id=installation_id).with_for_update(key_share=True)
    ).one()
