"""The single values and counters that all processes share."""

from typing import Literal

from sqlalchemy import Connection, select

from bot.service.db.database import add_to, put
from bot.service.db.tables import counters, state

Name = Literal["login", "salt", "discovered_at", "deliveries_checked_at"]

LATENCY_BUCKETS_SECONDS = (0.5, 1, 2, 5, 10, 30, 60, 300, 1800, 3600)


def get_state(connection: Connection, name: Name) -> str | None:
    value: str | None = connection.scalar(select(state.c.value).where(state.c.name == name))
    return value


def set_state(connection: Connection, name: Name, value: object) -> None:
    put(connection, state, name=name, value=str(value))


def count(connection: Connection, name: str, label: str = "", amount: float = 1) -> None:
    add_to(connection, counters, name=name, label=label, value=amount)


def observe_latency(connection: Connection, seconds: float) -> None:
    bucket = next((str(bound) for bound in LATENCY_BUCKETS_SECONDS if seconds <= bound), "+Inf")
    count(connection, "latency", bucket)
    count(connection, "latency_sum", amount=max(seconds, 0))
