"""Whom an App serves, and repositories that were forgotten."""

import pytest

from bot.service.audience import forget_by_name, restore_by_name
from tests.bot.service.harness import MISSING_HEADER
from tests.fake_github.shapes import brief_repository


@pytest.mark.parametrize(
    ("allowed", "served"),
    [(None, ["acme"]), ("acme, Friend", ["acme", "friend"]), ("*", ["acme", "friend", "stranger"])],
)
def test_an_app_serves_its_own_account_and_only_those_others_who_are_allowed(local, github, allowed, served):
    owners = ["acme", "friend", "stranger"]
    homes = [
        github.add_repository(f"{each}/tool", installation_id=place) for place, each in enumerate(owners, 1)
    ]
    local.kind = "app"
    local.serve(workers=0, ALLOWED_OWNERS=allowed)
    # These come before any worker knows whose App it is.
    early = [each.open_issue(MISSING_HEADER) for each in homes]
    for issue in early:
        github.delivery("issues", "opened", issue).send()
    local.instance(workers=1, ALLOWED_OWNERS=allowed)
    local.settle()
    late = [each.open_issue(MISSING_HEADER) for each in homes]

    answers = [github.delivery("issues", "opened", each).send() for each in late]
    local.settle()

    assert answers == [202 if each in served else 200 for each in owners]
    for issues in (early, late):
        assert [len(each.comments) for each in issues] == [int(each in served) for each in owners]
    assert {each.caller.installation_id for each in github.requests} == {None, *range(1, len(served) + 1)}
    assert sorted(row.name for row in local.rows("repositories")) == [f"{each}/tool" for each in served]


@pytest.mark.parametrize("kind", ["app", "token"])
def test_a_forgotten_repository_stays_forgotten_until_it_is_given_to_us_again(
    local, github, repository, kind
):
    local.kind = kind
    local.serve()
    local.open_issue(repository)
    local.stop()
    with local.database.write() as connection:
        assert forget_by_name(connection, "ACME/widgets")
    missed = repository.open_issue(MISSING_HEADER)

    local.serve()
    delivered = local.open_issue(repository)
    local.settle()
    assert missed.comments == delivered.comments == []
    assert "widgets" not in local.everything_stored()

    local.skip(200)
    if kind == "app":
        added = [brief_repository(repository)]
        local.deliver("installation_repositories", "added", github.installations[1], repositories_added=added)
    else:
        local.deliver("ping", subject=repository)
    later = local.open_issue(repository)
    local.stop()
    local.serve()
    local.settle()
    assert [len(each.comments) for each in (missed, delivered, later)] == [0, 0, 1]


def test_an_operator_can_restore_a_repository_by_name(local, repository):
    local.serve()
    local.open_issue(repository)
    local.settle()
    with local.database.write() as connection:
        forget_by_name(connection, repository.name)
        assert [restore_by_name(connection, each) for each in ("acme/other", "Acme/Widgets")] == [False, True]

    issue = local.open_issue(repository)
    local.settle()

    assert len(issue.comments) == 1
