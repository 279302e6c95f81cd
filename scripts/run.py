"""Set up `.venv` in this checkout, then run a buildmedic command, or the tests.

    python3 scripts/run.py serve
    python3 scripts/run.py test [PYTEST ARGUMENTS]

It needs nothing but Python, and installs again only when the dependencies change.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(target: str) -> None:
    files = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    stamp = VENV / f"installed-{hashlib.sha256(files + os.fsencode(ROOT) + target.encode()).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Installing buildmedic into {VENV}. This takes a minute, once.", file=sys.stderr, flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call(
        [*pip, "--constraint", "constraints.txt", "--editable", target], cwd=ROOT, stdout=sys.stderr
    ):
        sys.exit("The installation failed; pip's message is above.")
    # The first diagnosis validates the catalogue, which takes seconds.
    subprocess.call([str(PYTHON), "-c", "import classifiers; classifiers.diagnose('error')"], cwd=ROOT)
    stamp.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"buildmedic needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install(".[postgres,test]")
        os.chdir(ROOT)
        # The tests start hundreds of processes, and each would compile the source again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments[1:]]
    else:
        install(".")
        command = [str(PYTHON), "-P", "-m", "bot", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)  # so that signals reach the service itself


if __name__ == "__main__":
    main(sys.argv[1:])
