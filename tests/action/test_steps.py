"""action.yml itself, with only the packages that it installs. If an import fails here, do without that package on
the Action's path, or add it to the `action` group in pyproject.toml."""

import gzip
import os
import re

import pytest
import yaml

from tests.action.runner import ACTION, ROOT, Runner, evaluate
from tests.bot.triage.harness import ACME_FILE, OLD_SDK, SETTINGS, SIGNATURES, diagnoses
from tests.fake_github.linked_routes import Linked
from tests.fake_github.run_routes import Workflows
from tests.helpers import ACME_LINE

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in for a runner needs sh")
WORKFLOWS = re.findall(
    r"(?s)```yaml\n(name: .*?)```", (ROOT / "docs/guides/action.md").read_text(encoding="utf-8")
)


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    """CI runs this module once more from cold, which needs a package index."""
    return Runner(tmp_path_factory.mktemp("runner"), cold="BUILDMEDIC_TEST_COLD" in os.environ)


@pytest.fixture
def repository(repository):
    repository.files[SIGNATURES] = ACME_FILE
    return repository


def test_a_push_fills_the_cache_even_on_a_runner_whose_own_python_will_not_do(
    runner, github, repository, tmp_path, monkeypatch
):
    (tmp_path / "python3").symlink_to("/bin/false")
    monkeypatch.setattr(runner, "path", f"{tmp_path}:{os.defpath}")
    runner.run(github.delivery("push", None, repository))

    assert runner.used == ["actions/setup-python", "actions/cache/restore", "actions/cache/save"]
    assert list(runner.folder.glob("temp/*/buildmedic/catalogue-*.json")) and github.requests == []


def test_an_issue_is_triaged_and_neither_its_text_nor_the_workspace_is_run(runner, github, repository):
    (runner.folder / "workspace/click.py").write_text("raise SystemExit(9)")
    repository.open_issue(OLD_SDK, "An earlier report").close()
    issue = repository.open_issue(OLD_SDK + "$(touch ran)", title='"; touch ran; "')

    outputs = runner.run(github.delivery("issues", "opened", issue))

    assert outputs == {"status": "applied", "signature": "acme.old-sdk"}
    assert [each.author for each in issue.comments] == ["github-actions[bot]"]
    assert runner.used == ["actions/cache/restore"] and not (runner.folder / "workspace/ran").exists()


def test_a_command_in_a_comment_has_an_attached_log_read(runner, github, repository):
    link = Linked(github).attach("build.log.gz", gzip.compress(ACME_LINE.encode()))
    issue = repository.open_issue(f"It fails: {link}")

    runner.run(github.delivery("issue_comment", "created", issue.comment("/buildmedic retry", "maintainer")))

    assert "Install SDK 4" in diagnoses(issue)[0].body


def test_a_failed_run_gets_its_issue(runner, github, repository):
    repository.files[SETTINGS] = "runs: {workflows: [Nightly], open_issues: true}"
    workflows = Workflows(github, repository)
    workflows.run({"build": None})

    runner.run(workflows.run({"build": "main.c:3:5: error: 'frob_count' undeclared"}).delivery())

    [issue] = repository.issues.values()
    assert "frob_count" in issue.body


def test_a_comment_on_a_pull_request_starts_nothing(runner, github, repository):
    on_pull, on_issue = (
        github.delivery(
            "issue_comment", "created", repository.open_issue("", is_pull_request=kind).comment("Hi")
        )
        for kind in (True, False)
    )
    condition = yaml.safe_load(WORKFLOWS[0])["jobs"]["triage"]["if"]

    assert not evaluate(condition, {"github": {"event": on_pull.payload}})
    assert evaluate(condition, {"github": {"event": on_issue.payload}})
    assert runner.run(on_pull) == {"status": "", "signature": ""} and runner.used == []


def test_no_script_holds_an_expression_and_every_nested_action_is_pinned():
    steps = ACTION["runs"]["steps"]

    assert not any("${{" in step.get("run", "") for step in steps)
    assert all(re.search("@[0-9a-f]{40}$", step["uses"]) for step in steps if "uses" in step)


def test_the_documented_workflow_runs_one_job_per_issue_and_may_read_annotations():
    workflow = yaml.safe_load(WORKFLOWS[0])

    assert "github.event.issue.number" in workflow["concurrency"]
    assert workflow["permissions"] == {
        "issues": "write",
        "contents": "read",
        "actions": "read",
        "checks": "read",
    }
