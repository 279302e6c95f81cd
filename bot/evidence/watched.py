"""Gathering a watched run: its jobs, and the cause in each failed one's log."""

import re
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Any

from bot.evidence.archives import unpack
from bot.evidence.download import allow_list, download
from bot.evidence.gather import Diagnoser
from bot.evidence.limits import Limits, Unreachable, Unreadable
from bot.evidence.reader import ONE_LOG_AT_A_TIME
from bot.evidence.report import Source
from bot.evidence.runs import FAILED, RunJob, list_jobs, ran_out_of_time, read_job_log
from bot.github.client import Client
from bot.github.errors import Gone, PassingFault, Refused
from bot.github.payloads import Json, seconds_of
from bot.settings import read_settings
from bot.workflow import Cause, JobResult, Origin, WorkflowRun
from classifiers.diagnosis import Diagnosis
from classifiers.identity import Identity, identify
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact

DOWNLOAD_FAILED = "the download failed"
PAST_THE_LIMITS = "the run is past the limits of what is read"
_MAX_TESTS = 20
# A run that is called off cancels every job, so few are asked whether they ran out of time instead.
_MAX_MERELY_CANCELLED = 3
_ENDINGS = ("success", "failure", "timed_out", "cancelled")
# These run on the default branch, but what they build is chosen by whoever wrote a comment.
_STRANGERS_EVENTS = ("issue_comment", "issues", "discussion", "discussion_comment")
_ONE_JOB_RUNNER = re.compile(r"GitHub Actions \d+|Hosted Agent|(?P<pool>.+)-[a-z0-9]{5}-runner-[a-z0-9]{5}")


