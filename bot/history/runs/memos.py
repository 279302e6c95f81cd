"""What our issues and comments carry in a hidden line, so that it can be read back without a database.

A memo is believed only in a text of our own. It holds nothing that was not redacted.
"""

import base64
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.history.runs.ledger import Failure, TrackedIssue
from bot.issue import FILED_MARK
from bot.workflow import WorkflowRun

# A comment may have 65,536 characters.
MAX_MEMO_CHARS = 30_000
_MAX_UNPACKED_BYTES = 8 << 20
_MEMO = re.compile(r"(?m)^<!-- buildmedic:(?:failure|memo) v1 ([\w+/=]+) -->")


@dataclass(frozen=True, slots=True)
class Memo:
    """A stored format: add only optional fields."""

    issue: TrackedIssue | None = None
    # Oldest first, and with only the jobs that matter there.
    runs: tuple[WorkflowRun, ...] = ()


_JSON = TypeAdapter(Memo)


def write_memo(memo: Memo, *, opens_issue: bool = False) -> str:
    """The oldest runs give way if there is too much."""
    while True:
        packed = base64.b64encode(zlib.compress(_JSON.dump_json(memo, exclude_defaults=True), 9)).decode()
        if len(packed) <= MAX_MEMO_CHARS or not memo.runs:
            return f"{FILED_MARK if opens_issue else '<!-- buildmedic:memo'} v1 {packed} -->"
        memo = replace(memo, runs=memo.runs[1 + len(memo.runs) // 10 :])


def read_memo(text: str) -> Memo:
    try:
        packed = base64.b64decode(found[1]) if (found := _MEMO.search(text)) else b""
        return _JSON.validate_json(zlib.decompressobj().decompress(packed, _MAX_UNPACKED_BYTES))
    except (ValueError, zlib.error):
        return Memo()


def excerpt(failures: Sequence[Failure]) -> tuple[WorkflowRun, ...]:
    """The runs behind a tally: its hits, and its jobs' other results until it stopped."""
    kept = {hit.job.id for failure in failures for hit in failure.hits}
    for failure in failures:
        for place in {hit.place for hit in failure.default_hits}:
            first, last, passes = failure.default_hits[0].order, failure.default_hits[-1].order, 0
            for each in failure.ledger.on_default(place):
                if each.order > first and passes != failure.stopped_after:
                    kept.add(each.job.id)
                    passes += each.order > last and not each.job.failed
        flaky = {(hit.place, hit.run.commit) for hit in failure.flaky_hits}
        kept |= {each.job.id for each in failure.ledger.results() if (each.place, each.run.commit) in flaky}
    runs = (
        replace(run, jobs=tuple(job for job in run.jobs if job.id in kept)) for run in failures[0].ledger.runs
    )
    return tuple(lean(run) for run in runs if run.jobs)


def lean(run: WorkflowRun) -> WorkflowRun:
    """The run without what only a new issue needs, and without what differs from one reading to the next."""
    causes = {
        key: replace(each, context=(), facts={}, fix=None)
        for key, each in sorted(run.causes.items())
        if any(job.cause == key for job in run.jobs)
    }
    jobs = tuple(sorted(run.jobs, key=lambda job: job.id))
    return replace(run, jobs=jobs, causes=causes, stage="done", bytes_read=0, seconds_read=0)


def merged(runs: Iterable[WorkflowRun]) -> dict[int, WorkflowRun]:
    """Join the copies of each run. Where they differ, the later attempt counts, and then the earlier copy."""
    whole: dict[int, WorkflowRun] = {}
    for run in runs:
        first = whole.setdefault(run.id, run)
        jobs = {job.id: job for job in (*run.jobs, *first.jobs)}
        jobs |= {job.id: job for job in run.jobs if job.cause and not jobs[job.id].cause}
        base = run if run.attempt > first.attempt else first
        whole[run.id] = replace(base, jobs=tuple(jobs.values()), causes={**run.causes, **first.causes})
    return whole
