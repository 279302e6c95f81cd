"""Opening SQLite or PostgreSQL, and the transactions that behave alike on both."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any, Self

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, Executable, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.service.db.sqlite_turns import Turns

# How long to wait for a lock. GitHub waits ten seconds for our answer to a delivery.
WAIT_SECONDS = 8
_ADVISORY_LOCK = 0x626D6564


class DatabaseUnavailable(Exception):
    """Says what is wrong and how to mend it, without the password."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        self._turns = Turns(engine, WAIT_SECONDS) if self.is_sqlite else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()
        if self._turns:
            self._turns.close()

    def __str__(self) -> str:
        return _describe(self.engine.url)

    def read(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that runs alone among all processes, so what it reads holds until it commits.

        Keep it short, and never call GitHub inside it.
        """
        with self._turns.transaction(urgent=False) if self._turns else self.engine.begin() as connection:
            if not self.is_sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
            yield connection

    def append(self) -> AbstractContextManager[Connection]:
        """A transaction that only inserts. It goes ahead of workers on SQLite, and beside them on PostgreSQL."""
        return self._turns.transaction(urgent=True) if self._turns else self.engine.begin()


def put(connection: Connection, table: Table, **values: Any) -> None:
    """Insert a row, or set these columns of the row that has its primary key."""
    connection.execute(_upsert(connection.dialect.name, table, tuple(values), adds=False), values)


def add_to(connection: Connection, table: Table, **values: Any) -> None:
    """Insert a row, or add to these columns of the row that has its primary key."""
    connection.execute(_upsert(connection.dialect.name, table, tuple(values), adds=True), values)


def insert_if_absent(database: Database, table: Table) -> Executable:
    return _upsert(database.engine.dialect.name, table, (), adds=False)


@cache  # building one takes longer than running it
def _upsert(dialect: str, table: Table, names: tuple[str, ...], *, adds: bool) -> Executable:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    changes = {
        name: table.c[name] + statement.excluded[name] if adds else statement.excluded[name]
        for name in names
        if not table.c[name].primary_key
    }
    if not changes:
        return statement.on_conflict_do_nothing()
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def open_database(url: str, *, create: bool = False) -> Database:
    """Connect, and bring the schema up to date. Any number of processes may do this at once."""
    engine = _engine(_parse(url), create)
    try:
        _migrate(engine)
        return Database(engine)
    except (DBAPIError, OSError) as error:
        fault = f"cannot use the database {_describe(engine.url)}: {cause_of(error)}"
    except CommandError:
        fault = f"the database {_describe(engine.url)} belongs to a newer buildmedic. Upgrade, or restore a backup."
    engine.dispose()
    raise DatabaseUnavailable(fault)


def cause_of(error: Exception) -> str:
    """The driver's own first line, without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _parse(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))
    raise DatabaseUnavailable(
        "BUILDMEDIC_DATABASE_URL must look like sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"
    )


def _describe(url: URL) -> str:
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def _engine(url: URL, create: bool) -> Engine:
    options: dict[str, Any] = {
        "hide_parameters": True,
        "pool_size": 10,
        "max_overflow": 64,
        "pool_timeout": WAIT_SECONDS,
    }
    if url.get_backend_name() == "postgresql":
        try:
            engine = create_engine(url, pool_pre_ping=True, connect_args=_POSTGRES_TIMEOUTS, **options)
        except ImportError:
            raise DatabaseUnavailable(
                "PostgreSQL needs its driver: install buildmedic with the [postgres] extra"
            ) from None
        event.listen(engine, "connect", _prepare_postgres)
        return engine
    if not create and not Path(str(url.database)).exists():
        raise DatabaseUnavailable(
            f"there is no database at {url.database}. "
            "Run this in the service's folder, or set BUILDMEDIC_DATABASE_URL."
        )
    engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS}, **options)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


_POSTGRES_TIMEOUTS = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": WAIT_SECONDS * 1000}


def _prepare_postgres(connection: Any, _: object) -> None:
    # A frozen process must not keep the write lock from the others.
    connection.execute("SET idle_in_transaction_session_timeout = '20s'")
    connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "bot.service.db:migrations")
    is_sqlite = engine.dialect.name == "sqlite"
    # SQLite changes to WAL outside any transaction, and fails at once if two processes try together.
    with (
        FileLock(f"{engine.url.database}.lock") if is_sqlite else nullcontext(),
        engine.begin() as connection,
    ):
        if is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
