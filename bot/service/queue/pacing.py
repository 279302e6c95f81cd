"""Spacing each installation's writes, through the database, so that all workers share one allowance."""

import time
from dataclasses import dataclass
from typing import Self

from sqlalchemy import Connection, insert, select, update

from bot.service.db.tables import installations, writes
from bot.service.queue.leases import Lease, Postponed
from bot.settings import ServiceSettings

# Postponing a job means reading its issue again, which is not worth it for a wait this short.
LONGEST_SLEEP_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Pacing:
    # GitHub asks for a second between writes, and allows 500 an hour.
    interval_seconds: float = 1
    writes_per_hour: int | None = 500

    @classmethod
    def of(cls, settings: ServiceSettings) -> Self:
        return cls(60 / settings.writes_per_minute, None) if settings.writes_per_minute else cls()

    @property
    def start_interval_seconds(self) -> float:
        return min(self.interval_seconds, 1)

    def await_turn(self, lease: Lease) -> None:
        """Return when the job may write. Raises `Postponed` rather than wait long, or `LeaseLost`."""
        with lease.write() as connection:
            now = time.time()
            blocked = select(installations.c.blocked_until).where(installations.c.id == lease.installation_id)
            turn = max(
                now, self._next_turn(connection, lease.installation_id), connection.scalar(blocked) or 0
            )
            if turn - now <= LONGEST_SLEEP_SECONDS:
                connection.execute(insert(writes), {"installation_id": lease.installation_id, "at": turn})
            self.allow_next_start(connection, lease.installation_id)
        if turn - now > LONGEST_SLEEP_SECONDS:
            raise Postponed(turn, "waiting for the installation's turn to write")
        time.sleep(max(0, turn - time.time()))

    def allow_next_start(self, connection: Connection, installation_id: int) -> None:
        """Let the installation's next job start as soon as it could write."""
        turn = self._next_turn(connection, installation_id)
        connection.execute(
            update(installations).where(installations.c.id == installation_id).values(paced_until=turn)
        )

    def _next_turn(self, connection: Connection, installation_id: int) -> float:
        latest = select(writes.c.at).where(writes.c.installation_id == installation_id)
        latest = latest.order_by(writes.c.at.desc()).limit(1)
        turn: float = (connection.scalar(latest) or 0) + self.interval_seconds
        if self.writes_per_hour:
            turn = max(turn, (connection.scalar(latest.offset(self.writes_per_hour - 1)) or 0) + 3600)
        return turn


def block(connection: Connection, installation_id: int, until: float) -> None:
    """Start none of the installation's jobs before GitHub's rate limit ends."""
    sooner = (installations.c.id == installation_id) & (installations.c.blocked_until < until)
    connection.execute(update(installations).where(sooner).values(blocked_until=until))
