"""Admitting jobs to Huey, and the locks under which they run."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from bot.service.db.database import open_database
from bot.service.db.state import count
from bot.service.db.tables import counters
from bot.service.enrolment import remember_repository
from bot.service.jobs.index import INDEX
from bot.service.jobs.kinds import KINDS
from bot.service.jobs.triage import TRIAGE
from bot.service.queue.admission import admit
from bot.service.queue.engine import open_huey
from bot.service.queue.housekeeping import catch_up_now
from bot.service.queue.jobs import submit
from bot.service.queue.kind import Done, Kind
from bot.service.queue.leases import Leases, Payload
from bot.service.queue.worker import Worker
from bot.service.store import DatabaseStore
from bot.settings import load_settings

ON_POSTGRES = True
SETTINGS = load_settings({"github_token": "x", "writes_per_minute": "1e12"})


@pytest.fixture
def database(database_url):
    with open_database(database_url, create=True) as database:
        yield database


def queue(database, kind, repository_ids, each=1):
    with database.write() as connection:
        for repository_id in repository_ids:
            remember_repository(connection, repository_id, "acme/widgets")
            for number in range(1, each + 1):
                submit(connection, kind, repository_id, number)


def claim_all(database):
    return [Leases(database, 15).claim(job.id) for job in admit(database, SETTINGS)]


def test_background_jobs_take_no_thread_that_a_new_issue_could_use(database):
    queue(database, INDEX, range(1, 6), each=5)
    assert [each.kind for each in claim_all(database)] == ["index"] * 2

    queue(database, TRIAGE, range(1, 6), each=5)

    assert [each.kind for each in claim_all(database)] == ["triage"] * SETTINGS.worker_threads
    assert admit(database, SETTINGS) == []


def test_workers_that_admit_and_claim_at_once_get_each_job_once(database):
    queue(database, TRIAGE, range(1, 9))

    with ThreadPoolExecutor(6) as pool:
        ids = [job.id for jobs in pool.map(lambda _: admit(database, SETTINGS), range(6)) for job in jobs]
        leases = list(pool.map(Leases(database, 15).claim, sorted(ids * 3)))

    assert len(ids) == len(set(ids)) == 8
    assert sorted(each.id for each in leases if each) == sorted(ids)


def test_jobs_of_one_repository_take_turns_at_its_hourly_cap_and_lose_no_count(database):
    queue(database, TRIAGE, [1], each=4)

    def claim_comment(lease):
        with lease.write() as connection:
            count(connection, "jobs", "done")
        return DatabaseStore(lease).claim_comment(1, lease.number, 1)

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(claim_comment, claim_all(database))) == [False, False, False, True]
    with database.read() as connection:
        assert connection.scalar(select(counters.c.value)) == 4


def test_on_postgresql_a_transaction_in_one_repository_holds_up_no_other(postgres):
    with open_database(postgres.new_database()) as database:
        queue(database, TRIAGE, [1, 2])
        first, second = claim_all(database)
        with database.write() as connection:
            remember_repository(connection, 1, "acme/widgets", watched_since=time.time() - 60)

        with first.write() as connection:
            count(connection, "jobs", "done")
            with second.write() as other:
                count(other, "jobs", "done")
                second.finish(other, None, False, {})
            queue(database, TRIAGE, [3])
            catch_up_now(database, SETTINGS)

            # Which of its background jobs the first repository gets a thread for is not settled.
            claimed = {(each.repository_id, each.background) for each in claim_all(database)}
            assert claimed == {(1, True), (3, False)}


def test_a_job_whose_message_was_lost_is_sent_again_and_no_crash_is_counted(local, repository):
    local.serve(workers=0)
    issue = local.open_issue(repository)
    with local.database.write() as connection:
        remember_repository(connection, repository.id, repository.name)
        submit(connection, TRIAGE, repository.id, issue.number)
    assert "triage" in [each.kind for each in admit(local.database, SETTINGS)]

    local.skip(16)
    local.instance(workers=1)
    local.settle()

    assert len(issue.comments) == 1
    assert local.metric("jobs_total", outcome="interrupted") == 0


def test_jobs_travel_through_hueys_own_storage(local, repository):
    local.serve(workers=0)
    settings = load_settings({"github_token": local.github.token})
    queue(local.database, INDEX, [repository.id])
    repository.open_issue("It fails.")
    (job,) = admit(local.database, settings)
    huey = open_huey(local.database, settings)
    huey.task(name="run_job")(Worker._run_job)(job.id)
    assert (huey.pending_count(), type(huey.storage).__module__) == (1, "huey.storage")

    local.instance(workers=1, LEASE_SECONDS=600)
    local.wait_for(lambda: local.rows("index_entries"))

    assert huey.pending_count() == 0
    huey.storage.close()


def test_a_new_kind_needs_only_its_line_and_goes_on_where_it_stopped(local, repository, monkeypatch):
    seen = []

    def read_pages(run):
        seen.append(run.lease.payload.data)
        page = run.lease.payload.data["page"]
        return Done(again_at=time.time(), data={"page": page + 1}) if page < 3 else Done()

    monkeypatch.setitem(KINDS, "pages", Kind("pages", read_pages))
    local.serve()
    with local.database.write() as connection:
        remember_repository(connection, repository.id, repository.name)
        submit(connection, KINDS["pages"], repository.id, payload=Payload(data={"page": 1}))
    local.settle()

    assert seen == [{"page": 1}, {"page": 2}, {"page": 3}]
