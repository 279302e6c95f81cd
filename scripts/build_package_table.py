"""Build classifiers/knowledge/debian_packages.zip from Debian's archive indexes. See docs/internals/knowledge.md.

The Contents index says who ships a file. The Packages and Sources indexes say how much each package is used,
which settles ties and keeps out names that an obscure package holds by accident. Nothing is written unless every
row's package brings its file, by itself or through its dependencies.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import click

from classifiers.knowledge import package_table

CHOICES = Path(__file__).with_name("package_choices.toml")

# How many other source packages must use a package before it may claim a name that does not resemble its own.
COMMON_USERS = 10
# The same for a name that does resemble its own, but is short enough to be an ordinary word.
WORD_USERS = 5
# A rival needs this many times fewer users to be ignored.
CLEAR_LEAD = 3
# A file name that this many source packages use could be anyone's.
GENERIC_SOURCES = 6

_LIB = r"(?:usr/)?lib(?:/x86_64-linux-gnu)?"
_HEADER = re.compile(r"usr/include/(?:x86_64-linux-gnu/)?([\w+./-]+)")
# A few libraries, such as NSS, have no version in the name that the loader asks for.
_PLAIN_SONAME = re.compile(rf"{_LIB}/(lib[\w+.-]+\.so)")
_NAMES = (
    ("library", re.compile(rf"{_LIB}/lib([\w+.-]+)\.(?:so|a)")),
    ("library", re.compile(rf"{_LIB}/(lib[\w+.-]+\.so\.\d+(?:\.\d+)?)")),
    ("pkgconfig", re.compile(rf"(?:{_LIB}|usr/share)/pkgconfig/([\w+.-]+)\.pc")),
    ("cmake_package", re.compile(r"usr/(?:lib|share)/(?!doc/).*/([\w+.-]+?)(?:Config|-config)\.cmake")),
    ("command", re.compile(r"(?:usr/)?s?bin/([\w+.-]{2,})")),
)
_FILE_NAMES = {
    "header": ("{}",),
    "library": ("{}", "lib{}.so", "lib{}.a"),
    "pkgconfig": ("{}.pc",),
    "cmake_package": ("{}config.cmake", "{}-config.cmake"),
    "command": ("{}",),
}
_ENDINGS = (".pc", ".cmake", ".h", ".hpp")
_COMPILED = re.compile(r"/lib[^/]+\.(?:a|so(?:\.\d+)?)$|/s?bin/[^/]+$")
_FOLDERS = ("usr/include/", "usr/bin/", "usr/sbin/", "bin/", "sbin/", "lib/", "usr/lib/lib", "usr/lib/x86_64")


@dataclass(frozen=True, slots=True)
class Package:
    source: str
    section: str
    # Every system has it, so its files are missing for some other reason.
    always_there: bool
    depends: frozenset[str]


class Archive:
    def __init__(self, packages: Path, sources: Path) -> None:
        self.packages = {
            fields["Package"]: Package(
                fields.get("Source", fields["Package"]).split()[0],
                fields.get("Section", ""),
                fields.get("Priority") == "required",
                _named(f"{fields.get('Pre-Depends', '')},{fields.get('Depends', '')}"),
            )
            for fields in _stanzas(packages)
        }
        self._fronts = {
            each: name
            for name, package in self.packages.items()
            for each in package.depends & self.packages.keys()
            if each != name and _unversioned(each) == name and self.packages[each].section != "libs"
        }
        self._brought: dict[str, set[str]] = {}
        uses = {(package.source, each) for package in self.packages.values() for each in package.depends}
        for fields in _stanzas(sources):
            needs = " ,".join(text for name, text in fields.items() if name.startswith("Build-Depends"))
            uses |= {(fields["Package"], each) for each in _named(needs)}
        self.users = Counter(
            self.front(name)
            for source, name in uses
            if name in self.packages and self.packages[name].source != source
        )

    def front(self, name: str) -> str:
        """The package that installs this one under a lasting name: libboost-dev for libboost1.74-dev."""
        return self._fronts.get(name, name)

    def brought_by(self, name: str) -> set[str]:
        """The packages that are certain to be installed along with this one, itself included."""
        if name not in self._brought:
            found, waiting = set(), {name}
            while waiting:
                found |= waiting
                waiting = {
                    each for n in waiting for each in self.packages[n].depends if each in self.packages
                }
                waiting -= found
            self._brought[name] = found
        return self._brought[name]


def _stanzas(path: Path) -> Iterator[dict[str, str]]:
    for stanza in path.read_text(encoding="utf-8").split("\n\n"):
        if fields := dict(re.findall(r"^([\w-]+): (.*)", stanza, re.MULTILINE)):
            yield fields


def _named(relations: str) -> frozenset[str]:
    """The first alternative of each relation."""
    return frozenset(re.findall(r"(?:^|,)\s*([a-z0-9][a-z0-9+.-]+)", relations))


def _unversioned(name: str) -> str:
    return re.sub(r"(?<=python3)\.\d+|(?<!python)-?\d+\.\d+(?=-|$)|-\d+(?=-|$)", "", name)


def _names_version(key: str, package: str) -> bool:
    """Say whether the key holds the package's version, as `clang-14` does. Other releases default to another."""
    version = re.search(r"\d+(?:\.\d+)?(?=\D*$)", package)
    return bool(version and re.search(rf"(?<![\d.]){re.escape(version[0])}(?!\d)", key))


