"""Triage from a GitHub Actions event, with no database and no queue."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from urllib.parse import quote

from bot.github.client import Client, GitHub
from bot.github.errors import Gone, Refused
from bot.github.payloads import Json, comment_from_json, format_time, issue_from_delivery, parse_time
from bot.github.retry import Retry
from bot.issue import Issue
from bot.planning.marker import our_comments
from bot.triage.job import Job, Outcome
from bot.triage.run import Triager
from bot.triage.store import TransientStore

# After this many attempts, a linked log that still cannot be fetched is named as unread.
_PATIENT_ATTEMPTS = 2


class _ActionStore(TransientStore):
    def __init__(self, client: Client, repository: str) -> None:
        super().__init__()
        self._client, self._repository = client, repository

    def claim_comment(self, repository_id: int, number: int, per_hour: int) -> bool:
        """Count on GitHub itself. Runs for different issues at the same moment can overshoot."""
        since = datetime.now(UTC) - timedelta(hours=1)
        listed = self._client.items(f"/repos/{self._repository}/issues/comments", since=format_time(since))
        recent = (each for each in map(comment_from_json, listed) if (each.created_at or since) >= since)
        return len(our_comments(Issue(comments=tuple(recent)), self._client.github.login())) < per_hour


def job_for(event_name: str, payload: Json) -> Job:
    issue = issue_from_delivery(payload)
    is_opened = event_name == "issues" and payload.get("action") == "opened"
    was_transferred = "old_issue" in (payload.get("changes") or {})
    return Job(issue.repository, issue.repository_id, issue.number, enrol=is_opened and not was_transferred)


def run_job(github: GitHub, job: Job, *, workflow_ref: str, dry_run: bool) -> Outcome:
    """`workflow_ref` is like `owner/name/.github/workflows/triage.yml@refs/heads/main`."""
    client = github.client_for(job.repository)
    triager, store = Triager(dry_run), _ActionStore(client, job.repository)

    attempts = count()

    def attempt() -> Outcome:
        will_retry = next(attempts) < _PATIENT_ATTEMPTS
        since = None if job.enrol else _workflow_added_at(client, job.repository, workflow_ref)
        return triager.triage(replace(job, enrol_since=since, will_retry=will_retry), client, store)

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
