"""`buildmedic action`"""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from bot.cli.errors import UnusableInput
from bot.evidence.watched import run_from_json
from bot.github.client import GitHub, Hooks
from bot.github.errors import GitHubError, Refused
from bot.github.issues import Issues
from bot.github.pacing import Pace, Pacer
from bot.github.payloads import Json
from bot.github.retry import Retry
from bot.settings import BadSettings, load_action_settings, misspelt_settings
from bot.triage.action import job_for, run_job
from bot.triage.action_runs import watch_run
from bot.triage.commands import Trigger
from bot.triage.job import Job, Outcome
from bot.triage.tallying import REFUSED
from bot.workflow import WorkflowRun
from classifiers.text.markdown import code_span, printable
from classifiers.text.yamlfile import Fault

_PACE = Pace()
_EVENTS = ("issues", "issue_comment", "workflow_run")
_PERMISSIONS = (
    "The workflow needs `permissions: {issues: write, contents: read, actions: read, checks: read}`, "
    "and `pull-requests: write` to comment on a pull request."
)


@click.command("action")
@click.option(
    "--event", envvar="GITHUB_EVENT_PATH", type=Path, help="The event's file.  [$GITHUB_EVENT_PATH]"
)
@click.option("--event-name", envvar="GITHUB_EVENT_NAME", default="issues", help="[$GITHUB_EVENT_NAME]")
@click.option("--dry-run", is_flag=True, help="Plan, and write nothing to GitHub.")
@click.option(
    "--issue",
    envvar="INPUT_ISSUE",
    default="",
    metavar="NUMBER",
    help="Triage this issue, whatever the event.",
)
def command(event: Path | None, event_name: str, dry_run: bool, issue: str) -> None:
    """Handle the issue or the run of a GitHub Actions event, with GITHUB_TOKEN. See docs/guides/action.md."""
    if not issue.strip() and event_name not in _EVENTS:
        _annotate(
            "notice",
            f"Nothing to do for a {event_name} event. Trigger on {', '.join(_EVENTS)}, or give `issue`.",
        )
        return
    try:
        with _reading(event, event_name) as payload:
            if issue.strip():
                work = partial(_triage_named, _repository(payload), _number(issue))
            elif event_name == "workflow_run":
                home = payload["repository"]
                branch = home.get("default_branch", "main")
                run = run_from_json(payload["workflow_run"], home["id"], branch, payload.get("workflow"))
                work = partial(_watch, home["full_name"], home["id"], branch, run)
            else:
                work = partial(_triage, job_for(event_name, payload))
        settings = load_action_settings()
        for warning in misspelt_settings():
            _annotate("warning", warning)
        work(GitHub(settings.credentials), dry_run or settings.dry_run)
    except BadSettings as error:
        raise UnusableInput(str(error)) from None
    except GitHubError as error:
        remedy = _PERMISSIONS if isinstance(error, Refused) else "Run the job again later."
        _annotate("error", f"{str(error).rstrip('.')}. {remedy}")
        raise SystemExit(1) from None


