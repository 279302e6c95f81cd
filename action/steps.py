"""The steps of action.yml. They run buildmedic from this checkout, with only the packages that the Action imports."""

import gc
import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "constraints.txt"
REQUIREMENTS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["action"]
# GitHub refuses, with a warning, to save a cache for an event that an outsider can cause.
EVENTS_THAT_MAY_SAVE = {"push", "schedule", "workflow_dispatch"}


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:16]


_MACHINE = sysconfig.get_config_var("EXT_SUFFIX"), platform.libc_ver()
FOLDER = Path(
    os.environ["RUNNER_TEMP"], f"buildmedic-{_digest(_MACHINE, REQUIREMENTS, CONSTRAINTS.read_bytes())}"
)
PACKAGES = FOLDER / "packages"


def locate() -> None:
    """Name the cache. One that was saved with other signatures still has the right packages."""
    files = sorted(
        path for path in (ROOT / "classifiers").rglob("*") if path.suffix in (".py", ".yaml", ".yml")
    )
    catalogue = _digest(ROOT, [hashlib.sha256(path.read_bytes()).hexdigest() for path in files])
    _output(f"folder={FOLDER}", f"packages={FOLDER.name}-", f"key={FOLDER.name}-{catalogue}")


def install() -> None:
    if not PACKAGES.is_dir():
        draft = FOLDER / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        pip = [
            sys.executable,
            "-I",
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "--no-user",
        ]
        pip += ["--no-deps", "--no-compile", "--no-cache-dir", "--only-binary=:all:"]
        pip += ["--target", str(draft), "--constraint", str(CONSTRAINTS)]
        if subprocess.call([*pip, *REQUIREMENTS], env=os.environ | {"PIP_ROOT_USER_ACTION": "ignore"}):
            sys.exit("::error title=buildmedic::pip could not install the packages. Its message is above.")
        for tests in list(draft.glob("numpy/*/tests")):
            shutil.rmtree(tests)
        draft.rename(PACKAGES)
    if os.environ["GITHUB_EVENT_NAME"] in EVENTS_THAT_MAY_SAVE:
        _use_packages()
        import bot.cli.action  # noqa: F401  (so that the cache holds the packages' bytecode)
        import classifiers

        classifiers.diagnose("error")
        _output("may-save=true")


def run() -> None:
    _use_packages()
    from bot.cli import main

    main(["action"], prog_name="buildmedic")


def _use_packages() -> None:
    gc.set_threshold(100_000)  # starting makes many objects and little garbage
    sys.path += [str(ROOT), str(PACKAGES)]
    os.environ |= {"XDG_CACHE_HOME": str(FOLDER), "OPENBLAS_NUM_THREADS": "1"}


def _output(*lines: str) -> None:
    with Path(os.environ["GITHUB_OUTPUT"]).open("a", encoding="utf-8") as stream:
        print(*lines, sep="\n", file=stream)


if __name__ == "__main__":
    {"locate": locate, "install": install, "run": run}[sys.argv[1]]()
