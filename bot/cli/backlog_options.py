"""What the commands that read a SOURCE share."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any

import click

from bot.batch.sources.backlog import Backlog, BadSource, Fault, Selection
from bot.batch.sources.opening import load_backlog
from bot.cli.errors import UnusableInput
from bot.github.errors import GitHubError
from bot.github.retry import explain
from bot.repository.settings import RepositorySettings
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue

wait_option = click.option("--wait", is_flag=True, help="Wait out GitHub's rate limit, however long.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes to use. By default, one for each core."
)


class Faults:
    """Reports each malformed row at once, and the number of them at the end."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, fault: Fault) -> None:
        self.count += 1
        click.echo(str(fault), err=True)

    def exit_if_any(self) -> None:
        if self.count:
            raise UnusableInput(
                f"{self.count:,} of the inputs, named above, could not be read. The rest are done."
            )


def source_options(function: Callable[..., None]) -> Callable[..., None]:
    refresh = click.option(
        "--refresh", is_flag=True, help="Fetch owner/repo anew instead of updating its cache."
    )
    return click.argument("source")(wait_option(refresh(function)))


def open_source(source: str, faults: Faults, *, wait: bool, refresh: bool) -> Backlog:
    try:
        backlog = load_backlog(source, faults, wait=wait, refresh=refresh)
    except BadSource as error:
        raise UnusableInput(str(error)) from None
    if not backlog.issues:
        raise UnusableInput(f"{source} holds no issues")
    if not backlog.files and not any(issue.body for issue in backlog.issues):
        click.echo("Warning: no issue has a body. With `gh issue list --json`, ask for `body`.", err=True)
    return backlog


def repository_rules(backlog: Backlog, *, wait: bool) -> tuple[RepositorySettings, Catalogue]:
    """For owner/repo, the settings and signatures that the service would use. Otherwise the defaults."""
    if not backlog.repository_id:
        return RepositorySettings(), builtin_catalogue()
    from bot.batch.connection import connect  # PyGithub is slow to import

    try:
        rules = connect(backlog.name, wait=wait).rules()
    except GitHubError as error:
        raise UnusableInput(f"{backlog.name}: {explain(error)}") from None
    for fault in rules.faults:
        click.echo(f"Warning: {fault}", err=True)
    return rules.settings, rules.catalogue


def one_repository(backlog: Backlog) -> str:
    """Return the name, which is empty if the export does not give it."""
    if backlog.files:
        raise UnusableInput("this needs issues, not a folder of logs: give owner/repo or an export")
    first, *others = sorted({issue.repository for issue in backlog.issues})
    if others:
        raise UnusableInput(f"the export mixes repositories, such as {first or '(unnamed)'} and {others[0]}")
    return first


def selection_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add the filters, and pass them on as `selection`."""
    day = click.DateTime(["%Y-%m-%d"])

    @click.option(
        "--state",
        type=click.Choice(["open", "closed", "all"], case_sensitive=False),
        default="all",
        show_default=True,
        help="Only issues in this state.",
    )
    @click.option("--label", "labels", multiple=True, metavar="NAME", help="Only issues with this label.")
    @click.option("--since", type=day, metavar="YYYY-MM-DD", help="Only issues opened on this day or later.")
    @click.option(
        "--until", type=day, metavar="YYYY-MM-DD", help="Only issues opened on this day or earlier."
    )
    @wraps(function)
    def selecting(
        state: str, labels: tuple[str, ...], since: datetime | None, until: datetime | None, **others: Any
    ) -> None:
        if since and until and since > until:
            raise UnusableInput("--since is later than --until")
        selection = Selection(state, labels, since.date() if since else None, until.date() if until else None)
        function(selection=selection, **others)

    return selecting
