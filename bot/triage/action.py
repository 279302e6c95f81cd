"""Triage from a GitHub Actions event, with no database and no queue."""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from urllib.parse import quote

from bot.evidence.follow import NotYet
from bot.github.client import Client, GitHub
from bot.github.errors import Gone, Refused
from bot.github.issues import Issues
from bot.github.pacing import hourly_turn
from bot.github.payloads import Json, issue_from_delivery, parse_time
from bot.github.retry import Retry
from bot.history.related.search import SearchHistory
from bot.triage.commands import Trigger
from bot.triage.job import Job, Outcome
from bot.triage.run import Triager
from bot.triage.store import TransientStore, recent_comments

# After this many attempts, a linked log that still cannot be fetched is named as unread.
PATIENT_ATTEMPTS = 2


class ActionStore(TransientStore):
    def __init__(self, issues: Issues) -> None:
        super().__init__()
        self._issues = issues

    def claim_comment(self, repository_id: int, number: int, per_hour: int) -> bool:
        """Runs for different issues at the same moment can overshoot."""
        return hourly_turn(recent_comments(self._issues), per_hour) <= time.time()


def job_for(event_name: str, payload: Json) -> Job:
    issue = issue_from_delivery(payload)
    is_opened = event_name == "issues" and payload.get("action") == "opened"
    was_transferred = "old_issue" in (payload.get("changes") or {})
    created = issue.comments[0].id if issue.comments and payload.get("action") == "created" else None
    enrol = is_opened and not was_transferred
    return Job(issue.repository, issue.repository_id, issue.number, enrol=enrol, trigger=Trigger(created))


def run_job(github: GitHub, job: Job, *, workflow_ref: str, dry_run: bool) -> Outcome:
    """`workflow_ref` is like `owner/name/.github/workflows/triage.yml@refs/heads/main`."""
    client = github.client_for(job.repository)
    triager, store = Triager(dry_run), ActionStore(Issues(client, job.repository))

    history = SearchHistory(Issues(client, job.repository))
    attempts = count()

    def attempt() -> Outcome:
        will_retry = next(attempts) < PATIENT_ATTEMPTS
        since = None if job.enrol else _workflow_added_at(client, job.repository, workflow_ref)
        patient = replace(job, enrol_since=since, will_retry=will_retry)
        try:
            return triager.triage(patient, client, store, history)
        except NotYet:  # a linked job may run for hours, so it is named as unread
            return triager.triage(replace(patient, will_retry=False), client, store, history)

    # A runner is paid for by the minute, so a long rate limit fails the run.
    return Retry()(attempt)


def _workflow_added_at(client: Client, repository: str, workflow_ref: str) -> datetime | None:
    """This stands in for a record of enrolment, which an issue that earned no comment has nowhere to keep."""
    if file := workflow_ref.partition("@")[0].rpartition("/")[2]:
        with suppress(Gone, Refused):
            return parse_time(
                client.get(f"/repos/{repository}/actions/workflows/{quote(file)}")["created_at"]
            )
    return None
