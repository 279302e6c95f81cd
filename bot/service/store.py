"""Triage's storage, on the database. Every write happens under the job's lease."""

import time

from sqlalchemy import select

from bot.github.pacing import HOUR_SECONDS, hourly_turn
from bot.repository.stored import StoredFiles
from bot.service import enrolment, muting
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

    def muted_signatures(self, repository_id: int) -> frozenset[str]:
        with self._lease.database.read() as connection:
            return frozenset(each.signature for each in muting.muted_signatures(connection, repository_id))

    def unmute(self, repository_id: int, signature: str) -> bool:
        with self._lease.write() as connection:
            return muting.unmute(connection, repository_id, signature)

    def claim_comment(self, repository_id: int, number: int, per_hour: int) -> bool:
        others = select(issues.c.commented_at).where(
            issues.c.repository_id == repository_id,
            issues.c.number != number,
            issues.c.commented_at > time.time() - HOUR_SECONDS,
        )
        if per_hour <= 0:
            return False
        with self._lease.write() as connection:
            turn = hourly_turn(sorted(connection.scalars(others)), per_hour)
            if turn <= time.time():
                put(connection, issues, repository_id=repository_id, number=number, commented_at=time.time())
                return True
        self._lease.wanted_again_at.append(turn)
        return False
