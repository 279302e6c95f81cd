"""The title, body and labels of an issue for a failure."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.evidence.report import BELIEVED_CONFIDENCE, Diagnosed, Report, Source
from bot.history.recall import Recalled
from bot.history.runs.ledger import Failure, Result, TrackedIssue
from bot.issue import Issue
from bot.planning.actions import Plan
from bot.planning.plan import preview
from bot.planning.runs.filing import Filing, last_closed
from bot.planning.runs.tally import amount, job_link, moment, run_link
from bot.planning.wording import as_written, link_target, listed, name, numbered_lines, shorten
from bot.repository.settings import RepositorySettings
from bot.workflow import Cause, WorkflowRun
from classifiers.diagnosis import Diagnosis, FailedTest, Finding
from classifiers.text.markdown import code_block, code_span

_MAX_NAMED = 15
_MAX_IDENTITIES = 100
_TITLE_CHARS = 80
_SIGN_OFF = "<sub>Opened by buildmedic. If you close it as not planned, it will not be filed again.</sub>"
_ENDINGS = {"timed out": ("times out", "time out"), "crashed": ("crashes", "crash")}


def tracked(filing: Filing) -> TrackedIssue:
    """What there is to know of the issue before it has a number."""
    failures = filing.failures
    return TrackedIssue(
        0,
        tuple(each.cause.identity for each in failures[:_MAX_IDENTITIES]),
        ours=True,
        outage=filing.outage,
        first_seen=min(each.first_seen for each in failures),
        last_run=max(hit.run.id for each in failures for hit in each.hits),
    )


def write_title(filing: Filing) -> str:
    failure, run = filing.failures[0], filing.run
    if filing.outage:
        jobs = run.latest_jobs
        what = f"{sum(job.failed for job in jobs)} of {len(jobs)} jobs fail at once"
        what += f" with {_message(failure.cause)}" if len(filing.failures) == 1 and failure.cause.text else ""
    else:
        what = summary_of(failure)
    title = f"{shorten(run.workflow, 40)}: {what}{' (flaky)' if failure.flaky_hits else ''}"
    # A title is plain text, in which nothing else keeps a name from looking like a mention.
    return shorten(title, 200).replace("@", "@\u200b")


def summary_of(failure: Failure) -> str:
    return summary(failure.cause, failure.example.job.name)


def summary(cause: Cause, job: str) -> str:
    """What went wrong, in a few words."""
    identity = cause.identity
    one, many = _ENDINGS.get(identity.error, ("fails", "fail"))
    if tests := identity.tests:
        first = code_span(shorten(cause.tests[0] if len(cause.tests) == 1 else tests[0], _TITLE_CHARS))
        what = (
            f"{first} {one}"
            if len(tests) == 1
            else f"{first} and {amount(len(tests) - 1, 'other test')} {many}"
        )
        fuller = f"{what} with {_message(cause)}"
        return fuller if identity.specific and len(fuller) < 1.5 * _TITLE_CHARS else what
    if not identity.specific:
        return f"{code_span(shorten(identity.subject or job, _TITLE_CHARS))} {one}"
    # Most signatures' titles fit many errors, and leave out the name that tells them apart.
    says_enough = cause.title and ("`" in cause.title or cause.category in ("resources", "ci-infrastructure"))
    return (says_enough and cause.title) or _message(cause)


def _message(cause: Cause) -> str:
    """The line from where its normalised error begins, which leaves out times, places and folders."""
    start, text = re.match(r"[^\sN']*", cause.identity.error), cause.text.removeprefix("##[error]")
    found = re.search(rf"(?<![\w\[]){re.escape(start[0] if start else '')}", text)
    text = re.sub(
        r"(?i)^.*?\(\d+,\d+\): (?=error)|^(?:fatal )?error: ", "", text[found.start() if found else 0 :]
    )
    text = " ".join(re.sub(r"(?<![\w:/])(?:/[\w.+@-]+){2,}/", "", text).split())
    if len(text) > _TITLE_CHARS:
        whole_words = text[:_TITLE_CHARS].rpartition(" ")[0]
        text = (whole_words if len(whole_words) > _TITLE_CHARS // 2 else text[:_TITLE_CHARS]) + "…"
    return code_span(text)


def write_body(filing: Filing, footer: str | None = None) -> str:
    failure, run = filing.failures[0], filing.run
    hits = [hit for each in filing.failures for hit in _latest_hits(each)]
    fails = "fails now and then" if failure.flaky_hits else "fails" if failure.current_hits else "has failed"
    parts = [f"{name(run.workflow)} {fails} on {name(run.branch)}, most recently in {run_link(run)}."]
    if closed := last_closed(failure):
        parts[0] += (
            f" This failure is back: #{closed.number} was closed on {moment(closed.closed_at or 0)[:10]}."
        )
    if filing.outage:
        parts.append(
            "Nearly every job failed, which points to one cause, so this issue stands for all of them."
        )
    parts += _cause(failure) if len(filing.failures) == 1 else _causes(filing.failures)
    parts += ["### Jobs", "\n".join(_jobs(hits, run))]
    parts += ["### When it began", "\n".join(_beginning(failure))]
    return "\n\n".join(filter(None, [*parts, footer, _SIGN_OFF]))


def _latest_hits(failure: Failure) -> list[Result]:
    return list({hit.place: hit for hit in failure.current_hits or failure.default_hits}.values())


def _cause(failure: Failure) -> Iterator[str]:
    cause, example = failure.cause, failure.example
    step = f", step {name(example.job.step)}" if example.job.step else ""
    yield (
        "### Cause" if cause.confidence >= BELIEVED_CONFIDENCE and not cause.is_vague else "### Likely cause"
    )
    if not cause.text:
        yield f"The log of job {job_link(example)}{step} shows no error."
        return
    if cause.title:
        yield f"**{as_written(cause.title)}**"
    yield f"From line {cause.line:,} of job {job_link(example)}{step}:"
    yield code_block(shorten(cause.text))
    if tests := list(dict.fromkeys(test for hit in _latest_hits(failure) for test in hit.cause.tests)):
        yield f"Failing tests: {listed(tests, _MAX_NAMED)}."
    if flaky := failure.flaky_hits:
        hits = amount(len(failure.hits), "hit")
        yield f"It is flaky: after {len(flaky)} of {hits}, the job passed on the same commit."
    yield cause.fix or ""
    if len(cause.context) > 1:
        yield f"<details><summary>Context</summary>\n\n{numbered_lines(cause.context, cause.line)}\n\n</details>"


def _causes(failures: Sequence[Failure]) -> Iterator[str]:
    yield "### Errors"
    for each in failures[:_MAX_NAMED]:
        others = len(_latest_hits(each)) - 1
        yield f"In {job_link(each.example)}" + (f" and {amount(others, 'other job')}:" if others else ":")
        yield code_block(shorten(each.cause.text or each.cause.identity.text))
    if len(failures) > _MAX_NAMED:
        yield f"There {'is' if len(failures) == _MAX_NAMED + 1 else 'are'} {len(failures) - _MAX_NAMED} more."


def _jobs(hits: Sequence[Result], run: WorkflowRun) -> Iterator[str]:
    more = f" and {len(hits) - _MAX_NAMED} more" if len(hits) > _MAX_NAMED else ""
    yield f"- Failing ({len(hits)}): {', '.join(map(job_link, hits[:_MAX_NAMED]))}{more}"
    own = {hit.job.name for hit in hits}
    others = [job for job in run.latest_jobs if job.name not in own]
    kinds = {
        "Passing": [job for job in others if not job.failed],
        "Failing in another way": [job for job in others if job.cause],
        "Failing, with a log that was not read": [job for job in others if job.failed and not job.cause],
    }
    for label, jobs in kinds.items():
        if jobs:
            yield f"- {label} ({len(jobs)}): {listed([job.name for job in jobs], _MAX_NAMED)}"


def _beginning(failure: Failure) -> Iterator[str]:
    def described(run: WorkflowRun) -> str:
        return f"{run_link(run)}, at {code_span(run.commit[:10])}, {moment(run.created_at)}"

    good, bad = failure.streak or (None, failure.example)
    # Where it comes and goes, a pass proves nothing of its commit.
    is_fitful = failure.flaky_hits or (failure.cause.is_infrastructure and not failure.current_hits)
    if is_fitful or failure.default_hits[0].order < bad.order:
        runs = amount(len({hit.run.id for hit in failure.hits}), "run")
        yield f"- First seen: {described(failure.hits[0].run)}. It has hit {runs}."
    if is_fitful:
        return
    yield f"- Last good run: {described(good.run) if good else 'none among the runs that were read'}"
    yield f"- First bad run: {described(bad.run)}"
    if good and good.run.commit == bad.run.commit:
        yield "- Both ran the same commit, so what changed is outside the repository."
    elif good:
        compare = (
            f"{bad.run.url.rpartition('/actions/runs/')[0]}/compare/{good.run.commit}...{bad.run.commit}"
        )
        yield f"- [The commits between them]({link_target(compare)})"


def report_of(failure: Failure) -> Report:
    """The failure as the report of an issue. One job's GPU or system does not describe a failure of several."""
    cause, hits = failure.cause, _latest_hits(failure)
    finding = Finding(
        cause.line,
        cause.text,
        cause.category,
        cause.confidence,
        cause.signature,
        title=cause.title,
        labels=cause.labels,
        context=cause.context,
        category_sure=cause.category_sure,
    )
    tests = tuple(FailedTest(test, cause.line) for test in cause.tests)
    diagnosis = Diagnosis(True, (finding,), facts=cause.facts if len(hits) == 1 else {}, tests=tests)
    source = Source("job", failure.example.job.name, failure.example.url)
    return Report((Diagnosed(source, diagnosis),))


def plan_labels(
    issue: Issue,
    report: Report,
    settings: RepositorySettings,
    existing: tuple[str, ...],
    recalled: Recalled,
) -> Plan:
    """The labels that triage would give it, had a person written it."""
    quiet = replace(settings, comment=False, ask_for_info=False, skip_authors=(), skip_roles=())
    return preview(
        report,
        issue=issue,
        repository_labels=existing,
        learned_labels=recalled.learned_labels,
        habits=recalled.habits,
        settings=quiet,
    )
