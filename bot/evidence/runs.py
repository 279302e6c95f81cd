"""The failed jobs of a linked Actions run.

Our token may see more than the issue's readers can, so we read runs of the issue's own repository and of
public ones only.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from bot.evidence.download import MISSING
from bot.evidence.limits import Unreachable, Unreadable
from bot.evidence.links import Run
from bot.evidence.report import Diagnosed, Source
from bot.github.client import Client
from bot.github.errors import Gone, Refused
from bot.github.payloads import is_private
from bot.issue import Issue
from classifiers.identity import error_key

_MAX_LISTED_JOBS = 1_000


@dataclass(frozen=True, slots=True)
class FailedJob:
    source: Source
    log_path: str


def failed_jobs(client: Client, run: Run, issue: Issue) -> list[FailedJob]:
    """A run that passed, which people link for comparison, has none."""
    try:
        repository = _readable_repository(client, run, issue)
        jobs = _jobs(client, f"/repos/{repository}/actions", run)
    except (Gone, Refused):
        raise Unreadable(MISSING) from None
    failed = [job for job in jobs if job.get("conclusion") in ("failure", "timed_out")]
    if not failed and any(job.get("status", "completed") != "completed" for job in jobs):
        raise Unreachable("it is still running")
    # A later attempt that passed does not make the reported failure untrue.
    attempt = max((job.get("run_attempt", 1) for job in failed), default=1)
    return [
        FailedJob(_source(job, run), f"/repos/{repository}/actions/jobs/{job['id']}/logs")
        for job in failed
        if job.get("run_attempt", 1) == attempt
    ]


def log_address(client: Client, job: FailedJob) -> str:
    try:
        return client.redirect_target(job.log_path)
    except Gone as error:
        raise Unreadable("its log has expired" if error.status == 410 else "it has no log") from None
    except Refused:
        raise Unreadable("the bot may not read Actions logs") from None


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


def _readable_repository(client: Client, run: Run, issue: Issue) -> str:
    if run.repository.lower() == issue.repository.lower():
        return issue.repository
    data = client.get(f"/repos/{run.repository}")
    if not (is_private(data) is False or data["id"] == issue.repository_id):
        raise Unreadable(MISSING)  # the same words as for none at all, which give nothing away
    return str(data["full_name"])


def _jobs(client: Client, actions: str, run: Run) -> list[Any]:
    if run.job:
        return [client.get(f"{actions}/jobs/{run.job}", follow=False)]
    if run.attempt:
        listed = client.items(
            f"{actions}/runs/{run.id}/attempts/{run.attempt}/jobs", key="jobs", follow=False
        )
    else:
        listed = client.items(f"{actions}/runs/{run.id}/jobs", key="jobs", follow=False, filter="all")
    return list(islice(listed, _MAX_LISTED_JOBS))


def _source(job: Any, run: Run) -> Source:
    origin = urlsplit(run.source.url)._replace(path="").geturl()
    url = f"{origin}/{run.repository}/actions/runs/{job.get('run_id', run.id)}/job/{job['id']}"
    step = next((each for each in job.get("steps") or () if each.get("conclusion") == "failure"), None)
    if step is None:
        return replace(run.source, name=job["name"], url=url)
    return replace(run.source, name=job["name"], url=f"{url}#step:{step['number']}:1", step=step["name"])
