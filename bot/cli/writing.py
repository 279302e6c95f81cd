"""What `apply` and `undo` share: the folder of runs, the credentials, the pacing and the service's database."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
from filelock import FileLock, Timeout
from sqlalchemy.exc import SQLAlchemyError

from bot.batch.apply.enrolling import Enrolments
from bot.batch.apply.journal import RUNS_FOLDER, BadJournal, Run, load_runs
from bot.batch.connection import Connection, connect
from bot.cli.errors import UnusableInput
from bot.github.client import Hooks
from bot.github.errors import GitHubError
from bot.github.pacing import Pace, Pacer
from bot.github.retry import explain
from bot.service.db.database import DatabaseUnavailable, cause_of, open_database
from bot.settings import BadSettings, load_settings
from classifiers.text.markdown import printable

# Short of GitHub's limit, since a service may be writing with the same credentials.
_WRITES_PER_HOUR = 400

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask for confirmation.")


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
) -> Iterator[tuple[Connection, Enrolments]]:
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
            yield connection, Enrolments(database, issues.repository, issues.repository_id)
    except (BadSettings, DatabaseUnavailable) as error:
        raise UnusableInput(str(error)) from None
    except SQLAlchemyError as error:
        raise click.ClickException(f"the database failed: {cause_of(error)}. Run again to resume.") from None
    except GitHubError as error:
        raise click.ClickException(f"{repository}: {explain(error)}") from None


def describe(labels: Sequence[str], comment: object) -> str:
    return printable(", ".join([*labels, *(["a comment"] if comment else [])]))
