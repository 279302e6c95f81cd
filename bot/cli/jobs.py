"""`buildmedic jobs`"""

import json
import time
from datetime import UTC, datetime
from typing import Any

import click
from sqlalchemy import Row

from bot.cli.errors import UnusableInput
from bot.cli.service_setup import connection_or_exit
from bot.service.jobs.triage import resume_dry_runs
from bot.service.queue import jobs


@click.group("jobs", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List and replay the service's parked jobs. BUILDMEDIC_DATABASE_URL says where they are."""
    if context.invoked_subcommand is None:
        context.invoke(list_jobs)


@command.command("list")
@click.option("--all", "everything", is_flag=True, help="Include waiting and running jobs.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def list_jobs(everything: bool, as_json: bool) -> None:
    """List the parked jobs."""
    with connection_or_exit(writes=False) as connection:
        listed = [_describe(row) for row in jobs.list_jobs(connection, parked_only=not everything)]
    for job in listed:
        click.echo(json.dumps(job) if as_json else _line(job))
    if not listed and not as_json:
        click.echo("There are no jobs." if everything else "No job is parked.")


@command.command()
@click.argument("ids", nargs=-1, type=click.IntRange(1, 2**63 - 1))
@click.option("--all", "everything", is_flag=True, help="Replay every parked job.")
def replay(ids: tuple[int, ...], everything: bool) -> None:
    """Run parked jobs again, now."""
    if bool(ids) == everything:
        raise click.UsageError("Give the ids of parked jobs, or --all.")
    with connection_or_exit(writes=True) as connection:
        if unknown := set(ids) - {row.id for row in jobs.list_jobs(connection, parked_only=True)}:
            raise UnusableInput(f"no parked job has the id {min(unknown)}. `buildmedic jobs` lists them.")
        number = jobs.replay(connection, ids or None)
    click.echo(f"Replaying {number} job{'' if number == 1 else 's'}.")


@command.command()
@click.option("--hours", required=True, type=click.FloatRange(0, min_open=True), help="How far back to go.")
def resume(hours: float) -> None:
    """Triage again the issues that a dry run held back, once the service is live."""
    with connection_or_exit(writes=True) as connection:
        number = resume_dry_runs(connection, time.time() - hours * 3600)
    click.echo(f"Queued {number} issue{'' if number == 1 else 's'}.")


def _describe(row: Row[Any]) -> dict[str, Any]:
    state = "running" if row.lease_until > time.time() else "waiting" if row.parked_at is None else "parked"
    due = row.due_at and datetime.fromtimestamp(row.due_at, UTC).isoformat(timespec="seconds")
    names = ("id", "kind", "repository", "number", "delivery", "attempts", "crashes", "error")
    return {**{name: getattr(row, name) for name in names}, "state": state, "next_try": due}


def _line(job: dict[str, Any]) -> str:
    subject = (job["repository"] or "") + (f"#{job['number']}" if job["number"] else "")
    head = f"{job['id']:>6}  {job['state']:<8} {job['kind']} {subject}  next try: {job['next_try'] or 'when replayed'}"
    return f"{head}\n{'':8}{job['error']}" if job["error"] else head
