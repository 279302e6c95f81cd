"""Reading a repository's history with no set-up, and what is learned from it."""

from datetime import timedelta

import pytest

from bot.service.labels import label_records
from tests.bot.batch.samples import START, labelled_history
from tests.bot.service.harness import MISSING_HEADER

ON_POSTGRES = True
TYPO = {"body": "a typo in the tutorial chapter", "title": "manual wording"}


@pytest.fixture
def service(local):
    local.settings |= {"READ_HISTORY": True, "CATCH_UP_SECONDS": 60}
    return local


def fill(repository, count=150):
    for each in labelled_history(count):
        labels = [label["name"] for label in each["labels"]]
        created_at = START + timedelta(days=each["number"])
        issue = repository.open_issue(each["body"], each["title"], labels=labels, created_at=created_at)
        issue.updated_at = created_at


def install(service, repository):
    service.serve()
    service.deliver("ping", None, repository)
    await_reading(service)


def await_reading(service):
    service.settle()
    before = max((each.read_at or 0 for each in service.rows("histories")), default=0)
    service.skip(61)
    service.wait_for(lambda: any((each.read_at or 0) > before for each in service.rows("histories")), 20)
    service.settle()


def opened(service, repository, **fields):
    issue = service.open_issue(repository, **fields)
    service.settle()
    return issue


def listings(github):
    return [each for each in github.requests if each.query.get("sort") == "updated"]


def test_a_new_repository_gets_labels_and_links_from_its_history_and_no_other_does(service, github):
    repository, other = github.add_repository(private=True), github.add_repository("acme/other")
    fill(repository)
    other.add_label("area: docs")
    repository.open_issue(MISSING_HEADER, created_at=START)

    install(service, repository)

    assert not github.writes
    assert opened(service, repository, **TYPO).labels == ["area: docs"]
    assert opened(service, other, **TYPO).labels == []
    assert "#151" in opened(service, repository).comments[0].body
    with service.database.read() as connection:
        enabled = {
            each.label: each.precision for each in label_records(connection, repository.id) if each.enabled
        }
    assert enabled == {"area: docs": 1, "area: network": 1}

    service.deliver("repository", "deleted", repository)
    service.settle()
    assert "area: network" not in service.everything_stored()
    assert not service.rows("histories", repository_id=repository.id)


def test_reading_goes_on_where_a_rate_limit_stopped_it(service, github):
    repository = github.add_repository()
    fill(repository)
    service.settings["CATCH_UP_SECONDS"] = 3600
    limit = github.rate_limit(retry_after=30, path="/issues$", skip=1)

    install(service, repository)

    assert limit.struck
    assert len(service.rows("label_examples")) == 150
    assert sum("since" not in each.query for each in listings(github)) == 1


def test_a_page_that_a_bulk_edit_fills_is_got_past(service, github):
    repository = github.add_repository()
    for _ in range(210):
        repository.open_issue("A question.", created_at=START)

    install(service, repository)

    assert len(service.rows("label_examples")) == 210


def test_a_label_that_maintainers_keep_removing_is_switched_off(service, github):
    repository = github.add_repository()
    repository.add_label("project: miopen")
    install(service, repository)
    for _ in range(3):
        issue = opened(service, repository, body="Why?", title="MIOpen is slow")
        issue.remove_label("project: miopen")
        service.deliver("issues", "unlabeled", issue)

    await_reading(service)

    assert opened(service, repository, body="Why?", title="MIOpen is slow").labels == []


def test_our_own_labels_are_not_learned_from_and_a_renamed_one_is_learned_again(service, github):
    repository = github.add_repository()
    fill(repository)
    install(service, repository)
    ours = opened(service, repository, **TYPO)
    repository.add_label("area: net")
    del repository.labels["area: network"]
    for each in repository.issues.values():
        each.labels = [name.replace("network", "net") for name in each.labels]
    service.deliver("issues", "labeled", ours)

    await_reading(service)

    example = service.rows("label_examples", number=ours.number)[0].example
    assert (example["given"], example["ours"]) == ([], ["area: docs"])
    assert opened(service, repository, body="socket proxy timeout", title="handshake packet").labels == [
        "area: net"
    ]


def test_an_apps_repository_that_was_served_before_the_history_was_ever_read_is_read(local, github):
    local.kind, repository = "app", github.add_repository()
    fill(repository)
    local.serve()
    opened(local, repository, body="A question.")
    local.stop()
    assert not local.rows("histories")

    local.serve(READ_HISTORY=True)
    local.wait_for(lambda: any(each.read_at for each in local.rows("histories")))

    assert opened(local, repository, **TYPO).labels == ["area: docs"]
