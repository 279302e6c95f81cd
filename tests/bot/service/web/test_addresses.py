"""What the server sends, on each database. The tests in a browser use only SQLite."""

import pytest
import requests
from markupsafe import Markup

from bot.service.web.repository import TABS
from tests.bot.service.web.samples import UNKNOWN

ON_POSTGRES = True
LISTS = ("issues", "failures", "signatures", "unmatched", "jobs", "drafts", "repositories", "held", "outcome")


@pytest.fixture
def get(running):
    with requests.Session() as session:
        session.get(f"{running.url}/login?token={running.web.access.link_token()}")
        yield lambda path, **query: session.get(running.url + path, params=query)


def test_every_page_takes_any_search(running, own, get):
    own.files[".github/buildmedic.yml"] = "review: true\n"
    running.open_issue(own)
    for place in (("ada", 7), ("bob", 90)):
        running.open_issue(own, UNKNOWN.format(*place))
    running.settle()
    draft, home = running.rows("reviews", repository_id=own.id, number=1)[0], f"/repositories/{own.name}"
    paths = ["/", "/dashboard", "/repositories", "/review", f"/review/{draft.id}", f"{home}/issues/2"]

    for path in (*paths, *(f"{home}/{tab}" for tab in TABS)):
        for query in ("", "%_\\ \0 '\"<b>é"):
            answer = get(path, **dict.fromkeys(LISTS, query))
            assert (answer.status_code, "<b>é" in answer.text) == (200, False), path

    assert f"/review/{draft.id}?" in get("/review", drafts=f"{own.name}#1 OPENSSL").text
    assert f"{home}/issues/3" in get("/dashboard", issues="none", unmatched="Sprocket").text
    assert f"{home}/issues/1" in get(home, issues="missing-dependency", outcome="held").text


def test_what_is_not_there_says_so(running, own, get):
    running.open_issue(own)
    running.settle()
    home = f"/repositories/{own.name}"

    for path in (
        "/repositories/acme/none",
        "/repositories/acme/a%00b",
        f"{home}/issues/{2**63}",
        "/review/999",
    ):
        assert get(path).status_code == 404
    assert "has not triaged this issue" in get(f"{home}/issues/99").text


@pytest.mark.parametrize(
    ("event", "outcome", "later"),
    [
        ("closed", "commented", "the issue is closed"),
        ("edited", "commented", "a person edited our comment"),
        ("deleted", "deleted", "our comment was deleted"),
    ],
)
def test_an_issues_page_keeps_why_it_spoke_whatever_happens_later(get, running, own, event, outcome, later):
    issue = running.open_issue(own)
    running.settle()
    comment = issue.comments[0]
    {"closed": issue.close, "edited": lambda: comment.edit(comment.body + " Hi."), "deleted": comment.delete}[
        event
    ]()
    running.deliver("issues", "labeled", issue)
    running.settle()

    html = get(f"/repositories/{own.name}/issues/1").text

    text = Markup(html).striptags()
    assert f"did {outcome} " in text and f"because a fix is known. Since then: {later}." in text
    assert "openssl/ssl.h" in text and ("Hi." in text) == (event == "edited")
    assert (f"/{own.name}/issues/1#issuecomment-{comment.id}" in html) == (outcome == "commented")
