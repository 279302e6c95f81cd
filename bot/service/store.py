"""Triage's storage, on the database. Every write happens under the calling thread's lease."""

import logging
import time
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from sqlalchemy import ColumnElement, func, select

from bot.evidence.report import Report
from bot.history.labels.model import BadModel, LabelModel
from bot.history.related.entry import index_entry
from bot.issue import Issue, RelatedIssue
from bot.repository.stored import StoredFiles
from bot.service import enrolment
from bot.service.db.database import put
from bot.service.db.tables import issues, repository_files
from bot.service.index import related_to, store_entry
from bot.service.queue.leases import current_lease
from bot.triage.store import Record
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact

log = logging.getLogger(__name__)


class DatabaseStore:
    def __init__(self, models_dir: Path | None) -> None:
        self._models_dir = models_dir

    def load_record(self, repository_id: int, number: int) -> Record | None:
        with current_lease.get().database.read() as connection:
            return enrolment.load_record(connection, repository_id, number)

    def save_record(self, repository_id: int, number: int, record: Record) -> None:
        with current_lease.get().write() as connection:
            enrolment.save_record(connection, repository_id, number, record)

    def load_files(self, repository_id: int) -> StoredFiles | None:
        with current_lease.get().database.read() as connection:
            stored = connection.scalar(
                select(repository_files.c.files).filter_by(repository_id=repository_id)
            )
        return StoredFiles.from_json(stored) if stored else None

    def save_files(self, repository_id: int, files: StoredFiles) -> None:
        faults = [printable(redact(str(fault)))[:500] for fault in files.faults]
        with current_lease.get().write() as connection:
            put(
                connection,
                repository_files,
                repository_id=repository_id,
                files=files.to_json(),
                faults=faults or None,
            )

    def claim_comment(self, repository_id: int, number: int, per_hour: int) -> bool:
        others = select(func.count()).where(_commented_this_hour(repository_id), issues.c.number != number)
        with current_lease.get().write() as connection:
            if (connection.scalar(others) or 0) < per_hour:
                put(connection, issues, repository_id=repository_id, number=number, commented_at=time.time())
                return True
            oldest = connection.scalar(
                select(func.min(issues.c.commented_at)).where(_commented_this_hour(repository_id))
            )
        if oldest is not None:
            current_lease.get().wanted_again_at.append(oldest + 3600)
        return False

    def related_issues(self, issue: Issue, report: Report) -> Sequence[RelatedIssue]:
        lease, entry = current_lease.get(), index_entry(issue, report.best.diagnosis)
        with lease.write() as connection:
            store_entry(
                connection,
                lease.repository_id,
                entry,
                issue.updated_at.timestamp() if issue.updated_at else 0,
            )
        return related_to(lease.database, lease.repository_id, entry)

    def learned_labels(self, issue: Issue, report: Report) -> Sequence[str]:
        if self._models_dir is None:
            return ()
        for name in (issue.repository, issue.repository.lower()):
            path = self._models_dir / f"{name}.npz"
            if path.is_file():
                model = _load_model(path, path.stat().st_mtime_ns)
                return model.labels_for(issue) if model else ()
        return ()


def _commented_this_hour(repository_id: int) -> ColumnElement[bool]:
    return (issues.c.repository_id == repository_id) & (issues.c.commented_at > time.time() - 3600)


@lru_cache(maxsize=16)
def _load_model(path: Path, _modified_ns: int) -> LabelModel | None:
    try:
        return LabelModel.load(path)
    except BadModel as error:
        log.error("a label model is not used", extra={"error": str(error)})
        return None
