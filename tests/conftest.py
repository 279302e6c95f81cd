import os
import signal

import pytest

from tests.browser import chromium  # noqa: F401
from tests.fake_github import FakeGitHub


@pytest.fixture(autouse=True, scope="session")
def no_real_settings():
    """A developer's own credentials must never reach a test, or a process that it starts."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.upper().startswith("BUILDMEDIC_")]:
            if not name.startswith("BUILDMEDIC_TEST_"):
                patch.delenv(name)
        patch.setenv("BUILDMEDIC_ENV_FILE", os.devnull)
        yield


@pytest.fixture(autouse=True, scope="session")
def interruptible():
    """A shell starts its background jobs with SIGINT ignored, and some tests press Ctrl-C."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The seconds that retries would have slept."""
    pauses = []
    monkeypatch.setattr("bot.github.retry.sleep", pauses.append)
    return pauses


@pytest.fixture
def github():
    with FakeGitHub() as server:
        yield server


@pytest.fixture
def repository(github):
    """`acme/widgets`: public, with the App installed, and with `maintainer` as its maintainer."""
    return github.add_repository("acme/widgets")


@pytest.fixture
def use_github(github, monkeypatch):
    """Call it with "token", "app", "actions" or "anonymous" to point the BUILDMEDIC_ settings at the fake."""

    def use(kind="token"):
        for name in ("TOKEN", "APP_ID", "PRIVATE_KEY"):
            monkeypatch.delenv(f"BUILDMEDIC_GITHUB_{name}", raising=False)
        for name, value in github.environment(kind).items():
            monkeypatch.setenv(name, value)

    return use
