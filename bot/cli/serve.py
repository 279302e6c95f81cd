"""`buildmedic serve`"""

import os

import click

from bot.cli.errors import UnusableInput
from bot.cli.service_setup import database_or_exit, settings_or_exit
from bot.service.db.database import Database
from bot.service.queue.inbox import Inbox
from bot.service.queue.processes import StopSignal, WorkerProcesses
from bot.service.web.access import Access
from bot.service.web.app import create_app
from bot.service.web.server import WebServer
from bot.settings import ServiceSettings


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks a free one."
)
@click.option(
    "--workers",
    default=1,
    show_default=True,
    type=click.IntRange(0, 64),
    help="Worker processes. 0 leaves the jobs to `buildmedic worker`.",
)
def command(host: str, port: int, workers: int) -> None:
    """Run the webhook service and its workers.

    Settings are BUILDMEDIC_ variables: WEBHOOK_SECRET, and GITHUB_TOKEN or GITHUB_APP_ID with
    GITHUB_PRIVATE_KEY. Without credentials it is a dry run that posts nothing.
    docs/reference/service.md lists the rest.
    """
    settings = settings_or_exit()
    if settings.has_credentials and settings.webhook_secret is None:
        raise UnusableInput(
            "BUILDMEDIC_WEBHOOK_SECRET is not set, so anyone could make the bot act. "
            "Set it to a long random text, and give the webhook the same secret."
        )
    with database_or_exit(settings, create=True) as database:
        access = Access.derive(settings, database)
        inbox = Inbox(database)
        app = create_app(settings, database, inbox, access)
        try:
            server = WebServer(app, host, port, settings.trusted_proxy)
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            raise UnusableInput(
                f"cannot listen on {host} port {port}: {reason}. Try --host or --port."
            ) from None
        stop = StopSignal()
        inbox.make_up_for_missed(settings)
        server.start()
        processes = WorkerProcesses(settings, workers)
        try:
            _announce(_address(host, server.port), settings, access, database)
            while server.is_alive() and not stop.wait(1):
                processes.replace_dead()
                inbox.make_up_for_missed(settings)
        finally:
            processes.ask_to_stop()
            server.drain()
            processes.join()
        if not server.is_alive():
            raise click.ClickException("the web server stopped unexpectedly")


def _address(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _announce(url: str, settings: ServiceSettings, access: Access, database: Database) -> None:
    """Only generated secrets are printed."""
    if not settings.has_credentials:
        mode = "as a dry run: it has no GitHub credentials, so it posts nothing"
    elif settings.dry_run:
        mode = "as a dry run: BUILDMEDIC_DRY_RUN is set, so it posts nothing"
    else:
        mode = "as a GitHub App" if settings.credentials.is_app else "with a GitHub token"
    shows_link = settings.admin_password is None or not settings.has_credentials
    lines = {
        "Open": f"{url}/login?token={access.link_token()}" if shows_link else url,
        "Admin password": None if settings.admin_password else access.password,
        "Webhook URL": f"{url}/webhook",
        "Webhook secret": None if settings.webhook_secret else access.webhook_secret,
        "Database": str(database),
    }
    text = "\n".join(f"  {name + ':':<16}{value}" for name, value in lines.items() if value)
    advice = (
        ""
        if settings.has_credentials
        else "To go live, run `buildmedic setup` or see docs/guides/service.md. "
    )
    click.echo(f"buildmedic is running {mode}.\n\n{text}\n\n{advice}Ctrl-C stops it.")
