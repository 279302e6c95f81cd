"""Reading a repository's past runs into a folder, and replaying what watching them would have done."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.batch.connection import Connection
from bot.batch.files import staged
from bot.evidence.watched import DOWNLOAD_FAILED
from bot.github.payloads import Json, format_time
from bot.history.runs.ledger import Ledger, TrackedIssue
from bot.history.runs.store import RUN_JSON, TransientRunStore
from bot.planning.runs.filing import Filing, plan_filings
from bot.planning.runs.issue_text import tracked
from bot.repository.settings import RunSettings
from bot.workflow import WorkflowRun
from classifiers.identity import IDENTITY_VERSION

# GitHub gives no more of a filtered list, so a longer one is asked for in parts.
_MAX_LISTED = 1000
_MAX_REPLAYED_MOMENTS = 200


class FolderStore(TransientRunStore):
    """Each run is a file, replaced whole, so that an interruption loses at most one log."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def restore(self, run: WorkflowRun) -> WorkflowRun:
        """Return the run with all that was read of it before."""
        with suppress(FileNotFoundError, ValueError):
            saved = RUN_JSON.validate_json(self._path(run).read_bytes())
            # A download that failed may succeed now.
            jobs = tuple(job for job in saved.jobs if job.unread != DOWNLOAD_FAILED)
            is_whole = saved.attempt >= run.attempt and jobs == saved.jobs
            run = saved if is_whole else replace(run, jobs=jobs, causes=saved.causes)
        return run

    def save_run(self, run: WorkflowRun) -> None:
        super().save_run(run)
        with staged(self._folder) as draft:
            (draft / self._path(run).name).write_bytes(RUN_JSON.dump_json(run, exclude_defaults=True))

    def _path(self, run: WorkflowRun) -> Path:
        return self._folder / f"{run.id}-v{IDENTITY_VERSION}.json"


def list_past_runs(
    connection: Connection, first: int, last: int, advance: Callable[[int], None]
) -> Iterator[Json]:
    """The runs that were created between these seconds, both included, and have ended."""
    issues, retry = connection.issues, connection.retry
    created = "..".join(format_time(datetime.fromtimestamp(each, UTC)) for each in (first, last))
    query = {"status": "completed", "created": created, "per_page": 100}
    page = retry(lambda: issues.client.request("GET", f"{issues.path}/actions/runs", query=query))
    if page.json().get("total_count", 0) > _MAX_LISTED and first < last:
        middle = (first + last) // 2
        yield from list_past_runs(connection, first, middle, advance)
        yield from list_past_runs(connection, middle + 1, last, advance)
        return
    while True:
        yield from (runs := page.json()["workflow_runs"])
        advance(len(runs))
        if not (url := page.next_url):
            return
        page = retry(partial(issues.client.request, "GET", url))


@dataclass(frozen=True, slots=True)
class WouldFile:
    at: float
    filing: Filing


def replay(
    runs: Sequence[WorkflowRun], issues: Sequence[TrackedIssue], settings: RunSettings
) -> list[WouldFile]:
    """The issues that `open_issues` would have opened, had nobody closed them."""
    moments = sorted({job.at for run in runs if run.origin == "default" for job in run.jobs if job.cause})
    step = 1 + len(moments) // _MAX_REPLAYED_MOMENTS
    opened: list[TrackedIssue] = []
    filed = []
    for now in (*moments[::step], *moments[-1:], time.time()):
        then = (_as_of(each, now) for each in issues if each.created_at <= now)
        ledger = Ledger(filter(None, (_until(run, now) for run in runs)), (*then, *opened))
        for filing in plan_filings(ledger, replace(settings, open_issues=True), now):
            if not filing.waits:
                opened.append(replace(tracked(filing), number=-1 - len(opened), created_at=now))
                filed.append(WouldFile(now, filing))
    return filed


def _as_of(issue: TrackedIssue, now: float) -> TrackedIssue:
    return replace(issue, closed_at=None, declined=False) if (issue.closed_at or 0) > now else issue


def _until(run: WorkflowRun, now: float) -> WorkflowRun | None:
    if run.finished_at <= now:
        return run
    jobs = tuple(job for job in run.jobs if job.at <= now)
    return replace(run, jobs=jobs) if jobs else None
