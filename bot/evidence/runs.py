"""The jobs of an Actions run: listing them, choosing those that broke it, and reading their logs."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from typing import IO, Any

from bot.evidence.download import MISSING
from bot.evidence.limits import Unreadable
from bot.evidence.report import Diagnosed, Source
from bot.github.client import Client
from bot.github.errors import Gone, Refused
from bot.github.payloads import parse_time
from classifiers.identity import error_key

_MAX_LISTED_JOBS = 1_000
_MAX_ANNOTATIONS = 50
FAILED = ("failure", "timed_out")
_NO_LOG, _EXPIRED = "it has no log", "its log has expired"


@dataclass(frozen=True, slots=True)
class RunJob:
    repository: str
    run_id: int
    id: int
    name: str
    attempt: int = 1
    # None until it has ended. A job that passes its `timeout-minutes` ends as `cancelled`.
    conclusion: str | None = None
    # The number and name of the step at which it failed or was stopped.
    step: tuple[int, str] | None = None
    has_steps: bool = True
    started_at: datetime | None = None
    completed_at: datetime | None = None
    runner: str = ""
    runner_labels: tuple[str, ...] = ()

    def source(self, web_url: str, post: int = 0) -> Source:
        url = f"{web_url}/{self.repository}/actions/runs/{self.run_id}/job/{self.id}"
        if self.step is None:
            return Source("job", self.name, url, post=post)
        return Source("job", self.name, f"{url}#step:{self.step[0]}:1", self.step[1], post=post)


def list_jobs(
    client: Client, repository: str, run_id: int | str, attempt: int | str | None = None
) -> list[RunJob]:
    """The jobs of one attempt, or else of all."""
    run = f"/repos/{repository}/actions/runs/{run_id}"
    if attempt:
        listed = client.items(f"{run}/attempts/{attempt}/jobs", key="jobs", follow=False)
    else:
        listed = client.items(f"{run}/jobs", key="jobs", follow=False, filter="all")
    return [_job(repository, each) for each in islice(listed, _MAX_LISTED_JOBS)]


def get_job(client: Client, repository: str, job_id: int | str) -> RunJob:
    return _job(repository, client.get(f"/repos/{repository}/actions/jobs/{job_id}", follow=False))


def broken_jobs(jobs: Sequence[RunJob]) -> list[RunJob]:
    """The jobs that failed or were stopped, in the last attempt that had any. A run that passed has none.

    A job that was cancelled after another had failed only followed it, and one without steps never ran.
    """
    failed = [job for job in jobs if job.conclusion in FAILED]
    stopped = [job for job in jobs if job.conclusion == "cancelled" and job.has_steps]
    # A later attempt that passed or was called off does not make the reported failure untrue.
    attempt = max((job.attempt for job in failed or stopped), default=1)
    failed, stopped = ([job for job in each if job.attempt == attempt] for each in (failed, stopped))
    return [job for job in stopped if all(_ended_before(job, other) for other in failed)] + failed


def read_job_log(client: Client, job: RunJob, fetch: Callable[[str], IO[bytes]]) -> IO[bytes]:
    """Return the job's log as a file for the caller to close, or raise Unreadable.

    `fetch` downloads an address into a file. Only a job's annotations say that it ran out of time or lost its
    runner, so they follow the log of a job that was stopped, and stand in for a log that is missing.
    """
    try:
        log = fetch(_log_address(client, job))
    except Unreadable as error:
        notes = _annotations(client, job) if str(error) in (MISSING, _NO_LOG, _EXPIRED) else b""
        # Where there once was a log, its last line is no substitute for it.
        if notes and not (str(error) == _EXPIRED and b"completed with exit code" in notes):
            return io.BytesIO(notes)
        raise
    try:
        if job.conclusion != "failure" and (notes := _annotations(client, job)):
            log.seek(0, io.SEEK_END)
            log.write(b"\n" + notes)
            log.seek(0)
    except BaseException:
        log.close()
        raise
    return log


def ran_out_of_time(client: Client, job: RunJob) -> bool:
    """Whether a cancelled job passed its time limit, and was not just called off."""
    return b"exceeded the maximum execution time" in _annotations(client, job)


def merge_alike(jobs: Sequence[Diagnosed]) -> list[Diagnosed]:
    """Keep one job for each error, the commonest error first, and name the others in it."""
    groups: dict[str, list[Diagnosed]] = {}
    for job in jobs:
        cause = job.diagnosis.cause
        groups.setdefault(error_key(cause).text if cause else job.source.url, []).append(job)
    return [
        replace(
            first,
            source=replace(first.source, alike=tuple(each.source.name for each in others)),
            credentials=tuple(sorted({kind for each in (first, *others) for kind in each.credentials})),
        )
        for first, *others in sorted(groups.values(), key=len, reverse=True)
    ]


def _job(repository: str, data: Any) -> RunJob:
    steps = data.get("steps") or ()
    stops = [each for ending in (*FAILED, "cancelled") for each in steps if each.get("conclusion") == ending]
    return RunJob(
        repository,
        data["run_id"],
        data["id"],
        data["name"],
        attempt=data.get("run_attempt", 1),
        conclusion=data.get("conclusion") if data.get("status", "completed") == "completed" else None,
        step=(stops[0]["number"], stops[0]["name"]) if stops else None,
        has_steps=bool(steps),
        started_at=parse_time(data.get("started_at") or data.get("created_at")),
        completed_at=parse_time(data.get("completed_at")),
        runner=data.get("runner_name") or "",
        runner_labels=tuple(data.get("labels") or ()),
    )


def _ended_before(job: RunJob, other: RunJob) -> bool:
    return bool(job.completed_at and other.completed_at and job.completed_at < other.completed_at)


def _log_address(client: Client, job: RunJob) -> str:
    try:
        return client.redirect_target(f"/repos/{job.repository}/actions/jobs/{job.id}/logs")
    except Gone as error:
        raise Unreadable(_EXPIRED if error.status == 410 else _NO_LOG) from None
    except Refused:
        raise Unreadable("the bot may not read Actions logs") from None


def _annotations(client: Client, job: RunJob) -> bytes:
    """The job's errors, as the runner writes them in a log. A job's id is also that of its check run."""
    listed = client.items(f"/repos/{job.repository}/check-runs/{job.id}/annotations", follow=False)
    try:
        errors = [each for each in islice(listed, _MAX_ANNOTATIONS) if each["annotation_level"] == "failure"]
    except (Gone, Refused):  # they need the Checks (read) permission, which is optional
        return b""
    return "".join(f"##[error]{each['message']}\n" for each in errors if each["message"]).encode(
        errors="replace"
    )
