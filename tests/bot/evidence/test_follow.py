"""Following links over real HTTP. Every host here is a server that the test has started on loopback."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from bot.evidence.download import allow_list, download
from bot.evidence.follow import MAX_ISSUES_AT_ONCE, Follower, NotYet
from bot.evidence.gather import gather
from bot.evidence.limits import Limits
from bot.evidence.runs import broken_jobs, list_jobs, read_job_log
from bot.github.client import GitHub
from bot.github.errors import PassingFault
from bot.issue import Issue
from bot.planning.plan import preview
from bot.settings import load_credentials
from tests.bot.evidence.samples import CAUSE, LOG
from tests.fake_github import FakeGitHub, Reply
from tests.fake_github.linked_routes import Linked

CUT_ZIP = b"PK\x03\x04"


@pytest.fixture
def linked(github):
    return Linked(github)


@pytest.fixture
def elsewhere():
    """A second server, which is not on the download list."""
    with FakeGitHub() as server:
        yield Linked(server)


@pytest.fixture
def follow(repository, use_github):
    use_github("token")
    client = GitHub(load_credentials()).client()

    def run(body, follower=None, will_retry=False, **limits):
        issue = Issue(1, "Fails", body, repository.name, repository.id)
        follower = follower or Follower({}, Limits(**limits))
        return gather(issue, follow=follower.through(client, will_retry=will_retry))

    return run


def reasons(report):
    return [each.reason for each in report.unread]


def cause_of(report):
    cause = report.best.diagnosis.cause
    return cause and cause.text


def test_a_matrix_that_fails_alike_gives_one_finding_with_job_and_step(follow, linked, repository):
    jobs = [
        {"name": f"build ({each})", "log": LOG.replace("main.c:1:", f"main.c:{each}:")} for each in (1, 2, 3)
    ]
    url = linked.run(repository, {"name": "lint", "log": "boom", "conclusion": "success"}, *jobs)

    comment = preview(follow(url)).comment

    assert f"From line 2 of [job `build (1)`]({url}/job/" in comment
    assert "#step:2:1), step `Compile`:" in comment
    assert "2 other jobs fail alike: `build (2)`, `build (3)`." in comment
    assert "lint" not in comment


def test_a_rerun_that_passed_does_not_hide_the_reported_failure(follow, linked, repository):
    passed = {"name": "build", "log": "", "conclusion": "success", "run_attempt": 2}
    url = linked.run(repository, {"name": "build", "log": LOG}, passed)

    assert cause_of(follow(url)) == CAUSE
    assert cause_of(follow(f"{url}/attempts/2")) is None


def test_a_run_is_read_from_this_or_a_public_repository_only(follow, linked, github, repository):
    repository.private = True
    public, secret = github.add_repository("acme/open"), github.add_repository("acme/secret", private=True)
    job = {"name": "build", "log": LOG}

    assert cause_of(follow(linked.run(repository, job))) == CAUSE
    assert cause_of(follow(linked.run(public, job))) == CAUSE
    hidden, absent = follow(linked.run(secret, job)), follow(f"{github.url}/acme/none/actions/runs/1")

    assert cause_of(hidden) is None
    assert reasons(hidden) == reasons(absent) == ["it is private or no longer exists"]
    assert not [each for each in github.requests if each.path.startswith("/repos/acme/secret/")]


def test_no_credential_goes_to_attachments_gists_or_storage(
    follow, linked, elsewhere, github, repository, tmp_path, monkeypatch
):
    (tmp_path / "netrc").write_text("default login me password mine")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    run = linked.run(repository, {"name": "build", "log": "", "address": elsewhere.store(LOG.encode())})

    report = follow(f"{linked.attach('a.log', LOG.encode())} {linked.gist({'a.txt': LOG})} {run}")

    assert [each.source.kind for each in report.diagnosed if each.diagnosis.failed] == [
        "attachment",
        "gist",
        "job",
    ]
    downloads = [
        each for each in github.requests + elsewhere.github.requests if not each.path.startswith("/repos")
    ]
    assert len(downloads) == 4
    assert not any("authorization" in each.headers for each in downloads)


def test_no_redirect_leaves_the_download_list(follow, linked, elsewhere, repository):
    target = elsewhere.store(LOG.encode())
    bounce = linked.attach("b.log", redirect_to=target)

    report = follow(f"{bounce} {linked.run(repository, {'name': 'j', 'log': '', 'address': bounce})}")

    assert reasons(report) == ["it leads to a host that is not on the download list"] * 2
    assert elsewhere.github.requests == []


def test_a_look_alike_is_neither_fetched_nor_named_until_its_host_is_listed(follow, elsewhere):
    url = elsewhere.attach("a.log", LOG.encode())

    assert (follow(url).unread, elsewhere.github.requests) == ((), [])
    assert cause_of(follow(url, Follower({"download_hosts": elsewhere.github.url}))) == CAUSE


def test_a_long_gist_is_read_whole_and_linked_at_its_line(follow, linked):
    url = linked.gist({"repro.c": "int main;", "Build Log.txt": "cc -c -o a.o a.c\n" * 70_000 + LOG})

    assert follow(url).best.source.url == f"{url}#file-build-log-txt-L70002"


def test_unreadable_sources_are_named_and_the_rest_is_still_diagnosed(follow, linked, repository):
    endless = linked.attach("endless.log", lambda: Reply(200, iter([b"x" * 100_000] * 50)))
    sign_in = linked.attach("private.log", lambda: Reply(200, b"<html>", {"Content-Type": "text/html"}))
    expired = linked.run(repository, {"name": "old", "log": None})
    body = f"{linked.attach('cut.zip', CUT_ZIP)} {endless} {sign_in} {expired} {linked.attach('a.log', LOG.encode())}"

    report = follow(body, download_bytes=1 << 20)

    assert cause_of(report) == CAUSE
    assert reasons(report) == [
        "it is not a valid archive, or is cut short",
        "it is over the limit of 1 MB",
        "it is private or no longer exists",
        "its log has expired",
    ]
    assert (
        f"Could not read [`endless.log`]({endless}): it is over the limit of 1 MB." in preview(report).comment
    )


def test_an_unreadable_source_alone_earns_no_comment(follow, linked):
    assert preview(follow(linked.attach("cut.zip", CUT_ZIP))).comment is None


def test_links_past_the_limit_are_not_fetched(follow, linked, github):
    report = follow(" ".join(linked.attach(f"{number}.log") for number in range(3)), links=2)

    assert reasons(report) == ["only 2 links are read for an issue"]
    assert len(github.requests) == 4


def test_a_trickle_is_cut_off(follow, linked):
    url = linked.attach("slow.log", lambda: Reply(200, (time.sleep(0.02) or b"x" for _ in range(5_000))))

    assert reasons(follow(url, download_seconds=1)) == ["the download took over 1 seconds"]


def test_a_passing_fault_is_left_to_the_retry_and_named_on_the_last_try(follow, linked, github):
    url = linked.attach("a.log", LOG.encode())
    github.fail(503, path="/storage/", times=2)

    with pytest.raises(PassingFault):
        follow(url, will_retry=True)
    assert reasons(follow(url)) == ["the download failed"]
    assert cause_of(follow(url)) == CAUSE


def test_an_attachment_is_downloaded_once_for_repeated_events(follow, linked, github):
    url, follower = linked.attach("a.log", LOG.encode()), Follower({})

    assert follow(url, follower) == follow(url, follower)
    assert len(github.requests) == 2


def test_stalled_downloads_hold_only_their_share_of_threads(follow, linked):
    started, finish = threading.Semaphore(0), threading.Event()

    def stall():
        started.release()
        finish.wait(60)
        yield LOG.encode()

    follower = Follower({})
    urls = [linked.attach("slow.log", lambda: Reply(200, stall())) for _ in range(MAX_ISSUES_AT_ONCE)]
    with ThreadPoolExecutor(MAX_ISSUES_AT_ONCE) as pool:
        stalled = [pool.submit(follow, url, follower) for url in urls]
        try:
            assert all(started.acquire(timeout=60) for _ in urls)
            assert cause_of(follow(LOG, follower, will_retry=True)) == CAUSE
            with pytest.raises(PassingFault, match="still under way"):
                follow(urls[0], follower, will_retry=True)
        finally:
            finish.set()
    assert {cause_of(each.result()) for each in stalled} == {CAUSE}


@pytest.mark.parametrize(
    "body",
    [
        "CI failed: {}",
        "ERROR: see {}",
        "Build failure\n{}",
        "Job: build (linux)\nStatus: failed\nRun: {}",
        "The job failed with exit code 1, see [the run]({}).",
    ],
)
def test_words_that_announce_a_run_are_no_finding(body, follow, linked, repository):
    report = follow(body.format(linked.run(repository, {"name": "build", "log": LOG})))

    assert (report.diagnosed[0].diagnosis.cause, cause_of(report)) == (None, CAUSE)


@pytest.mark.parametrize("name", ["a.debug", "notes.md", "out.json", "build.out"])
def test_any_attachment_that_is_text_is_read(name, follow, linked):
    assert cause_of(follow(linked.attach(name, LOG.encode()))) == CAUSE


def test_an_attachment_that_is_not_text_is_named(follow, linked):
    [reason] = reasons(follow(linked.attach("core.dmp", bytes(1000))))

    assert reason.startswith("it is not text")


def running(minutes):
    started = (datetime.now(UTC) - timedelta(minutes=minutes)).strftime("%Y-%m-%dT%H:%M:%SZ")
    return {"name": "build", "log": LOG, "status": "in_progress", "conclusion": None, "started_at": started}


def test_a_running_job_is_waited_for_and_then_read(follow, linked, repository):
    url = linked.run(repository, running(0))

    with pytest.raises(NotYet) as waiting:
        follow(url, will_retry=True)
    linked.jobs[0][1].update(status="completed", conclusion="failure")

    assert 30 <= waiting.value.wait_seconds <= 600
    assert cause_of(follow(url, will_retry=True)) == CAUSE


def test_a_running_job_is_not_waited_for_past_six_hours_nor_when_the_cause_is_pasted(
    follow, linked, repository
):
    old, new = (linked.run(repository, running(minutes)) for minutes in (361, 1))

    assert reasons(follow(old, will_retry=True)) == ["it is still running"]
    assert reasons(follow(f"```\n{LOG}```\n{new}", will_retry=True)) == ["it is still running"]


TIME_LIMIT = "The job has exceeded the maximum execution time of 30m0s"


def text_of_only_job(client, repository, linked):
    [job] = broken_jobs(list_jobs(client, repository.name, linked.jobs[0][1]["run_id"]))
    allowed = allow_list(client.github.credentials, {})
    with read_job_log(client, job, lambda url: download(url, allowed, Limits())) as log:
        return log.read().decode()


def test_a_cancelled_job_is_read_with_its_annotations(linked, repository, use_github):
    use_github("token")
    linked.run(
        repository, {"name": "t", "log": "running", "conclusion": "cancelled", "annotations": [TIME_LIMIT]}
    )

    text = text_of_only_job(GitHub(load_credentials()).client(), repository, linked)

    assert text == f"running\n##[error]{TIME_LIMIT}\n"


def test_annotations_stand_in_for_the_log_of_a_lost_runner(linked, repository, github, use_github):
    use_github("token")
    address = f"{github.url}/storage/none"
    linked.run(
        repository, {"name": "t", "log": "", "address": address, "annotations": ["The runner was lost"]}
    )

    assert (
        text_of_only_job(GitHub(load_credentials()).client(), repository, linked)
        == "##[error]The runner was lost\n"
    )


def test_a_job_that_was_cancelled_after_another_failed_is_not_read(follow, linked, repository):
    def job(name, conclusion, minute):
        return {
            "name": name,
            "log": "",
            "conclusion": conclusion,
            "completed_at": f"2026-01-01T10:0{minute}:00Z",
        }

    url = linked.run(
        repository, job("hung", "cancelled", 1), job("gate", "failure", 2), job("rest", "cancelled", 3)
    )

    assert [each.source.name for each in follow(url).diagnosed[1:]] == ["hung", "gate"]
