"""What GitHub never tells us, the service finds out."""

from datetime import timedelta

from tests.bot.service.harness import MISSING_HEADER, MISSING_ZLIB
from tests.fake_github.state import now

ON_POSTGRES = True


def old_issue(repository):
    issue = repository.open_issue(MISSING_HEADER, created_at=now() - timedelta(minutes=1))
    issue.touch()
    return issue


def test_with_a_token_a_restart_finds_the_issues_edits_and_commands_that_were_missed(
    local, github, repository
):
    old, commanded = old_issue(repository), old_issue(repository)
    local.serve()
    edited = local.open_issue(repository)
    local.stop()

    edited.edit(MISSING_ZLIB)
    commanded.comment("/buildmedic retry", "maintainer")
    missed = repository.open_issue(MISSING_HEADER)
    pull_request = repository.open_issue(MISSING_HEADER, is_pull_request=True)
    moved = github.add_repository("acme/other").open_issue(MISSING_HEADER).transfer(repository)
    local.serve()
    local.settle()

    assert len(missed.comments) == 1
    assert ["zlib.h" in each.body for each in edited.comments] == [True]
    assert commanded.labels == ["missing-dependency"]
    assert [(each.comments, each.labels) for each in (old, pull_request, moved)] == [([], [])] * 3


def test_an_app_finds_missed_installations_and_deliveries_but_never_old_issues(local, github, repository):
    local.kind, local.settings = "app", {"ALLOWED_OWNERS": "acme,new,gone"}
    leaving = github.add_repository("gone/tool", installation_id=2)
    old = [old_issue(repository)]
    local.serve()
    deleted = local.open_issue(repository, title="Soon deleted")
    local.open_issue(leaving)
    local.stop()

    del github.installations[2]
    deleted.delete()
    github.delivery("issues", "deleted", deleted).note()
    joined = github.add_repository("new/tool", installation_id=3)
    unwelcome = github.add_repository("stranger/tool", installation_id=4)
    old += [old_issue(joined), unwelcome.open_issue(MISSING_HEADER)]
    missed = [each.open_issue(MISSING_HEADER) for each in (repository, joined)]
    local.serve()
    local.wait_for(lambda: "Soon deleted" not in local.everything_stored())
    local.settle()

    assert [len(each.comments) for each in missed] == [1, 1]
    assert [each.comments for each in old] == [[], [], []]
    assert {row.name for row in local.rows("repositories")} == {"acme/widgets", "new/tool"}


def test_a_running_service_catches_up_polls_reactions_and_expires_deliveries(local, github, repository):
    local.serve(CATCH_UP_SECONDS=1, RETENTION_DAYS=1 / 86400)
    local.deliver("ping", subject=repository)
    local.skip(1.1)

    unannounced = repository.open_issue(MISSING_HEADER)
    local.wait_for(lambda: local.rows("issues", outcome="commented"))
    unannounced.updated_at = unannounced.created_at - timedelta(hours=1)  # so that only a poll can see them
    for content, login in (("+1", "a"), ("+1", "b"), ("-1", "c")):
        unannounced.comments[0].react(content, login)

    local.wait_for(lambda: local.rows("hits", thumbs_up=2, thumbs_down=1))
    local.wait_for(lambda: not local.rows("deliveries"))
    assert len(unannounced.comments) == 1


def test_dry_run_pauses_all_writes_and_only_resume_makes_up_for_them(local, github, repository):
    local.serve(DRY_RUN="true")
    issue = local.open_issue(repository)
    local.stop()
    assert "openssl/ssl.h" in local.rows("issues")[0].preview

    local.serve()
    local.settle()
    assert github.writes == []

    assert local.run("jobs", "resume", "--hours", "1").output == "Queued 1 issue.\n"
    local.settle()
    assert len(issue.comments) == 1
