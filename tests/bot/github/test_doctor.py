import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli.doctor import command
from tests.bot.triage.harness import SETTINGS
from tests.fake_github import FakeGitHub


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    """The real web process: its webhook's URL, and its database's."""
    database_url = f"sqlite:///{tmp_path_factory.mktemp('service')}/buildmedic.db"
    settings = {
        "BUILDMEDIC_DATABASE_URL": database_url,
        "BUILDMEDIC_WEBHOOK_SECRET": FakeGitHub.webhook_secret,
    }
    serve = [sys.executable, "-m", "bot", "serve", "--port", "0", "--workers", "0"]
    with subprocess.Popen(serve, env=os.environ | settings, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(line.split()[-1] for line in process.stdout if "Webhook URL" in line), database_url
        finally:
            process.kill()


@pytest.fixture(autouse=True)
def webhook_url(github, repository, use_github, service, monkeypatch):
    """Connect the fake's App to the service, with one delivery accepted."""
    url, database_url = service
    use_github("app")
    monkeypatch.setenv("BUILDMEDIC_DATABASE_URL", database_url)
    github.app.webhook_url = repository.webhook_url = url
    github.delivery("ping", zen="Hello").send()
    return url


def doctor(*arguments):
    return CliRunner().invoke(command, ["--repo", "acme/widgets", *arguments], catch_exceptions=False)


def test_a_sound_app_passes_every_check_and_nothing_is_written(github):
    result = doctor()

    assert result.exit_code == 0, result.output
    passed = {line.split()[1] for line in result.output.splitlines() if line.startswith("ok")}
    assert passed == {"credentials", "permissions", "repository", "webhook", "database"}
    assert "accepts a signed ping" in result.output and github.writes == []


@pytest.mark.parametrize(
    ("harm", "remedy"),
    [
        (lambda github: setattr(github.app, "id", 1), "belong to one App"),
        (lambda github: github.fail(502, times=None), "try again later"),
        (lambda github: github.app.permissions.update(issues="read"), "lacks issues: write"),
        (lambda github: github.app.events.remove("issue_comment"), "Tick Issue comments"),
        (lambda github: github.installations.clear(), "/installations/new"),
        (lambda github: github.installations[1].permissions.pop("contents"), "Accept it at"),
        (lambda github: setattr(github.app, "webhook_url", ""), "tick Active"),
        (lambda github: setattr(github.app, "webhook_url", f"{github.url}/hook"), "must end in /webhook"),
        (lambda github: github.delivery("ping").note(401), "Set the webhook's secret"),
        (lambda github: github.delivery("ping").note(0), "Make sure that GitHub can reach"),
        (
            lambda github: github.repositories[0].files.update({SETTINGS: "foter: x"}),
            "Did you mean 'footer'?",
        ),
    ],
)
def test_each_fault_on_github_comes_with_its_remedy(github, harm, remedy):
    harm(github)
    result = doctor()

    assert result.exit_code == 1 and remedy in result.output


@pytest.mark.parametrize(
    ("name", "value", "exit_code", "remedy"),
    [
        ("WEBHOOK_SECRET", "", 1, "will not start"),
        ("WEBHOOK_SECRET", "hush", 1, "Restart it with these settings"),
        ("GITHUB_PRIVATE_KEY", "hush", 1, ".pem file"),
        ("ALLOWED_OWNERS", "zeta", 1, "Add its owner"),
        ("DATABASE_URL", "mysql://me:hush@db/name", 1, "BUILDMEDIC_DATABASE_URL"),
        ("DATABASE_URL", "sqlite:///absent/buildmedic.db", 0, "creates it"),
        ("DRYRUN", "true", 0, "Did you mean BUILDMEDIC_DRY_RUN?"),
    ],
)
def test_each_fault_in_the_settings_comes_with_its_remedy(monkeypatch, name, value, exit_code, remedy):
    monkeypatch.setenv(f"BUILDMEDIC_{name}", value)
    result = doctor()

    assert result.exit_code == exit_code and remedy in result.output and "hush" not in result.output


def test_an_app_from_before_runs_were_watched_is_sound_and_is_told_what_to_add(github):
    github.app.events.remove("workflow_run")
    del github.app.permissions["pull_requests"]
    result = doctor()

    assert result.exit_code == 0
    assert "subscribe to workflow_run" in result.output and "lacks pull_requests: write" in result.output


def test_without_credentials_it_points_to_setup_and_still_checks_the_database(use_github):
    use_github("anonymous")
    result = doctor()

    assert result.exit_code == 1 and "buildmedic setup" in result.output and "up to date" in result.output


@pytest.mark.parametrize(
    ("role", "exit_code", "text"),
    [("admin", 0, "last delivery"), ("write", 0, "may not list the webhooks"), ("read", 1, "Write role")],
)
def test_a_token_is_checked_against_a_repository(
    github, repository, use_github, webhook_url, role, exit_code, text
):
    use_github("token")
    repository.roles[github.login] = role
    result = doctor("--url", webhook_url.removesuffix("/webhook"))

    assert (
        result.exit_code == exit_code and text in result.output and "accepts a signed ping" in result.output
    )


@pytest.mark.parametrize(("kind", "said"), [("app", "has no 'events'"), ("token", "reads acme/widgets")])
def test_a_field_that_github_leaves_out_is_no_crash(github, use_github, kind, said):
    github.omitted_fields = {"private", "visibility", "archived", "has_issues", "events"}
    use_github(kind)

    output = doctor().output

    assert said in output
    assert "0 signatures of its own" in output


def test_it_says_when_an_app_would_turn_a_strangers_repository_away(github):
    github.add_repository("stranger/tool", installation_id=2)

    result = doctor("--repo", "stranger/tool")

    assert result.exit_code == 1 and "the service ignores stranger/tool" in result.output
