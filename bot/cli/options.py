"""Options that several commands share."""

from collections.abc import Iterable
from pathlib import Path

import click

from bot.cli.errors import UnusableInput
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.signature import Signature

signatures_option = click.option(
    "--signatures",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    metavar="PATH",
    help="A file or folder of your own signatures, which outrank the built-in ones.",
)


def load_own_signatures(paths: Iterable[Path]) -> list[Signature]:
    # Imported here because validation's libraries take longer to load than a diagnosis takes.
    from bot.repository.local_files import load_files
    from classifiers.text.yamlfile import FileFaults

    try:
        return load_files(paths)
    except FileFaults as faults:
        raise UnusableInput(str(faults)) from None


def load_catalogue(paths: tuple[Path, ...]) -> Catalogue:
    return builtin_catalogue().extended(load_own_signatures(paths)) if paths else builtin_catalogue()
