"""Which failures get an issue of their own."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.history.runs.ledger import Failure, Ledger, TrackedIssue
from bot.repository.settings import RunSettings
from bot.workflow import DAY_SECONDS, WorkflowRun

# A failure that has not been seen for this long is no news, as when its job was renamed.
_NEWS_SECONDS = 7 * DAY_SECONDS
# A run is an outage if it has this many failed jobs, and they are this share of those that ran.
_OUTAGE_JOBS, _OUTAGE_SHARE = 5, 0.8
# Up to this many failures of the code in such a run are still told apart.
_SEPARATE_FAILURES = 3
# For this long, an outage's issue also stands for the trouble in other runs.
_OUTAGE_SECONDS = DAY_SECONDS / 4


@dataclass(frozen=True, slots=True)
class Filing:
    # More than one only for an outage. The widest comes first.
    failures: tuple[Failure, ...]
    outage: bool = False
    # Why it must wait, if it must.
    waits: str | None = None

    @property
    def key(self) -> str:
        return self.failures[0].key

    @property
    def draft_key(self) -> str:
        return f"runs:{self.key}"

    @property
    def run(self) -> WorkflowRun:
        return self.failures[0].example.run


def plan_filings(
    ledger: Ledger, settings: RunSettings, now: float, rejected: Collection[str] = ()
) -> list[Filing]:
    """Return the issues to open, the most pressing first. `rejected` are the `draft_key`s that a reviewer refused."""
    if not settings.open_issues:
        return []
    by_run = defaultdict(list)
    for failure in sorted(ledger.failures, key=lambda each: -len(each.current_hits)):
        if reason_not_to_file(failure, now) in (None, _ONCE):
            by_run[failure.example.run.id].append(failure)
    ours = [each for each in ledger.issues.values() if each.ours and not each.disowned]
    outages = [each.created_at for each in ours if each.outage]
    filings = []
    for failures in sorted(by_run.values(), key=lambda each: each[0].example.order):
        run = failures[0].example.run
        own = [each for each in failures if not (each.cause.is_infrastructure or each.cause.is_vague)]
        is_wide = _is_outage(run)
        # Many errors at once have one cause, as have those of the machines. The code's few stand alone.
        shared = (
            failures if is_wide and len(own) > _SEPARATE_FAILURES else [f for f in failures if f not in own]
        )
        if any(abs(run.finished_at - at) < _OUTAGE_SECONDS for at in outages):
            failures = [each for each in failures if each not in shared]
        elif is_wide and sum(len(each.current_hits) for each in shared) >= _OUTAGE_JOBS:
            filings.append(Filing(tuple(shared), outage=True))
            outages.append(run.finished_at)
            failures = [each for each in failures if each not in shared]
        filings += [Filing((each,)) for each in failures if reason_not_to_file(each, now) is None]
    filings.sort(key=lambda each: (not each.outage, -len(each.failures[0].current_hits)))
    left = max(0, settings.max_issues_per_day - sum(each.created_at > now - DAY_SECONDS for each in ours))
    waits = f"the limit of {settings.max_issues_per_day} issues a day is reached"
    due = [each for each in filings if each.draft_key not in rejected]
    return [
        *due[:left],
        *(replace(each, waits=waits) for each in due[left:]),
        *(replace(each, waits="a reviewer rejected it") for each in filings if each.draft_key in rejected),
    ]


_ONCE = "it may be passing trouble, and has come only once"


def reason_not_to_file(failure: Failure, now: float) -> str | None:
    if issue := failure.open_issue:
        return f"#{issue.number} describes it"
    if not failure.default_hits:
        return "it has not hit the default branch"
    last = failure.default_hits[-1]
    if (closed := last_closed(failure)) and closed.declined:
        return f"a maintainer has decided on it in #{closed.number}"
    # A run that was under way when the issue was closed did not have the fix.
    if closed and (last.run.created_at < (closed.closed_at or 0) or last.run.id <= closed.last_run):
        return f"it has not come back since #{closed.number} was closed"
    if failure.stopped_after or last.job.at < now - _NEWS_SECONDS:
        return "it has stopped" if failure.stopped_after else "it has not been seen for a week"
    is_passing = failure.cause.is_infrastructure or failure.cause.is_vague or bool(failure.flaky_hits)
    if not (failure.current_hits or is_passing):
        return "its jobs no longer fail this way"
    return _ONCE if is_passing and not failure.has_recurred else None


def last_closed(failure: Failure) -> TrackedIssue | None:
    closed = (each for each in failure.issues if each.closed_at is not None)
    return max(closed, key=lambda each: (each.closed_at, each.declined), default=None)


def _is_outage(run: WorkflowRun) -> bool:
    jobs = run.latest_jobs
    return sum(job.failed for job in jobs) >= max(_OUTAGE_JOBS, _OUTAGE_SHARE * len(jobs))
