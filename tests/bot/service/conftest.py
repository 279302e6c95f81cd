"""Prefer `running` or `local`, which start no process. A module whose subject depends on the database says
`ON_POSTGRES = True`, and they then run on each database in turn.

They share the process's clock, which goes back when a `local` test ends. So in a module that uses both, put the
`local` tests last."""

import itertools
import os

import pytest

from tests.bot.service.harness import Service
from tests.bot.service.in_process import InProcess
from tests.bot.service.postgres import Postgres, find_programs
from tests.fake_github import FakeGitHub

DATABASES = ["sqlite", "postgresql"]
_numbers = itertools.count(100)


def pytest_generate_tests(metafunc):
    if "_database_kind" in metafunc.fixturenames:
        kinds = DATABASES if getattr(metafunc.module, "ON_POSTGRES", False) else DATABASES[:1]
        metafunc.parametrize("_database_kind", kinds, scope="module")


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


def _new_database(request, kind, folder):
    if kind == "sqlite":
        return f"sqlite:///{folder}/buildmedic.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path):
    return _new_database(request, request.param, tmp_path)


@pytest.fixture
def service(github, database_url, tmp_path):
    """Real processes, not started yet, on each database in turn. A test that waits for a lease waits two seconds."""
    with Service(github, database_url, tmp_path, LEASE_SECONDS=2) as service:
        service.forked = True
        yield service


@pytest.fixture
def sqlite_service(github, tmp_path):
    with Service(github, f"sqlite:///{tmp_path}/buildmedic.db", tmp_path, LEASE_SECONDS=2) as service:
        service.forked = True
        yield service


@pytest.fixture
def local(request, _database_kind, github, tmp_path):
    """A service of the test's own, in this process and not started yet."""
    with InProcess(github, _new_database(request, _database_kind, tmp_path), tmp_path) as service:
        yield service


@pytest.fixture(scope="module")
def _shared(request, _database_kind, tmp_path_factory):
    folder = tmp_path_factory.mktemp("service")
    settings = {"MODELS_DIR": folder, **getattr(request.module, "SETTINGS", {})}
    kind = getattr(request.module, "CREDENTIALS", "app")
    with (
        FakeGitHub() as github,
        InProcess(
            github, _new_database(request, _database_kind, folder), folder, kind, **settings
        ) as service,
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