def run_from_json(
    data: Json, repository_id: int, default_branch: str, workflow: Json | None = None
) -> WorkflowRun | None:
    """From an event, which also describes the `workflow`, or from a list of runs. Raise ValueError if it is no run.

    None unless it has ended, and its jobs may have run.
    """
    try:
        # With `run-name`, a run's own name may be a title, where its workflow's is what the settings give.
        named = {key: value for key in ("name", "path") if (value := (workflow or {}).get(key))}
        run = _run({**data, **named}, repository_id, default_branch)
    except (KeyError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError("it is not a run") from error
    if run and not (0 < run.id < 2**63 and 0 < run.attempt < 2**31 and all(0 < n < 2**63 for n in run.pulls)):
        raise ValueError("it is not a run")
    return run


def _run(data: Json, repository_id: int, default_branch: str) -> WorkflowRun | None:
    if data.get("status", "completed") != "completed" or data.get("conclusion") not in _ENDINGS:
        return None
    event, branch, head = (
        data.get("event") or "",
        data.get("head_branch") or "",
        data.get("head_repository") or {},
    )
    is_proposal = event.startswith("pull_request")
    origin: Origin = "default" if branch == default_branch and not is_proposal else "branch"
    if head.get("id", None if is_proposal else repository_id) != repository_id or event in _STRANGERS_EVENTS:
        origin = "fork"
    pulls = (
        int(each["number"])
        for each in (data.get("pull_requests") or () if is_proposal else ())
        # The list also has other repositories' pull requests from the same branch.
        if ((each.get("base") or {}).get("repo") or {}).get("id", repository_id) == repository_id
    )
    file = _plain((data.get("path") or "").partition("@")[0].rpartition("/")[2])
    finished_at = seconds_of(data.get("updated_at")) or time.time()
    return WorkflowRun(
        id=int(data["id"]),
        workflow=_plain(data.get("name") or "") or file,
        file=file or _plain(data.get("name") or ""),
        commit=re.sub(r"\W", "", data["head_sha"])[:64],
        url=printable(data["html_url"]),
        origin=origin,
        conclusion=data["conclusion"],
        created_at=seconds_of(data.get("created_at")) or finished_at,
        finished_at=finished_at,
        started_at=seconds_of(data.get("run_started_at")),
        attempt=int(data.get("run_attempt") or 1),
        number=int(data.get("run_number") or 0),
        workflow_id=int(data.get("workflow_id") or 0),
        branch=_plain(branch),
        head=printable(f"{head.get('full_name', '').partition('/')[0]}:{branch}")[:300]
        if is_proposal
        else "",
        pulls=tuple(islice(pulls, 5)),
    )


@dataclass(frozen=True, slots=True)
class RunReader:
    """It reads only the repository's own runs, so a log never reaches readers who could not open it."""

    client: Client
    repository: str
    diagnoser: Diagnoser
    # How many readings of the run may find one log out of reach, before it counts as unread.
    tries: int = 3
    limits: Limits = field(default_factory=Limits)

    def read(self, run: WorkflowRun) -> Iterator[WorkflowRun]:
        """Yield the run after each log, so that the caller can save it or stop. The last is at the stage `read`.

        It stays `noted` if a log is out of reach and may be tried again. Jobs that it holds are not read again.
        """
        known = {job.id: job for job in run.jobs if job.failed}
        listed = self._list(run)
        timed_out = self._timed_out([job for job in listed if job.conclusion == "cancelled"], known)
        # A job that fails in a run that passes was allowed to.
        allowed = run.attempt if run.conclusion == "success" else 0
        failed = [job for job in listed if job.conclusion in FAILED and job.attempt != allowed] + timed_out
        ended = [job for job in listed if job.conclusion == "success"] + failed
        results = {job.id: known.get(job.id) or _result(run, job) for job in ended}
        waiting = [job for job in _varied(failed) if not (results[job.id].cause or results[job.id].unread)]
        for count, job in enumerate(waiting, len(failed) - len(waiting)):
            limits, started = self.limits, time.monotonic()
            if (
                count >= limits.run_logs
                or run.bytes_read >= limits.run_bytes
                or run.seconds_read >= limits.run_seconds
            ):
                results[job.id] = replace(results[job.id], unread=PAST_THE_LIMITS)
                continue
            run, results[job.id] = self._read_job(run, job, results[job.id])
            run = replace(
                run, jobs=tuple(results.values()), seconds_read=run.seconds_read + time.monotonic() - started
            )
            yield run
        if any(not (results[job.id].cause or results[job.id].unread) for job in failed):
            return
        followers = _followers(failed, results, run.causes)
        yield replace(
            run, jobs=tuple(job for job in results.values() if job.id not in followers), stage="read"
        )

    def _list(self, run: WorkflowRun) -> list[RunJob]:
        try:
            listed = list_jobs(self.client, self.repository, run.id)
            if listed and run.attempt not in {job.attempt for job in listed}:
                listed += list_jobs(self.client, self.repository, run.id, run.attempt)
        except Gone:  # the run was deleted, unless this raises because we have lost access
            self.client.get(f"/repos/{self.repository}")
            return []
        first: dict[object, RunJob] = {}
        for job in sorted(listed, key=lambda job: (job.attempt, job.id)):
            # A rerun lists the jobs that it did not run again, with new ids and their old times.
            is_old = job.completed_at and (
                job.attempt < run.attempt or job.completed_at.timestamp() < run.started_at
            )
            same = (job.name, job.started_at, job.completed_at, job.conclusion)
            if job.attempt <= run.attempt and not (
                is_old and first.setdefault(same, job).attempt < job.attempt
            ):
                first.setdefault(job.id, job)
        return [job for key, job in first.items() if key == job.id]

    def _timed_out(self, cancelled: Sequence[RunJob], known: Mapping[int, JobResult]) -> list[RunJob]:
        found, misses = [], 0
        ran = (job for job in cancelled if job.has_steps)
        for job in islice(sorted(ran, key=_seconds_taken, reverse=True), self.limits.run_logs):
            if job.id in known or (misses < _MAX_MERELY_CANCELLED and ran_out_of_time(self.client, job)):
                found.append(job)
            else:
                misses += 1
        return found

    def _read_job(self, run: WorkflowRun, job: RunJob, result: JobResult) -> tuple[WorkflowRun, JobResult]:
        allowed = allow_list(self.client.github.credentials, read_settings())
        fetch = partial(download, allowed=allowed, limits=self.limits, trusted=True)
        try:
            with read_job_log(self.client, job, fetch) as file, ONE_LOG_AT_A_TIME:
                _, data = next(unpack(file, self.limits), ("", b""))
                diagnosis = self.diagnoser.source(Source("job", job.name), data).diagnosis
        except (Unreachable, PassingFault):
            misses = result.misses + 1
            return run, replace(result, misses=misses, unread=DOWNLOAD_FAILED if misses >= self.tries else "")
        except Unreadable as error:
            return run, replace(result, unread=str(error))
        cause = cause_of(diagnosis, result.name, result.step)
        key = cause.identity.key or ""
        run = replace(run, causes={key: cause, **run.causes}, bytes_read=run.bytes_read + len(data))
        return run, replace(result, cause=key, line=cause.line)


def ended_runs(listed: Iterable[Json], repository_id: int, default_branch: str) -> Iterator[WorkflowRun]:
    """One odd entry must not cost the rest of a list."""
    for each in listed:
        with suppress(ValueError):
            if run := run_from_json(each, repository_id, default_branch):
                yield run


def list_runs(client: Client, path: str, **query: Any) -> Iterator[Json]:
    """Newest first. Without the permission to read Actions there are none."""
    try:
        yield from client.items(path, key="workflow_runs", follow=False, **query)
    except (Gone, Refused) as error:
        if error.status == 401:
            raise


def cause_of(diagnosis: Diagnosis, job: str, step: str) -> Cause:
    """Where a log names nothing, the failure is known by its job and step, and so is no other job's."""
    finding, identity = diagnosis.cause, identify(diagnosis, job=job, step=step)
    if identity is None or identity.key is None:
        subject = " / ".join(filter(None, (job, step))) or "a job"
        identity = Identity(identity.error if identity else "failed", False, subject=subject)
    if finding is None:
        return Cause(identity, "", "ci-infrastructure")
    return Cause(
        identity,
        finding.text,
        finding.category,
        finding.line,
        round(finding.confidence, 3),
        finding.context,
        tuple(test.name for test in diagnosis.tests[:_MAX_TESTS]),
        diagnosis.environment,
        finding.category_sure and not finding.cascade,
        finding.signature,
        None if finding.broad else finding.title,
        None if finding.builtin else finding.fix,
        finding.labels,
        finding.issue,
    )


def _plain(text: str) -> str:
    return printable(redact(text[:1000]))[:200]


def _result(run: WorkflowRun, job: RunJob) -> JobResult:
    at, failed = run.finished_at, job.conclusion != "success"
    if job.attempt < run.attempt and job.completed_at:
        at = min(max(job.completed_at.timestamp(), run.created_at), at)
    runner = job.runner
    if (found := _ONE_JOB_RUNNER.fullmatch(runner[:200])) or not runner:
        runner = (found and found["pool"]) or ", ".join(job.runner_labels)
    step = _plain(job.step[1]) if job.step and failed else ""
    return JobResult(job.id, _plain(job.name), at, _plain(runner), job.attempt, failed, step)


def _seconds_taken(job: RunJob) -> float:
    return (job.completed_at - job.started_at).total_seconds() if job.completed_at and job.started_at else 0


def _varied(jobs: Sequence[RunJob]) -> list[RunJob]:
    """One of each matrix and failed step first, so that a limit leaves no kind of failure unread."""
    seen: Counter[object] = Counter()

    def turn(job: RunJob) -> int:
        kind = re.sub(r"\(.*|\d+", "", job.name), job.step and job.step[1]
        seen[kind] += 1
        return seen[kind]

    return sorted(jobs, key=turn)


def _followers(
    failed: Sequence[RunJob], results: Mapping[int, JobResult], causes: Mapping[str, Cause]
) -> set[int]:
    """Jobs such as `all-green`, which start after a failure and end at once, with no error of their own."""
    vague = [job for job in failed if (key := results[job.id].cause) and causes[key].is_vague]
    ends = [(job.attempt, job.completed_at) for job in failed if job.completed_at and job not in vague]
    return {
        job.id
        for job in vague
        if _seconds_taken(job) < 60
        and any(attempt == job.attempt and job.started_at and end < job.started_at for attempt, end in ends)
    }
