"""`buildmedic evaluate`."""

import json
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.errors import UnusableInput
from bot.cli.labelled import folders_argument, issues_option, load_sets
from bot.cli.options import load_catalogue, signatures_option
from classifiers.ranking.model import BadModel, Model, builtin_model
from classifiers.text.markdown import printable
from classifiers.training.evaluation import Models, Report, Tally, evaluate
from classifiers.training.fitting import TooFewCases, models_by_project


@click.command()
@folders_argument
@issues_option
@click.option(
    "--cross-validate",
    is_flag=True,
    help="Judge each project with a model fitted on the other projects of the same input.",
)
@click.option(
    "--model",
    "model_path",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A model written by `buildmedic refit`, in place of the built-in one.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each set, with its misses.")
@signatures_option
def command(
    folders: tuple[Path, ...],
    issues: tuple[tuple[Path, Path], ...],
    cross_validate: bool,
    model_path: Path | None,
    as_json: bool,
    signatures: tuple[Path, ...],
) -> None:
    """Measure accuracy on the labelled logs and issues in each FOLDER and below it.

    The simplest FOLDER holds logs and a cases.jsonl, with a row for each log such as
    {"file": "1.log", "failed": true, "gold_lines": [212]}.
    """
    if cross_validate and model_path:
        raise UnusableInput("--cross-validate fits its own models, so it cannot take --model.")
    catalogue = load_catalogue(signatures)
    sets = load_sets(folders, issues)
    try:
        model = Model.load(model_path) if model_path else builtin_model()
        cases = [case for each in sets for case in each.cases]
        models: Models = models_by_project(cases, catalogue) if cross_validate else lambda case: model
    except (BadModel, TooFewCases) as error:
        raise UnusableInput(str(error)) from None
    for each in sets:
        report = evaluate(each, models, catalogue)
        if as_json:
            measures = {name: _row(tally) for name, tally in report.items()}
            click.echo(json.dumps({"set": each.name, "measures": measures}))
        else:
            Console().print(_table(each.name, report), "")


def _row(tally: Tally) -> dict[str, object]:
    return {"count": tally.count, "total": tally.total, "misses": tally.misses}


def _table(name: str, report: Report) -> Table:
    table = Table(box=None)
    table.add_column(Text(printable(name)), min_width=44)
    table.add_column("count", justify="right")
    table.add_column("share", justify="right")
    for measure, tally in report.items():
        table.add_row(Text(measure), f"{tally.count} of {tally.total}", f"{tally.count / tally.total:.1%}")
    return table
