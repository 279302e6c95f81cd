"""`buildmedic index`."""

from dataclasses import replace

import click
from sqlalchemy.exc import SQLAlchemyError

from bot.batch.connection import connect
from bot.batch.progress import progress
from bot.batch.run import Setup, triage
from bot.batch.sources.backlog import Backlog
from bot.batch.sources.opening import is_repository_name
from bot.cli.backlog_options import (
    Faults,
    jobs_option,
    one_repository,
    open_source,
    repository_rules,
    source_options,
)
from bot.cli.errors import UnusableInput
from bot.github.errors import GitHubError
from bot.github.retry import explain
from bot.service.db.database import DatabaseUnavailable, cause_of, open_database
from bot.service.index import store_entries
from bot.settings import BadSettings, load_settings

_ENTRIES_PER_STEP = 1000


@click.command()
@source_options
@click.option("--repository", metavar="OWNER/REPO", help="Needed if an export does not name it.")
@click.option(
    "--repository-id",
    type=click.IntRange(1, 2**53),
    metavar="ID",
    help="GitHub's id for it, to stay offline.",
)
@jobs_option
def command(
    source: str,
    wait: bool,
    refresh: bool,
    repository: str | None,
    repository_id: int | None,
    jobs: int | None,
) -> None:
    """Load a repository's history into the service's database, so that new issues can link to old ones.

    SOURCE is owner/repo or an export. Only hashes are stored, and no issue is enrolled or written to.
    """
    faults = Faults()
    try:
        with open_database(load_settings().database_url) as database:
            backlog = open_source(source, faults, wait=wait, refresh=refresh)
            name = _name(backlog, repository)
            if not (backlog.repository_id or repository_id):
                issues = connect(name, wait=wait).issues
                backlog = replace(backlog, name=issues.repository, repository_id=issues.repository_id)
            name = backlog.name if backlog.repository_id else name
            _, catalogue = repository_rules(backlog, wait=wait)
            setup = Setup(tuple(catalogue.signatures.values()))
            results = triage(backlog, setup, faults, admits=lambda issue: False, jobs=jobs, relate=False)
            with progress("Storing", len(results)) as advance:
                for start in range(0, len(results), _ENTRIES_PER_STEP):
                    entries = [each.entry for each in results[start : start + _ENTRIES_PER_STEP]]
                    store_entries(database, backlog.repository_id or repository_id or 0, name, entries)
                    advance(len(entries))
            click.echo(f"Indexed the issues of {name} in {database}: {len(results):,}.")
    except (BadSettings, DatabaseUnavailable) as error:
        raise UnusableInput(str(error)) from None
    except GitHubError as error:
        raise UnusableInput(f"{explain(error)} To stay offline, give --repository-id.") from None
    except SQLAlchemyError as error:
        raise click.ClickException(
            f"the database failed: {cause_of(error)}. It is safe to run again."
        ) from None
    faults.exit_if_any()


def _name(backlog: Backlog, given: str | None) -> str:
    named = one_repository(backlog)
    if named and given and named.lower() != given.lower():
        raise UnusableInput(f"these are issues of {named}, and are never linked from {given}")
    if not is_repository_name(name := named or given or ""):
        raise UnusableInput("the export does not name its repository. Give --repository OWNER/REPO.")
    return name
