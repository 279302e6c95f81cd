"""Storing a delivery durably before it is answered."""

import threading
import time
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from bot.service.db.database import Database, cause_of, insert_if_absent
from bot.service.db.tables import deliveries
from bot.service.notices import Notice
from bot.service.queue.housekeeping import catch_up_now
from bot.settings import ServiceSettings


class NotStored(Exception):
    pass


@dataclass(slots=True)
class _Batch:
    rows: list[dict[str, Any]] = field(default_factory=list)
    ended: threading.Event = field(default_factory=threading.Event)
    # Cleared only by a commit.
    fault: str | None = "the write did not finish"


class Inbox:
    """Deliveries that arrive while one commit waits for the disk share the next commit."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # Whatever was sent before this process started is missed too.
        self._has_missed = True
        self._open = _Batch()
        self._joining = threading.Lock()
        self._committing = threading.Lock()
        self._insert = insert_if_absent(database, deliveries)

    def store(self, guid: str, notice: Notice) -> None:
        """Return once the delivery is on disk. A repeated one is stored once."""
        row = {
            "guid": guid,
            "event": notice.event,
            "received_at": time.time(),
            "notice": notice.model_dump_json(exclude_none=True),
        }
        with self._joining:
            batch = self._open
            batch.rows.append(row)
            is_first = len(batch.rows) == 1
        if is_first:
            self._commit(batch)
        batch.ended.wait()
        if batch.fault:
            self._has_missed = True
            raise NotStored(batch.fault)

    def make_up_for_missed(self, settings: ServiceSettings) -> None:
        """Call this regularly. It starts a round of catching up once the database takes writes again."""
        if self._has_missed:
            self._has_missed = False
            try:
                catch_up_now(self._database, settings)
            except SQLAlchemyError:
                self._has_missed = True

    def _commit(self, batch: _Batch) -> None:
        try:
            with self._committing:
                with self._joining:
                    self._open = _Batch()
                with self._database.append() as connection:
                    connection.execute(self._insert, batch.rows)
            batch.fault = None
        except SQLAlchemyError as error:
            batch.fault = cause_of(error)
        finally:
            batch.ended.set()
