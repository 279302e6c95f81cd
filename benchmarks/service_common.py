"""What the service's benchmarks share: real issues, a fake GitHub, and a database."""

import argparse
import tempfile
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path

from bot.batch.sources.opening import read_issues
from tests.bot.service.harness import Service
from tests.bot.service.postgres import Postgres
from tests.fake_github import FakeGitHub


def parser(description, issues):
    result = argparse.ArgumentParser(description=description)
    result.add_argument("export", help="issues in any form that `buildmedic batch` reads")
    result.add_argument("--issues", type=int, default=issues, help="reused in turn if the export has fewer")
    result.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    return result


@contextmanager
def new_service(database):
    """As a GitHub App, with pacing lifted and every other setting at its default."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = f"sqlite:///{folder}/buildmedic.db"
        if database == "postgresql":
            url = stack.enter_context(Postgres(durable=True)).new_database()
        yield stack.enter_context(
            Service(stack.enter_context(FakeGitHub()), url, folder, "app", ALLOWED_OWNERS="*")
        )


def opened_issues(github, arguments, repositories=10):
    """Open the export's issues on the fake one by one, each repository in an installation of its own."""
    homes = [
        github.add_repository(f"owner{each}/project", installation_id=each + 1)
        for each in range(repositories)
    ]
    reports = [
        (each.body, each.title) for each in islice(read_issues(arguments.export, print), arguments.issues)
    ]
    for home, (body, title) in islice(zip(cycle(homes), cycle(reports)), arguments.issues):
        yield home.open_issue(body, title)


def cpu_seconds(process):
    times = process.cpu_times()
    return times.user + times.system
