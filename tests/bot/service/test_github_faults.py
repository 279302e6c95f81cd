"""GitHub failing, stalling and throttling."""

import threading
import time
from itertools import pairwise

from sqlalchemy import update

from bot.service.db.tables import jobs
from tests.bot.service.harness import MISSING_HEADER, wait_for

SETTINGS = {"MAX_ATTEMPTS": 3, "WORKER_THREADS": 4}
ON_POSTGRES = True


def posts(service, repository):
    return [
        each for each in service.github.writes if each.path == f"/repos/{repository.name}/issues/1/comments"
    ]


def test_a_post_that_was_stored_but_not_answered_is_not_repeated(running, new_repository):
    repositories = [new_repository() for _ in range(3)]
    for repository, status, stored in zip(repositories, (502, 0, 500), (True, True, False), strict=True):
        running.github.fail(status, method="POST", path=f"{repository.name}/issues/1/comments", stored=stored)

    issues = [running.open_issue(each) for each in repositories]
    running.settle()

    assert [len(each.comments) for each in issues] == [1, 1, 1]
    assert [len(posts(running, each)) for each in repositories] == [1, 1, 2]


def test_a_post_that_github_stores_after_the_retry_is_deleted(running, own):
    running.github.fail(0, method="POST", path=f"{own.name}/issues/1/comments")
    issue = running.open_issue(own)
    running.wait_for(lambda: issue.comments)
    first = issue.comments[0]

    issue.comment(first.body, first.author)
    running.deliver("issue_comment", "created", issue.comments[-1])

    running.wait_for(lambda: issue.comments == [first])


def test_retries_back_off_then_the_job_is_parked_and_returns_unaided(running, own):
    fault = running.github.fail(500, method="POST", path=f"{own.name}/issues/1/comments", times=3)
    issue = running.open_issue(own)
    waits = []
    for attempts in (1, 2, 3):
        (job,) = running.wait_for(lambda: running.rows("jobs", repository_id=own.id, attempts=attempts))  # noqa: B023
        waits.append(job.due_at - posts(running, own)[-1].time)

    assert fault.struck == 3
    assert 1 < waits[0] < 30 and waits[1] >= 3 and 600 <= waits[2] < 700
    assert job.parked_at and "500" in job.error
    assert running.metric("queue_jobs", state="parked") == 1

    with running.database.write() as connection:
        connection.execute(update(jobs).filter_by(id=job.id).values(due_at=time.time()))
    running.wait_for(lambda: not running.metric("queue_jobs", state="parked"))
    assert len(issue.comments) == 1


def test_retry_after_is_obeyed_and_a_rate_limit_never_parks_a_job(running, new_repository):
    limited, unavailable = new_repository(), new_repository()
    running.github.rate_limit(
        429, retry_after=1, method="POST", path=f"{limited.name}/issues/1/comments", times=4
    )
    running.github.fail(
        503, method="POST", path=f"{unavailable.name}/issues/1/comments", headers={"Retry-After": "4"}
    )

    issues = [running.open_issue(each) for each in (limited, unavailable)]
    running.settle()

    assert [len(each.comments) for each in issues] == [1, 1]
    for repository, seconds in ((limited, 1), (unavailable, 4)):
        times = [each.time for each in posts(running, repository)]
        assert min(later - earlier for earlier, later in pairwise(times)) >= seconds


def test_a_throttled_installation_is_left_in_peace_and_holds_up_no_other(running, own, new_repository):
    fault = running.github.rate_limit(reset_in=3000, installation_id=own.installation_id, times=None)
    running.open_issue(own)
    running.wait_for(
        lambda: any(each.blocked_until for each in running.rows("installations", id=own.installation_id))
    )
    for _ in range(8):
        running.open_issue(own)

    other = running.open_issue(new_repository())
    running.wait_for(lambda: other.comments)

    assert fault.struck == 1
    assert running.metric("github_rate_limit_remaining", installation=str(own.installation_id)) == 0
    assert running.metric("queue_age_seconds") > 0
    running.deliver("repository", "deleted", own)
    running.settle()


def test_a_slow_repository_holds_up_no_other_of_its_installation(running, own, new_repository):
    release = threading.Event()
    running.github.before(lambda _: release.wait(90), path=rf"{own.name}/issues/\d+$", times=None)
    slow = [running.open_issue(own) for _ in range(6)]

    other = running.open_issue(new_repository(installation_id=own.installation_id))
    running.wait_for(lambda: other.comments)

    assert not running.rows("jobs", repository_id=own.id, attempts=1), "it had to wait for a timeout"
    release.set()
    running.settle()
    assert {len(each.comments) for each in slow} == {1}


def test_a_suspended_installation_waits_until_it_is_resumed(running, own, new_repository):
    installation = running.github.installations[own.installation_id]
    installation.suspended = True
    running.deliver("installation", "suspend", installation)
    issue = running.open_issue(own, MISSING_HEADER)
    other = running.open_issue(new_repository())
    running.wait_for(lambda: other.comments)
    assert [job.attempts for job in running.rows("jobs", repository_id=own.id, kind="triage")] == [0]

    installation.suspended = False
    running.deliver("installation", "unsuspend", installation)
    running.wait_for(lambda: issue.comments)


def test_a_secondary_limit_that_keeps_coming_back_is_waited_out_ever_longer_and_then_shown(
    local, github, repository
):
    fault = github.rate_limit(method="POST", path="issues/1/comments", times=None)
    local.serve(CATCH_UP_SECONDS=1e6)
    issue = local.open_issue(repository)
    waits = []
    for limits in range(1, 9):
        (installation,) = wait_for(lambda: local.rows("installations", limits_hit=limits))  # noqa: B023
        waits.append(round((installation.blocked_until - posts(local, repository)[-1].time) / 60))
        if limits < 8:
            local.skip(installation.blocked_until - time.time())

    assert waits == [1, 2, 4, 8, 16, 32, 60, 60] and fault.struck == 8
    assert "secondary rate limit" in local.rows("jobs", kind="triage")[0].error
    assert local.metric("queue_jobs", state="parked") == 1

    github.heal()
    local.skip(3601)
    local.wait_for(lambda: issue.comments and local.rows("installations", limits_hit=0))


def test_an_issue_in_a_repository_that_answers_404_is_triaged_once_access_is_mended(
    local, github, repository
):
    github.fail(404, path="/repos/acme/widgets|/repositories/", times=None)
    local.serve(MAX_ATTEMPTS=1)
    issue = local.open_issue(repository)
    local.wait_for(lambda: local.rows("jobs", kind="triage", attempts=1))
    local.skip(4 * 86400)
    local.wait_for(
        lambda: (
            local.rows("jobs", kind="triage", due_at=None) and local.rows("jobs", kind="catch-up", attempts=1)
        )
    )

    github.heal()
    local.skip(601)

    local.wait_for(lambda: issue.comments)
