"""Links as the Action finds them, through GitHub's search, and closing as a duplicate."""

from datetime import timedelta

import pytest

from bot.display.markdown import render_markdown
from bot.triage.action import run_job
from bot.triage.job import Job
from tests.bot.batch.samples import unknown_failure
from tests.bot.triage.harness import SETTINGS, Bot, connect, diagnoses, replies
from tests.fake_github.state import now

TITLE = "Widget table overflows"


@pytest.fixture
def earlier(repository):
    return repository.open_issue(unknown_failure(), TITLE, "someone", created_at=now() - timedelta(days=9))


@pytest.fixture
def report(github, repository):
    """Open an issue, run the Action on it, and return the comment."""

    def report(body=None, title=TITLE):
        body = unknown_failure("lib/other.c", 7) if body is None else body
        issue = repository.open_issue(body, title, created_at=now() + timedelta(hours=1))
        job = Job(repository.name, repository.id, issue.number, enrol=True)
        run_job(connect(github, "actions"), job, workflow_ref="", dry_run=False)
        return "".join(each.body for each in diagnoses(issue))

    return report


def searches(github):
    return [each.query["q"] for each in github.requests if each.path == "/search/issues"]


def test_search_finds_an_issue_beyond_the_latest_hundred(github, repository, earlier, report):
    for _ in range(100):
        repository.open_issue("Tidy up.", "A change", is_pull_request=True)

    comment = report()

    assert f"- #1 `{TITLE}` has the same error and a similar title." in comment
    assert f"It has been open since {earlier.created_at:%Y-%m-%d}." in comment
    assert 1 <= len(searches(github)) <= 3


def test_an_issue_without_a_log_gets_a_link(repository, report):
    repository.open_issue("Exporting a large mesh hangs at the end.", "Mesh export hangs", "someone")

    assert "#1 `Mesh export hangs`" in report(
        "It hangs at the end of exporting my mesh.", "Export of a mesh hangs"
    )


def test_a_fixed_failure_is_said_to_be_back(repository, earlier, report):
    earlier.fix_by(repository.open_issue("Fixes #1", is_pull_request=True))

    assert "It was fixed by #2 on " in (comment := report()) and "**the failure is back**" in comment


def test_a_closing_commit_is_named(repository, earlier, report):
    earlier.close(commit=("3fa91bc" * 5 + "3fa91", repository.name))

    assert "It was fixed by 3fa91bc3fa" in report()


@pytest.mark.parametrize("by", ["pull request", "commit"])
def test_a_fix_in_a_private_repository_is_not_named(github, earlier, report, by):
    secret = github.add_repository("acme/secret", private=True)
    if by == "commit":
        earlier.close(commit=("3fa91bc" * 5 + "3fa91", secret.name))
    else:
        earlier.fix_by(secret.open_issue("Fixes it", number=77, is_pull_request=True))

    assert "It was closed on " in (comment := report()) and "fixed" not in comment


def test_the_answer_is_linked_and_not_restated(earlier, report):
    answer = earlier.comment("Set `GIZMO_QUOTA=9` and rebuild. That fixed it for others.", "maintainer")
    earlier.comment("Thanks, that works.", "someone")
    earlier.close()

    assert f"#issuecomment-{answer.id})" in (comment := report()) and "GIZMO_QUOTA" not in comment


def test_an_issue_that_the_report_links_is_not_named(earlier, report):
    assert not report("Probably #1.\n" + unknown_failure())


def test_a_title_stays_text(earlier, report):
    token = "ghp_" + "aB3dE6gH9" * 4
    earlier.title = f"Table `` @all #2\n\n<img src=x> [a](https://example.com) {token}"

    comment = report()

    item = render_markdown(comment).partition("<li>")[2].partition("</li>")[0]
    before, inside, after = item.replace("</code>", "<code>").split("<code>")
    assert "@all #2 &lt;img" in inside and not set("<@") & set(before + after) and token not in comment


def test_an_issues_text_adds_nothing_to_a_query(github, report):
    github.add_repository("acme/secret", private=True).open_issue(unknown_failure(), TITLE)

    assert not report(title='Fails" OR repo:acme/secret "widget')
    assert searches(github) and all(each.count(":") == 3 and " OR " not in each for each in searches(github))


def test_a_search_that_fails_costs_only_its_candidates(github, earlier, report):
    github.fail(403, path="/search/issues", times=9)

    assert "- #1 " in report()


def test_nothing_is_searched_for_a_question_or_with_links_turned_off(github, repository, earlier, report):
    report("How do I add a widget?", "Widgets")
    repository.files[SETTINGS] = "related_issues: false"

    assert not report() and not searches(github)


@pytest.mark.parametrize("argument", ["#1", "1", "of #1, thanks", "https://github.com/acme/widgets/issues/1"])
def test_a_maintainer_closes_a_duplicate(any_bot, repository, earlier, argument):
    issue = repository.open_issue("Same here.")

    any_bot.command(issue, f"/buildmedic duplicate {argument}")

    assert (issue.state, issue.state_reason, issue.duplicate_of) == ("closed", "duplicate", earlier)
    assert "Duplicate of #1" in replies(issue)[0].body
    issue.reopen()
    any_bot.changed(issue)
    assert issue.state == "open" and len(replies(issue)) == 1


@pytest.mark.parametrize(
    ("argument", "reply"),
    [
        ("", "Name an issue"),
        ("acme/secret#1", "Name an issue"),
        ("#2", "is a pull request"),
        ("#3", "of itself"),
        ("#99", "has no issue 99"),
    ],
)
def test_a_wrong_original_closes_nothing(bot, repository, earlier, argument, reply):
    repository.open_issue("A change", is_pull_request=True)
    issue = repository.open_issue("Same here.")

    bot.command(issue, f"/buildmedic duplicate {argument}")

    assert issue.state == "open" and reply in replies(issue)[0].body


def test_neither_a_stranger_nor_a_dry_run_closes(github, bot, repository, earlier):
    issue = repository.open_issue("Same here.")

    bot.command(issue, "/buildmedic duplicate #1", author="reporter")
    Bot(github, dry_run=True).command(issue, "/buildmedic duplicate #1")

    assert issue.state == "open" and not replies(issue)


def test_a_server_that_knows_no_duplicates_closes_it_as_not_planned(github, bot, repository, earlier):
    issue = repository.open_issue("Same here.")
    github.fail(422, method="PATCH", path="/issues/2$")

    bot.command(issue, "/buildmedic duplicate #1")

    assert (issue.state, issue.state_reason) == ("closed", "not_planned")
