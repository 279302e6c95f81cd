"""Opening SQLite or PostgreSQL, and the transactions that behave alike on both."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.service.db.sqlite_turns import Turns
from bot.service.db.tables import counters

# How long to wait for a lock. GitHub waits ten seconds for our answer to a delivery.
WAIT_SECONDS = 8
_MIGRATION_LOCK = 0x626D6564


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
        """A transaction. Keep it short, and never call GitHub inside it.

        On PostgreSQL, what it reads holds only under a lock; the package's docstring says which.
        """
        with self._turns.transaction(urgent=False) if self._turns else self.engine.begin() as connection:
            counts = connection.info["counts"] = defaultdict[tuple[str, str], float](float)
            yield connection
            # All workers add to the same few rows, so those are locked last, and always in one order.
            if rows := [
                {"name": name, "label": label, "value": counts[name, label]} for name, label in sorted(counts)
            ]:
                connection.execute(_upsert(connection.dialect.name, counters, ("value",), adds=True), rows)

    def erase_deleted(self) -> None:
        """Empty SQLite's write-ahead log, which keeps old copies of deleted rows. It gives way to any reader."""
        path = self.engine.url.database
        with suppress(sqlite3.OperationalError, FileNotFoundError):
            if self.is_sqlite and Path(f"{path}-wal").stat().st_size:
                with closing(sqlite3.connect(str(path), timeout=0.2)) as connection:
                    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def append(self) -> AbstractContextManager[Connection]:
        """A transaction that only inserts. It goes ahead of workers on SQLite, and beside them on PostgreSQL."""
        return self._turns.transaction(urgent=True) if self._turns else self.engine.begin()


def put(connection: Connection, table: Table, **values: Any) -> None:
    """Insert a row, or set these columns of the row that has its primary key."""
    connection.execute(_upsert(connection.dialect.name, table, tuple(values), adds=False), values)


def storable(text: str) -> str:
    """Neither database takes half of a surrogate pair, and PostgreSQL takes no NUL."""
    return text.encode(errors="replace").decode().replace("\0", "")


def insert_if_absent(database: Database | Connection, table: Table) -> Insert:
    return _upsert(database.engine.dialect.name, table, (), adds=False)


def keep_private(path: str) -> None:
    """Let only their owner read a SQLite file and those beside it. SQLite gives new ones the file's mode."""
    for suffix in ("", "-wal", "-shm", ".lock", ".turns"):
        with suppress(FileNotFoundError, PermissionError):
            Path(path + suffix).chmod(0o600)


def create_private(path: str) -> None:
    with suppress(FileExistsError):
        Path(path).touch(0o600, exist_ok=False)


@cache  # building one takes longer than running it
def _upsert(dialect: str, table: Table, names: tuple[str, ...], *, adds: bool) -> Insert:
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
        database = Database(engine)
        if database.is_sqlite:
            keep_private(str(database))
        return database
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
    # A frozen process must not keep its locks from the others.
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
    if is_sqlite:
        create_private(str(engine.url.database))
    # SQLite changes to WAL outside any transaction, and fails at once if two processes try together.
    with (
        FileLock(f"{engine.url.database}.lock", mode=0o600) if is_sqlite else nullcontext(),
        engine.begin() as connection,
    ):
        if is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
