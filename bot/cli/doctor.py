"""`buildmedic doctor`"""

import os
import textwrap
from collections.abc import Iterable, Iterator

import click

from bot.cli.errors import UnusableInput
from bot.github import checkup
from bot.github.checkup import Check
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Gone, Refused
from bot.github.grants import ALL_PERMISSIONS
from bot.github.issues import Issues
from bot.github.payloads import is_repository_name
from bot.repository.rules import RulesCache
from bot.service.audience import app_owner, by_settings, serves
from bot.service.db.database import DatabaseUnavailable, open_database
from bot.service.web.status import queue_status
from bot.settings import PREFIX, BadSettings, ServiceSettings, load_settings, misspelt_settings, settings_file
from bot.triage.store import TransientStore
from bot.triage.trial import Trial, obstacle
from classifiers.text.markdown import printable

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}


@click.command("doctor")
@click.option("--repo", "repository", metavar="OWNER/NAME", help="Also check this repository and its files.")
@click.option("--url", help="Where to send a signed ping.  [default: the App's webhook URL]")
@click.option(
    "--live",
    metavar="OWNER/NAME",
    help="Instead, open an issue in this scratch repository, and see it triaged.",
)
@click.option(
    "--wait",
    default=180,
    show_default=True,
    type=click.IntRange(0),
    metavar="SECONDS",
    help="With --live: how long to wait for each answer.",
)
@click.option("--yes", is_flag=True, help="With --live: do not ask first.")
def command(repository: str | None, url: str | None, live: str | None, wait: int, yes: bool) -> None:
    """Check the service's credentials, permissions, webhook and database, and say how to mend each.

    Run it with the service's settings. It exits 1 if it finds a fault.
    """
    for option, name in (("--repo", repository), ("--live", live)):
        if name is not None and not is_repository_name(name):
            raise UnusableInput(f"{option} must look like owner/name.")
    if live and (repository or url):
        raise UnusableInput("--live takes the place of the other checks. Run it without --repo and --url.")
    url = url and url.rstrip("/").removesuffix("/webhook") + "/webhook"
    try:
        settings = load_settings()
    except BadSettings as error:
        _show(
            "settings", [Check("fault", str(error), f"Mend it in the environment or in {settings_file()}.")]
        )
        raise SystemExit(1) from None
    github = GitHub(settings.credentials)
    passed = [_show("settings", _settings(settings)), _show("credentials", checkup.check_credentials(github))]
    if live:
        raise SystemExit(0 if passed[-1] and _try_live(github, live, wait, yes) else 1)
    if passed[-1]:
        passed.append(_show("permissions", _permissions(github, repository)))
        if repository:
            passed.append(_show("repository", _repository(github, settings, repository)))
        passed.append(_show("webhook", _webhook(github, settings, repository, url)))
    passed.append(_show("database", _database(settings)))
    if not all(passed):
        raise SystemExit(1)


def _show(topic: str, checks: Iterable[Check]) -> bool:
    """Print each check as it is made, and return whether none was a fault."""
    passed = True
    for check in _guarded(checks):
        state = click.style(f"{check.state:<8}", fg=_COLOURS[check.state])
        click.echo(f"{state} {topic:<12} {printable(check.finding)}")
        if check.remedy:
            click.echo(textwrap.indent(printable(check.remedy), " " * 22))
        passed = passed and check.state != "fault"
    return passed


def _guarded(checks: Iterable[Check]) -> Iterator[Check]:
    try:
        yield from checks
    except (Refused, Gone) as error:
        yield Check("fault", str(error), f"Grant {ALL_PERMISSIONS}.")
    except GitHubError as error:
        yield Check("fault", str(error), f"Check {PREFIX}GITHUB_API_URL and the network, or try again later.")
    except KeyError as error:
        yield Check("warning", f"GitHub's answer has no {error}, so the rest of this check was skipped")


def _try_live(github: GitHub, name: str, wait_seconds: int, is_confirmed: bool) -> bool:
    """The service may run elsewhere, or be the Action, so this needs nothing but credentials."""
    passed = []

    def checks() -> Iterator[Check]:
        try:
            client = github.client_for(name)
            data = client.get(f"/repos/{name}")
        except Gone:
            yield _out_of_reach(github, name)
            return
        issues = Issues(client, data["full_name"], data["id"])
        if setting := obstacle(
            RulesCache().get(client, TransientStore(), data["full_name"], data["id"]).settings
        ):
            remedy = "Take that out of its .github/buildmedic.yml, or try another repository."
            yield Check("fault", f"{name} has `{setting}`, so no comment would come", remedy)
            return
        if not is_confirmed:
            click.confirm(
                f"This opens, edits and closes an issue in {issues.repository}, and its watchers are notified. Go on?",
                abort=True,
            )
        Trial(issues, wait_seconds).run(lambda check: passed.append(_show("live", [check])))

    return _show("live", checks()) and all(passed)


