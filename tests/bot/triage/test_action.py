import json
from datetime import timedelta

import pytest
from click.testing import CliRunner

from bot.cli import action
from tests.bot.triage.harness import OLD_SDK, SETTINGS, diagnoses
from tests.fake_github.state import now


@pytest.fixture
def runner_variables(github, tmp_path):
    def variables(delivery):
        (tmp_path / "event.json").write_bytes(delivery.body)
        return {
            "GITHUB_EVENT_NAME": delivery.event,
            "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
            "GITHUB_API_URL": github.api_url,
            "GITHUB_WORKFLOW_REF": "acme/widgets/.github/workflows/triage.yml@refs/heads/main",
            "GITHUB_OUTPUT": str(tmp_path / "output"),
            "GITHUB_STEP_SUMMARY": str(tmp_path / "summary"),
        }

    return variables


@pytest.fixture
def run(github, runner_variables, pauses):
    def run(*event, arguments=(), **fields):
        variables = runner_variables(github.delivery(*event, **fields)) | {
            "GITHUB_TOKEN": github.actions_token
        }
        return CliRunner().invoke(action.command, arguments, env=variables, catch_exceptions=False)

    return run


def test_only_issues_opened_since_the_workflow_was_added_are_enrolled_by_an_edit(run, repository):
    old, new = (
        repository.open_issue(OLD_SDK, created_at=now() - timedelta(days=9)),
        repository.open_issue(OLD_SDK),
    )
    for issue in (old, new):
        assert run("issues", "edited", issue).exit_code == 0

    assert (len(old.comments), len(new.comments)) == (0, 1)


def test_an_issue_transferred_here_is_no_new_report(run, github, repository):
    issue = github.add_repository("acme/other").open_issue(OLD_SDK).transfer(repository)
    run("issues", "opened", issue)

    assert github.writes == []


def test_a_command_is_run_even_if_its_own_event_was_dropped(run, repository):
    issue = repository.open_issue(OLD_SDK, created_at=now() - timedelta(days=9))
    issue.comment("/buildmedic retry", "maintainer")
    run("issue_comment", "created", issue.comment("Thanks!"))

    assert len(diagnoses(issue)) == 1


def test_passing_faults_are_waited_out_without_posting_twice(run, github, repository, pauses):
    github.rate_limit(retry_after=40, method="POST")
    github.fail(502, method="POST", path="/comments$", stored=True)
    issue = repository.open_issue(OLD_SDK)

    assert run("issues", "opened", issue).exit_code == 0
    assert len(issue.comments) == 1 and pauses == [40, 1]


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (lambda github: github.fail(403, method="POST", times=None), "issues: write"),
        (lambda github: github.fail(502, times=None), "again later"),
        (lambda github: github.rate_limit(reset_in=3000), "again later"),
    ],
)
def test_a_lasting_fault_fails_the_run_with_its_remedy(run, github, repository, pauses, fault, remedy):
    fault(github)
    result = run("issues", "opened", repository.open_issue(OLD_SDK))

    assert result.exit_code == 1 and result.output.startswith("::error ") and remedy in result.output
    assert sum(pauses) < 60


def test_faults_in_files_become_annotations_that_no_text_can_escape(run, repository):
    repository.files |= {SETTINGS: "\nfoter: x", ".github/buildmedic/a,b.yml": '- id: "5%\\n::error::x"'}
    issue = repository.open_issue(OLD_SDK)
    *annotations, _ = run("issues", "opened", issue).output.splitlines()

    assert annotations[0].startswith(
        f"::warning file={SETTINGS},line=2,title=buildmedic::unknown key 'foter'"
    )
    assert all(each.startswith("::warning file=.github/buildmedic/a%2Cb.yml,") for each in annotations[1:])
    assert "5%25" in annotations[1] and len(issue.comments) == 1


def test_the_hourly_cap_holds_without_a_database(run, repository):
    repository.files[SETTINGS] = "max_comments_per_hour: 2"
    issues = [repository.open_issue(OLD_SDK) for _ in range(3)]
    for issue in issues:
        run("issues", "opened", issue)

    assert [len(each.comments) for each in issues] == [1, 1, 0]


def test_a_dry_run_shows_the_comment_in_the_summary(run, github, repository, tmp_path):
    run("issues", "opened", repository.open_issue(OLD_SDK), arguments=["--dry-run"])

    assert github.writes == [] and "Install SDK 4" in (tmp_path / "summary").read_text(encoding="utf-8")


def test_other_events_are_passed_over(run, github, repository):
    result = run("push", None, repository)

    assert result.exit_code == 0 and "Nothing to do" in result.output and github.requests == []


@pytest.mark.parametrize("content", [None, "", "[]", json.dumps({"issue": None, "repository": {}})])
def test_an_unusable_event_gets_one_line(tmp_path, content):
    if content is not None:
        (tmp_path / "event.json").write_text(content)
    result = CliRunner().invoke(
        action.command, ["--event", str(tmp_path / "event.json"), "--event-name", "issues"]
    )

    assert result.exit_code == 2 and len(result.output.splitlines()) == 1


@pytest.mark.parametrize("was_seen", [True, False])
def test_a_strangers_command_gains_no_force_when_they_gain_a_role(run, repository, was_seen):
    issue = repository.open_issue(OLD_SDK)
    run("issues", "opened", issue)
    command = issue.comment("/buildmedic wrong", "stranger")
    if was_seen:
        run("issue_comment", "created", command)
    else:
        command.created_at -= timedelta(hours=2)
    repository.roles["stranger"] = "write"
    run("issue_comment", "created", issue.comment("Any news?"))
    run("issue_comment", "edited", command)
    assert issue.labels == ["version-mismatch"]

    run("issue_comment", "created", issue.comment("/buildmedic wrong", "stranger"))
    assert issue.labels == []


@pytest.mark.parametrize("name", ["BUILDMEDIC_DRY_RUN", "BUILDMEDIC_DRYRUN"])
def test_a_dry_run_in_the_environment_holds_even_if_misspelt(run, github, repository, monkeypatch, name):
    monkeypatch.setenv(name, "true")

    assert "dry-run" in run("issues", "opened", repository.open_issue(OLD_SDK)).output and github.writes == []
