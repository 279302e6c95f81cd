"""`buildmedic diagnose`."""

import atexit
import gc
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from bot.cli.options import load_catalogue, signatures_option
from bot.cli.terminal import show_diagnosis
from bot.evidence.gather import Diagnoser, gather_file
from bot.evidence.limits import Unreadable
from bot.evidence.report import Report
from bot.issue import Issue
from bot.planning.actions import Plan
from bot.planning.plan import preview
from classifiers.text.markdown import printable


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each input.")
@click.option(
    "--top", type=click.IntRange(min=1), metavar="N", help="Give up to N lines, runners-up included."
)
@click.option("--explain", is_flag=True, help="Show why each candidate line won or lost.")
@signatures_option
def command(
    files: tuple[str, ...], as_json: bool, top: int | None, explain: bool, signatures: tuple[Path, ...]
) -> None:
    """Find the cause in logs or issue text, and show the comment that it would earn.

    FILE is a log or an issue's text, which may be compressed; a zip or tar archive; - for standard input; or
    the URL of an issue or an Actions run. Only a URL uses the network. Exits 0 whatever it finds, and 2 if an
    input is unusable.
    """
    # Collecting the catalogue's objects on the way out would take a sixth of a short run.
    atexit.register(gc.freeze)
    diagnoser = Diagnoser(load_catalogue(signatures), top, explain)
    unusable = False
    for name in files:
        try:
            issue, report = _from_url(name, diagnoser) if is_url(name) else gather_file(name, diagnoser)
        except Unreadable as error:
            click.echo(printable(f"Error: {name}: {error}"), err=True)
            unusable = True
            continue
        planned = preview(report, issue=issue)
        if as_json:
            click.echo(json.dumps(_row(name, report, planned, explain)))
        else:
            show_diagnosis(name, report, planned)
    if unusable:
        raise SystemExit(2)


def is_url(name: str) -> bool:
    return name.lower().startswith(("https://", "http://"))


def _from_url(url: str, diagnoser: Diagnoser) -> tuple[Issue, Report]:
    from bot.evidence.urls import diagnose_url  # its libraries take longer to load than a diagnosis takes

    return diagnose_url(url, diagnoser)


def _row(name: str, report: Report, planned: Plan, explain: bool) -> dict[str, Any]:
    source, diagnosis = report.best.source, report.best.diagnosis
    row = {"source": name, **diagnosis.to_json(), "labels": planned.labels, "comment": planned.comment}
    row["whose"] = planned.ownership.whose
    if source.kind != "body":
        row["found_in"] = {"kind": source.kind, "name": source.name or None, "url": source.url or None}
    if explain:
        row["explanations"] = [asdict(each) for each in diagnosis.explanations]
        row["whose_reasons"] = planned.ownership.reasons
    return row
