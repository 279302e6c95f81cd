"""A tiny project to break with a real tool, diagnose, and mend as the fix says."""

import os
import re
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import dedent

import pytest

import classifiers

TIMEOUT_SECONDS = 600


class Fix(str):
    """The Markdown that the reporter would be shown. It notes which remedies a test takes its steps from."""

    cause: classifiers.Finding
    taken: set[int]

    @property
    def remedies(self) -> set[str]:
        """As a mark names them: the signature's id, with `:N` for any remedy but its first."""
        shown = [each.number for each in self.cause.advice if each.number and _first_line(each.text) in self]
        numbers = self.taken or shown[:1]
        return {f"{self.cause.signature}:{number}".removesuffix(":1") for number in numbers}

    def _take(self, text: str) -> None:
        for each in self.cause.advice:
            if each.number and text in each.text:
                self.taken.add(each.number)
                return

    def step(self, pattern: str) -> str:
        """Return the first text of the fix that fits the pattern, or the pattern's group if it has one."""
        found = re.search(pattern, self)
        assert found, f"the fix has no step like {pattern!r}:\n{self}"
        self._take(found[0])
        return found[found.lastindex or 0]

    def code(self, start: str) -> str:
        """Return the first code span that starts with the text."""
        spans = [span for span in re.findall(r"`([^`]+)`", self) if span.startswith(start)]
        assert spans, f"the fix has no code that starts with {start!r}:\n{self}"
        self._take(f"`{spans[0]}`")
        return str(spans[0])


def _first_line(text: str) -> str:
    return text.partition("\n")[0]


@dataclass
class Project:
    path: Path
    # The remedies in the test's `proves` mark, and the fixes that its failures have got so far.
    claimed: tuple[str, ...]
    fixes: list[Fix] = field(default_factory=list)
    # Set by a failure, and cleared by the next command that must pass.
    broken: bool = False
    # Added to the environment of every command.
    env: dict[str, str] = field(default_factory=dict)

    def write(self, files: Mapping[str, str]) -> None:
        for name, text in files.items():
            file = self.path / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(dedent(text).lstrip("\n"), encoding="utf-8", newline="")

    def replace(self, name: str, old: str, new: str) -> None:
        """Edit a file. An empty `old` puts the new text at its start."""
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        (self.path / name).write_text(text.replace(old, new, 1), encoding="utf-8")

    def run(self, command: str) -> subprocess.CompletedProcess[str]:
        """Run a Bash command in the project. Its errors are merged into `stdout`."""
        return subprocess.run(
            ["/bin/bash", "-c", command],
            cwd=self.path,
            env={**os.environ, "LC_ALL": "C.UTF-8", **self.env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
            check=False,
        )

    def passes(self, command: str) -> str:
        result = self.run(command)
        assert result.returncode == 0, f"{command} failed:\n{result.stdout}"
        self.broken = False
        return result.stdout

    def skip_if_passes(self, command: str) -> None:
        """For a proof that needs the machine to lack something."""
        if self.run(command).returncode == 0:
            pytest.skip(f"this machine already has what `{command}` needs")

    def fails(self, command: str, facts: Mapping[str, str] | None = None) -> Fix:
        """Run a command that must fail with a signature that the test claims, and return its fix."""
        result = self.run(command)
        assert result.returncode != 0, f"{command} passed:\n{result.stdout}"
        cause = classifiers.diagnose(result.stdout, facts={"platform": "debian", **(facts or {})}).cause
        signatures = {name.partition(":")[0] for name in self.claimed}
        assert cause and cause.signature in signatures, f"diagnosed {cause} in:\n{result.stdout}"
        assert cause.fix, f"{cause.signature} gave no fix for:\n{result.stdout}"
        fix = Fix(cause.fix)
        fix.cause, fix.taken = cause, set()
        self.fixes.append(fix)
        self.broken = True
        return fix

    def install(self, packages: str) -> Path:
        """Unpack Debian packages into the project, leaving the machine as it is, and show them to the tools.

        Their dependencies are not fetched. Returns the folder that stands for `/usr`.
        """
        download = self.run(f"mkdir -p debs && cd debs && apt-get download {packages}")
        if download.returncode and "Failed to fetch" in download.stdout:
            pytest.skip(f"apt cannot download {packages}")
        assert download.returncode == 0, download.stdout
        unpack = self.run('for deb in debs/*.deb; do dpkg-deb -x "$deb" root || exit; done')
        assert unpack.returncode == 0, unpack.stdout
        usr = self.path / "root/usr"
        libraries = [usr / "lib", *usr.glob("lib/*-linux-gnu"), *usr.parent.glob("lib/*-linux-gnu")]
        self.env |= {
            "PATH": f"{usr}/bin:{self.env.get('PATH', os.environ['PATH'])}",
            "CPATH": f"{usr}/include",
            "LIBRARY_PATH": ":".join(map(str, libraries)),
            "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
            "PKG_CONFIG_PATH": ":".join(f"{each}/pkgconfig" for each in (*libraries, usr / "share")),
            "CMAKE_PREFIX_PATH": str(usr),
            "ACLOCAL_PATH": f"{usr}/share/aclocal",
        }
        return usr