def _files(contents: Iterable[Path], archive: Archive) -> Iterator[tuple[str, str]]:
    for index in contents:
        with index.open(encoding="utf-8") as lines:
            for line in lines:
                path, _, owners = line.rstrip().rpartition(" ")
                path = path.rstrip()
                if path.startswith(_FOLDERS) or path.endswith(_ENDINGS) or _COMPILED.search(path):
                    names = (each.rpartition("/")[2] for each in owners.split(","))
                    yield from ((path, name) for name in names if name in archive.packages)


def _resembles(key: str, package: str) -> bool:
    """Say whether a name, or the first folder of a path, is recognisably the package's own."""
    stem = re.split(r"[-_./]|(?<=[a-z]{3})\d", key.lower().removeprefix("lib"))[0]
    own = re.sub(r"^lib|[-.\d]*(?:-dev)?$", "", package)
    return len(stem) > 2 and (stem in package or (len(own) > 2 and stem.startswith(own)))


class Builder:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        choices = tomllib.loads(CHOICES.read_text(encoding="utf-8"))
        self.choices, self.renamed = choices["prefer"], choices["rename"]
        self.stand_ins = {
            (table, key): file_name
            for table, by_file in choices["stand_in"].items()
            for file_name, keys in by_file.items()
            for key in keys.split()
        }
        self.rules = {name: re.compile("|".join(each)) for name, each in choices["patterns"].items()}
        # (table, key): {package: how many folders were cut from the front of its path}
        self.claims: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        self.sources_by_file_name: dict[str, set[str]] = defaultdict(set)
        # A file's name, in lower case: (its path, its package) for every copy.
        self.copies: dict[str, list[tuple[str, str]]] = defaultdict(list)

    def add(self, path: str, package: str) -> None:
        self.copies[path.rpartition("/")[2].lower()].append((path, package))
        if path.endswith((".h", ".hpp")):
            self.sources_by_file_name[path.rpartition("/")[2]].add(self.archive.packages[package].source)
        if header := _HEADER.fullmatch(path):
            self._claim("header", header[1], package, 0)
            if root := self.rules["include_folders"].match(header[1]):
                self._claim("header", header[1][root.end() :], package, 1)
        if self.archive.packages[package].section == "libs" and (plain := _PLAIN_SONAME.fullmatch(path)):
            self._claim("library", plain[1], package, 0)
        for table, pattern in _NAMES:
            if found := pattern.fullmatch(path):
                self._claim(table, found[1].lower() if table == "cmake_package" else found[1], package, 0)

    def _claim(self, table: str, key: str, package: str, depth: int) -> None:
        claims, name = self.claims[table, key], self.archive.front(package)
        claims[name] = min(depth, claims.get(name, depth))

    def rows(self) -> dict[tuple[str, str], str]:
        renamed = {old: new for old, new in self.renamed.items() if new in self.archive.packages}
        rows = {}
        for table, key in self.claims:
            if owner := self._owner(table, key):
                pinned = (
                    package
                    for package in self._holders(table, key)
                    if self.archive.front(package) == owner != package and _names_version(key, package)
                )
                rows[table, key] = min(pinned, default=renamed.get(owner, owner))
        for table, by_package in self.choices.items():
            for package, keys in by_package.items():
                if package in self.archive.packages:
                    rows |= {(table, key): package for key in keys.split()}
                else:
                    click.echo(f"{CHOICES.name}: this release has no {package}", err=True)
        return rows

    def false_rows(self, rows: dict[tuple[str, str], str]) -> list[str]:
        """Return the rows whose package, with all that it depends on, lacks the file."""
        return [
            f"{table} {key} {package}"
            for (table, key), package in rows.items()
            if self.archive.brought_by(package).isdisjoint(self._holders(table, key))
        ]

    def _holders(self, table: str, key: str) -> Iterator[str]:
        """Yield the packages that hold the key's file in any folder."""
        stand_in = self.stand_ins.get((table, key))
        for pattern in [stand_in] if stand_in else _FILE_NAMES[table]:
            ending = "/" + pattern.format(key).lower()
            copies = self.copies.get(ending.rpartition("/")[2], ())
            yield from (package for path, package in copies if path.lower().endswith(ending))

    def _owner(self, table: str, key: str) -> str | None:
        claims, users = self.claims[table, key], self.archive.users
        depth = min(claims.values())
        best, *rivals = sorted(
            (name for name in claims if claims[name] == depth), key=lambda n: (-users[n], n)
        )
        if rivals and users[best] <= CLEAR_LEAD * users[rivals[0]]:
            return None
        # `g++-11` is judged as `g++` is.
        judged = best
        if table == "command" and _names_version(key, best) and _unversioned(best) in self.archive.packages:
            judged = _unversioned(best)
        package = self.archive.packages[judged]
        if package.always_there or self.rules["skipped_sources"].fullmatch(package.source):
            return None
        if self.rules["generic_names"].fullmatch(key.lower()):
            return None
        return best if self._is_trusted(table, key, judged, depth) else None

    def _is_trusted(self, table: str, key: str, package: str, depth: int) -> bool:
        users, section = self.archive.users[package], self.archive.packages[package].section
        wordlike = re.fullmatch(r"(?!lib)[A-Za-z]{1,11}(?:\.h|\.hpp)?", key)
        own = _resembles(key, package) and users >= (WORD_USERS if wordlike else 1)
        common = users >= COMMON_USERS
        if table == "command":
            elsewhere = self.rules["other_installers"].fullmatch(section) or package.startswith("node-")
            return not elsewhere and (own or (common and (key == package or len(key) > 3)))
        if table == "library" and ".so" not in key:
            return package.endswith("-dev") and (own or common)
        if table != "header":
            return own or common or (not wordlike and _resembles(key, package))
        if self.rules["project_headers"].search(key):
            return False
        if "/" in key:
            return own or (depth == 0 and users >= WORD_USERS)
        rare = len(self.sources_by_file_name[key]) < GENERIC_SOURCES
        return "." in key and (own or (depth == 0 and rare and common))


