"""Fair turns at SQLite's one write lock.

SQLite's waiters sleep and poll, so a busy worker takes the lock back before the web process wakes.
Here a waiter first takes a second lock, the turnstile, which the last writer then has to queue for.
"""

import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

# The turnstile only orders writers, so one that cannot get it goes on without.
_TURNSTILE_SECONDS = 1


class Turns:
    def __init__(self, engine: Engine, wait_seconds: float) -> None:
        self._engine = engine
        self._wait_seconds = wait_seconds
        self._threads = threading.Lock()
        self._turnstile = Path(f"{engine.url.database}.turns").open("ab")  # noqa: SIM115

    def close(self) -> None:
        self._turnstile.close()

    @contextmanager
    def transaction(self, *, urgent: bool) -> Iterator[Connection]:
        """An urgent writer polls more often and keeps the turnstile, so a burst of deliveries goes first."""
        if not self._threads.acquire(timeout=self._wait_seconds):
            raise OperationalError(None, None, sqlite3.OperationalError("database is locked"))
        try:
            with ExitStack() as turnstile, self._engine.begin() as connection:
                turnstile.enter_context(_holding(self._turnstile, poll_seconds=0.001 if urgent else 0.01))
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                if not urgent:
                    turnstile.close()
                yield connection
        finally:
            self._threads.release()


@contextmanager
def _holding(file: IO[bytes], poll_seconds: float) -> Iterator[None]:
    """This is not `filelock`, whose dozen system calls each wait for the interpreter in a burst."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    deadline = time.monotonic() + _TURNSTILE_SECONDS
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            break
        time.sleep(poll_seconds)
    try:
        yield
    finally:
        fcntl.flock(file, fcntl.LOCK_UN)
