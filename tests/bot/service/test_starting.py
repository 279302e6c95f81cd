"""Settings, the start-up lines, and the dry run without credentials."""

import socket

import pytest
import requests
from click.testing import CliRunner

from bot.cli import main
from bot.settings import BadSettings, load_settings, misspelt_settings
from tests.bot.service.harness import MISSING_HEADER, MISSING_ZLIB


def test_without_credentials_it_starts_as_a_dry_run_that_a_link_logs_into(sqlite_service, github, repository):
    service, token = sqlite_service, "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"
    service.kind = "anonymous"
    web = service.serve(workers=0, WEBHOOK_SECRET=None, ADMIN_PASSWORD=None, DATABASE_URL=None)
    github.webhook_secret = web.printed("Webhook secret")
    issue = service.open_issue(repository, MISSING_HEADER, title="It will not build")
    stale = github.delivery("issues", "edited", issue)
    issue.edit(f"export GH_TOKEN={token}\n\n{MISSING_ZLIB}")
    service.deliver("issues", "edited", issue)
    stale.send()
    assert "zlib.h" in service.everything_stored() and token not in service.everything_stored()

    service.worker(WEBHOOK_SECRET=None)
    service.settle()

    page = requests.get(web.printed("Open"), timeout=60).text
    assert "It will not build" in page and "zlib.h" in page
    assert "GH_TOKEN" not in repr(service.rows("jobs") + service.rows("deliveries"))
    assert "dry run" in web.output and service.url.startswith("http://127.0.0.1:")
    assert web.printed("Admin password") not in web.errors + service.everything_stored()
    assert github.requests == []


def test_started_as_users_start_it_a_paused_service_says_so(sqlite_service):
    sqlite_service.forked = False

    assert "posts nothing" in sqlite_service.serve(workers=0, DRY_RUN="true").output


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.cli.service_setup.configure_logging", lambda settings: None)

    def run(*arguments, **settings):
        environment = {f"BUILDMEDIC_{name}": value for name, value in settings.items()}
        return CliRunner().invoke(main, arguments, env=environment)

    return run


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"GITHUB_TOKEN": "hunter2"}, "BUILDMEDIC_WEBHOOK_SECRET"),
        ({"DRY_RUN": "hunter2"}, "BUILDMEDIC_DRY_RUN"),
        ({"WRITES_PER_MINUTE": "0"}, "BUILDMEDIC_WRITES_PER_MINUTE"),
        ({"ALLOWED_OWNERS": "acme/widgets"}, "BUILDMEDIC_ALLOWED_OWNERS"),
        ({"MODELS_DIR": "absent"}, "BUILDMEDIC_MODELS_DIR"),
        ({"DATABASE_URL": "mysql://me:hunter2@localhost/db"}, "BUILDMEDIC_DATABASE_URL"),
        ({"DATABASE_URL": "sqlite://"}, "BUILDMEDIC_DATABASE_URL"),
        ({"DATABASE_URL": "sqlite:///."}, "cannot use the database"),
    ],
)
def test_bad_settings_stop_it_with_one_line_that_repeats_no_secret(run, settings, named):
    result = run("serve", **settings)

    assert (result.exit_code, result.output.count("\n")) == (2, 1)
    assert named in result.output and "hunter2" not in result.output


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", str(taken.getsockname()[1]))

    assert result.exit_code == 2 and "in use" in result.output


def test_jobs_does_not_mistake_a_missing_database_for_an_empty_queue(run, tmp_path):
    result = run("jobs")

    assert result.exit_code == 2 and "there is no database" in result.output
    assert list(tmp_path.iterdir()) == []


def test_a_misspelt_setting_is_pointed_out(monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_DRYRUN", "1")

    [warning] = misspelt_settings()
    assert warning.startswith("BUILDMEDIC_DRYRUN is not a setting. Did you mean BUILDMEDIC_DRY_RUN?")
    assert load_settings().dry_run


def test_settings_are_read_as_people_type_them():
    settings = load_settings({"dry_run": "Yes", "allowed_owners": "Acme,  ROCm other,", "log_level": "debug"})

    assert settings.dry_run and settings.log_level == "DEBUG"
    assert [settings.allows(each) for each in ("ACME/a", "rocm", "other/b", "acme2/a")] == [
        True,
        True,
        True,
        False,
    ]
    with pytest.raises(BadSettings):
        load_settings({"allowed_owners": ","})
