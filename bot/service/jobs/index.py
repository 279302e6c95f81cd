"""Indexing an issue that triage does not diagnose: one that is not enrolled, or is skipped."""

from dataclasses import replace

from sqlalchemy import Connection

from bot.evidence.gather import Diagnoser, gather
from bot.github.errors import Gone
from bot.github.issues import Issues
from bot.github.payloads import issue_from_json
from bot.service.enrolment import forget_texts
from bot.service.index import index_issue
from bot.service.outcomes import follow_title
from bot.service.queue.kind import Done, Kind, Run
from bot.service.store import DatabaseStore


def _index(run: Run) -> Done:
    lease = run.lease
    issues = Issues(run.client, lease.repository, lease.repository_id)
    try:
        data = issues.get(lease.number)
    except Gone:
        return Done(lambda connection: forget_texts(connection, lease.repository_id, lease.number))
    issue = issue_from_json(data)
    if issue.is_pull_request:
        return Done()
    if data.get("comments") != 0:
        issue = replace(issue, comments=issues.comments(lease.number))
    rules = run.triager.rules.get(run.client, DatabaseStore(lease), lease.repository, lease.repository_id)
    follow = run.triager.follower.through(run.client, will_retry=run.will_retry)
    report = gather(issue, Diagnoser(rules.catalogue), follow)

    def save(connection: Connection) -> None:
        index_issue(connection, lease.repository_id, issue, report)
        follow_title(connection, lease, issue)

    return Done(save)


INDEX = Kind("index", _index)
