"""How `evaluate` and `refit` take labelled logs and issues."""

from pathlib import Path

import click

from bot.cli.errors import UnusableInput
from classifiers.text.markdown import printable
from classifiers.training.cases import BadLabels, LabelledSet, read_issues, read_sets

folders_argument = click.argument(
    "folders", metavar="FOLDER...", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
issues_option = click.option(
    "--issues",
    nargs=2,
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="EXPORT LABELS",
    help="Issues as JSON lines, and a file that labels some of them by number. May be repeated.",
)


def load_sets(folders: tuple[Path, ...], issues: tuple[tuple[Path, Path], ...]) -> list[LabelledSet]:
    if not folders and not issues:
        raise click.UsageError("Name a FOLDER of labelled logs, or use --issues.")
    try:
        return [
            *(each for folder in folders for each in read_sets(folder)),
            *(read_issues(export, labels, str(labels)) for export, labels in issues),
        ]
    except BadLabels as error:
        raise UnusableInput(printable(str(error))) from None