@contextmanager
def _reading(event: Path | None, event_name: str) -> Iterator[Json]:
    if event is None:
        raise UnusableInput("there is no event. Run this in GitHub Actions, or give --event FILE.")
    try:
        yield json.loads(event.read_bytes())
    except OSError as error:
        raise UnusableInput(f"cannot read {event}: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        article = "an" if event_name.startswith("i") else "a"
        raise UnusableInput(f"{event} is not the JSON of {article} {event_name} event.") from None


def _repository(payload: Json) -> str:
    """A scheduled run's event may not name it."""
    return str((payload.get("repository") or {}).get("full_name") or os.environ["GITHUB_REPOSITORY"])


def _number(text: str) -> int:
    """`gh issue create` prints the issue's URL, so that will do too."""
    found = re.fullmatch(r"(?:#|https?://\S+/issues/)?([1-9][0-9]{0,9})", text.strip())
    if found is None:
        raise UnusableInput(f"`issue` must be an issue's number, and is {printable(text)[:80]!r}.")
    return int(found[1])


def _triage_named(repository: str, number: int, github: GitHub, dry_run: bool) -> None:
    about = Retry()(lambda: github.client_for(repository).get(f"/repos/{repository}"))
    _triage(Job(about["full_name"], about["id"], number, enrol=True, trigger=Trigger()), github, dry_run)


def _triage(job: Job, github: GitHub, dry_run: bool) -> None:
    outcome = run_job(github, job, workflow_ref=os.environ.get("GITHUB_WORKFLOW_REF", ""), dry_run=dry_run)
    _annotate_faults(outcome.faults)
    click.echo(printable(f"{job.repository}#{job.number}: {outcome.status}: {outcome.reason}"))
    _append("GITHUB_OUTPUT", f"status={outcome.status}\nsignature={outcome.signature or ''}\n")
    _append("GITHUB_STEP_SUMMARY", _summary(job.number, outcome))


def _watch(
    repository: str, repository_id: int, branch: str, run: WorkflowRun | None, github: GitHub, dry_run: bool
) -> None:
    watched = None
    if run:
        client = Retry()(lambda: github.client_for(repository))
        paced = replace(client, hooks=Hooks(Pacer(_PACE).before_write))
        watched = watch_run(Issues(paced, repository, repository_id), run, branch, dry_run=dry_run)
        _annotate_faults(watched.rules.faults)
    if not (watched and watched.is_watched):
        click.echo("skipped: the run has no result, or `runs` in .github/buildmedic.yml does not watch it")
        _append("GITHUB_OUTPUT", "status=skipped\nsignature=\n")
        return
    for number in watched.opened:
        click.echo(f"{repository}#{number}: opened")
        _append("GITHUB_STEP_SUMMARY", f"**Opened #{number}**\n\n")
    for each in watched.unfiled:
        click.echo(printable(f"not opened, because {each.reason}: {each.title}"))
        _append(
            "GITHUB_STEP_SUMMARY",
            f"**Not opened, because {each.reason}:** {code_span(each.title)}\n\n{each.body}\n\n",
        )
    for number, outcome in watched.comments.items():
        click.echo(printable(f"{repository}#{number}: {outcome.status}: {outcome.reason}"))
        _append("GITHUB_STEP_SUMMARY", _summary(number, outcome) + "\n")
    click.echo(f"run {run and run.id}: {watched.status}")
    _append("GITHUB_OUTPUT", f"status={watched.status}\nsignature=\n")
    reasons = [
        *(each.reason for each in watched.unfiled),
        *(each.reason for each in watched.comments.values()),
    ]
    if any(each.startswith(REFUSED) for each in reasons):
        raise Refused(
            "GitHub refused an issue or a comment. A pull request also needs `pull-requests: write`"
        )


def _annotate_faults(faults: Iterable[Fault]) -> None:
    for fault in faults:
        if fault.file.startswith(".github/"):
            _annotate("warning", fault.message, file=fault.file, line=str(fault.line))
        else:
            _annotate("warning", str(fault))


def _summary(number: int, outcome: Outcome) -> str:
    parts = [f"**Issue {number}: {outcome.status}**", code_span(outcome.reason)]
    if outcome.plan and outcome.plan.labels:
        parts.append(f"Labels: {', '.join(map(code_span, outcome.plan.labels))}")
    if outcome.plan and outcome.plan.comment:
        parts += ["---", outcome.plan.comment]
    return "\n\n".join(parts) + "\n"


def _annotate(level: str, message: str, **place: str) -> None:
    """Write a workflow command, escaped so that no text can end it or start another."""

    def escape(text: str) -> str:
        return printable(text).replace("%", "%25")

    properties = ",".join(
        f"{name}={escape(value).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in {**place, "title": "buildmedic"}.items()
    )
    click.echo(f"::{level} {properties}::{escape(message)}")


def _append(variable: str, text: str) -> None:
    if path := os.environ.get(variable):
        with Path(path).open("a", encoding="utf-8", errors="replace") as stream:
            stream.write(text)
