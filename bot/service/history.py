"""A repository's history as the service keeps it: the index in the database, and the label models."""

import logging
from functools import lru_cache
from pathlib import Path

from bot.evidence.report import Report
from bot.history.labels.model import BadModel, LabelModel
from bot.history.recall import Recalled
from bot.history.related.entry import index_entry
from bot.issue import Issue
from bot.service.index import related_to, store_entry
from bot.service.queue.leases import Lease

log = logging.getLogger(__name__)


class DatabaseHistory:
    def __init__(self, lease: Lease, models_dir: Path | None) -> None:
        self._lease, self._models_dir = lease, models_dir

    def recall(self, issue: Issue, report: Report) -> Recalled:
        entry = index_entry(issue, report.best.diagnosis)
        related = related_to(self._lease.database, self._lease.repository_id, entry)
        return Recalled(related, self._learned_labels(issue))

    def index(self, issue: Issue, report: Report) -> None:
        entry = index_entry(issue, report.best.diagnosis)
        state_at = issue.updated_at.timestamp() if issue.updated_at else 0
        with self._lease.write() as connection:
            store_entry(connection, self._lease.repository_id, entry, state_at)

    def _learned_labels(self, issue: Issue) -> tuple[str, ...]:
        if self._models_dir is None:
            return ()
        for name in (issue.repository, issue.repository.lower()):
            path = self._models_dir / f"{name}.npz"
            if path.is_file():
                model = _load_model(path, path.stat().st_mtime_ns)
                return tuple(model.labels_for(issue)) if model else ()
        return ()


@lru_cache(maxsize=16)
def _load_model(path: Path, _modified_ns: int) -> LabelModel | None:
    try:
        return LabelModel.load(path)
    except BadModel as error:
        log.error("a label model is not used", extra={"error": str(error)})
        return None
