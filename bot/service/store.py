"""Triage's storage, on the database. Every write happens under the job's lease."""

import time

from sqlalchemy import ColumnElement, func, select

from bot.repository.stored import StoredFiles
from bot.service import enrolment
from bot.service.db.database import put
from bot.service.db.tables import issues, repository_files
from bot.service.queue.leases import Lease
from bot.triage.store import Record
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact


class DatabaseStore:
    def __init__(self, lease: Lease) -> None:
        self._lease = lease

    def load_record(self, repository_id: int, number: int) -> Record | None:
        with self._lease.database.read() as connection:
            return enrolment.load_record(connection, repository_id, number)

    def save_record(self, repository_id: int, number: int, record: Record) -> None:
        with self._lease.write() as connection:
            enrolment.save_record(connection, repository_id, number, record)

    def load_files(self, repository_id: int) -> StoredFiles | None:
        with self._lease.database.read() as connection:
            stored = connection.scalar(
                select(repository_files.c.files).filter_by(repository_id=repository_id)
            )
        return StoredFiles.from_json(stored) if stored else None

    def save_files(self, repository_id: int, files: StoredFiles) -> None:
        faults = [printable(redact(str(fault)))[:500] for fault in files.faults]
        with self._lease.write() as connection:
            put(
                connection,
                repository_files,
                repository_id=repository_id,
                files=files.to_json(),
                faults=faults or None,
            )

    def claim_comment(self, repository_id: int, number: int, per_hour: int) -> bool:
        others = select(func.count()).where(_commented_this_hour(repository_id), issues.c.number != number)
        with self._lease.write() as connection:
            if (connection.scalar(others) or 0) < per_hour:
                put(connection, issues, repository_id=repository_id, number=number, commented_at=time.time())
                return True
            oldest = connection.scalar(
                select(func.min(issues.c.commented_at)).where(_commented_this_hour(repository_id))
            )
        if oldest is not None:
            self._lease.wanted_again_at.append(oldest + 3600)
        return False


def _commented_this_hour(repository_id: int) -> ColumnElement[bool]:
    return (issues.c.repository_id == repository_id) & (issues.c.commented_at > time.time() - 3600)
