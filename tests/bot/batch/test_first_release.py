"""What release 0.1 wrote still opens: comment markers, batch results and journals.

Its own code made the fixtures. Run 1 (issue 5) was undone, run 2 (issue 4) finished, and run 3 was cut off
at an unanswered post.
"""

import json
import re
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from tests.bot.batch.samples import START
from tests.bot.triage.harness import Bot, diagnoses, replies
from tests.fake_github.state import Event

FIXTURES = Path(__file__).parents[2] / "fixtures" / "release-0.1"
LABEL = "missing-dependency"


def restore(github, name):
    repository = github.add_repository("acme/widgets", id=77)
    for day, saved in enumerate(json.loads((FIXTURES / name).read_bytes())):
        issue = repository.open_issue(saved["body"], created_at=START + timedelta(days=day))
        issue.labels, issue.events = saved["labels"], [Event(*each) for each in saved["events"]]
        for label in issue.labels:
            repository.add_label(label)
        for author, body in saved["comments"]:
            if answered := re.match(r"<!-- buildmedic:reply v1 (\d+)", body):
                issue.comments[-1].id = int(answered[1])
            issue.comment(body, author)
    return list(repository.issues.values())


@pytest.fixture
def applied(github, use_github, out):
    use_github()
    shutil.copytree(FIXTURES / "batch", out)
    return restore(github, "applied-issues.json")


def state(issues):
    return [(issue.labels, len(issue.comments)) for issue in issues]


@pytest.mark.parametrize("file", ["", "results.csv", "results.jsonl"])
def test_its_results_are_applied_from_where_its_run_stopped(run, out, applied, file):
    assert "Run 3: 3 written" in run("apply", out / file, "--yes", "--comments").output
    assert state(applied) == [([LABEL], 1)] * 4 + [([], 0)]

    run("undo", out, "--yes")
    assert state(applied) == [([], 0)] * 3 + [([LABEL], 1), ([], 0)]


def test_its_runs_are_undone(run, out, applied):
    for _ in range(2):
        run("undo", out, "--yes")
    assert state(applied) == [([], 0)] * 5 and applied[0].repository.labels == {}


def test_its_markers_still_say_what_is_ours_what_was_asked_and_what_was_wrong(github):
    fixed, asking, muted = issues = restore(github, "triaged-issues.json")
    comments = [diagnoses(each) for each in issues]
    fixed.edit("Never mind.")
    muted.edit(muted.body.replace("png", "expat"))
    asking.edit(muted.body)
    outcomes = [Bot(github, "actions").changed(each) for each in issues]

    assert [diagnoses(each) for each in issues] == comments
    assert [each.labels for each in issues] == [[], [LABEL], []]
    assert ["Withdrawn" in each.body for [each] in comments] == [True, False, True]
    assert outcomes[2].wrong and len(replies(muted)) == 1


def test_its_comments_lose_their_quotes_with_their_sources(github):
    issue, *_ = restore(github, "triaged-issues.json")
    issue.close()
    assert Bot(github, "actions").changed(issue).applied == ()

    issue.edit(issue.body.replace("$ make\n", ""))  # a line of the context alone
    Bot(github, "actions").changed(issue)
    assert issue.comments == []
