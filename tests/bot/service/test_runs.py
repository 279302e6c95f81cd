"""Watched runs from end to end. What holds for the service and the Action alike is tested on both."""

import json
from dataclasses import replace
from functools import partial

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.evidence.limits import Limits
from bot.evidence.watched import RunReader
from bot.github.pacing import Pace
from bot.service.jobs import runs as jobs
from bot.service.queue.housekeeping import catch_up_now
from bot.service.review.decisions import decide
from bot.service.review.drafts import find_draft
from bot.service.runs import prune_runs
from bot.settings import load_settings
from tests.bot.service.harness import wait_for
from tests.bot.triage.harness import SIGNATURES
from tests.bot.triage.watched import (
    EXIT,
    PNG,
    SSL,
    WATCH_ALL,
    ZLIB,
    ago,
    counts,
    failing,
    filed,
    missing,
    report,
    said,
    unreachable,
    watch,
)
from tests.helpers import ACME_LINE, signature_yaml

TOKEN = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


@pytest.fixture
def github(running):
    return running.github


@pytest.fixture
def ci(github, own):
    return watch(github, own)


@pytest.fixture
def serve(running):
    def deliver(*runs):
        for run in runs:
            assert run.delivery().send(f"{running.url}/webhook") == 202
        running.settle()
        return runs[-1]

    return deliver


