"""A maintainer's signature and settings files on disk."""

import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from classifiers.signatures.builtin import CATALOGUE_FOLDER, builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.checks import check_signatures, duplicate_ids
from classifiers.signatures.loading import parse_signatures, read_limited, signature_files
from classifiers.signatures.signature import Signature
from classifiers.text.yamlfile import Document, Fault, FileFaults

OWN_FOLDER = Path(".github/buildmedic")


def load_files(paths: Iterable[Path]) -> list[Signature]:
    signatures, faults = _read(_files(paths))
    if faults := faults + duplicate_ids(signatures):
        raise FileFaults(faults)
    return signatures


def check_files(paths: Iterable[Path]) -> tuple[int, int, list[Fault]]:
    """Return how many files and signatures were checked, and their faults.

    A file of `.github/buildmedic/` is checked beside its siblings, as the service will use it.
    """
    files = _files(paths)
    folders = {each.parent for each in files if _is_own_folder(each.resolve().parent)}
    files = _files([*files, *sorted(folders)])
    signatures, faults = _read(files)
    faults += [
        Fault(
            str(each), 1, f"the service does not read subfolders. Move it to {OWN_FOLDER.as_posix()}/ itself."
        )
        for each in files
        if any(map(_is_own_folder, each.resolve().parent.parents))
    ]
    faults += [fault for each in files if _is_settings(each) for fault in _misspelt_ids(each, signatures)]
    # Built-in files under check stand in for their own loaded copies.
    replaced = {each.resolve() for each in files}
    others = (each for each in builtin_catalogue().signatures.values() if Path(each.file) not in replaced)
    return len(files), len(signatures), faults + check_signatures(signatures, Catalogue(others))


def committed_signatures(path: Path, revision: str) -> list[Signature] | None:
    """Return the signatures under the path as Git has them at the revision, or None if it has no such revision."""
    folder, name = (path, ".") if path.is_dir() else (path.parent, path.name)
    git = ["git", "-C", str(folder)]
    try:
        listing = [*git, "ls-tree", "-rz", "--name-only", "--end-of-options", revision, name]
        names = subprocess.run(listing, capture_output=True, text=True, check=True).stdout.split("\0")
    except (OSError, subprocess.CalledProcessError):
        return None
    signatures: list[Signature] = []
    for each in (Path(each) for each in names if each.lower().endswith((".yml", ".yaml"))):
        if not _is_settings(folder / each):
            data = subprocess.check_output([*git, "cat-file", "blob", f"{revision}:./{each.as_posix()}"])
            signatures += parse_signatures(data, f"{revision}:{folder / each}")
    return signatures


def _files(paths: Iterable[Path]) -> list[Path]:
    return list({file.resolve(): file for path in paths for file in _expand(path)}.values())


def _expand(path: Path) -> Iterator[Path]:
    """Of a repository or its `.github`, take our files and leave the workflows."""
    github = path if path.resolve().name == ".github" else path / ".github"
    if github.is_dir():
        yield from (each for each in sorted(github.iterdir()) if _is_settings(each))
        path = github / OWN_FOLDER.name
    if path.exists():
        yield from signature_files(path)


def _misspelt_ids(file: Path, own: Iterable[Signature]) -> Iterator[Fault]:
    """Only near misses, since an unknown id may be in a file that we were not given, or in a shared set."""
    from bot.repository.settings_file import parse_settings

    known = {*builtin_catalogue().signatures, *(each.id for each in own)}
    with suppress(FileFaults):  # reported already
        data = read_limited(file)
        for place, name in enumerate(parse_settings(data, str(file)).disable):
            close = get_close_matches(name.lower(), known, n=1, cutoff=0.9)
            if close and not any(fnmatchcase(each, name) for each in known):
                line = Document(data, str(file)).line_of(("disable", place))
                yield Fault(str(file), line, f"disable: no signature is {name!r}. Did you mean {close[0]!r}?")


def _is_own_folder(folder: Path) -> bool:
    return folder.parts[-2:] == OWN_FOLDER.parts


def _is_settings(file: Path) -> bool:
    return (
        file.name.lower() in ("buildmedic.yml", "buildmedic.yaml")
        and file.resolve().parent.name != "buildmedic"
    )


def _read(files: Iterable[Path]) -> tuple[list[Signature], list[Fault]]:
    from bot.repository.settings_file import parse_settings

    signatures: list[Signature] = []
    faults: list[Fault] = []
    for file in files:
        try:
            if _is_settings(file):
                parse_settings(read_limited(file), str(file))
            else:
                builtin = file.resolve().is_relative_to(CATALOGUE_FOLDER)
                signatures += parse_signatures(read_limited(file), str(file), builtin=builtin)
        except FileFaults as error:
            faults += error.faults
    return signatures, faults
