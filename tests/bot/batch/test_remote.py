from datetime import timedelta

import pytest

from bot.batch.sources.opening import BadSource, load_backlog
from tests.bot.batch.samples import HEADER, MISSING_HEADER, START
from tests.fake_github.linked_routes import Linked
from tests.helpers import ACME_LINE, fenced, signature_yaml


@pytest.fixture(autouse=True)
def small_pages(use_github, monkeypatch):
    use_github()
    monkeypatch.setattr("bot.batch.sources.remote.PAGE_SIZE", 5)


def fill(repository, count, apart=timedelta(days=1)):
    return [
        repository.open_issue(f"text {place}", created_at=START + place * apart) for place in range(count)
    ]


def fetch(**options):
    return {each.number: each for each in load_backlog("acme/widgets", pytest.fail, **options).issues}


def listings(github):
    return [each for each in github.requests if each.path.endswith("/issues")]


@pytest.mark.parametrize("kind", ["token", "app", "anonymous"])
def test_issues_come_with_their_comments_and_without_pull_requests(repository, use_github, kind):
    use_github(kind)
    first, second, *_ = fill(repository, 12)
    first.comment("one")
    first.comment("two", "maintainer")
    second.close()
    repository.open_issue("a change", is_pull_request=True).comment("a review")

    issues = fetch()

    assert list(issues) == list(range(1, 13))
    assert [(each.author, each.body) for each in issues[1].comments] == [
        ("reporter", "one"),
        ("maintainer", "two"),
    ]
    assert issues[2].state == "closed"


def test_a_second_run_fetches_only_what_changed(github, repository):
    first, second, *_ = fill(repository, 30)
    doomed = second.comment("spam")
    fetch()
    first.edit("new text")
    first.comment("a follow-up")
    doomed.delete()
    github.requests.clear()

    issues = fetch()

    assert (issues[1].body, issues[1].comments[0].body, issues[2].comments) == ("new text", "a follow-up", ())
    assert len(issues) == 30 and len(listings(github)) == 1


def test_a_long_rate_limit_stops_the_fetch_and_the_next_run_resumes(github, repository):
    fill(repository, 30)
    github.rate_limit(reset_in=1800, path="/issues$", skip=5)
    with pytest.raises(BadSource, match=r"30 minutes to resume"):
        fetch()
    github.requests.clear()

    assert len(fetch()) == 30
    assert len(listings(github)) == 3


def test_a_short_rate_limit_and_passing_faults_are_waited_out(github, repository):
    fill(repository, 12)
    github.rate_limit(429, retry_after=1, path="/issues$", skip=1)
    github.fail(502, path="/comments$", times=3)

    assert len(fetch()) == 12


def test_an_update_during_the_fetch_hides_no_issue(github, repository):
    first, *_ = fill(repository, 12)
    github.before(lambda request: first.edit("moved to the end"), path="/issues$", skip=1)

    issues = fetch()

    assert len(issues) == 12 and issues[1].body == "moved to the end"


def test_many_issues_updated_in_one_second_are_all_fetched(repository):
    fill(repository, 17, apart=timedelta(0))

    assert len(fetch()) == 17


def test_refresh_forgets_a_deleted_issue(repository):
    first, _ = fill(repository, 2)
    fetch()
    first.delete()

    assert list(fetch(refresh=True)) == [2]


def test_an_unknown_repository_is_refused_with_a_remedy(run, out):
    assert "Check the name" in run("batch", "acme/nothing", "--out", out, status=2).stderr


def test_batch_follows_the_repositorys_own_files_and_writes_nothing(github, repository, batch):
    repository.files[".github/buildmedic.yml"] = "labels:\n  missing-dependency: deps\n"
    repository.files[".github/buildmedic/own.yml"] = signature_yaml()
    repository.add_label("platform: Windows")
    repository.open_issue("### Operating System\n\nWindows 11\n\n### Log\n\n" + MISSING_HEADER)
    repository.open_issue(fenced(ACME_LINE))

    results = batch("acme/widgets")

    assert results[1]["labels"] == ["deps", "platform: Windows"]
    assert results[2]["findings"][0]["signature"] == "acme.old-sdk"
    assert github.writes == []


def test_links_are_followed_only_when_asked(github, repository, batch):
    url = Linked(github).attach("build.log", f"{HEADER.format('io.c')}\ncompilation terminated.\n".encode())
    repository.open_issue(f"It fails, see [build.log]({url})")

    assert not batch("acme/widgets")[1]["failed"]
    assert not any("attachments" in each.path for each in github.requests)
    result = batch("acme/widgets", "--follow-links")[1]
    assert (result["labels"], result["found_in"]["name"]) == (["missing-dependency"], "build.log")


@pytest.mark.parametrize("apart", [timedelta(days=1), timedelta(0)])
@pytest.mark.parametrize("status", [502, 0])
def test_a_page_that_times_out_is_asked_for_in_smaller_ones(github, repository, pauses, apart, status):
    fill(repository, 14, apart)
    fault = github.fail(status, path="/issues$", times=None)
    fault.strikes = lambda request: request.path.endswith("/issues") and int(request.query["per_page"]) > 2

    assert len(fetch()) == 14 and pauses == []
