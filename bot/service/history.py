"""A repository's history as the service keeps it: the index in the database, and the label models."""

from pathlib import Path

from bot.evidence.report import Report
from bot.history.labels.model import counted_in
from bot.history.ownership import RECENT_ISSUES, is_teams_tracker
from bot.history.recall import Neighbours, Recalled
from bot.history.related.entry import index_entry
from bot.issue import Issue
from bot.service.index import entries_before, index_issue, neighbours_of, related_to
from bot.service.labels import learned_of, operators_model
from bot.service.queue.leases import Lease


class DatabaseHistory:
    def __init__(self, lease: Lease, models_dir: Path | None) -> None:
        self._lease, self._models_dir = lease, models_dir

    def recall(self, issue: Issue, report: Report, *, links: bool = True) -> Recalled:
        entry, lease = index_entry(issue, report), self._lease
        related = related_to(lease.database, lease.repository_id, entry) if links and entry.is_failure else ()
        habits, model = learned_of(lease.database, lease.repository_id)
        if given := operators_model(self._models_dir, issue.repository):
            learned = given.labels_for(issue)
        else:
            learned = model.labels_of(counted_in(entry)) if model else ()
        teams_tracker = entry.has_cause and is_teams_tracker(
            entries_before(lease.database, lease.repository_id, issue.number, RECENT_ISSUES)
        )
        return Recalled(related, learned, habits, teams_tracker)

    def neighbours(self, issue: Issue, report: Report) -> Neighbours | None:
        with self._lease.database.read() as connection:
            return neighbours_of(connection, self._lease.repository_id, index_entry(issue, report))

    def index(self, issue: Issue, report: Report) -> None:
        with self._lease.write() as connection:
            index_issue(connection, self._lease.repository_id, issue, report)