_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("contents", nargs=-1, required=True, type=_FILE)
@click.option("--packages", required=True, type=_FILE, help="The release's Packages index.")
@click.option("--sources", required=True, type=_FILE, help="The release's Sources index.")
@click.option(
    "--release", required=True, help="What the indexes describe, such as 'Debian 12.15 main, amd64'."
)
@click.option("--date", required=True, type=click.DateTime(["%Y-%m-%d"]), help="The date of that release.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=package_table.TABLE_FILE)
def main(
    contents: tuple[Path, ...], packages: Path, sources: Path, release: str, date: datetime, out: Path
) -> None:
    try:
        builder = Builder(Archive(packages, sources))
        for path, package in _files(contents, builder.archive):
            builder.add(path, package)
    except UnicodeDecodeError:
        raise click.ClickException("an index is not plain text. Unpack it first.") from None
    if not builder.claims:
        raise click.ClickException("no file in the Contents indexes belongs to a package in --packages.")
    rows = builder.rows()
    if false := builder.false_rows(rows):
        raise click.ClickException(
            f"these packages do not bring their file. Correct {CHOICES.name}:\n" + "\n".join(false)
        )
    package_table.write(out, rows, source=f"The Contents index of {release}", date=f"{date:%Y-%m-%d}")
    click.echo(f"{dict(Counter(table for table, _ in rows))}, {out.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
