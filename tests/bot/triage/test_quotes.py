"""A quote goes when its source goes, whatever the issue's state."""

import pytest

from bot.github.errors import PassingFault
from tests.bot.triage.harness import OLD_SDK, SETTINGS, diagnoses, replies
from tests.fake_github.linked_routes import Linked
from tests.helpers import ACME_LINE, fenced

NAME = "falcon_7"
LINE = f"{ACME_LINE} for {NAME}"
LOG = fenced(LINE)


def reword(issue):
    issue.comments[0].edit(issue.comments[0].body.replace("\n", "\r\n") + "\r\n\r\nSee the FAQ too.")


def configure(text):
    return lambda issue: issue.repository.files.update({SETTINGS: text})


STATES = {
    "open": lambda issue: None,
    "closed": lambda issue: issue.close(),
    "locked": lambda issue: issue.lock(),
    "skipped": configure("skip_authors: reporter"),
    "comments off": configure("comment: false"),
    "reworded": reword,
    "reworded and closed": lambda issue: (reword(issue), issue.close()),
}


def ours(issue):
    return "\n".join(each.body for each in issue.comments if each.author != issue.author)


@pytest.mark.parametrize("state", STATES)
def test_a_name_that_is_edited_out_leaves_our_comment_and_nothing_else_moves_it(any_bot, repository, state):
    issue = repository.open_issue(LOG)
    any_bot.opened(issue)
    STATES[state](issue)
    any_bot.restart()
    issue.edit(f"{LOG}\nThanks in advance.")
    any_bot.changed(issue)
    assert NAME in ours(issue)

    issue.edit(LOG.replace(NAME, "xxx"))
    any_bot.changed(issue)

    assert NAME not in ours(issue) and ("FAQ" in ours(issue)) == ("reworded" in state)
    assert any_bot.changed(issue).applied == ()


def test_on_a_closed_issue_the_comment_goes_with_its_edit_history_and_may_come_back(any_bot, repository):
    issue = repository.open_issue(LOG)
    any_bot.opened(issue)
    issue.close()
    issue.edit("Removed.")
    assert any_bot.changed(issue).comment_id is None and issue.comments == []

    issue.reopen()
    issue.edit(OLD_SDK)
    any_bot.changed(issue)
    assert len(diagnoses(issue)) == 1


def test_a_deleted_follow_up_takes_its_quote_along(bot, repository):
    issue = repository.open_issue("It fails.")
    follow_up = issue.comment(LOG)
    bot.opened(issue)
    issue.lock()
    bot.changed(issue)
    assert NAME in ours(issue)

    follow_up.delete("reporter")
    bot.changed(issue)
    assert issue.comments == []


def test_a_linked_logs_quote_stays_as_long_as_its_link(bot, github, repository):
    issue = repository.open_issue(f"See {Linked(github).attach('my build.log', LINE.encode())}")
    bot.opened(issue)
    issue.close()
    bot.changed(issue)
    assert NAME in ours(issue)

    issue.edit("See nothing.")
    bot.changed(issue)
    assert issue.comments == []


def test_a_quote_does_not_wait_for_a_linked_log_that_is_out_of_reach(bot, github, repository):
    issue = repository.open_issue(LOG)
    bot.opened(issue)
    issue.edit(f"See {Linked(github).attach('build.log', b'text')}")
    github.fail(503, path="build.log", times=None)
    with pytest.raises(PassingFault):
        bot.changed(issue, will_retry=True)

    assert NAME not in ours(issue)


def test_a_drafted_signature_goes_with_the_line_that_it_holds(any_bot, repository):
    line = "/home/kim/fab/mesh.c:12:1: error: the lattice compiler rejects hexagonal meshes"
    issue = repository.open_issue(fenced(line), state="closed")
    any_bot.command(issue, "/buildmedic learn Use square meshes.")
    any_bot.changed(issue)
    assert "hexagonal" in replies(issue)[0].body

    issue.edit("Removed.")
    for _ in range(2):
        any_bot.changed(issue)
    assert replies(issue) == []


def test_a_dry_run_takes_nothing_back_either(bot, github, repository):
    issue = repository.open_issue(LOG)
    bot.opened(issue)
    issue.close()
    issue.edit("Removed.")
    repository.files[SETTINGS] = "dry_run: true"
    bot.restart()

    assert bot.changed(issue).applied == () and NAME in ours(issue)
