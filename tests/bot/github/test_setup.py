import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from bot.cli.setup import command
from bot.github.client import GitHub
from bot.settings import load_credentials, read_settings

URL = "https://triage.example"


@contextmanager
def running_setup(github, path, *options):
    arguments = [
        "setup",
        "--url",
        URL,
        "--api-url",
        github.api_url,
        "--out",
        str(path),
        "--no-browser",
        *options,
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "bot", *arguments], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process, next(line.strip() for line in process.stdout if "http://" in line)
        finally:
            process.kill()


def test_a_person_registers_an_app_in_the_browser_and_the_service_can_use_it(github, tmp_path, monkeypatch):
    chromium = shutil.which("chromium") or pytest.skip("needs Chromium")
    path = tmp_path / "new" / "buildmedic.env"
    with running_setup(github, path, "--org", "acme") as (process, link), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, timeout=300_000).new_page()
        page.set_default_timeout(120_000)
        page.goto(link)
        page.get_by_role("button", name="Continue to GitHub").click()
        page.get_by_role("link", name="Create GitHub App").click()
        install_url = page.get_by_role("link", name="Install it").get_attribute("href")
        assert process.wait(120) == 0
        printed = process.stdout.read() + page.content()

    manifest = github.app.manifest
    assert github.requests[0].path == "/organizations/acme/settings/apps/new"
    assert manifest["public"] is False and manifest["hook_attributes"] == {"url": f"{URL}/webhook"}
    writes = [name for name, level in manifest["default_permissions"].items() if level != "read"]
    assert writes == ["issues", "pull_requests"] and "workflow_run" in manifest["default_events"]
    assert install_url == f"{github.url}/apps/buildmedic-test/installations/new"
    assert github.webhook_secret not in printed and "LS0tLS1" not in printed

    assert os.name != "posix" or path.stat().st_mode & 0o777 == 0o600
    # Shells, systemd and Compose quote and expand differently, so no value may need either.
    assert all(re.fullmatch(r"[A-Z_]+=[\w+/=:.-]+", line) for line in path.read_text().splitlines())
    monkeypatch.setenv("BUILDMEDIC_ENV_FILE", str(path))
    assert GitHub(load_credentials()).login() == github.app_login
    assert read_settings()["webhook_secret"] == github.webhook_secret


def test_only_the_printed_state_is_accepted_and_a_hiccup_loses_nothing(github, tmp_path):
    path = tmp_path / "buildmedic.env"
    path.write_text("# mine\nBUILDMEDIC_DRY_RUN=true\nBUILDMEDIC_GITHUB_TOKEN=old\n")
    hook = {"url": f"{URL}/webhook"}
    github.app.manifest = {"default_permissions": {}, "default_events": [], "hook_attributes": hook}
    github.app.manifest_code = "code"
    with running_setup(github, path, "--force") as (process, link):
        root, [state] = link.partition("?")[0], parse_qs(urlsplit(link).query)["state"]

        def come_back(**query):
            return requests.get(f"{root}created", query, timeout=120).status_code

        assert requests.get(root, timeout=120).status_code == 403
        assert [come_back(code="code"), come_back(code="code", state="é")] == [403, 403]
        assert github.requests == []
        github.fail(502)
        assert [come_back(code=code, state=state) for code in ("code", "stale", "code")] == [502, 400, 200]
        assert process.wait(120) == 0

    assert path.read_text().startswith("# mine\nBUILDMEDIC_DRY_RUN=true\nBUILDMEDIC_GITHUB_API_URL=")
    assert "GITHUB_TOKEN" not in path.read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--url", "http://localhost:8000"], "GitHub cannot reach localhost"),
        (["--url", "ftp://triage.example"], "must look like"),
        (["--out", "taken"], "--force"),
        (["--out", "taken/below"], "cannot write"),
        (["--out", "."], "not a file"),
        (["--port", "BUSY"], "cannot listen"),
    ],
)
def test_what_would_fail_later_is_refused_before_an_app_exists(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text("BUILDMEDIC_GITHUB_APP_ID=1\n")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        options = [each.replace("BUSY", str(busy.getsockname()[1])) for each in options]
        result = CliRunner().invoke(command, ["--url", URL, "--out", "new", "--no-browser", *options])

    assert result.exit_code == 2 and message in result.output
    assert [each.name for each in tmp_path.iterdir()] == ["taken"]