@pytest.fixture
def act(github, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.cli.action._PACE", Pace(0))

    def deliver(*runs, payload=None):
        for run in runs:
            (tmp_path / "event.json").write_text(json.dumps(payload or run.delivery().payload))
            arguments = ["action", "--event", str(tmp_path / "event.json"), "--event-name", "workflow_run"]
            result = CliRunner().invoke(
                main, arguments, env=github.environment("actions"), catch_exceptions=False
            )
            assert result.exit_code == 0, result.output
        return runs[-1]

    return deliver


@pytest.fixture(params=["serve", "act"])
def ends(request):
    """Call it with runs that have ended. It returns the last."""
    return request.getfixturevalue(request.param)


def writes(github, repository):
    return [each for each in github.writes if each.path.startswith(f"/repos/{repository.name}/")]


def test_a_new_failure_gets_one_issue_that_says_what_a_person_would(own, ci, ends):
    good = ci.run({"linux": None, "mac": None, "docs": None}, at=ago(days=2))
    first = ci.run({"linux": ZLIB, "mac": None, "docs": None}, at=ago(hours=30))
    own.add_label("missing-dependency")
    last = ends(ci.run({"linux": ZLIB, "mac": missing("zlib.h", "/Users/ci"), "docs": None}))

    (issue,) = filed(own)
    assert issue.title.startswith("Nightly: ") and "zlib.h" in issue.title and "/home" not in issue.title
    assert issue.labels == ["missing-dependency"]
    assert "fatal error: zlib.h" in issue.body and "Passing (1): `docs`" in issue.body
    assert last.job_url("linux") in issue.body and last.job_url("mac") in issue.body
    assert f"First bad run: [`Nightly` run 2]({first.url})" in issue.body
    assert f"/compare/{good.commit}...{first.commit}" in issue.body
    assert counts(issue) == (2, 3, 3)


def test_later_hits_are_counted_once_whatever_is_repeated_or_reordered(own, ci, ends):
    first = ends(ci.run({"linux": ZLIB}))
    (issue,) = filed(own)
    assert issue.comments == []

    second, third = ci.run({"linux": ZLIB}), ci.run({"linux": ZLIB, "mac": ZLIB})
    ends(third, first, second, third)
    comment = issue.comments[0]
    ends(third.rerun({"mac": ZLIB}))

    assert filed(own) == [issue] and issue.comments == [comment]
    assert counts(issue) == (5, 5, 5)


def test_a_failure_is_tallied_on_the_issue_that_a_person_wrote_and_on_no_other(own, ci, ends):
    other, issue = report(own, SSL), report(own, missing("zlib.h", "/src"), author="maintainer")
    issue.comment("I will look.", "maintainer")
    run = ends(ci.run({"linux": {"log": ZLIB, "runner_name": "gpu-7"}}))

    assert counts(issue) == (1, 1, 1) and filed(own) == [] and other.comments == []
    assert run.job_url("linux") in said(issue) and "`gpu-7`" in said(issue) and "`linux`" in said(issue)


def test_an_issue_that_only_links_a_run_describes_its_failure_if_there_is_one_alone(own, ci, ends):
    mixed, single = ci.run({"a": SSL, "b": PNG}, "Old"), ci.run({"a": ZLIB}, "Old")
    vague, issue = (own.open_issue(f"Red: {run.url}", created_at=ago(days=1)) for run in (mixed, single))
    ends(ci.run({"a": ZLIB, "b": SSL}))

    assert counts(issue) == (1, 1, 1) and vague.comments == []
    assert ["ssl.h" in each.title for each in filed(own)] == [True]


def test_a_signatures_tracking_issue_is_tallied(own, ci, ends):
    issue = own.open_issue("We must move to the new SDK.", created_at=ago(days=400))
    own.files[SIGNATURES] = signature_yaml({"issue": issue.number})
    ends(ci.run({"linux": f"{ACME_LINE}\n{EXIT}"}))

    assert counts(issue) == (1, 1, 1) and filed(own) == []


@pytest.mark.parametrize("triage_first", [True, False])
def test_the_tally_and_the_diagnosis_share_one_comment(running, own, ci, serve, triage_first):
    issue = own.open_issue(f"```\n{ZLIB}```")
    if triage_first:
        running.deliver("issues", "opened", issue)
        running.settle()
    serve(ci.run({"linux": ZLIB}))
    issue.edit(issue.body + "\nOn Ubuntu 24.04.")
    running.deliver("issues", "edited" if triage_first else "opened", issue)
    serve(ci.run({"linux": ZLIB}))

    assert len(issue.comments) == 1 and counts(issue) == (2, 2, 2) and "zlib1g-dev" in said(issue)


def test_a_tally_does_not_enrol_an_old_issue(running, own, ci, serve):
    issue = report(own, ZLIB)
    serve(ci.run({"linux": ZLIB}))
    running.deliver("issue_comment", "created", issue.comment("Still there."))
    running.settle()

    assert "Automatic triage" not in said(issue) and issue.labels == []


@pytest.mark.parametrize(
    "person", [lambda comment: comment.edit(comment.body + "\nMine."), lambda c: c.delete()]
)
def test_a_comment_that_a_person_edited_or_deleted_is_left_so(own, ci, ends, person):
    issue = report(own, ZLIB)
    ends(ci.run({"linux": ZLIB}))
    person(issue.comments[0])
    before = [each.body for each in issue.comments]
    ends(ci.run({"linux": ZLIB}))

    assert [each.body for each in issue.comments] == before and filed(own) == []


def test_a_match_that_a_maintainer_calls_wrong_hides_the_failure_no_longer(running, own, ci, serve):
    issue = report(own, ZLIB)
    serve(ci.run({"linux": ZLIB}))
    running.deliver("issue_comment", "created", issue.comment("/buildmedic wrong", "maintainer"))
    running.settle()
    serve(ci.run({"linux": ZLIB}))

    assert "Last day" not in said(issue) and len(filed(own)) == 1


def test_a_tally_is_withdrawn_when_its_issue_is_rewritten(own, ci, serve):
    issue = report(own, ZLIB)
    serve(ci.run({"linux": ZLIB}))
    issue.edit(f"```\n{SSL}```")
    serve(ci.run({"linux": ZLIB}))

    assert "Withdrawn" in said(issue) and len(filed(own)) == 1


@pytest.mark.parametrize("reason", ["completed", "not_planned"])
def test_a_failure_that_is_back_names_its_closed_issue_unless_that_was_not_planned(own, ci, ends, reason):
    first = ends(ci.run({"linux": ZLIB}, at=ago(hours=2)))
    (closed,) = filed(own)
    closed.close(reason=reason)
    ends(first, ci.run({"linux": ZLIB}, at=ago(hours=1)))
    assert filed(own) == [closed]

    ends(ci.run({"linux": ZLIB}, at=closed.closed_at))

    assert [f"#{closed.number} was closed" in each.body for each in filed(own)[1:]] == [True] * (
        reason == "completed"
    )


def test_an_issue_of_ours_that_was_deleted_is_not_opened_again(running, own, ci, serve):
    serve(ci.run({"linux": ZLIB}))
    filed(own)[0].delete()
    serve(ci.run({"linux": ZLIB}))
    serve(ci.run({"linux": ZLIB}))

    assert len(filed(own)) == 1


def test_infrastructure_gets_an_issue_once_it_recurs(own, ci, ends):
    ends(ci.run({"linux": unreachable(), "mac": None}))
    assert filed(own) == []
    ends(ci.run({"linux": None, "mac": None}), ci.run({"linux": None, "mac": unreachable()}))

    assert len(filed(own)) == 1


def test_a_job_without_a_log_is_known_by_its_annotations_and_one_that_was_called_off_is_no_failure(
    own, ci, ends
):
    note = "The job has exceeded the maximum execution time of 6h0m0s"
    slow = {"conclusion": "cancelled", "annotations": [note]}
    for _ in range(2):
        ends(ci.run({"rocblas tests": slow, "other": {"conclusion": "cancelled", "log": SSL}}))

    (issue,) = filed(own)
    assert note in issue.body and counts(issue) == (2, 2, 2)


def test_a_flake_is_recorded_and_a_failure_that_ends_is_said_to_have_stopped(own, ci, ends):
    issue = report(own, failing("TestArea"))
    run = ends(ci.run({"unit": failing("TestArea"), "lint": None}))
    ends(run.rerun({"unit": None}))
    assert "Flaky: after 1 of 1 hit" in said(issue) and counts(issue) == (1, 1, 1)

    ends(*(ci.run({"unit": None}) for _ in range(3)))
    assert "has stopped" not in said(issue)
    ends(ci.run({"unit": None}))

    assert "has stopped" in said(issue) and issue.state == "open"


def test_at_most_three_issues_a_day(running, own, ci, ends):
    broken = {name: missing(f"{name}lib.h") for name in ("alpha", "beta", "gamma", "delta")}
    for _ in range(2):
        ends(ci.run(broken | {f"fine {number}": None for number in range(4)}))

    assert len(filed(own)) == 3


def test_an_outage_gets_one_issue(own, ci, ends):
    hosts = ("alpha", "beta", "gamma", "delta", "kappa", "sigma")
    for workflow in ("Nightly", "CI", "Nightly"):
        ends(ci.run({host: unreachable(f"{host}.{workflow}.example.com") for host in hosts}, workflow))

    (issue,) = filed(own)
    assert issue.title == "Nightly: 6 of 6 jobs fail at once" and counts(issue) == (12, 12, 12)


@pytest.mark.parametrize("fork", [False, True])
def test_a_pull_request_is_told_what_is_known_flaky_and_new(own, ci, ends, fork):
    ends(ci.run({"unit": failing("TestArea")}, "CI").rerun({"unit": None}), ci.run({"linux": ZLIB}))
    pull, run = ci.pull_request(fork=fork)
    ends(
        run({"linux": ZLIB, "mac": SSL}, commit="one"), run({"unit": failing("TestArea")}, "CI", commit="one")
    )

    new, known, flaky = said(pull).split("\n### ")[1:]
    assert new.startswith("New") and "fatal error: openssl/ssl.h" in new and "zlib" not in new
    assert "zlib.h" in known and f"#{filed(own)[0].number}" in known and "TestArea" in flaky

    ends(run({"lint": None}, "Nightly docs", commit="one"))
    assert said(pull).count("\n### ") == 3

    old = run({"linux": PNG}, commit="zero", at=ago(hours=1))
    ends(run({"linux": None}, commit="two"), old)

    # The flake has now recurred, unless it is a fork that says so.
    assert len(pull.comments) == 1 and len(filed(own)) == (1 if fork else 2)
    assert [line[:16] for line in said(pull).split("\n") if line and line[:4] != "<!--"] == [
        "All watched runs"
    ]


def test_a_pull_request_that_passes_gets_no_comment(own, ci, ends):
    pull, run = ci.pull_request()
    ends(run({"linux": None}))

    assert pull.comments == []


def test_a_fork_teaches_nothing_even_from_a_branch_called_main(own, ci, ends):
    issue = report(own, ZLIB)
    _, forked = ci.pull_request(fork=True, branch="main")
    ends(forked({"linux": ZLIB, "mac": SSL}).rerun({"mac": None}))
    pull, run = ci.pull_request()
    ends(run({"mac": SSL}))

    assert issue.comments == [] and filed(own) == []
    assert "### New" in said(pull) and "### Flaky" not in said(pull)


@pytest.mark.parametrize(
    "settings",
    [
        "",
        "runs: {workflows: [Other], open_issues: true}",
        f"{WATCH_ALL}dry_run: true",
        f"{WATCH_ALL}review: true",
    ],
)
def test_nothing_is_written_unless_it_is_switched_on(github, own, ends, settings):
    ci = watch(github, own, settings)
    report(own, ZLIB)
    ends(ci.run({"linux": ZLIB, "mac": SSL}), ci.pull_request()[1]({"linux": PNG}))

    assert writes(github, own) == []


def test_by_default_it_only_tallies(github, own, ends):
    ci, issue = watch(github, own, "runs: {workflows: 'night*'}"), report(own, ZLIB)
    pull, run = ci.pull_request()
    ends(ci.run({"linux": ZLIB, "mac": SSL}), run({"linux": PNG}))

    assert counts(issue) == (1, 1, 1) and filed(own) == [] and pull.comments == []


def test_what_a_dry_run_held_back_is_written_when_it_ends(running, github, own, serve):
    ci, issue = watch(github, own, f"{WATCH_ALL}dry_run: true"), report(own, ZLIB)
    serve(ci.run({"linux": ZLIB, "mac": SSL}))
    own.files[".github/buildmedic.yml"] = WATCH_ALL
    running.deliver("push", subject=own)
    running.settle()
    catch_up(running)

    assert counts(issue) == (1, 1, 1) and len(filed(own)) == 1


@pytest.mark.parametrize("runs", ["{workflows: Nightly, open-issues: false}", "{workflows: []}\nfoter: Hi"])
def test_a_broken_file_that_may_turn_filing_off_beats_the_last_good_one(running, own, ci, serve, runs):
    serve(ci.run({"linux": None}))
    own.files[".github/buildmedic.yml"] = f"runs: {runs}"
    running.deliver("push", subject=own)
    serve(ci.run({"linux": ZLIB}))

    assert filed(own) == []


def test_under_review_an_issue_and_a_first_tally_wait_for_approval(running, github, own, serve):
    ci, issue = watch(github, own, f"{WATCH_ALL}review: true"), report(own, ZLIB)
    serve(ci.run({"linux": ZLIB, "mac": SSL}))
    with running.database.write() as connection:
        for row in running.rows("reviews", repository_id=own.id):
            decide(connection, find_draft(connection, id=row.id), "approved")
    running.settle()

    assert counts(issue) == (1, 1, 1) and len(filed(own)) == 1
    assert [row.state for row in running.rows("reviews", repository_id=own.id)] == ["posted"] * 2


def test_a_rejected_issue_leaves_its_place_to_the_next_whose_tally_needs_no_approval(
    running, github, own, serve
):
    ci = watch(
        github, own, "review: true\nruns: {workflows: ['*'], open_issues: true, max_issues_per_day: 1}"
    )
    for verdict in ("rejected", "approved"):
        serve(ci.run({"linux": ZLIB, "mac": SSL}))
        (row,) = running.rows("reviews", repository_id=own.id, state="waiting")
        with running.database.write() as connection:
            decide(connection, find_draft(connection, id=row.id), verdict)
        running.settle()
    serve(ci.run({"linux": ZLIB, "mac": SSL}))

    (issue,) = filed(own)
    assert counts(issue) == (3, 3, 3)


def test_secrets_and_mentions_stay_out_of_all_that_is_written_and_stored(running, github, own, ci, ends):
    log = f"Error: deploy of @octocat was refused for token {TOKEN} by quota_guard\n{EXIT}"
    for _ in range(2):
        ends(ci.run({f"deploy @octocat {TOKEN}": log}))

    (issue,) = filed(own)
    assert TOKEN not in repr([each.body for each in writes(github, own)]) + running.everything_stored()
    assert "@octocat" not in issue.title


@pytest.mark.parametrize("path", ["/issues$", "/comments$"])
@pytest.mark.parametrize("stored", [True, False])
def test_a_502_doubles_nothing(github, own, ci, ends, path, stored):
    issue = report(own, ZLIB)
    fault = github.fail(502, method="POST", path=path, stored=stored)
    ends(ci.run({"linux": ZLIB, "mac": SSL}))

    assert fault.struck and counts(issue) == (1, 1, 1) and len(filed(own)) == 1


def test_a_log_that_is_out_of_reach_for_a_while_loses_no_hit(github, own, ci, ends):
    issue = report(own, ZLIB)
    github.fail(503, path="/storage/", times=4)
    ends(ci.run({"linux": ZLIB, "mac": ZLIB}))

    assert counts(issue) == (2, 2, 2)


def test_runs_that_end_together_file_one_issue(own, ci, serve):
    serve(*(ci.run({"linux": ZLIB}, workflow) for workflow in ("Nightly", "CI") * 3))

    (issue,) = filed(own)
    assert counts(issue) == (6, 6, 6)


def test_an_issue_of_ours_is_indexed_and_not_diagnosed_again(running, github, own, ci, serve):
    serve(ci.run({"linux": ZLIB}))
    running.deliver("issues", "opened", filed(own)[0], sender=github.app_login)
    running.settle()

    assert filed(own)[0].comments == [] and running.rows("index_entries", repository_id=own.id)


def test_no_tally_follows_an_issue_out_of_its_private_repository(github, new_repository, serve):
    private, public = new_repository(private=True), new_repository()
    ci, issue = watch(github, private, "runs: {workflows: Nightly}"), report(private, ZLIB)
    github.before(lambda request: issue.transfer(public), path=f"{private.name}/issues/{issue.number}$")
    serve(ci.run({"linux": ZLIB}))

    assert issue.moved_to.comments == [] and writes(github, public) == []


def test_an_issue_that_github_refuses_holds_up_no_tally(github, own, ci, serve):
    issue = report(own, ZLIB)
    github.fail(403, method="POST", path="/issues$", times=None, message="Resource not accessible")
    serve(ci.run({"linux": ZLIB, "mac": SSL}))

    assert counts(issue) == (1, 1, 1)


@pytest.mark.parametrize(
    ("given", "exit_code"), [("1", 0), ("https://github.com/a/b/issues/1", 0), ("1; id", 2)]
)
def test_the_action_triages_the_issue_that_it_is_given_on_any_event(github, own, tmp_path, given, exit_code):
    issue = own.open_issue(f"```\n{ZLIB}```")
    (tmp_path / "event.json").write_text('{"schedule": "0 3 * * *"}')
    variables = {"INPUT_ISSUE": given, "GITHUB_REPOSITORY": own.name, "GITHUB_EVENT_NAME": "schedule"}
    arguments = ["action", "--event", str(tmp_path / "event.json")]
    result = CliRunner().invoke(main, arguments, env=github.environment("actions") | variables)

    assert (result.exit_code, len(issue.comments)) == (exit_code, exit_code == 0)


def test_two_actions_at_once_leave_one_open_issue_and_one_comment(github, own, ci, act):
    issue, (one, other) = (
        report(own, SSL),
        (ci.run({"a": ZLIB, "b": SSL}, name) for name in ("Nightly", "CI")),
    )
    github.before(lambda request: act(other), method="POST", path="/issues$")
    act(one)

    assert [each.state for each in filed(own)] == ["open", "closed"] and counts(issue) == (2, 2, 2)


def test_the_action_remembers_in_its_comment_what_github_no_longer_lists(own, ci, act):
    issue = report(own, ZLIB, created_at=ago(days=30))
    for days in (20, 3, 0):
        act(ci.run({"linux": ZLIB}, at=ago(days=days)))
        ci.runs.clear()

    assert counts(issue) == (1, 2, 3)


@pytest.mark.parametrize("status", [403, 404])
def test_it_goes_on_without_the_optional_routes(github, own, ci, ends, status):
    github.fail(status, path=r"/annotations$|/runs$|/pulls$|/events$|/labels$", times=None)
    ends(ci.run({"linux": ZLIB, "lost": {"log": None}}), ci.pull_request(fork=True)[1]({"linux": SSL}))

    assert "with a log that was not read (1): `lost`" in filed(own)[0].body


def catch_up(running):
    settings = {
        name.removeprefix("BUILDMEDIC_").lower(): each for name, each in running.variables({}).items()
    }
    catch_up_now(running.database, load_settings(settings))
    running.settle()


@pytest.mark.parametrize(("status", "path"), [(404, ""), (404, "(/actions|$)"), (403, "/contents")])
def test_a_run_that_ends_while_access_is_lost_is_read_once_it_is_back(
    running, github, own, ci, serve, status, path
):
    if status == 404:
        serve(ci.run({"linux": None}))
    fault = github.fail(status, path=f"/repos/{own.name}{path}", times=None)
    running.deliver("push", subject=own)
    assert ci.run({"linux": ZLIB}).delivery().send(f"{running.url}/webhook") == 202
    running.settle()
    running.skip(3600)
    serve(ci.run({"docs": None}, "ci"))
    assert fault.struck and filed(own) == []

    github.heal()
    running.deliver("push", subject=own)
    serve(ci.run({"docs": None}, "ci"))

    assert len(filed(own)) == 1


def test_missed_runs_and_reruns_are_caught_up(running, own, ci, serve):
    run = serve(ci.run({"linux": ZLIB, "unit": None}))
    run.rerun({"linux": ZLIB})
    ci.run({"linux": ZLIB})
    catch_up(running)
    catch_up(running)

    assert counts(filed(own)[0]) == (3, 3, 3)


def test_old_hits_are_pruned_and_the_first_is_remembered(running, own, ci, serve):
    issue = report(own, ZLIB, created_at=ago(days=100))
    old = serve(ci.run({"linux": ZLIB}, at=ago(days=91)))
    with running.database.write() as connection:
        prune_runs(connection)
    new = serve(ci.run({"linux": ZLIB}))

    assert [row.id for row in running.rows("watched_runs", repository_id=own.id)] == [new.id]
    assert f"{old.created_at:%Y-%m-%d}" in said(issue)


def test_a_large_run_is_read_in_turns_within_its_limits_and_holds_up_no_issue(
    running, github, own, ci, monkeypatch
):
    monkeypatch.setattr(
        jobs, "RunReader", partial(RunReader, limits=replace(Limits(), run_bytes=len(ZLIB) * 4))
    )
    monkeypatch.setattr(jobs, "SLICE_SECONDS", 0)
    answered = []

    def open_issue(request):
        issue = running.open_issue(own, f"```\n{PNG}```")
        answered.append(wait_for(lambda: issue.comments, 60))

    github.before(open_issue, path="/logs$")
    before = len(github.requests)
    ci.run({f"test ({number})": ZLIB for number in range(30)} | {"docs": SSL}).delivery().send(
        f"{running.url}/webhook"
    )
    running.settle()

    logs = [each.path for each in github.requests[before:] if each.path.endswith("/logs")]
    assert answered and len(logs) == len({*logs}) == 4
    assert len(filed(own)) == 2 and "not read (27)" in filed(own)[0].body
