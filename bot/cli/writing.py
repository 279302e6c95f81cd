"""What `apply` and `undo` share: the folder of runs, the credentials, the pacing and the service's database."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import click
from filelock import FileLock, Timeout
from sqlalchemy.exc import SQLAlchemyError

from bot.batch.apply.journal import RUNS_FOLDER, BadJournal, Run, load_runs
from bot.batch.connection import Connection, connect
from bot.cli.errors import UnusableInput
from bot.github.client import Hooks
from bot.github.errors import GitHubError
from bot.github.pacing import Pace, Pacer
from bot.github.retry import explain
from bot.issue import Memory
from bot.service import enrolment
from bot.service.db.database import Database, DatabaseUnavailable, cause_of, open_database
from bot.settings import BadSettings, load_settings
from bot.triage.store import Record
from classifiers.text.markdown import printable

# Short of GitHub's limit, since a service may be writing with the same credentials.
_WRITES_PER_HOUR = 400

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask for confirmation.")


@dataclass(frozen=True, slots=True)
class ServiceRecords:
    """Tells the service, if there is one, about the issues that `apply` and `undo` touch."""

    database: Database | None
    repository: str
    repository_id: int

    def record(self, number: int) -> Record | None:
        if self.database is None:
            return None
        with self.database.read() as connection:
            return enrolment.load_record(connection, self.repository_id, number)

    def enrol(self, number: int, memory: Memory) -> None:
        if self.database:
            enrolment.enrol(self.database, self.repository_id, self.repository, number, memory)

    def restore(self, number: int, record: Record) -> None:
        if record.enrolled:
            self.enrol(number, record.memory)
        elif self.database:
            enrolment.unenrol(self.database, self.repository_id, number)
            with self.database.write() as connection:
                if left := enrolment.load_record(connection, self.repository_id, number):
                    enrolment.save_record(
                        connection, self.repository_id, number, replace(left, memory=record.memory)
                    )


@contextmanager
def locked_runs(results_folder: Path) -> Iterator[tuple[Path, list[Run]]]:
    """Give the folder of runs and those in it, which no other command may change meanwhile."""
    folder = results_folder / RUNS_FOLDER
    try:
        folder.mkdir(exist_ok=True)
        with FileLock(folder / ".lock", timeout=0):
            yield folder, load_runs(folder)
    except Timeout:
        raise UnusableInput(f"another apply or undo is at work on {results_folder}") from None
    except BadJournal as error:
        raise UnusableInput(str(error)) from None
    except OSError as error:
        raise UnusableInput(f"cannot keep the record of runs in {folder}: {error.strerror}") from None


@contextmanager
def writing_to(
    repository: str, runs: Sequence[Run], *, wait: bool
) -> Iterator[tuple[Connection, ServiceRecords]]:
    try:
        settings = load_settings()
        if not settings.has_credentials:
            raise UnusableInput("writing needs BUILDMEDIC_GITHUB_TOKEN, or a GitHub App's id and key")
        if settings.dry_run:
            raise UnusableInput("BUILDMEDIC_DRY_RUN is set, so nothing may be written")
        if not settings.allows(repository):
            raise UnusableInput(f"BUILDMEDIC_ALLOWED_OWNERS does not include the owner of {repository}")
        earlier = [step.at for run in runs for step in run.steps.values() for _ in range(step.writes)]
        pacer = Pacer(Pace.of(settings.writes_per_minute, _WRITES_PER_HOUR), earlier)
        with ExitStack() as stack:
            try:
                database = stack.enter_context(open_database(settings.database_url))
            except DatabaseUnavailable:
                if "database_url" in settings.model_fields_set:
                    raise
                database = None  # there is no service here
            connection = connect(repository, wait=wait, hooks=Hooks(pacer.before_write))
            issues = connection.issues
            yield connection, ServiceRecords(database, issues.repository, issues.repository_id)
    except (BadSettings, DatabaseUnavailable) as error:
        raise UnusableInput(str(error)) from None
    except SQLAlchemyError as error:
        raise click.ClickException(f"the database failed: {cause_of(error)}. Run again to resume.") from None
    except GitHubError as error:
        raise click.ClickException(f"{repository}: {explain(error)}") from None


def describe(labels: Sequence[str], comment: object) -> str:
    return printable(", ".join([*labels, *(["a comment"] if comment else [])]))


def refuse_dry_run(connection: Connection) -> None:
    rules, repository = connection.rules(), connection.issues.repository
    if rules.doubt:
        raise UnusableInput(f"{repository}: {rules.faults[0]}")
    if rules.settings.dry_run:
        raise UnusableInput(f"the settings of {repository} say `dry_run: true`")
