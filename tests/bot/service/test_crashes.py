"""Nothing is lost or doubled when a process or the database dies."""

import json
import signal
import sqlite3
import threading
import time
from contextlib import closing, contextmanager
from itertools import product

import psutil
import requests

from bot.service.db.state import take_turn
from bot.settings import load_settings
from tests.bot.service.harness import MISSING_HEADER, wait_for
from tests.bot.triage.watched import SSL, ZLIB, counts, filed, report, watch

# Every request that a new issue's job makes.
STEPS = [
    ("GET", "issues/1"),
    ("GET", "contents/.*"),
    ("GET", "labels"),
    ("POST", "labels"),
    ("POST", "issues/1/labels"),
    ("GET", "issues/1/comments"),
    ("POST", "issues/1/comments"),
]


def is_triaged_once(issue):
    return len(issue.comments) == 1 and issue.labels == ["missing-dependency"]


def worker_of(service):
    return psutil.Process(wait_for(lambda: service.web.logged("worker started"))[-1]["process"])


def test_kill_9_at_any_request_loses_and_doubles_nothing_and_resumes_within_30_seconds(service, github):
    service.settings = {"WORKER_THREADS": 20, "LEASE_SECONDS": 4}
    service.serve()
    issues, faults = [], []
    for number, (stored, (method, path)) in enumerate(
        (stored, step) for stored in (False, True) for step in STEPS
    ):
        repository = github.add_repository(f"acme/part{number}")
        faults.append(github.hang(300, method=method, path=f"{repository.name}/{path}$", stored=stored))
        issues.append(repository.open_issue(MISSING_HEADER))
    for issue in issues:
        service.deliver("issues", "opened", issue)
    wait_for(lambda: all(each.struck for each in faults))
    worker = worker_of(service)

    service.web.popen.kill()
    wait_for(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    killed_at = time.time()
    resumes_at = max(job.lease_until for job in service.rows("jobs"))
    service.serve(workers=0), service.worker()
    service.settle()

    assert [each.repository.name for each in issues if not is_triaged_once(each)] == []
    assert killed_at < resumes_at < killed_at + 5 and load_settings({}).lease_seconds == 15
    assert service.metric("jobs_total", outcome="interrupted") > 0


def test_a_frozen_worker_writes_nothing_once_another_has_its_job(service, github, repository):
    service.serve(workers=0)
    frozen = service.worker()

    def freeze(_):
        """Just after a heartbeat, and outside any transaction, whose lock the worker would keep."""
        beat = service.rows("workers")
        wait_for(lambda: service.rows("workers") != beat)
        with service.database.write() as connection:
            for name in ("sorting", "admission", "housekeeping"):
                take_turn(connection, name)
            frozen.popen.send_signal(signal.SIGSTOP)
            wait_for(lambda: frozen.family()[0].status() == psutil.STATUS_STOPPED)

    github.before(freeze, method="GET", path="issues/1/comments$")
    issue = service.open_issue(repository)
    wait_for(lambda: frozen.family()[0].status() == psutil.STATUS_STOPPED)
    service.worker()
    wait_for(lambda: issue.comments)
    writes = len(github.writes)

    frozen.popen.send_signal(signal.SIGCONT)
    wait_for(lambda: any("dropped" in each["message"] for each in frozen.logs))

    assert is_triaged_once(issue)
    assert len(github.writes) == writes


def test_a_job_that_kills_its_worker_is_parked_alone_and_can_be_replayed(service, github, repository):
    service.serve(workers=0)
    workers = [service.worker()]
    bystander = github.add_repository("acme/bystander")
    github.hang(300, path="bystander/issues/1$", times=2)
    innocent = service.open_issue(bystander)
    wait_for(lambda: github.faults[0].struck)

    def kill(_):
        workers[-1].kill()
        workers.append(service.worker())

    github.before(kill, path="widgets/issues/1$", times=None, delay_seconds=300)
    guilty = service.open_issue(repository)
    wait_for(lambda: workers[-1].logged("job parked") and innocent.comments, 300)

    (parked,) = map(json.loads, service.run("jobs", "list", "--json").output.splitlines())
    assert (parked["repository"], parked["next_try"]) == ("acme/widgets", None)
    assert "worker died" in parked["error"]

    github.heal()
    assert service.run("jobs", "replay", str(parked["id"])).output == "Replaying 1 job.\n"
    service.settle()
    assert is_triaged_once(guilty) and is_triaged_once(innocent)


def test_serve_replaces_a_dead_worker(sqlite_service, repository):
    service = sqlite_service
    assert "with a GitHub token" in service.serve().output
    worker_of(service).kill()

    issue = service.open_issue(repository)
    service.settle()

    assert is_triaged_once(issue)


def test_sigterm_finishes_the_job_in_hand_and_keeps_the_rest(service, github, repository):
    service.serve(WORKER_THREADS=1)
    release = threading.Event()
    fault = github.before(lambda _: release.wait(90), path="issues/1$")
    begun = service.open_issue(repository)
    wait_for(lambda: fault.struck)
    waiting = service.open_issue(repository)

    service.web.terminate()
    wait_for(lambda: service.web.logged("worker draining"))
    worker_of(service).terminate()  # as a supervisor that signals every process does
    release.set()

    assert service.web.wait() == 0
    assert is_triaged_once(begun)
    assert waiting.comments == []
    service.worker()
    service.settle()
    assert is_triaged_once(waiting)


@contextmanager
def outage(service, request):
    if service.database.is_sqlite:
        with closing(sqlite3.connect(str(service.database), timeout=60)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield
    else:
        server = request.getfixturevalue("postgres")
        server.crash()
        try:
            assert requests.get(f"{service.url}/readyz", timeout=60).status_code == 503
            yield
        finally:
            server.start()


def test_without_its_database_the_service_answers_503_and_then_recovers_everything(
    service, github, repository, request
):
    service.serve(workers=0), service.worker()
    release = threading.Event()
    fault = github.before(lambda _: release.wait(90), method="POST", path="issues/1/comments$")
    in_flight = service.open_issue(repository)
    wait_for(lambda: fault.struck)
    time.sleep(1)  # GitHub's times are whole seconds

    with outage(service, request):
        release.set()
        refused = repository.open_issue(MISSING_HEADER)
        assert github.delivery("issues", "opened", refused).send() == 503
        assert requests.get(f"{service.url}/healthz", timeout=60).status_code == 200
    later = service.open_issue(repository)

    wait_for(lambda: refused.comments)
    service.settle()
    assert all(map(is_triaged_once, (in_flight, refused, later)))
    assert requests.get(f"{service.url}/readyz", timeout=60).json()["status"] == "ready"
    assert "password-for-tests" not in "".join(each.errors + each.output for each in service.processes)
    assert not any("Traceback" in each.errors for each in service.processes)


def test_kill_9_at_any_request_about_a_run_loses_and_doubles_nothing(service, github):
    steps = [("GET", "jobs"), ("GET", "logs"), ("GET", "issues"), ("POST", "issues"), ("POST", "comments")]
    service.settings = {"WORKER_THREADS": 40, "LEASE_SECONDS": 4}
    service.serve()
    reported, faults = [], []
    for number, (stored, (method, path)) in enumerate(product((False, True), steps)):
        repository = github.add_repository(f"acme/part{number}")
        faults.append(github.hang(300, method=method, path=f"{repository.name}/(.*/)?{path}$", stored=stored))
        reported.append(report(repository, ZLIB))
        watch(github, repository).run({"a": ZLIB, "b": ZLIB, "c": SSL}).delivery().send()
    wait_for(lambda: all(each.struck for each in faults))

    service.web.kill()
    service.serve()
    wait_for(lambda: all(each.comments and filed(each.repository) for each in reported))

    assert {(counts(each), len(filed(each.repository))) for each in reported} == {((2, 2, 2), 1)}
