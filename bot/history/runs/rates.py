"""How often tests, jobs and runners fail and flake."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from bot.history.runs.ledger import Ledger, Result

# A runner stands out if chance would give it so many failures less often than this, among all the runners.
_BY_CHANCE = 0.05
_MIN_FAILURES = 3


@dataclass(frozen=True, slots=True)
class Rate:
    name: str
    # How often it ran. For a test, that is how often the jobs ran in which it has failed.
    runs: int
    failures: int
    # The failures after which the job passed on the same commit.
    flakes: int

    @property
    def flake_rate(self) -> float:
        return self.flakes / self.runs

    @property
    def failure_rate(self) -> float:
        return self.failures / self.runs


@dataclass(frozen=True, slots=True)
class SuspectRunner:
    name: str
    # These count only the jobs that other runners ran too.
    runs: int
    failures: int
    # How many would have failed at the rates that the same jobs have on the other runners.
    expected: float


@dataclass(frozen=True, slots=True)
class Rates:
    """Each list has the flakiest first, and leaves out what never failed."""

    tests: list[Rate]
    jobs: list[Rate]
    runners: list[Rate]
    suspect_runners: list[SuspectRunner]


def rates_of(ledger: Ledger) -> Rates:
    results = list(ledger.results())

    def rates(name_of: Callable[[Result], str]) -> list[Rate]:
        runs = Counter(map(name_of, results))
        failures = Counter(name_of(each) for each in results if each.job.failed)
        flakes = Counter(name_of(each) for each in results if each.job.failed and ledger.passed_later(each))
        return _sorted(
            [Rate(name, runs[name], count, flakes[name]) for name, count in failures.items() if name]
        )

    return Rates(
        _test_rates(ledger, results),
        rates(lambda each: f"{each.run.workflow} / {each.job.name}"),
        rates(lambda each: each.job.runner),
        _suspect_runners(results),
    )


def _sorted(rates: list[Rate]) -> list[Rate]:
    return sorted(rates, key=lambda each: (-each.flake_rate, -each.failures, each.name))


def _test_rates(ledger: Ledger, results: list[Result]) -> list[Rate]:
    runs, hits = Counter(each.place for each in results), defaultdict(list)
    for each in results:
        for test in each.cause.tests if each.job.cause else ():
            hits[test].append(each)
    return _sorted(
        [
            Rate(
                test,
                sum(runs[place] for place in {hit.place for hit in own}),
                len(own),
                sum(map(ledger.passed_later, own)),
            )
            for test, own in hits.items()
        ]
    )


def _suspect_runners(results: list[Result]) -> list[SuspectRunner]:
    """A runner is compared job by job, so that it is not blamed for being given the broken ones."""
    runs = Counter((each.job.runner, each.place) for each in results if each.job.runner)
    failures = Counter((each.job.runner, each.place) for each in results if each.job.failed)
    all_runs = Counter(each.place for each in results if each.job.runner)
    all_failures = Counter(each.place for each in results if each.job.runner and each.job.failed)
    shares = defaultdict(list)
    for (runner, place), count in runs.items():
        if elsewhere := all_runs[place] - count:
            own = failures[runner, place]
            # With few runs elsewhere, the job's rate on all runners fills in.
            rate = (all_failures[place] - own + all_failures[place] / all_runs[place]) / (elsewhere + 1)
            shares[runner].append((count, own, count * rate))
    runners = (
        SuspectRunner(name, sum(n for n, _, _ in own), sum(n for _, n, _ in own), sum(n for _, _, n in own))
        for name, own in shares.items()
    )
    suspects = [
        each
        for each in runners
        if each.failures >= max(_MIN_FAILURES, 2 * each.expected) and _chance(each) * len(shares) < _BY_CHANCE
    ]
    return sorted(suspects, key=lambda each: each.expected - each.failures)


def _chance(runner: SuspectRunner) -> float:
    """Chernoff's bound on the chance of so many failures, where fewer are expected."""
    seen, expected = runner.failures / runner.runs, runner.expected / runner.runs
    pairs = ((seen, expected), (1 - seen, 1 - expected))
    return math.exp(-runner.runs * sum(share * math.log(share / usual) for share, usual in pairs if share))
