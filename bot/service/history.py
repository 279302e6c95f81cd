"""A repository's history as the service keeps it: the index in the database, and the label models."""

import logging
from functools import lru_cache
from pathlib import Path

from bot.evidence.report import Report
from bot.history.labels.model import BadModel, LabelModel
from bot.history.recall import Recalled
from bot.history.related.entry import index_entry
from bot.issue import Issue
from bot.service.index import index_issue, related_to
from bot.service.queue.leases import Lease

log = logging.getLogger(__name__)


class DatabaseHistory:
    def __init__(self, lease: Lease, models_dir: Path | None) -> None:
        self._lease, self._models_dir = lease, models_dir

    def recall(self, issue: Issue, report: Report, *, links: bool = True) -> Recalled:
        entry, lease = index_entry(issue, report), self._lease
        related = related_to(lease.database, lease.repository_id, entry) if links and entry.is_failure else ()
        return Recalled(related, self._learned_labels(issue))

    def index(self, issue: Issue, report: Report) -> None:
        with self._lease.write() as connection:
            index_issue(connection, self._lease.repository_id, issue, report)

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
