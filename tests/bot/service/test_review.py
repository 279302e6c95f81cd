"""Review mode, from the held comment to GitHub. `web/test_review_page.py` covers its page."""

import json

import pytest

from bot.issue import Memory
from bot.planning.marker import mark
from bot.service.review.decisions import CannotDecide, decide, edit
from bot.service.review.drafts import Proposal, close_draft, find_draft, propose
from bot.service.review.trust import trust, trusted
from tests.bot.service.harness import MISSING_HEADER, MISSING_ZLIB, wait_for

ON_POSTGRES = True
SETTINGS_FILE = ".github/buildmedic.yml"
CUT_LOG = "It fails:\n```\nmake[1]: *** [Makefile:9: lib] Error 1\nmake: *** [Makefile:2: all] Error 2\n```"


@pytest.fixture
def own(new_repository):
    repository = new_repository()
    repository.files[SETTINGS_FILE] = "review: true\n"
    return repository


class Desk:
    def __init__(self, service):
        self.service = service

    def hold(self, repository, body=MISSING_HEADER):
        issue = self.service.open_issue(repository, body)
        self.service.settle()
        return issue

    def tell(self, event, action, subject):
        self.service.deliver(event, action, subject)
        self.service.settle()

    def rewrite(self, issue, body):
        issue.edit(body)
        self.tell("issues", "edited", issue)

    def draft(self, issue):
        with self.service.database.read() as connection:
            return find_draft(connection, repository_id=issue.repository.id, number=issue.number)

    def edit(self, issue, change):
        draft = self.draft(issue)
        with self.service.database.write() as connection:
            edit(connection, draft, draft.version, change(draft.final_text))

    def say(self, verb, issue):
        result = self.service.run("review", verb, f"{issue.repository.name}#{issue.number}")
        self.service.settle()
        return result

    def row(self, table, issue):
        return self.service.rows(table, repository_id=issue.repository.id, number=issue.number)[0]


@pytest.fixture
def desk(running):
    return Desk(running)


def test_labels_go_on_and_the_comment_waits_until_it_is_approved_once(desk, running, own):
    issue = desk.hold(own)
    assert (issue.comments, issue.labels) == ([], ["missing-dependency"])
    assert desk.row("issues", issue).outcome == "held"
    listed = [json.loads(line) for line in running.run("review", "list", "--json").stdout.splitlines()]
    (shown,) = (each for each in listed if each["name"] == f"{own.name}#1")
    assert "| **" in running.run("review").stdout

    first, second = desk.say("approve", issue), desk.say("approve", issue)

    assert (first.exit_code, second.exit_code) == (0, 0) and "already approved" in second.stdout
    assert [each.body.partition("\n")[2] for each in issue.comments] == [shown["text"]]
    assert (desk.row("issues", issue).outcome, desk.row("hits", issue).approved) == ("commented", 1)
    assert "already posted" in desk.say("reject", issue).stderr


def test_a_draft_follows_its_issue_and_an_approval_is_of_the_text_that_was_seen(desk, running, own):
    issue = desk.hold(own)
    seen = desk.draft(issue)
    desk.rewrite(issue, MISSING_ZLIB)
    assert "zlib.h" in desk.draft(issue).final_text
    with pytest.raises(CannotDecide, match="has changed"), running.database.write() as connection:
        decide(connection, seen, "approved", seen.version)

    issue.edit(MISSING_HEADER)  # its delivery is still on the way
    desk.say("approve", issue)

    draft = desk.draft(issue)
    assert (issue.comments, draft.state, desk.row("hits", issue).approved) == ([], "waiting", 0)
    assert "openssl" in draft.final_text and "after it was approved" in draft.note


@pytest.mark.parametrize("ending", ["a maintainer has already replied", "the issue is closed", "no failure"])
def test_a_draft_lapses_and_leaves_no_text(desk, own, ending):
    issue = desk.hold(own)
    if "maintainer" in ending:
        desk.edit(issue, lambda text: "My own words.")
        desk.tell("issue_comment", "created", issue.comment("Looking into it.", "maintainer"))
    elif "closed" in ending:
        issue.close()
        desk.tell("issues", "closed", issue)
    else:
        desk.rewrite(issue, "Never mind.")

    refused = desk.say("approve", issue)

    assert refused.exit_code != 0 and f"lapsed: {ending}" in refused.stderr
    assert not any("buildmedic" in each.body for each in issue.comments)
    assert desk.draft(issue).final_text == "" and ending in desk.row("issues", issue).reason


def test_a_rejection_counts_against_the_signature_and_outlasts_edits_and_the_setting(desk, running, own):
    issue = desk.hold(own)
    desk.say("reject", issue)
    del own.files[SETTINGS_FILE]
    running.skip(31)
    desk.rewrite(issue, MISSING_ZLIB)

    assert issue.comments == []
    assert desk.row("issues", issue).outcome == "rejected"
    assert sum(row.rejected for row in running.rows("hits", repository_id=own.id)) == 1


def test_an_edit_is_never_overwritten_before_or_after_it_is_posted(desk, own):
    issue = desk.hold(own)
    desk.edit(issue, lambda text: "Please install `libssl-dev`.\r\n")
    desk.rewrite(issue, "Never mind.")
    assert "changed since the draft was edited" in desk.draft(issue).note

    desk.say("approve", issue)
    desk.rewrite(issue, MISSING_ZLIB)

    assert [each.body.partition("\n")[2] for each in issue.comments] == ["Please install `libssl-dev`."]
    row = desk.row("issues", issue)
    assert (row.outcome, row.later) == ("commented", "a person edited our comment")


