import os
import subprocess
import sys

import pytest


@pytest.fixture
def buildmedic(tmp_path):
    """Run the real command in an empty folder."""

    def run(*arguments, stdin=b"", env=None):
        done = subprocess.run(
            [sys.executable, "-m", "bot", *map(str, arguments)],
            cwd=tmp_path,
            input=stdin,
            capture_output=True,
            env=os.environ | (env or {}),
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        return done

    return run
