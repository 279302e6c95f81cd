"""`buildmedic undo`."""

from pathlib import Path

import click

from bot.batch.apply.journal import RUNS_FOLDER, Journal, Run
from bot.batch.apply.undoing import delete_created_labels, undo_step
from bot.cli.backlog_options import wait_option
from bot.cli.errors import UnusableInput
from bot.cli.writing import describe, locked_runs, refuse_dry_run, writing_to, yes_option
from classifiers.text.markdown import printable


@click.command()
@click.argument("results", type=click.Path(exists=True, path_type=Path))
@click.option("--run", "name", metavar="N", help="The run to take back. By default, the last that stands.")
@yes_option
@wait_option
def command(results: Path, name: str | None, yes: bool, wait: bool) -> None:
    """Take back the labels and comments that one `apply` run added.

    RESULTS is what `apply` was given. Run the command again to resume it.
    """
    folder = results if results.is_dir() else results.parent
    if not (folder / RUNS_FOLDER).is_dir():
        raise UnusableInput(f"nothing was applied from {folder}")
    with locked_runs(folder) as (_, runs):
        run = _choose(runs, name)
        steps = run.standing
        for step in steps:
            click.echo(f"#{step.number}: {describe(step.labels, step.comment)}")
        with writing_to(run.repository, runs, wait=wait) as (connection, service):
            if connection.issues.repository_id != run.repository_id:
                raise UnusableInput(f"{run.repository} is not the repository that run {run.name} wrote to")
            refuse_dry_run(connection)
            if not yes:
                click.confirm(f"\nTake these back from {run.repository} (run {run.name})?", abort=True)
            run.enter("undoing")
            journal = Journal(
                run, [each for each in runs if each.repository_id == run.repository_id], service
            )
            for place, step in enumerate(steps, 1):
                note = undo_step(connection, journal, step)
                click.echo(printable(f"[{place}/{len(steps)}] #{step.number}: {note or 'undone'}"))
            for label in delete_created_labels(connection, run):
                click.echo(printable(f"The label {label!r} stays in the repository, because it is in use."))
            run.enter("undone")
        click.echo(f"\nRun {run.name} is undone.")


def _choose(runs: list[Run], name: str | None) -> Run:
    standing = [run for run in runs if run.state == "undoing" or run.standing]
    chosen = [run for run in standing if name in (None, run.name)]
    if not chosen:
        others = f" These runs stand: {', '.join(run.name for run in standing)}." if standing else ""
        raise UnusableInput(f"{f'run {name} has' if name else 'there is'} nothing to take back.{others}")
    return chosen[-1]
