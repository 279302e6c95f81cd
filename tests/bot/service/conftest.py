import itertools
import os

import pytest

from tests.bot.service.harness import Service
from tests.bot.service.postgres import Postgres, find_programs
from tests.fake_github import FakeGitHub

DATABASES = ["sqlite", "postgresql"]
_numbers = itertools.count(100)


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


def _new_database(request, folder):
    if request.param == "sqlite":
        return f"sqlite:///{folder}/buildmedic.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path):
    return _new_database(request, tmp_path)


@pytest.fixture
def service(github, database_url, tmp_path):
    """Not started yet, on each database in turn. A test that waits for a lease waits two seconds."""
    with Service(github, database_url, tmp_path, LEASE_SECONDS=2) as service:
        yield service


@pytest.fixture
def sqlite_service(github, tmp_path):
    with Service(github, f"sqlite:///{tmp_path}/buildmedic.db", tmp_path) as service:
        yield service


@pytest.fixture(scope="module", params=DATABASES)
def _shared(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("service")
    settings = {"MODELS_DIR": folder, **getattr(request.module, "SETTINGS", {})}
    kind = getattr(request.module, "CREDENTIALS", "app")
    with (
        FakeGitHub() as github,
        Service(github, _new_database(request, folder), folder, kind, **settings) as service,
    ):
        service.serve()
        service.settle()
        yield service


@pytest.fixture
def running(_shared):
    """One running service for a whole module, which may state its CREDENTIALS and SETTINGS."""
    yield _shared
    _shared.github.heal()


@pytest.fixture
def new_repository(running):
    """Each has an installation of its own, so that the tests of a module do not meet."""

    def add(**fields):
        number = next(_numbers)
        return running.github.add_repository(f"acme/part{number}", **{"installation_id": number, **fields})

    return add


@pytest.fixture
def own(new_repository):
    return new_repository()
