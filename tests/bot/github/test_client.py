import threading
import time

import pytest

from bot.github.client import Hooks
from bot.github.errors import Gone, Moved, PassingFault, RateLimited, Refused
from bot.github.issues import Issues
from tests.bot.triage.harness import connect
from tests.fake_github import FakeGitHub
from tests.fake_github.linked_routes import Linked
from tests.fake_github.state import Caller


@pytest.fixture
def issues(github, repository):
    repository.open_issue("A report")
    return Issues(connect(github).client(), repository.name, repository.id)


@pytest.mark.parametrize(
    ("kind", "login"),
    [("token", "triage-account"), ("app", "buildmedic-test[bot]"), ("actions", "github-actions[bot]")],
)
@pytest.mark.parametrize("prefix", ["", "/api/v3"])
def test_each_kind_of_credential_knows_the_login_that_it_posts_as(kind, login, prefix):
    with FakeGitHub(api_prefix=prefix) as github:
        repository = github.add_repository(private=True)
        issue, connection = repository.open_issue("A report"), connect(github, kind)
        Issues(connection.client_for(repository.name), repository.name).post_comment(1, "Grüße 👍")

        assert [(each.author, each.body) for each in issue.comments] == [(login, "Grüße 👍")]
        assert connection.login() == login and connection.credentials.web_url == github.url


@pytest.mark.parametrize(
    ("status", "error"),
    [
        (500, PassingFault),
        (0, PassingFault),
        (404, Gone),
        (410, Gone),
        (307, Moved),
        (401, Refused),
        (403, Refused),
    ],
)
def test_a_failed_write_is_sorted_by_kind_and_never_repeated(github, issues, status, error):
    github.fail(status, times=None)
    with pytest.raises(error):
        issues.post_comment(1, "Hello")

    assert len(github.writes) == 1


def test_a_write_that_times_out_is_a_passing_fault(github, repository):
    issue = repository.open_issue("A report")
    github.hang(method="POST")
    with pytest.raises(PassingFault, match="Timeout"):
        Issues(connect(github, timeout_seconds=1).client(), repository.name).post_comment(1, "Hello")

    assert len(issue.comments) <= 1 and len(github.writes) <= 1


def test_a_read_is_repeated_twice_at_most(github, issues):
    github.fail(502, times=2)
    assert issues.get(1)["body"] == "A report"

    github.fail(502, times=3)
    with pytest.raises(PassingFault):
        issues.get(1)


@pytest.mark.parametrize("status", [403, 429])
@pytest.mark.parametrize(
    ("limit", "wait"), [({"retry_after": 900}, 900), ({"reset_in": 3000}, 3000), ({}, 60)]
)
def test_a_rate_limit_is_raised_with_its_wait_instead_of_slept_through(github, issues, status, limit, wait):
    github.rate_limit(status, **limit)
    with pytest.raises(RateLimited) as raised:
        issues.get(1)

    assert raised.value.wait_seconds == pytest.approx(wait, rel=0.02) and len(github.requests) == 1


@pytest.mark.parametrize("status", [502, 503])
def test_an_outage_that_names_a_wait_is_not_asked_again_at_once(github, issues, status):
    github.fail(status, headers={"Retry-After": "20"})
    with pytest.raises(PassingFault) as raised:
        issues.get(1)

    assert raised.value.wait_seconds == 20


@pytest.mark.parametrize("knows_id", [True, False])
def test_a_renamed_repository_is_followed_but_a_transferred_issue_is_not(github, repository, knows_id):
    moved, _ = repository.open_issue("Moved"), repository.open_issue("Stayed")
    moved.transfer(github.add_repository("acme/other"))
    repository.rename("acme/gadgets")
    issues = Issues(connect(github).client(), "acme/widgets", repository.id if knows_id else 0)

    with pytest.raises(Moved):
        issues.get(1)
    assert issues.get(2)["body"] == "Stayed" and issues.repository == "acme/gadgets"


