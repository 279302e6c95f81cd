"""`buildmedic apply`."""

from collections.abc import Sequence
from pathlib import Path

import click

from bot.batch.apply.applying import Application
from bot.batch.apply.journal import Journal, Run, new_run
from bot.batch.apply.review import Approved, RowFilter, read_approved
from bot.batch.results import CSV_NAME, DECISIONS_NAME, JSONL_NAME
from bot.batch.sources.backlog import BadSource
from bot.batch.sources.opening import is_repository_name
from bot.cli.backlog_options import Faults, wait_option
from bot.cli.errors import UnusableInput
from bot.cli.writing import describe, locked_runs, refuse_dry_run, writing_to, yes_option
from classifiers.text.markdown import printable

_MAX_TITLE_CHARS = 100


@click.command()
@click.argument("results", type=click.Path(exists=True, path_type=Path))
@click.option("--comments", is_flag=True, help="Post the comments too, not only the labels.")
@click.option("--limit", type=click.IntRange(1), default=50, show_default=True, help="Issues in this run.")
@click.option("--repository", metavar="OWNER/REPO", help="Needed if the results name none, or several.")
@click.option(
    "--label", "labels", multiple=True, metavar="NAME", help="Only rows that add this label. May be repeated."
)
@click.option(
    "--signature",
    "signatures",
    multiple=True,
    metavar="ID",
    help="Only rows that this signature matches, such as 'cmake.*'. May be repeated.",
)
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    default=0,
    help="Only rows whose cause has at least this confidence.",
)
@click.option("--dry-run", is_flag=True, help="List the issues with their titles, and stop.")
@yes_option
@wait_option
def command(
    results: Path,
    comments: bool,
    limit: int,
    repository: str | None,
    labels: tuple[str, ...],
    signatures: tuple[str, ...],
    min_confidence: float,
    dry_run: bool,
    yes: bool,
    wait: bool,
) -> None:
    """Write reviewed batch results to the open issues that have not changed since.

    RESULTS is the decisions.csv that the report saved, the results.csv or results.jsonl that you reviewed, or
    their folder. Run the command again to resume it, or to go on past the limit.
    """
    path = _reviewed_file(results, comments) if results.is_dir() else results
    rows = _read(path, comments, RowFilter(labels, signatures, min_confidence))
    if not rows and (unfiltered := _read(path, comments)):
        raise UnusableInput(
            f"the filters leave none of the {len(unfiltered):,} open issues to apply in {path}"
        )
    repository, approved = _of_one_repository(rows, repository)
    with locked_runs(path.parent) as (folder, runs):
        live = [run for run in runs if run.state in ("applying", "applied")]
        settled = {key for run in live for key, step in run.steps.items() if step.status != "begun"}
        waiting = [each for each in approved if each.key not in settled]
        if not waiting:
            click.echo(f"Nothing is left to apply in {path}.")
            _mention_comments(path, comments)
            return
        last = live[-1] if live and live[-1] is runs[-1] and live[-1].state == "applying" else None
        # An interrupted run keeps to its limit, and finishes the issue that it was at.
        finished = sum(step.status != "begun" for step in last.steps.values()) if last else 0
        chosen = waiting[: max(1, limit - finished)]
        for each in chosen:
            click.echo(f"#{each.number}: {describe(each.labels, each.comment)}")
            if title := printable(each.title)[:_MAX_TITLE_CHARS].strip():
                click.echo(f"    {title}")
        click.echo(
            f"\nThese are {len(chosen):,} of the {len(waiting):,} open issues left to apply in {path}."
        )
        _mention_comments(path, comments)
        if dry_run:
            return

        with writing_to(repository, runs, wait=wait) as (connection, service):
            issues, login = connection.issues, connection.login()
            refuse_dry_run(connection)
            if not yes:
                what = "labels and comments" if comments else "labels"
                click.confirm(f"Write their {what} to {issues.repository} as {login}?", abort=True)
            if last and (last.repository_id, last.login) == (issues.repository_id, login):
                run = last
            else:
                run = new_run(folder, issues.repository, issues.repository_id, login)
                runs.append(run)
            ours = [each for each in runs if each.repository_id == issues.repository_id]
            _apply_all(Application(connection, Journal(run, ours, service)), chosen)
            _summarise(run, path.parent, len(waiting) - len(chosen), service.database is not None)


def _mention_comments(path: Path, comments: bool) -> None:
    if not comments and any(each.comment for each in read_approved(path, lambda _: None, comments=True)):
        click.echo("Its comments are posted only with --comments.")


def _read(path: Path, comments: bool, only: RowFilter | None = None) -> list[Approved]:
    faults = Faults()
    try:
        approved = read_approved(path, faults, comments=comments, only=only)
    except BadSource as error:
        raise UnusableInput(str(error)) from None
    if faults.count:
        raise UnusableInput("mend or delete the rows named above. Nothing was written.")
    return approved


def _reviewed_file(folder: Path, comments: bool) -> Path:
    """Applying the file that was not the one edited would write what the reviewer struck out."""
    paths = [path for path in (folder / JSONL_NAME, folder / CSV_NAME) if path.exists()]
    # A browser numbers a second download of the same name.
    paths += sorted(folder.glob(DECISIONS_NAME.replace(".", "*.")))
    if not paths:
        raise UnusableInput(f"{folder} holds no {JSONL_NAME}. Run `buildmedic batch` first.")
    if len({frozenset(each.key for each in _read(path, comments)) for path in paths}) > 1:
        raise UnusableInput(f"{' and '.join(map(str, paths))} differ. Name the one that you reviewed.")
    return paths[0]


def _of_one_repository(approved: list[Approved], given: str | None) -> tuple[str, list[Approved]]:
    names = sorted({each.repository for each in approved})
    if given is None:
        if len(names) > 1 or names == [""]:
            found = "several repositories" if len(names) > 1 else "no repository"
            raise UnusableInput(f"the results name {found}. Choose one with --repository OWNER/REPO.")
        return names[0] if names else "", approved
    if not is_repository_name(given):
        raise UnusableInput("--repository must be OWNER/REPO")
    chosen = [each for each in approved if each.repository.lower() in ("", given.lower())]
    if approved and not chosen:
        raise UnusableInput(f"the results are of {', '.join(names)}, not of {given}")
    return given, chosen


def _apply_all(application: Application, chosen: Sequence[Approved]) -> None:
    for place, approved in enumerate(chosen, 1):
        step, note = application.apply(approved)
        added = describe(step.labels, step.comment)
        outcome = "; ".join(filter(None, [f"added {added}", note])) if added else f"skipped: {note}"
        click.echo(f"[{place}/{len(chosen)}] #{approved.number}: {printable(outcome)}")
    application.journal.run.enter("applied")


def _summarise(run: Run, folder: Path, left: int, has_service: bool) -> None:
    written = len(run.standing)
    click.echo(f"\nRun {run.name}: {written:,} written, {len(run.steps) - written:,} skipped, {left:,} left.")
    if written:
        if not has_service:
            click.echo("No service database was found. If you run the service, set BUILDMEDIC_DATABASE_URL.")
        click.echo(f"To take it back: buildmedic undo {folder} --run {run.name}")
