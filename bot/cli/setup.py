"""`buildmedic setup`"""

import io
import ipaddress
import logging
import os
import socket
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import click
from dotenv.parser import parse_stream
from werkzeug.serving import make_server

from bot.cli.errors import UnusableInput
from bot.github.payloads import Json
from bot.github.registration import Registration, app_settings
from bot.settings import (
    PREFIX,
    PUBLIC_API_URL,
    BadSettings,
    check_api_url,
    read_text,
    settings_file,
)

# GitHub's own limit on the whole exchange.
WAIT_SECONDS = 3600
_CREDENTIALS = {f"{PREFIX}GITHUB_{name}" for name in ("TOKEN", "LOGIN", "APP_ID", "PRIVATE_KEY")}


@click.command("setup")
@click.option(
    "--url", required=True, help="Where GitHub can reach the service, such as https://triage.example.com."
)
@click.option("--org", help="The organisation that owns the repositories.  [default: your own account]")
@click.option("--name", help="The App's name, which signs its comments.  [default: buildmedic-ORG]")
@click.option(
    "--api-url", envvar=f"{PREFIX}GITHUB_API_URL", default=PUBLIC_API_URL, help="For Enterprise Server."
)
@click.option(
    "--out", type=Path, help="The settings file to write.  [default: the one that the service reads]"
)
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="The local port, to forward over SSH.")
@click.option("--browser/--no-browser", default=True, help="Whether to open the link.")
@click.option("--force", is_flag=True, help="Replace credentials that the file already holds.")
def command(
    url: str,
    org: str | None,
    name: str | None,
    api_url: str,
    out: Path | None,
    port: int,
    browser: bool,
    force: bool,
) -> None:
    """Register a private GitHub App with the least permissions, and save its credentials."""
    try:
        api_url = check_api_url(api_url)
    except BadSettings as error:
        raise UnusableInput(str(error)) from None
    webhook_url = _webhook_url(url, api_url)
    path = (out or settings_file()).expanduser().resolve()
    entries = _existing_entries(path, force)

    def save(app: Json) -> None:
        settings = app_settings(app, api_url)
        replaced = {*settings, *_CREDENTIALS, f"{PREFIX}GITHUB_API_URL"}
        kept = [text.rstrip() for key, text in entries if key not in replaced and text.strip()]
        _write_privately(path, "\n".join([*kept, *(f"{key}={value}" for key, value in settings.items()), ""]))

    registration = Registration(api_url, webhook_url, name or f"buildmedic-{org or 'triage'}"[:34], org, save)
    _serve_until_finished(registration, port, browser)
    if registration.install_url is None:
        raise click.ClickException("no App was registered within an hour. Run this again.")
    is_read = path == settings_file().expanduser().resolve()
    click.echo(
        f"\nThe App is registered, and its credentials are in {path}. Next:\n\n"
        f"  1. Start the service:  {'' if is_read else f'{PREFIX}ENV_FILE={path} '}buildmedic serve\n"
        f"  2. Install the App:    {registration.install_url}\n"
        "  3. Check everything:   buildmedic doctor"
    )


def _webhook_url(url: str, api_url: str) -> str:
    url = url if "://" in url else f"https://{url}"
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or " " in url:
        raise UnusableInput("--url must look like https://triage.example.com.")
    is_local = parts.hostname == "localhost"
    with suppress(ValueError):
        is_local = not ipaddress.ip_address(parts.hostname).is_global
    if is_local and api_url == PUBLIC_API_URL:
        raise UnusableInput(
            f"GitHub cannot reach {parts.hostname}. Give the public address of a proxy or tunnel."
        )
    return url.rstrip("/").removesuffix("/webhook") + "/webhook"


def _existing_entries(path: Path, force: bool) -> list[tuple[str | None, str]]:
    """GitHub hands out the key only once, so find out now whether it can be saved."""
    try:
        if path.exists() and not path.is_file():
            raise UnusableInput(f"{path} is not a file. Choose one with --out.")
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
        entries = list(parse_stream(io.StringIO(read_text(path) if path.exists() else "")))
    except OSError as error:
        raise UnusableInput(f"cannot write {path}: {error.strerror}. Choose a file with --out.") from None
    if not force and any(each.key in _CREDENTIALS and each.value for each in entries):
        raise UnusableInput(f"{path} already holds GitHub credentials. To replace them, add --force.")
    return [(each.key, each.original.string) for each in entries]


def _write_privately(path: Path, text: str) -> None:
    """The file has mode 600 from its first byte, and appears whole."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    with os.fdopen(descriptor, "w", encoding="utf-8", newline="\n") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(descriptor)
    Path(draft).replace(path)


def _serve_until_finished(registration: Registration, port: int, browser: bool) -> None:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its request log would show the one-time code
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError:
        raise UnusableInput(f"cannot listen on port {port}. Choose another with --port.") from None
    with listener:
        server = make_server("127.0.0.1", 0, registration.pages, threaded=True, fd=listener.fileno())
        link = f"http://127.0.0.1:{listener.getsockname()[1]}/?state={registration.state}"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        click.echo(f"Open this link in a browser where you are signed in to GitHub:\n\n  {link}")
        if browser:
            webbrowser.open(link)
        registration.finished.wait(WAIT_SECONDS)
    finally:
        server.shutdown()
