"""Checks against what GitHub publishes about itself. `.ci/check-github` fetches that and runs them; their files are
not named test_*, so the usual run leaves them out."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def published():
    """The folder in which each of Octokit's packages is unpacked."""
    return Path(os.environ["BUILDMEDIC_TEST_OCTOKIT"])
