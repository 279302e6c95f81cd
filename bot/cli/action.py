"""`buildmedic action`"""

import json
import os
from pathlib import Path

import click

from bot.cli.errors import UnusableInput
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Refused
from bot.settings import BadSettings, load_action_settings, misspelt_settings
from bot.triage.action import job_for, run_job
from bot.triage.job import Job, Outcome
from classifiers.text.markdown import code_span, printable

_PERMISSIONS = "The workflow needs `permissions: {issues: write, contents: read, actions: read}`."


@click.command("action")
@click.option(
    "--event", envvar="GITHUB_EVENT_PATH", type=Path, help="The event's file.  [$GITHUB_EVENT_PATH]"
)
@click.option("--event-name", envvar="GITHUB_EVENT_NAME", default="issues", help="[$GITHUB_EVENT_NAME]")
@click.option("--dry-run", is_flag=True, help="Plan, and write nothing to GitHub.")
def command(event: Path | None, event_name: str, dry_run: bool) -> None:
    """Triage the issue of a GitHub Actions event, with GITHUB_TOKEN. See docs/action.md."""
    if event_name not in ("issues", "issue_comment"):
        _annotate("notice", f"Nothing to do for a {event_name} event. Trigger on issues and issue_comment.")
        return
    job = _read_job(event, event_name)
    try:
        settings = load_action_settings()
        github = GitHub(settings.credentials)
        for warning in misspelt_settings():
            _annotate("warning", warning)
        outcome = run_job(
            github,
            job,
            workflow_ref=os.environ.get("GITHUB_WORKFLOW_REF", ""),
            dry_run=dry_run or settings.dry_run,
        )
    except BadSettings as error:
        raise UnusableInput(str(error)) from None
    except GitHubError as error:
        remedy = _PERMISSIONS if isinstance(error, Refused) else "Run the job again later."
        _annotate("error", f"{str(error).rstrip('.')}. {remedy}")
        raise SystemExit(1) from None
    for fault in outcome.faults:
        if fault.file.startswith(".github/"):
            _annotate("warning", fault.message, file=fault.file, line=str(fault.line))
        else:
            _annotate("warning", str(fault))
    click.echo(printable(f"{job.repository}#{job.number}: {outcome.status}: {outcome.reason}"))
    _append("GITHUB_OUTPUT", f"status={outcome.status}\nsignature={outcome.signature or ''}\n")
    _append("GITHUB_STEP_SUMMARY", _summary(job, outcome))


def _read_job(event: Path | None, event_name: str) -> Job:
    if event is None:
        raise UnusableInput("there is no event. Run this in GitHub Actions, or give --event FILE.")
    try:
        return job_for(event_name, json.loads(event.read_bytes()))
    except OSError as error:
        raise UnusableInput(f"cannot read {event}: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise UnusableInput(f"{event} is not the JSON of an {event_name} event.") from None


def _summary(job: Job, outcome: Outcome) -> str:
    parts = [f"**Issue {job.number}: {outcome.status}**", code_span(outcome.reason)]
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
