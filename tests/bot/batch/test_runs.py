import json
from datetime import timedelta

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.bot.triage.watched import EXIT, SSL, ZLIB, ago, failing, report, watch
from tests.browser import accessibility_faults, overflow_pixels

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def ci(github, repository, use_github):
    use_github()
    return watch(github, repository, "")


@pytest.fixture
def runs(tmp_path):
    def invoke(*options, since=None, repository="acme/widgets"):
        since = since or f"{ago(days=20):%Y-%m-%d}"
        result = CliRunner().invoke(main, ["runs", repository, "--since", since, "--out", tmp_path, *options])
        if result.exit_code == 0:
            result.data = json.loads((tmp_path / "runs.json").read_text())
        return result

    return invoke


@pytest.fixture
def month(repository, ci):
    """A break with an issue, one without, a flaky test, and a runner whose disk is full."""
    report(repository, ZLIB, created_at=ago(days=30))
    ci.run({"old": SSL}, at=ago(days=25))
    for day in range(12, 0, -1):
        jobs = {"linux": ZLIB if day < 9 else None, HOSTILE: SSL if day < 3 else None, "unit": None}
        jobs["gpu"] = {"conclusion": "success", "runner_name": "gpu-1"}
        if day % 3 == 0:
            jobs["gpu"] = {
                "log": f"cp: error writing 'a.bin': No space left on device\n{EXIT}",
                "runner_name": "gpu-2",
            }
        run = ci.run(jobs | ({"unit": failing("TestArea")} if day % 5 == 0 else {}), at=ago(days=day))
        if day % 5 == 0:
            run.rerun({"unit": None}, at=run.created_at + timedelta(hours=1))


def logs_read(github):
    return [each.path for each in github.requests if each.path.endswith("/logs")]


def test_past_runs_are_grouped_and_nothing_is_written(github, month, runs):
    data = runs().data

    assert [(each["hits"], each["issue"], each["state"]) for each in data["failures"]] == [
        (8, 1, "failing"),
        (4, None, "passing"),
        (2, None, "failing"),
        (2, None, "flaky"),
    ]
    assert [(each["name"], each["flakes"], each["runs"]) for each in data["flakes"]["tests"]] == [
        ("TestArea", 2, 14)
    ]
    assert [each["name"] for each in data["suspect_runners"]] == ["gpu-2"]
    # A flake is not known for one until its rerun, so its first hit would have been filed.
    assert len(data["would_open"]) == 3 and [each["issue"] for each in data["would_tally"]] == [1]
    assert github.writes == []


def test_it_resumes_after_a_rate_limit_and_reads_no_log_twice(github, month, runs):
    github.rate_limit(reset_in=3000, path="/logs$", skip=5)
    stopped = runs()
    assert stopped.exit_code == 2 and "to resume" in stopped.output

    assert runs().data["failed_jobs"] == runs().data["failed_jobs"] == 16
    assert len(logs_read(github)) == 16 + 1


def test_more_runs_than_one_list_gives_are_asked_for_in_parts(github, ci, runs, monkeypatch):
    monkeypatch.setattr("bot.batch.runs.past._MAX_LISTED", 2)
    for day in range(5):
        ci.run({"linux": None}, at=ago(days=day))

    assert runs().data["runs"] == 5
    assert len({each.query["created"] for each in github.requests if each.path.endswith("/runs")}) > 3


def test_workflows_can_be_chosen_and_a_name_that_fits_none_is_pointed_out(ci, runs):
    ci.run({"a": ZLIB}), ci.run({"a": SSL}, "Docs")

    assert runs("--workflow", "night*").data["runs"] == 1
    assert "Their workflows are: Docs, Nightly" in runs("--workflow", "Nigthly").output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"repository": "widgets"}, "owner/name"),
        ({"repository": "no/such"}, "Check the name"),
        ({"since": "2999-01-01"}, "future"),
    ],
)
def test_bad_input_is_named(ci, runs, arguments, message):
    result = runs(**arguments)

    assert result.exit_code == 2 and message in result.output


def test_the_report_works_in_a_browser(chromium, month, runs, tmp_path):
    runs()
    page, errors = chromium.new_page(viewport={"width": 380, "height": 800}), []
    page.on("console", lambda message: errors.append(message.text))
    page.goto((tmp_path / "report.html").as_uri())
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")

    assert "openssl/ssl.h" in page.inner_text("#without-issue") and "zlib.h" in page.inner_text(
        "#with-issue mark"
    )
    assert "14.3%" in page.inner_text("#flakes") and "gpu-2" in page.inner_text("#runners")
    assert HOSTILE in page.inner_text("#would") and page.locator("img").count() == 0
    assert "too soon to say that it has stopped" in page.inner_text("#without-issue")
    assert page.locator("#would").get_by_role("link", name="#1").get_attribute("href").endswith("/issues/1")
    assert page.locator(".markdown th", has_text="month").evaluate("(cell) => cell.offsetHeight") < 60
    assert errors == [] and overflow_pixels(page) == 0 and accessibility_faults(page) == []
