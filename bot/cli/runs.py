"""`buildmedic runs`"""

import time
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

import click

from bot.batch.connection import Connection, connect
from bot.batch.files import check_writable, staged
from bot.batch.progress import progress
from bot.batch.runs.past import FolderStore, list_past_runs, replay
from bot.batch.runs.report import REPORT_NAME, results_of, write_results
from bot.cli.errors import UnusableInput
from bot.cli.options import load_own_signatures, signatures_option
from bot.evidence.follow import Follower
from bot.evidence.gather import Diagnoser
from bot.evidence.watched import RunReader, ended_runs
from bot.github.errors import GitHubError
from bot.github.payloads import is_repository_name
from bot.github.retry import explain
from bot.history.runs.tracker import Tracker
from bot.repository.settings import RunSettings
from bot.settings import BadSettings
from bot.triage.watching import Watcher
from bot.workflow import WorkflowRun
from classifiers.text.markdown import printable

_SHOWN_FAILURES = 5


@click.command()
@click.argument("repository", metavar="OWNER/REPO")
@click.option(
    "--since",
    required=True,
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The first day, in UTC.",
)
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write in."
)
@click.option(
    "--workflow",
    "workflows",
    multiple=True,
    metavar="NAME",
    help="A workflow's name or file, with *.  [default: those that the settings watch, or else all]",
)
@signatures_option
@click.option("--wait", is_flag=True, help="Sit out GitHub's rate limit.")
@click.option("--refresh", is_flag=True, help="Read again the logs that an earlier run has read.")
def command(
    repository: str,
    since: datetime,
    out: Path,
    workflows: tuple[str, ...],
    signatures: tuple[Path, ...],
    wait: bool,
    refresh: bool,
) -> None:
    """Group the failures of past workflow runs, and write report.html and runs.json. Nothing goes to GitHub.

    Run it again with the same --out to resume, or to add later runs.
    """
    since = since.replace(tzinfo=UTC)
    if not is_repository_name(repository):
        raise UnusableInput(f"{printable(repository)} is not a repository. Write it as owner/name.")
    if since.timestamp() > time.time():
        raise UnusableInput("--since is in the future.")
    own_signatures = load_own_signatures(signatures) if signatures else []
    try:
        check_writable(out)
        connection = connect(repository, wait=wait)
        issues, rules, store = connection.issues, connection.rules(), FolderStore(out / "read")
        if issues.client.github.credentials.is_anonymous:
            raise UnusableInput("GitHub gives no logs without credentials. Set BUILDMEDIC_GITHUB_TOKEN.")
        wanted = replace(rules.settings.runs, workflows=workflows or rules.settings.runs.workflows or ("*",))
        diagnoser = Diagnoser(rules.catalogue.extended(own_signatures) if own_signatures else rules.catalogue)
        watcher = Watcher(
            issues,
            store,
            replace(rules.settings, runs=replace(wanted, pull_requests=False)),
            RunReader(issues.client, issues.repository, diagnoser),
            Tracker(issues, store, diagnoser, Follower().through(issues.client), connection.login()),
        )
        runs = _list(connection, since, wanted)
        with progress("Reading runs", len(runs)) as advance:
            for run in runs:
                store.runs[run.id] = run if refresh else store.restore(run)
                connection.retry(partial(watcher.read_whole, run))
                advance(1)
        click.echo("Reading issues", err=True)
        ledger = connection.retry(watcher.recall)
        filed = replay(ledger.runs, list(ledger.issues.values()), wanted)
        results = results_of(issues.repository, since.date(), ledger, filed)
        with staged(out) as draft:
            write_results(draft, results, issues.client.github.credentials.web_url)
    except OSError as error:
        raise UnusableInput(f"cannot write in {out}: {error.strerror}") from None
    except GitHubError as error:
        raise UnusableInput(f"cannot read {repository}: {explain(error)}") from None
    except BadSettings as error:
        raise UnusableInput(str(error)) from None
    _summarise(results)
    click.echo(f"\nOpen {out / REPORT_NAME}")


def _list(connection: Connection, since: datetime, wanted: RunSettings) -> list[WorkflowRun]:
    issues = connection.issues
    branch = connection.retry(issues.default_branch)
    with progress("Listing runs") as advance:
        listed = list_past_runs(connection, int(since.timestamp()), int(time.time()) + 60, advance)
        ended = ended_runs(listed, issues.repository_id, branch)
        runs = {run.id: run for run in ended if run.created_at >= since.timestamp()}
    watched = [run for run in runs.values() if run.origin != "fork" and wanted.watches(run)]
    if runs and not watched:
        names = ", ".join(sorted({run.workflow for run in runs.values()})[:10])
        click.echo(f"Warning: none of these runs is watched. Their workflows are: {names}.", err=True)
    return sorted(watched, key=lambda run: run.order)


def _summarise(results: dict[str, Any]) -> None:
    failures = results["failures"]
    click.echo(
        f"Runs: {results['runs']:,}. Failed jobs: {results['failed_jobs']:,}. Distinct failures: {len(failures):,}. "
        f"With no open issue: {sum(not each['issue'] for each in failures):,}. "
        f"Issues that it would have opened: {len(results['would_open']):,}."
    )
    for reason, number in results["unread_logs"].items():
        click.echo(f"Logs not read, because {reason}: {number:,}.")
    if failures:
        click.secho("\n Hits  Issue    Failure", bold=True)
    for each in failures[:_SHOWN_FAILURES]:
        issue = f"#{each['issue']}" if each["issue"] else "none"
        click.echo(f"{each['hits']:>5,}  {issue:<8} {printable(each['error'])[:90]}")