def test_a_scrubbed_log_leaves_even_an_edited_draft(desk, running, own):
    issue = desk.hold(own, MISSING_HEADER.replace("tls", "wellington"))
    desk.edit(issue, lambda text: "Hello! " + text.replace("From line", "You have this on line"))
    assert "wellington" in desk.draft(issue).edit

    desk.rewrite(issue, MISSING_HEADER)

    assert "wellington" not in running.everything_stored()
    assert desk.draft(issue).edit.startswith("Hello! ")
    desk.say("approve", issue)
    assert (desk.row("hits", issue).approved, desk.row("hits", issue).edited) == (0, 1)


def test_a_request_and_its_label_wait_together(desk, own):
    issue = desk.hold(own, CUT_LOG)
    assert "needs-info" not in issue.labels
    desk.say("approve", issue)
    assert "needs-info" in issue.labels and len(issue.comments) == 1


def test_a_signature_that_keeps_being_approved_can_be_trusted_until_it_is_wrong(desk, running, own):
    def ask_for_trust():
        with running.database.write() as connection:
            return trust(connection, own.id, running.rows("hits", repository_id=own.id)[0].signature)

    for _ in range(3):
        issue = desk.hold(own)
        assert not ask_for_trust()
        desk.say("approve", issue)
    assert ask_for_trust()

    issue, other = desk.hold(own), desk.hold(own, CUT_LOG)
    assert (len(issue.comments), other.comments) == (1, [])

    desk.tell("issue_comment", "created", issue.comment("/buildmedic wrong", "maintainer"))
    with running.database.read() as connection:
        assert trusted(connection, own.id) == set()
    assert not ask_for_trust()


def test_a_maintainers_retry_posts_the_draft_as_it_was_edited(desk, own):
    issue = desk.hold(own)
    desk.edit(issue, lambda text: "My own words.")
    desk.tell("issue_comment", "created", issue.comment("/buildmedic retry", "maintainer"))
    assert issue.comments[1].body.endswith("\nMy own words.") and desk.draft(issue).state == "posted"


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_diagnosis_still_waits_once_a_tally_of_runs_was_approved(desk, running, own, is_edited):
    issue = desk.hold(own)
    tally = issue.comment(mark("", Memory(), "Runs hit this 3 times."), f"{running.github.app.slug}[bot]")
    if is_edited:
        desk.edit(issue, lambda text: f"Hello! {text}")
    desk.tell("issues", "labeled", issue)
    assert "openssl" not in tally.body and desk.row("issues", issue).outcome == "held"

    desk.say("approve", issue)

    assert issue.comments == [tally] and "openssl" in tally.body and "3 times" in tally.body
    assert ("Hello!" in tally.body, desk.draft(issue).state) == (is_edited, "posted")


def test_a_new_issue_waits_under_a_name_of_its_own(desk, running, own):
    desk.hold(own, "A question.")
    proposal = Proposal(own.id, "runs:1", "It fails.", ("read-files", 0), title="Nightly fails")
    with running.database.write() as connection:
        assert propose(connection, proposal, required=True) is None
        name = find_draft(connection, key="runs:1").name

    assert running.run("review", "approve", name).stdout == f"Approved {name}.\n" and "#new-" in name

    with running.database.write() as connection:
        assert propose(connection, proposal, required=True).final_title == "Nightly fails"
        assert close_draft(connection, own.id, "runs:1", "posted")


@pytest.mark.parametrize(("name", "fault"), [("widgets", "not of the form"), ("acme/none#1", "no draft")])
def test_a_bad_name_is_refused_and_decides_none_of_the_others(desk, running, own, name, fault):
    issue = desk.hold(own)
    result = running.run("review", "approve", f"{own.name.upper()}#1", name)
    assert result.exit_code != 0 and fault in result.stderr
    assert desk.draft(issue).state == "waiting"


def test_a_deleted_issue_takes_its_draft_along(desk, own):
    issue = desk.hold(own)
    desk.tell("issues", "deleted", issue)
    assert desk.draft(issue) is None


def test_an_approval_is_posted_once_though_the_service_is_killed_while_posting(sqlite_service, github):
    service, repositories = (
        sqlite_service,
        [github.add_repository(f"acme/{name}") for name in ("lost", "stored")],
    )
    service.settings = {"LEASE_SECONDS": 2}
    service.serve()
    faults = []
    for repository, stored in zip(repositories, (False, True), strict=True):
        repository.files[SETTINGS_FILE] = "review: true\n"
        faults.append(
            github.hang(300, method="POST", path=f"{repository.name}/issues/1/comments", stored=stored)
        )
    issues = [service.open_issue(each) for each in repositories]
    service.settle()

    service.run("review", "approve", "acme/lost#1", "acme/stored#1")
    wait_for(lambda: all(each.struck for each in faults))
    service.web.kill()
    service.serve()
    service.settle()

    assert [len(each.comments) for each in issues] == [1, 1]
    assert [row.state for row in service.rows("reviews")] == ["posted", "posted"]
