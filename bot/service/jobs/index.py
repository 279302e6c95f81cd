"""Indexing an issue that triage does not diagnose: one that is not enrolled, or is skipped."""

from sqlalchemy import Connection

from bot.evidence.gather import gather
from bot.github.errors import Gone
from bot.github.issues import Issues
from bot.github.payloads import issue_from_json
from bot.history.related.entry import index_entry
from bot.service.index import store_entry
from bot.service.outcomes import follow_title
from bot.service.queue.kind import Done, Kind, Run


def _index(run: Run) -> Done:
    lease = run.lease
    try:
        data = Issues(run.client, lease.repository, lease.repository_id).get(lease.number)
    except Gone:
        return Done()
    issue = issue_from_json(data)
    if issue.is_pull_request:
        return Done()
    entry = index_entry(issue, gather(issue).best.diagnosis)
    state_at = issue.updated_at.timestamp() if issue.updated_at else 0

    def save(connection: Connection) -> None:
        store_entry(connection, lease.repository_id, entry, state_at)
        follow_title(connection, lease, issue)

    return Done(save)


INDEX = Kind("index", _index)
