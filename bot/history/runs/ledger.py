"""The failures that a set of runs shows, each with its hits and its issues."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bot.workflow import DAY_SECONDS, Cause, JobResult, WorkflowRun
from classifiers.identity import Identity, group, same_failure

# A failure has stopped once so many passes in a row would have had less than this chance while it lasted.
_STOPPED_CHANCE = 0.05
MIN_PASSES = 5


@dataclass(frozen=True, slots=True)
class TrackedIssue:
    """An issue, and the failures that it describes. A stored format: add only optional fields."""

    number: int
    identities: tuple[Identity, ...] = ()
    created_at: float = 0
    # None while it is open.
    closed_at: float | None = None
    # A maintainer closed it as not planned or as a duplicate, or removed it, so it is not to be filed again.
    declined: bool = False
    # We opened it, perhaps for a run in which nearly everything failed.
    ours: bool = False
    outage: bool = False
    # A maintainer said that our match is wrong.
    disowned: bool = False
    # Of the title and body that the identities were read from.
    digest: str = ""
    # The first hit, which may have been pruned since, and the latest run that hit it while it was open.
    first_seen: float | None = None
    last_run: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    """One job of one run."""

    run: WorkflowRun
    job: JobResult

    @property
    def place(self) -> tuple[str, str]:
        """What makes it the same job in another run."""
        return self.run.file, self.job.name

    @property
    def order(self) -> tuple[float, int, int]:
        return *self.run.order, self.job.attempt

    @property
    def url(self) -> str:
        return self.run.job_url(self.job)

    @property
    def cause(self) -> Cause:
        return self.run.causes[self.job.cause or ""]


def recent_hits(hits: Sequence[Result], now: float) -> tuple[int, ...]:
    """How many there were in the last day, week and month."""
    return tuple(sum(hit.job.at > now - days * DAY_SECONDS for hit in hits) for days in (1, 7, 30))


@dataclass(frozen=True, eq=False)
class Failure:
    ledger: "Ledger" = field(repr=False)
    # Oldest first. A fork's jobs are never among them.
    hits: tuple[Result, ...]

    @property
    def key(self) -> str:
        return self.hits[0].job.cause or ""

    @property
    def example(self) -> Result:
        """A job of the latest run that shows it, on the default branch if there is one."""
        hits = self.default_hits or self.hits
        latest = [hit for hit in hits if hit.run is hits[-1].run]
        # A run keeps one job's lines for each cause.
        return next((hit for hit in latest if hit.job.line == hit.cause.line), latest[0])

    @property
    def cause(self) -> Cause:
        return self.example.cause

    @cached_property
    def identities(self) -> tuple[Identity, ...]:
        return tuple(dict.fromkeys(hit.cause.identity for hit in self.hits))

    @cached_property
    def default_hits(self) -> tuple[Result, ...]:
        return tuple(hit for hit in self.hits if hit.run.origin == "default")

    @cached_property
    def flaky_hits(self) -> tuple[Result, ...]:
        return tuple(filter(self.ledger.passed_later, self.hits))

    @property
    def first_seen(self) -> float:
        return min(hit.job.at for hit in self.hits)

    @property
    def last_seen(self) -> float:
        return max(hit.job.at for hit in self.hits)

    @property
    def state(self) -> Literal["failing", "flaky", "passing", "stopped", "on branches"]:
        """`passing` is too short a time to call it stopped. `on branches` means never on the default one."""
        if self.stopped_after:
            return "stopped"
        if self.flaky_hits:
            return "flaky"
        return "failing" if self.current_hits else "passing" if self.default_hits else "on branches"

    @property
    def has_recurred(self) -> bool:
        return len({hit.run.id for hit in self.hits}) > 1

    @cached_property
    def current_hits(self) -> tuple[Result, ...]:
        """Those that are the last word of their job on the default branch."""
        return tuple(
            hit for hit in self.default_hits if self.ledger.on_default(hit.place)[-1].order == hit.order
        )

    @cached_property
    def streak(self) -> tuple[Result | None, Result] | None:
        """The last good and the first bad result on the default branch, of the job that went bad first."""
        streaks = []
        for last in self.current_hits or self.default_hits[-1:]:
            results = self.ledger.on_default(last.place)
            good = next((r for r in reversed(results) if r.order < last.order and not r.job.failed), None)
            since = (hit for hit in self.default_hits if good is None or hit.order > good.order)
            streaks.append((good, next(hit for hit in since if hit.place == last.place)))
        return min(streaks, key=lambda each: (each[1].order, each[0] is None), default=None)

    @cached_property
    def stopped_after(self) -> int | None:
        """How many passes in a row showed that it has stopped, or None. The rarer it was, the more it takes."""
        hits = self.default_hits
        if not hits or self.current_hits:
            return None
        needed = MIN_PASSES
        for place in {hit.place for hit in hits}:
            own, results = [hit for hit in hits if hit.place == place], self.ledger.on_default(place)
            trials = sum(own[0].order <= each.order <= own[-1].order for each in results)
            # A failure that came once on a commit that also passed is as rare as all that job's runs show.
            if len(own) == 1 and self.flaky_hits:
                trials = sum(each.order <= own[-1].order for each in results)
            rate = len(own) / (trials + 1)
            enough = max(MIN_PASSES, math.ceil(math.log(_STOPPED_CHANCE) / math.log(1 - rate)))
            if sum(each.order > hits[-1].order and not each.job.failed for each in results) < enough:
                return None
            needed = max(needed, enough)
        return needed

    @cached_property
    def issues(self) -> tuple[TrackedIssue, ...]:
        """Those that describe it: its signature's tracking issue, and then the others, oldest first."""
        tracking = next((hit.cause.issue for hit in reversed(self.hits) if hit.cause.issue), None)
        return self.ledger.describing(self.identities, tracking)

    @property
    def open_issue(self) -> TrackedIssue | None:
        return next((each for each in self.issues if each.closed_at is None), None)