def _out_of_reach(github: GitHub, name: str) -> Check:
    remedy = "install the App on it" if github.credentials.is_app else "give the token access to it"
    return Check("fault", f"{name} is out of reach", f"Check the name, and {remedy}.")


def _settings(settings: ServiceSettings) -> Iterator[Check]:
    for message in misspelt_settings():
        yield Check("warning", message)
    path = settings_file()
    if os.name == "posix" and path.is_file() and path.stat().st_mode & 0o004:
        yield Check("warning", f"every user of this machine can read {path}", f"Run: chmod 600 {path}")
    if settings.dry_run:
        yield Check(
            "warning", "this is a dry run, so nothing is posted", f"Unset {PREFIX}DRY_RUN to go live."
        )


def _permissions(github: GitHub, repository: str | None) -> Iterator[Check]:
    if github.credentials.is_app:
        yield from checkup.check_app_permissions(github)
    elif repository is None:
        yield Check(
            "warning", "a token's permissions differ by repository", "Name one with --repo OWNER/NAME."
        )
    else:
        try:
            data = github.client().get(f"/repos/{repository}")
        except Gone:
            return  # the repository's own check says so
        yield from checkup.check_token_permissions(github.client(), data)


def _repository(github: GitHub, settings: ServiceSettings, name: str) -> Iterator[Check]:
    try:
        client = github.client_for(name)
        data = client.get(f"/repos/{name}")
    except Gone:
        yield _out_of_reach(github, name)
        return
    if not _is_served(github, settings, data["full_name"]):
        yield Check("fault", f"the service ignores {name}", f"Add its owner to {PREFIX}ALLOWED_OWNERS.")
    if data.get("archived") or not data.get("has_issues", True):
        yield Check("fault", f"{name} takes no issues", "Unarchive it, and turn on Issues in its settings.")
    rules = RulesCache().get(client, TransientStore(), data["full_name"], data["id"])
    yield from (Check("fault", f"{fault.file}:{fault.line}", fault.message) for fault in rules.faults)
    if rules.settings.dry_run:
        yield Check("warning", f"{name} asks for a dry run", "Remove dry_run from its settings to go live.")
    own = sum(not signature.builtin for signature in rules.catalogue.signatures.values())
    yield Check("ok", f"{name} has {own} signature{'' if own == 1 else 's'} of its own")


def _is_served(github: GitHub, settings: ServiceSettings, name: str) -> bool:
    if (verdict := by_settings(settings, name)) is not None:
        return verdict
    if app_owner(github.client()) in (name.partition("/")[0].lower(), "*"):
        return True
    try:
        with open_database(settings.database_url) as database, database.read() as connection:
            return bool(serves(connection, settings, name))
    except DatabaseUnavailable:  # the database's own check says so
        return False


def _webhook(
    github: GitHub, settings: ServiceSettings, repository: str | None, url: str | None
) -> Iterator[Check]:
    if settings.webhook_secret is None:
        remedy = "Set it to a long random text, and give the webhook the same secret."
        yield Check("fault", f"{PREFIX}WEBHOOK_SECRET is not set, so the service will not start", remedy)
        return
    secret = settings.webhook_secret.get_secret_value()
    if github.credentials.is_app:
        yield from checkup.check_app_webhook(github, secret, url)
    elif repository:
        yield from checkup.check_repository_webhook(github.client(), repository, secret, url)
    elif url:
        yield checkup.ping(url, secret)
    else:
        yield Check(
            "warning", "with a token, each repository has its own", "Name one with --repo, or give --url."
        )


def _database(settings: ServiceSettings) -> Iterator[Check]:
    try:
        database = open_database(settings.database_url)
    except DatabaseUnavailable as error:
        if str(error).startswith("there is no database"):
            yield Check("warning", str(error), "`buildmedic serve` creates it when it first starts.")
        else:
            yield Check(
                "fault", str(error), f"Check {PREFIX}DATABASE_URL, and that this user may write there."
            )
        return
    with database, database.read() as connection:
        yield Check("ok", f"{database} is reachable and up to date")
        status = queue_status(connection)
        if not status.workers:
            yield Check("warning", "no worker is running", "Start `buildmedic serve` or `buildmedic worker`.")
        if parked := status.jobs.get("parked"):
            yield Check(
                "warning", f"parked jobs: {parked}", "See why, and replay them, with `buildmedic jobs`."
            )
