"""What GitHub never tells us, the service finds out."""

import time
from datetime import timedelta

from tests.bot.service.harness import MISSING_HEADER, MISSING_ZLIB, wait_for
from tests.fake_github.state import now


def old_issue(repository):
    issue = repository.open_issue(MISSING_HEADER, created_at=now() - timedelta(minutes=1))
    issue.touch()
    return issue


def stop(service):
    service.settle()
    service.web.kill()
    time.sleep(1.1)  # GitHub's times are whole seconds


def test_with_a_token_a_restart_finds_the_issues_edits_and_commands_that_were_missed(
    service, github, repository
):
    old, commanded = old_issue(repository), old_issue(repository)
    service.serve()
    edited = service.open_issue(repository)
    stop(service)

    edited.edit(MISSING_ZLIB)
    commanded.comment("/buildmedic retry", "maintainer")
    missed = repository.open_issue(MISSING_HEADER)
    pull_request = repository.open_issue(MISSING_HEADER, is_pull_request=True)
    moved = github.add_repository("acme/other").open_issue(MISSING_HEADER).transfer(repository)
    service.serve()
    service.settle()

    assert len(missed.comments) == 1
    assert ["zlib.h" in each.body for each in edited.comments] == [True]
    assert commanded.labels == ["missing-dependency"]
    assert [(each.comments, each.labels) for each in (old, pull_request, moved)] == [([], [])] * 3


def test_an_app_finds_missed_installations_and_deliveries_but_never_old_issues(service, github, repository):
    service.kind, service.settings = "app", {"ALLOWED_OWNERS": "acme,new,gone"}
    leaving = github.add_repository("gone/tool", installation_id=2)
    old = [old_issue(repository)]
    service.serve()
    deleted = service.open_issue(repository, title="Soon deleted")
    service.open_issue(leaving)
    stop(service)

    del github.installations[2]
    deleted.delete()
    github.delivery("issues", "deleted", deleted).note()
    joined = github.add_repository("new/tool", installation_id=3)
    unwelcome = github.add_repository("stranger/tool", installation_id=4)
    old += [old_issue(joined), unwelcome.open_issue(MISSING_HEADER)]
    missed = [each.open_issue(MISSING_HEADER) for each in (repository, joined)]
    service.serve()
    wait_for(lambda: "Soon deleted" not in service.everything_stored())
    service.settle()

    assert [len(each.comments) for each in missed] == [1, 1]
    assert [each.comments for each in old] == [[], [], []]
    assert {row.name for row in service.rows("repositories")} == {"acme/widgets", "new/tool"}


def test_a_running_service_catches_up_polls_reactions_and_expires_deliveries(service, github, repository):
    service.serve(CATCH_UP_SECONDS=1, RETENTION_DAYS=1 / 86400)
    service.deliver("ping", subject=repository)
    time.sleep(1.1)

    unannounced = repository.open_issue(MISSING_HEADER)
    wait_for(lambda: service.rows("issues", outcome="commented"))
    unannounced.updated_at = unannounced.created_at - timedelta(hours=1)  # so that only a poll can see them
    for content, login in (("+1", "a"), ("+1", "b"), ("-1", "c")):
        unannounced.comments[0].react(content, login)

    wait_for(lambda: service.rows("hits", thumbs_up=2, thumbs_down=1))
    wait_for(lambda: not service.rows("deliveries"))
    assert len(unannounced.comments) == 1


def test_dry_run_pauses_all_writes_and_only_resume_makes_up_for_them(service, github, repository):
    assert "posts nothing" in service.serve(DRY_RUN="true").output
    issue = service.open_issue(repository)
    stop(service)
    assert "openssl/ssl.h" in service.rows("issues")[0].preview

    service.serve()
    service.settle()
    assert github.writes == []

    assert service.run("jobs", "resume", "--hours", "1").output == "Queued 1 issue.\n"
    service.settle()
    assert len(issue.comments) == 1