class Ledger:
    def __init__(self, runs: Iterable[WorkflowRun] = (), issues: Iterable[TrackedIssue] = ()) -> None:
        self.runs = sorted((run for run in runs if run.stage != "noted"), key=lambda run: run.order)
        self.issues = {each.number: each for each in issues}

    def results(self) -> Iterator[Result]:
        """Every job that the history learns from, oldest first."""
        for run in self.runs:
            if run.origin != "fork":
                yield from (Result(run, job) for job in sorted(run.jobs, key=lambda job: job.attempt))

    @cached_property
    def failures(self) -> list[Failure]:
        """Oldest first."""
        hits = [each for each in self._results if each.job.cause]
        groups = group([hit.cause.identity for hit in hits])
        return [Failure(self, tuple(hits[at] for at in places)) for places in groups]

    def on_default(self, place: tuple[str, str]) -> Sequence[Result]:
        """One job's results on the default branch, oldest first."""
        return self._on_default.get(place, ())

    def passed_later(self, result: Result) -> bool:
        """Whether the job then passed on the same commit, which is what flaky means."""
        return self._last_passes.get((result.place, result.run.commit), result.order) > result.order

    def alike(self, identity: Identity) -> list[Failure]:
        return [each for each in self.failures if any(same_failure(identity, own) for own in each.identities)]

    def describing(self, identities: Sequence[Identity], tracking: int | None) -> tuple[TrackedIssue, ...]:
        numbers = {
            number
            for identity in identities
            for key in identity.lookup_keys
            for number, described in self._described.get(key, ())
            if same_failure(identity, described)
        }
        ordered = dict.fromkeys(
            [*([tracking] if tracking in self.issues and tracking else []), *sorted(numbers)]
        )
        return tuple(self.issues[number] for number in ordered if not self.issues[number].disowned)

    @cached_property
    def _results(self) -> list[Result]:
        return list(self.results())

    @cached_property
    def _on_default(self) -> dict[tuple[str, str], list[Result]]:
        results = defaultdict(list)
        for each in self._results:
            # A log that was not read shows neither that a failure goes on, nor that it has ended.
            if each.run.origin == "default" and (each.job.cause or not each.job.failed):
                results[each.place].append(each)
        return results

    @cached_property
    def _last_passes(self) -> dict[tuple[tuple[str, str], str], tuple[float, int, int]]:
        return {(each.place, each.run.commit): each.order for each in self._results if not each.job.failed}

    @cached_property
    def _described(self) -> dict[str, list[tuple[int, Identity]]]:
        described = defaultdict(list)
        for issue in self.issues.values():
            for identity in issue.identities:
                for key in identity.lookup_keys:
                    described[key].append((issue.number, identity))
        return described
