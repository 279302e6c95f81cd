"""`buildmedic doctor --live`, against a real service to which the fake GitHub delivers what happens."""

import time

import pytest
from click.testing import CliRunner

from bot.cli.doctor import command
from tests.bot.triage.harness import SETTINGS


@pytest.fixture(autouse=True)
def announcing(github, monkeypatch):
    github.announces = True
    monkeypatch.setattr("bot.triage.trial.sleep", lambda seconds: time.sleep(0.05))


def live(github, *arguments, kind="token", answer="y\n"):
    arguments = ["--live", "acme/widgets", "--wait", "45", *arguments]
    return CliRunner().invoke(command, arguments, answer, github.environment(kind), catch_exceptions=False)


def steps(result):
    return [line.split()[0] for line in result.output.splitlines() if line.split()[1:2] == ["live"]]


@pytest.mark.parametrize(("serving", "trying"), [("app", "app"), ("token", "token"), ("app", "token")])
def test_a_sound_installation_passes_every_step(local, github, repository, serving, trying):
    repository.roles[github.login] = "admin"
    local.kind = serving
    local.serve()

    result = live(github, kind=trying)

    assert result.exit_code == 0 and steps(result) == ["ok"] * 6, result.output
    [issue] = repository.issues.values()
    assert (issue.state, issue.labels, len(issue.comments)) == ("closed", [], 1)
    assert [each.kind for each in issue.events] == ["labeled", "unlabeled", "closed"]


def test_a_label_that_comes_back_is_a_fault(local, github, repository):
    local.serve()

    def put_back(request):
        repository.issues[1].add_label("compile-error", "another-bot[bot]")

    github.before(put_back, method="PATCH", path="/issues/1$", skip=1)
    result = live(github, "--yes", answer="")

    assert result.exit_code == 1 and "came back" in result.output and repository.issues[1].state == "closed"


def test_a_second_installation_is_a_fault(local, github, repository):
    local.serve()

    def comment_too(request):
        repository.issues[1].comment(repository.issues[1].comments[0].body, github.actions_login)

    github.before(comment_too, method="PATCH", path="/issues/1$")
    result = live(github)

    assert result.exit_code == 1 and "more than one comment" in result.output


def test_without_an_answer_it_says_where_to_look_and_closes_the_issue(github, repository):
    github.announces = False
    result = live(github, "--wait", "0")

    assert result.exit_code == 1 and steps(result) == ["ok", "fault", "ok"]
    assert "doctor --repo acme/widgets" in result.output and repository.issues[1].state == "closed"


def test_ctrl_c_closes_the_issue(github, repository, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    github.announces = False
    monkeypatch.setattr("bot.triage.trial.sleep", interrupt)

    assert live(github).exit_code == 1 and repository.issues[1].state == "closed"


def test_an_issue_that_may_have_been_opened_is_not_opened_again(github, repository):
    github.announces = False
    github.fail(502, method="POST", stored=True)

    assert live(github).exit_code == 1 and len(repository.issues) == 1


@pytest.mark.parametrize(
    ("settings", "options", "said"),
    [
        ("", {"answer": "n\n"}, "Aborted"),
        ("", {"answer": ""}, "Aborted"),
        ("", {"kind": "anonymous"}, "buildmedic setup"),
        ("review: true", {}, "`review: true`"),
        ("dry_run: true", {}, "`dry_run: true`"),
    ],
)
def test_nothing_is_written_without_consent_or_a_chance_of_an_answer(
    github, repository, settings, options, said
):
    repository.files[SETTINGS] = settings
    result = live(github, **options)

    assert result.exit_code == 1 and said in result.output and github.writes == []
