"""The tally of a failure's hits, for the issue that describes it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.history.runs.ledger import Failure, Ledger, Result, TrackedIssue, recent_hits
from bot.planning.wording import link_target, listed, name, shorten
from bot.workflow import WorkflowRun
from classifiers.text.markdown import code_span

_MAX_NAMED = 8
_MAX_RUNS = 5


@dataclass(frozen=True, slots=True)
class Tally:
    # With what the tally has taught us of it.
    issue: TrackedIssue
    failures: tuple[Failure, ...]

    @property
    def hits(self) -> list[Result]:
        return sorted((hit for each in self.failures for hit in each.hits), key=lambda hit: hit.job.at)

    @property
    def is_news(self) -> bool:
        """An issue of ours already says all that its own run showed."""
        changed = any(each.flaky_hits or each.stopped_after for each in self.failures)
        return not self.issue.ours or changed or len({(hit.run.id, hit.job.attempt) for hit in self.hits}) > 1


def plan_tallies(ledger: Ledger) -> dict[int, Tally]:
    """One for each open issue that some failure belongs to."""
    by_number = defaultdict(list)
    for failure in ledger.failures:
        if issue := failure.open_issue:
            by_number[issue.number].append(failure)
    tallies = {}
    for number, failures in by_number.items():
        issue, first = ledger.issues[number], min(each.first_seen for each in failures)
        last_run = max(issue.last_run, *(hit.run.id for each in failures for hit in each.hits))
        issue = replace(issue, first_seen=min(first, issue.first_seen or first), last_run=last_run)
        tallies[number] = Tally(issue, tuple(failures))
    return tallies


def write_tally(tally: Tally, now: float) -> str:
    hits, failures = tally.hits, tally.failures
    runs = {hit.run.id: hit for hit in hits}
    cells = (
        *recent_hits(hits, now),
        moment(tally.issue.first_seen or hits[0].job.at),
        moment(hits[-1].job.at),
    )
    flaky = sum(len(each.flaky_hits) for each in failures)
    others = f" and {len(failures) - 1} more" if len(failures) > 1 else ""
    tests = list(dict.fromkeys(test for hit in reversed(hits) for test in hit.cause.tests))
    latest = sorted(runs.values(), key=lambda hit: (hit.job.at, hit.order), reverse=True)[:_MAX_RUNS]
    facts = {
        "Matched by": code_span(shorten(failures[0].cause.identity.text, 200)) + others,
        "Tests": listed(tests, _MAX_NAMED),
        "Jobs": counted(hit.job.name for hit in hits),
        "Runners": counted(hit.job.runner for hit in hits),
        "Flaky": flaky and f"after {flaky} of {amount(len(hits), 'hit')}, the job passed on the same commit",
        "Latest runs": ", ".join(run_link(hit.run, hit.url) for hit in latest),
    }
    return "\n\n".join(
        (
            _headline(failures, len(hits), len(runs)),
            "| Last day | Last week | Last month | First seen | Last seen |\n|---|---|---|---|---|\n"
            f"| {' | '.join(map(str, cells))} |",
            "\n".join(f"- {label}: {value}" for label, value in facts.items() if value),
            "<sub>Counted by buildmedic; a hit is one failed job. This comment updates without notifying anyone.</sub>",
        )
    )


def _headline(failures: Sequence[Failure], hits: int, runs: int) -> str:
    passes = [each.stopped_after for each in failures if each.default_hits]
    if passes and all(passes):
        jobs = {hit.place for each in failures for hit in each.default_hits}
        return (
            f"**This failure has stopped.** {'Its job has' if len(jobs) == 1 else 'Each of its jobs has'} since "
            f"passed at least {min(filter(None, passes))} times in a row on the default branch."
        )
    return f"**This failure has hit {amount(hits, 'job')} in {amount(runs, 'run')}**"


def amount(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def counted(names: Iterable[str]) -> str:
    """The commonest first, each with its count if that is above one."""
    counts = sorted(Counter(filter(None, names)).items(), key=lambda each: (-each[1], each[0]))
    text = ", ".join(name(each) + (f" ({count})" if count > 1 else "") for each, count in counts[:_MAX_NAMED])
    return text + (f" and {len(counts) - _MAX_NAMED} more" if len(counts) > _MAX_NAMED else "")


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d %H:%M UTC")


def run_link(run: WorkflowRun, url: str = "") -> str:
    return f"[{name(run.workflow)} run {run.number or run.id}]({link_target(url or run.url)})"


def job_link(result: Result) -> str:
    return f"[{name(result.job.name)}]({link_target(result.url)})"