def test_lists_follow_their_links_and_can_be_resumed(github, repository):
    for number in range(250):
        repository.open_issue(f"Report {number}")
    client = connect(github).client()
    first = next(client.pages("/repos/acme/widgets/issues", direction="asc"))

    assert [each["number"] for each in (*first.json(), *client.items(first.next_url))] == list(range(1, 251))
    assert len(github.requests) == 3


def test_credentials_never_leave_the_api(github):
    with FakeGitHub() as elsewhere:
        github.fail(301, headers={"Location": f"{elsewhere.url}/user"})
        with pytest.raises(Refused, match="outside"):
            connect(github).client().get("/user")

        assert elsewhere.requests == []


def test_a_job_logs_redirect_is_returned_and_not_followed(github, repository):
    Linked(github).run(repository, {"name": "build", "log": "text"})
    [(_, job, address)] = github.linked.jobs

    assert (
        connect(github).client().redirect_target(f"/repos/acme/widgets/actions/jobs/{job['id']}/logs")
        == address
    )
    assert len(github.requests) == 1


def test_installation_tokens_are_kept_apart_reused_and_renewed(github):
    for name, number in (("acme/one", 1), ("zeta/two", 2)):
        github.add_repository(name, private=True, installation_id=number)
    connection = connect(github, "app")

    def tokens_made():
        return sum(each.path.endswith("/access_tokens") for each in github.requests)

    for _ in range(3):
        connection.client(1).get("/repos/acme/one")
    with pytest.raises(Gone):
        connection.client(2).get("/repos/acme/one")
    assert tokens_made() == 2

    github.callers.clear()  # revoked
    github.token_seconds = 30  # and the next is about to expire
    for _ in range(2):
        assert connection.client(1).get("/repos/acme/one")["name"] == "one"
    assert tokens_made() == 4


def test_hooks_can_hold_back_writes_and_see_the_headroom(github, repository):
    def hold_back():
        raise RateLimited(1)

    seen = []
    repository.open_issue("A report")
    issues = Issues(connect(github, "app").client(1, Hooks(hold_back, seen.append)), repository.name)
    issues.get(1)
    with pytest.raises(RateLimited):
        issues.post_comment(1, "Hello")

    assert github.writes == []
    assert (seen[-1].status, seen[-1].installation_id, seen[-1].remaining, seen[-1].limit) == (
        200,
        1,
        4999,
        5000,
    )


def test_writes_are_not_paced_here(issues, monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    for _ in range(3):
        issues.post_comment(1, "Hello")

    assert not any(slept)


def test_threads_do_not_share_a_connection(github, repository):
    connection, seen = connect(github), []
    reports = [repository.open_issue("A report") for _ in range(6)]

    def post(number):
        seen.append(connection.transport._connection)
        for _ in range(10):
            Issues(connection.client(), repository.name).post_comment(number, str(number))

    threads = [threading.Thread(target=post, args=(each.number,)) for each in reports]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()

    assert len(set(seen)) == 6
    assert all([comment.body for comment in each.comments] == [str(each.number)] * 10 for each in reports)


@pytest.mark.parametrize("name", ["area/build", "needs info?", "100% #1", "größe 🐞"])
def test_label_writes_can_be_repeated_whatever_the_name(issues, repository, name):
    for _ in range(2):
        issues.create_label(name, "ffffff", "")
        issues.add_labels(1, (name,))
    assert repository.issues[1].labels == [name]

    for _ in range(2):
        issues.remove_label(1, name)
    assert repository.issues[1].labels == []


def test_an_unknown_token_is_refused_and_not_taken_for_a_workflows(github):
    github.callers = {"another": Caller("user", "someone")}
    with pytest.raises(Refused, match="Bad credentials"):
        connect(github).login()


def test_a_proxy_in_the_environment_is_used(github, repository, monkeypatch):
    with FakeGitHub() as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.url)
        connect(github).login()

    assert (len(proxy.requests), github.requests) == (1, [])
