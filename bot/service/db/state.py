"""The single values, counters and named locks that all processes share."""

from typing import Literal

from sqlalchemy import Connection, select

from bot.service.db.database import put
from bot.service.db.tables import state

Name = Literal["login", "salt", "discovered_at", "deliveries_checked_at", "app_owner", "probe"]

LATENCY_BUCKETS_SECONDS = (0.5, 1, 2, 5, 10, 30, 60, 300, 1800, 3600)


def get_state(connection: Connection, name: Name) -> str | None:
    value: str | None = connection.scalar(select(state.c.value).where(state.c.name == name))
    return value


def set_state(connection: Connection, name: Name, value: object) -> None:
    put(connection, state, name=name, value=str(value))


def take_turn(connection: Connection, name: str) -> None:
    """Wait until no other transaction holds this name, and hold it until this one ends."""
    if connection.dialect.name != "sqlite":
        put(connection, state, name=f"turn:{name}", value="")


def count(connection: Connection, name: str, label: str = "", amount: float = 1) -> None:
    """Add to a counter as this transaction of `Database.write` ends."""
    connection.info["counts"][name, label] += amount


def observe_latency(connection: Connection, seconds: float) -> None:
    bucket = next((str(bound) for bound in LATENCY_BUCKETS_SECONDS if seconds <= bound), "+Inf")
    count(connection, "latency", bucket)
    count(connection, "latency_sum", amount=max(seconds, 0))
