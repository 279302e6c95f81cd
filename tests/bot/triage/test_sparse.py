"""The main job gets done on an older Enterprise Server, or behind a proxy that passes only some of the API."""

import pytest

from bot.github.errors import Gone
from tests.bot.triage.harness import NO_LICENCE, OLD_SDK, SETTINGS, SIGNATURES, Bot, diagnoses, replies
from tests.helpers import signature_yaml

OPTIONAL_FIELDS = {
    *("created_at", "updated_at", "expires_at", "comments", "reactions"),
    *("repository_url", "private", "visibility", "default_branch", "sha", "size"),
}


@pytest.mark.parametrize("kind", ["app", "token"])
@pytest.mark.parametrize("status", [403, 404])
def test_triage_and_commands_need_no_optional_field_or_list(github, repository, kind, status):
    github.omitted_fields = OPTIONAL_FIELDS
    github.fail(status, method="GET", path="/(events|labels|reactions)$", times=None)
    repository.add_label("version-mismatch")
    bot, issue = Bot(github, kind), repository.open_issue(OLD_SDK)

    bot.opened(issue)
    assert list(issue.labels) == ["version-mismatch"]
    issue.edit(NO_LICENCE)
    bot.command(issue, "/buildmedic learn Wait.")

    (comment,), (reply,) = diagnoses(issue), replies(issue)
    assert "acme logout" in comment.body
    assert "/new/main?" in reply.body
    assert list(issue.labels) == ["permissions"]
    assert sum(each.path.endswith("/access_tokens") for each in github.requests) <= 1


def test_an_app_that_cannot_ask_its_name_learns_it_from_its_comment(github, repository, bot):
    github.app.slug = "acme-triage"
    github.fail(404, path="^/app$", times=None)
    issue = repository.open_issue(OLD_SDK)

    bot.opened(issue)
    issue.edit(NO_LICENCE)
    bot.changed(issue)

    assert ["acme logout" in each.body for each in issue.comments] == [True]


def test_a_wrong_api_url_is_not_taken_for_a_sparse_server(github, bot):
    github.fail(404, times=None)

    with pytest.raises(Gone):
        bot.connection.login()


def test_an_answer_without_its_author_does_not_change_who_we_are(github, repository, bot):
    issue = repository.open_issue(OLD_SDK)
    github.before(lambda _: github.omitted_fields.add("user"), method="POST", path="/comments$")

    bot.opened(issue)

    assert bot.connection.login() == bot.login


def test_a_set_that_may_be_private_is_not_extended(github, repository, bot):
    github.omitted_fields = OPTIONAL_FIELDS
    github.add_repository("acme/shared", private=True).files[SIGNATURES] = signature_yaml()
    repository.files = {SETTINGS: "extends: acme/shared"}
    issue = repository.open_issue(OLD_SDK)

    outcome = bot.opened(issue)

    assert not issue.comments
    assert "cannot use acme/shared" in outcome.faults[0].message
