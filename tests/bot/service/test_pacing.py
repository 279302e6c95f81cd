"""Writes are paced for each installation, and installations take turns."""

import time

import pytest
from sqlalchemy import insert

from bot.github.pacing import Pace
from bot.service.db.database import open_database
from bot.service.db.tables import writes
from bot.service.enrolment import remember_repository
from bot.service.jobs.triage import TRIAGE
from bot.service.queue.admission import admit
from bot.service.queue.jobs import submit
from bot.service.queue.leases import Leases, Postponed
from bot.service.queue.pacing import await_turn
from bot.settings import load_settings
from tests.bot.service.harness import wait_for

ON_POSTGRES = True


@pytest.fixture
def database(database_url):
    with open_database(database_url, create=True) as database:
        yield database


def queue(database, installation_id, repository_id, count):
    with database.write() as connection:
        remember_repository(connection, repository_id, "acme/widgets", installation_id=installation_id)
        for number in range(1, count + 1):
            submit(connection, TRIAGE, repository_id, number)


def take(database, settings):
    return Leases(database, settings.lease_seconds).claim(admit(database, settings)[0].id)


def test_workers_share_one_allowance_and_a_busy_installation_starves_no_other(local, github, repository):
    service = local
    service.kind = "app"
    service.settings = {"WRITES_PER_MINUTE": 120, "ALLOWED_OWNERS": "*"}
    quiet = github.add_repository("other/tool", installation_id=2)
    service.serve(workers=2)
    wait_for(lambda: service.metric("workers") == 2)

    started = time.time()
    busy = [service.open_issue(repository) for _ in range(40)]
    issue = service.open_issue(quiet)
    wait_for(lambda: issue.comments and sum(len(each.comments) for each in busy) >= 3)

    sent = [each.time for each in github.writes if each.caller.installation_id == 1]
    assert all(moment >= started + place * 0.5 for place, moment in enumerate(sent))
    assert sum(len(each.comments) for each in busy) < 40
    assert service.metric("triage_latency_seconds_count") >= 2


def test_installations_take_turns_and_so_do_their_repositories(database):
    settings = load_settings({"github_token": "x", "writes_per_minute": "1e9", "worker_threads": "64"})
    queue(database, 1, 10, 20), queue(database, 1, 11, 20), queue(database, 2, 20, 20)

    assert [each.repository_id for each in admit(database, settings)[:8]] == [10, 20, 11, 20, 10, 20, 11, 20]


@pytest.mark.parametrize(
    ("writes_per_minute", "must_wait"), [({}, True), ({"writes_per_minute": "600"}, False)]
)
def test_the_hourly_limit_holds_unless_writes_per_minute_replaces_it(database, writes_per_minute, must_wait):
    settings = load_settings({"github_token": "x", **writes_per_minute})
    queue(database, 1, 10, 2)
    oldest = time.time() - 1000
    with database.write() as connection:
        connection.execute(
            insert(writes), [{"installation_id": 1, "at": oldest + each} for each in range(499)]
        )
    lease, pace = take(database, settings), Pace.of(settings.writes_per_minute)

    await_turn(lease, pace)

    if must_wait:
        with pytest.raises(Postponed) as postponed:
            await_turn(lease, pace)
        assert postponed.value.until == oldest + 3600
        assert admit(database, settings) == []
    else:
        await_turn(lease, pace)
        assert wait_for(lambda: admit(database, settings))[0].number == 2


def test_by_default_writes_are_a_second_apart(database):
    settings = load_settings({"github_token": "x"})
    queue(database, 1, 10, 1)
    lease, started = take(database, settings), time.time()

    await_turn(lease, Pace()), await_turn(lease, Pace())

    assert time.time() - started >= 1
