"""Huey, on its own storage for the service's kind of database. A message holds only a job's id."""

import logging
import sqlite3
from typing import Any

from huey import Huey, PostgresHuey, SqliteHuey
from huey.serializer import SignedSerializer

from bot.service.db.database import WAIT_SECONDS, Database, create_private
from bot.service.db.state import take_turn
from bot.settings import ServiceSettings


def open_huey(database: Database, settings: ServiceSettings) -> Huey:
    # Messages are pickles. Signed, they give someone who can write to the database no way to our credentials.
    secret = settings.credentials.token or settings.credentials.private_key or "no credentials"
    options: dict[str, Any] = {"results": False, "serializer": SignedSerializer("".join(secret.split()))}
    logging.getLogger("huey.consumer.Worker").addFilter(_is_no_outage)
    # Workers that start together must not create Huey's tables together.
    with database.write() as connection:
        take_turn(connection, "huey")
        if database.is_sqlite:
            # A file of its own, since Huey would not take turns with the webhook at SQLite's one write lock.
            create_private(path := f"{database}.queue")
            return SqliteHuey("buildmedic", filename=path, timeout=WAIT_SECONDS, **options)
        # Waiting for notifications would take a further connection for every thread.
        return PostgresHuey("buildmedic", connection=lambda: _connect(database), blocking=False, **options)


def storage_errors(database: Database) -> type[Exception]:
    """What Huey's storage raises, as it uses the database's driver directly."""
    error: type[Exception] = database.engine.dialect.loaded_dbapi.Error
    return error


def _connect(database: Database) -> Any:
    """A connection with the same address and timeouts as ours, for Huey to keep."""
    pooled = database.engine.raw_connection()
    connection = pooled.driver_connection
    pooled.detach()
    return connection


def _is_no_outage(record: logging.LogRecord) -> bool:
    """Every idle thread would report an outage several times a second. The worker reports it itself."""
    error = record.exc_info and record.exc_info[1]
    return type(error).__name__ not in (
        sqlite3.OperationalError.__name__,
        "ConnectionTimeout",
        "AdminShutdown",
    )
