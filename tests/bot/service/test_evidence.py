"""The running service follows the evidence wherever the reporter put it."""

import gzip
import threading
import time

from bot.evidence.follow import MAX_ISSUES_AT_ONCE
from tests.bot.evidence.samples import CAUSE, LOG, tarred, zipped
from tests.bot.service.harness import wait_for
from tests.fake_github import Reply
from tests.fake_github.linked_routes import Linked
from tests.fake_github.shapes import stamp
from tests.fake_github.state import now
from tests.helpers import fenced


def finding_in(issue):
    """The headline, the quoted line and the fix, without the words that say where the line was."""
    [comment] = issue.comments
    headline, _, quote, fix = comment.body.split("\n", 1)[1].split("\n\n")[:4]
    return headline, quote, fix, tuple(issue.labels)


def test_one_log_gives_the_same_finding_however_it_is_delivered(running, own):
    linked, data = Linked(running.github), LOG.encode()
    links = [
        linked.attach("build.log", data),
        linked.attach("build.txt", LOG.encode("utf-16")),
        linked.attach("build.log.gz", gzip.compress(data)),
        linked.attach("logs.zip", zipped({"build.log": data})),
        linked.attach("logs.tgz", tarred({"build.log": data})),
        linked.gist({"build.log": LOG}),
        linked.run(own, {"name": "build", "log": LOG}),
    ]
    inline = running.open_issue(own, fenced(LOG))
    issues = [running.open_issue(own, f"The build fails: {link}") for link in links]
    late = running.open_issue(own, "The build fails.")
    running.settle()
    follow_up = late.comment(fenced(LOG))
    running.deliver("issue_comment", "created", follow_up)
    running.settle()
    late.comments.remove(follow_up)

    assert CAUSE in finding_in(inline)[1]
    assert {finding_in(each) for each in (*issues, late)} == {finding_in(inline)}
    assert all(f"]({link}" in issue.comments[0].body for link, issue in zip(links, issues, strict=True))


def test_a_request_is_answered_by_an_attachment_in_the_same_comment(running, own):
    issue = running.open_issue(own, fenced("make: *** [Makefile:3: all] Error 2"))
    running.settle()
    [asked] = issue.comments
    assert issue.labels == ["needs-info"]

    reply = issue.comment(Linked(running.github).attach("build.log", LOG.encode()))
    running.deliver("issue_comment", "created", reply)
    running.settle()

    assert issue.comments == [asked, reply]
    assert CAUSE in asked.body
    assert issue.labels == ["missing-dependency"]


def test_a_download_that_fails_once_is_retried(running, own):
    running.github.fail(503, path="/storage/")

    issue = running.open_issue(own, Linked(running.github).attach("build.log", LOG.encode()))
    running.settle()

    assert CAUSE in issue.comments[0].body


def test_slow_downloads_hold_up_no_other_issue(running, own):
    started, finish = [], threading.Event()

    def stall():
        started.append(True)
        while not finish.wait(1):
            yield b"\n"
        yield LOG.encode()

    linked = Linked(running.github)
    slow = [running.open_issue(own, linked.attach("slow.log", lambda: Reply(200, stall()))) for _ in range(6)]
    try:
        running.wait_for(lambda: len(started) >= MAX_ISSUES_AT_ONCE)
        quick = running.open_issue(own, fenced(LOG))
        running.wait_for(lambda: quick.comments)
        assert not any(each.comments for each in slow)
    finally:
        finish.set()
    running.wait_for(lambda: all(each.comments for each in slow))

    assert all(CAUSE in each.comments[0].body for each in slow)


def test_a_linked_job_that_is_still_running_is_waited_for_and_costs_no_attempt(running, own):
    linked = Linked(running.github)
    job = {
        "name": "build",
        "log": LOG,
        "status": "in_progress",
        "conclusion": None,
        "started_at": stamp(now()),
    }
    issue = running.open_issue(own, f"The build fails: {linked.run(own, job)}")
    for _ in range(9):
        (waiting,) = wait_for(
            lambda: [
                each
                for each in running.rows("jobs", repository_id=own.id, lease_until=0)
                if each.due_at > time.time()
            ]
        )
        assert (waiting.attempts, issue.comments) == (0, [])
        running.skip(waiting.due_at - time.time())

    running.github.linked.jobs[-1][1].update(status="completed", conclusion="failure")
    running.skip(600)
    running.wait_for(lambda: issue.comments)
    assert CAUSE in issue.comments[0].body
