"""What a pull request's author is told: which failures are theirs to look at, and which are not."""

from collections import defaultdict
from collections.abc import Sequence

from bot.history.runs.ledger import Failure, Ledger, Result
from bot.planning.runs.issue_text import summary
from bot.planning.runs.tally import amount, job_link, moment
from bot.planning.wording import as_written, listed, shorten
from bot.workflow import DAY_SECONDS, WorkflowRun
from classifiers.identity import group
from classifiers.text.markdown import code_block, code_span

_MAX_FAILURES = 10
_MAX_JOBS = 4
# For this long, a failure that was mended on the default branch may still be in a branch that started earlier.
_LATELY_SECONDS = 7 * DAY_SECONDS
# A job that has not run there for this long was probably renamed or removed.
_STALE_SECONDS = 14 * DAY_SECONDS


def runs_of_pull(ledger: Ledger, number: int) -> list[WorkflowRun]:
    """Each workflow's latest run, for the latest commit that has any."""
    runs = [run for run in ledger.runs if number in run.pulls]
    current = [run for run in runs if run.commit == runs[-1].commit]
    # A run that was called off says nothing against one that was not.
    return list(
        {run.file: run for run in sorted(current, key=lambda run: run.conclusion != "cancelled")}.values()
    )


def write_pull_comment(ledger: Ledger, runs: Sequence[WorkflowRun], now: float) -> tuple[str, bool] | None:
    """Return the text and whether it is worth a first comment, or None if the runs have shown nothing."""
    commit = code_span(runs[0].commit[:10])
    failed = [Result(run, job) for run in runs for job in run.latest_jobs if job.failed]
    if not failed:
        passed = all(run.conclusion == "success" for run in runs)
        return (f"All watched runs that have finished pass at {commit}.", False) if passed else None
    read = [each for each in failed if each.job.cause]
    sections = defaultdict(list)
    for places in group([each.cause.identity for each in read]):
        hits = [read[at] for at in places]
        heading, note = _standing(ledger, hits, now)
        sections[heading].append(_new(hits, note) if heading == _NEW else _old(hits, note))
    counts = ", ".join(
        f"{len(sections[each])} {each[0].lower()}{each[1:]}" for each in _HEADINGS if sections[each]
    )
    parts = [
        f"**{amount(len(failed), 'job')} failed at {commit}**" + (f". Failures: {counts}." if counts else "")
    ]
    for heading in _HEADINGS:
        if entries := sections[heading]:
            more = [f"And {len(entries) - _MAX_FAILURES} more."] if len(entries) > _MAX_FAILURES else []
            parts += [
                f"### {heading}",
                ("\n\n" if heading == _NEW else "\n").join(entries[:_MAX_FAILURES]),
                *more,
            ]
    if unread := [each for each in failed if not each.job.cause]:
        parts.append(f"Could not read {_jobs(unread)}: {unread[0].job.unread}.")
    parts.append(
        "<sub>Automatic triage by buildmedic. It can be wrong. This comment updates as runs finish.</sub>"
    )
    return "\n\n".join(parts), bool(read)


_HEADINGS = _NEW, _KNOWN, _FLAKY = "New", "Already failing on the default branch", "Flaky"


def _standing(ledger: Ledger, hits: Sequence[Result], now: float) -> tuple[str, str]:
    """A failure is excused only if every test in it is, since a known one must not hide another."""
    identities = list(dict.fromkeys(hit.cause.identity for hit in hits))
    alike = [each for identity in identities for each in ledger.alike(identity) if not each.stopped_after]
    issues = ledger.describing(identities, hits[0].cause.issue)
    tracked = next((f"See #{each.number}." for each in issues if each.closed_at is None), "")
    tests = {test for identity in identities for test in identity.tests}
    note = ""
    for heading, shown in (
        (_FLAKY, [hit for each in alike for hit in each.flaky_hits]),
        (_KNOWN, [hit for each in alike for hit in each.current_hits if hit.job.at > now - _STALE_SECONDS]),
    ):
        extra = tests - {test for hit in shown for test in hit.cause.identity.tests}
        if shown and not extra:
            where = (
                "It failed before, and then passed unchanged, in"
                if heading == _FLAKY
                else "It fails there in"
            )
            return heading, f"{where} {job_link(shown[-1])}. {tracked}"
        if shown:
            note = f"Some of these tests are known to fail, but not {listed(sorted(extra))}."
    return _NEW, f"{note or _mended(alike, now)} {tracked}"


def _mended(alike: Sequence[Failure], now: float) -> str:
    at = max((hit.job.at for each in alike for hit in each.default_hits), default=0)
    if at < now - _LATELY_SECONDS:
        return ""
    return f"The default branch had it until {moment(at)}, so updating this branch may mend it."


def _new(hits: Sequence[Result], note: str) -> str:
    first = next((hit for hit in hits if hit.job.line == hit.cause.line), hits[0])
    cause, others = first.cause, [hit for hit in hits if hit is not first]
    if not cause.text:
        return f"The log of {_jobs(hits)} shows no error. {note}".strip()
    lead = f"**{as_written(cause.title)}**, at line" if cause.title else "At line"
    after = (
        f"Failing tests: {listed(cause.tests, 10)}." if cause.tests else "",
        f"Also in {_jobs(others)}." if others else "",
        note.strip(),
    )
    quote = f"{lead} {cause.line:,} of {job_link(first)}:\n\n{code_block(shorten(cause.text))}"
    return f"{quote}\n\n{' '.join(filter(None, after))}".strip()


def _old(hits: Sequence[Result], note: str) -> str:
    return f"- {as_written(summary(hits[0].cause, hits[0].job.name))}, in {_jobs(hits)}. {note}".strip()


def _jobs(hits: Sequence[Result]) -> str:
    more = f" and {len(hits) - _MAX_JOBS} more" if len(hits) > _MAX_JOBS else ""
    return ", ".join(map(job_link, hits[:_MAX_JOBS])) + more
