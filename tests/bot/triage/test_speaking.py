"""When the bot speaks and when it holds back, end to end over HTTP."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.history.recall import NoHistory, Recalled
from bot.issue import Issue, RelatedIssue
from bot.planning.plan import plan
from bot.triage.run import Triager
from tests.bot.triage.harness import NO_LICENCE, OLD_SDK, SETTINGS, Bot, diagnoses
from tests.fake_github.state import now
from tests.helpers import fenced

UNKNOWN_ERROR = "src/mesh.c:41:9: error: invalid operands to binary % (have 'float' and 'int')"
CUT_LOG = fenced("make[1]: *** [Makefile:12: widget.o] Error 1", "make: *** [Makefile:3: all] Error 2")


def test_a_new_issue_gets_the_fix_and_a_described_label(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    outcome = any_bot.opened(issue)

    [comment] = issue.comments
    assert comment.author == any_bot.login and "Install SDK 4 or later" in comment.body
    assert issue.labels == ["version-mismatch"]
    label = repository.labels["version-mismatch"]
    assert label.colour != "ededed" and label.description
    assert (outcome.status, outcome.signature, outcome.comment_id) == ("applied", "acme.old-sdk", comment.id)


def test_a_repeated_job_writes_nothing(any_bot, github, repository):
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    github.requests.clear()

    assert any_bot.opened(issue).status == "unchanged"
    assert github.writes == []


def test_the_first_issue_ever_takes_eight_requests_and_later_ones_five(github):
    repository, bot = github.add_repository("acme/plain"), Bot(github, "token")
    log = fenced("main.c:1:10: fatal error: zlib.h: No such file or directory", "compilation terminated.")
    counts = []
    for _ in range(2):
        github.requests.clear()
        issue = repository.open_issue(log)
        bot.opened(issue)
        assert issue.comments and issue.labels
        counts.append(len(github.requests))

    assert counts == [8, 5]


def test_an_edit_updates_the_one_comment_and_swaps_the_label(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    first = any_bot.opened(issue).comment_id
    issue.edit(NO_LICENCE)
    any_bot.changed(issue)

    [comment] = issue.comments
    assert comment.id == first and "acme logout" in comment.body and "SDK" not in comment.body
    assert issue.labels == ["permissions"]


def test_a_diagnosis_that_no_longer_holds_is_withdrawn_and_can_return(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    issue.edit("Never mind, it works.")
    any_bot.changed(issue)
    [comment] = issue.comments
    [_marker, line] = comment.body.split("\n")
    assert "Withdrawn" in line and issue.labels == []

    issue.edit(OLD_SDK)
    any_bot.changed(issue)
    assert issue.comments == [comment] and "SDK 4" in comment.body
    assert issue.labels == ["version-mismatch"]


@pytest.mark.parametrize("body", [None, "", "Could you add a dark theme?"])
def test_an_issue_without_a_failure_gets_nothing(bot, github, repository, body):
    assert bot.opened(repository.open_issue(body)).status == "unchanged"
    assert github.writes == []


def test_a_plain_error_without_a_fix_is_only_labelled(bot, repository):
    issue = repository.open_issue(fenced(UNKNOWN_ERROR, "make: *** [Makefile:3: all] Error 1"))
    bot.opened(issue)

    assert (len(issue.comments), len(issue.labels)) == (0, 1)


def test_a_cause_buried_in_a_long_log_is_quoted(bot, repository):
    steps = [f"[{number}/300] Building C object src/part{number}.c.o" for number in range(1, 160)]
    log = fenced(*steps[:80], UNKNOWN_ERROR, *steps[80:], "ninja: build stopped: subcommand failed.")
    issue = repository.open_issue(log)
    bot.opened(issue)

    assert "invalid operands to binary" in issue.comments[0].body


def test_an_earlier_issue_and_learned_labels_come_from_the_history(github, repository):
    class History(NoHistory):
        def recall(self, issue, report, links):
            return Recalled((RelatedIssue(7, 0.9, same_error=True, linkable=True),), ("meshes",))

    repository.add_label("meshes")
    repository.open_issue("Broken.", number=7)
    issue = repository.open_issue(fenced(UNKNOWN_ERROR, "make: *** [Makefile:3: all] Error 1"), number=9)
    Bot(github, history=History()).opened(issue)

    assert "#7 `Build fails` has the same error. It has been open since" in issue.comments[0].body
    assert "meshes" in issue.labels and issue.state == "open"


def test_a_request_for_the_log_gives_way_to_the_fix_when_it_arrives(any_bot, repository):
    issue = repository.open_issue(CUT_LOG)
    any_bot.opened(issue)
    assert "build.log" in issue.comments[0].body and issue.labels == ["needs-info"]

    issue.comment(OLD_SDK, issue.author)
    any_bot.changed(issue)
    [comment] = diagnoses(issue)
    assert "SDK 4" in comment.body and "build.log" not in comment.body
    assert issue.labels == ["version-mismatch"]


def test_a_log_added_later_earns_the_first_comment(any_bot, repository):
    issue = repository.open_issue("It is broken.")
    any_bot.opened(issue)
    issue.edit(OLD_SDK)
    any_bot.changed(issue)

    assert len(issue.comments) == 1


def test_an_edit_to_an_old_issue_earns_nothing(any_bot, github, repository):
    issue = repository.open_issue(OLD_SDK, created_at=now() - timedelta(days=400))

    assert any_bot.changed(issue).status == "skipped"
    assert github.writes == []


def test_issues_filed_by_ci_bots_are_triaged(bot, repository):
    issue = repository.open_issue(OLD_SDK, author="nightly[bot]")
    bot.opened(issue)

    assert len(issue.comments) == 1


@pytest.mark.parametrize("fields", [{"is_pull_request": True}, {"locked": True}, {"state": "closed"}])
def test_pull_requests_and_locked_or_closed_issues_are_left_alone(bot, github, repository, fields):
    assert bot.opened(repository.open_issue(OLD_SDK, **fields)).status == "skipped"
    assert github.writes == []


def test_deleted_and_transferred_issues_are_gone_and_not_followed(bot, github, repository):
    deleted, moved = repository.open_issue(OLD_SDK), repository.open_issue(OLD_SDK)
    deleted.delete()
    moved.transfer(github.add_repository("acme/other"))

    assert [bot.opened(each).status for each in (deleted, moved)] == ["gone", "gone"]
    assert not any(each.path.startswith("/repositories/") for each in github.requests)
    assert github.writes == []


def test_no_first_comment_after_a_maintainer_has_replied(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    issue.comment("Looking into it.", "maintainer")
    any_bot.opened(issue)

    assert diagnoses(issue) == [] and issue.labels == ["version-mismatch"]


def test_a_bystanders_reply_or_pasted_marker_does_not_silence_it(bot, repository):
    first, issue = repository.open_issue(OLD_SDK), repository.open_issue(OLD_SDK)
    bot.opened(first)
    pasted = issue.comment(first.comments[0].body, "bystander")
    bot.opened(issue)

    assert [each.author for each in issue.comments] == ["bystander", bot.login]
    assert pasted.body == first.comments[0].body


def test_a_deleted_comment_is_not_posted_again(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    issue.comments[0].delete()
    issue.edit(NO_LICENCE)
    any_bot.changed(issue)
    any_bot.opened(issue)

    assert issue.comments == []


def test_a_maintainers_edit_to_the_comment_stands(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    edited = issue.comments[0].body.replace("SDK 4", "SDK 5")
    issue.comments[0].edit(edited)
    issue.comment(NO_LICENCE)
    any_bot.changed(issue)

    assert [each.body for each in diagnoses(issue)] == [edited]
    assert any_bot.kind == "actions" or any_bot.changed(issue).rejected_labels == ()


def test_a_label_that_a_person_removed_stays_off_and_is_reported(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    issue.remove_label("version-mismatch")

    assert any_bot.changed(issue).rejected_labels == ("version-mismatch",)
    assert issue.labels == []


def test_the_tokens_owner_can_remove_a_label_too(github, repository):
    bot, issue = Bot(github, "token"), repository.open_issue(OLD_SDK)
    bot.opened(issue)
    issue.remove_label("version-mismatch", actor=github.login)
    bot.changed(issue)

    assert issue.labels == []


def test_a_persons_label_is_never_removed_whatever_its_case(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    issue.add_label("Version-Mismatch")
    any_bot.opened(issue)
    issue.edit("Never mind.")
    any_bot.changed(issue)

    assert issue.labels == ["Version-Mismatch"]


def test_reactions_are_reported_even_once_the_issue_is_closed(bot, repository):
    issue = repository.open_issue(OLD_SDK)
    bot.opened(issue)
    for login, content in [("one", "+1"), ("two", "+1"), ("three", "-1")]:
        issue.comments[0].react(content, login)
    issue.close()
    outcome = bot.changed(issue)

    assert (outcome.signature, outcome.thumbs_up, outcome.thumbs_down) == ("acme.old-sdk", 2, 1)


@pytest.mark.parametrize(
    ("settings", "comments", "labels"),
    [
        ("comment: false", 0, ["version-mismatch"]),
        ("label: false", 1, []),
        ("create_labels: false", 1, []),
        ("labels: {version-mismatch: 'area: sdk/old'}", 1, ["area: sdk/old"]),
        ("labels: {version-mismatch: null}", 1, []),
        ("min_confidence: 1", 0, []),
        ("skip_authors: ['@Reporter']", 0, []),
        ("skip_roles: none", 0, []),
        ("max_comments_per_hour: 0", 0, ["version-mismatch"]),
        ("dry_run: true", 0, []),
    ],
)
def test_the_repositorys_settings_are_obeyed(bot, repository, settings, comments, labels):
    repository.files[SETTINGS] = settings
    issue = repository.open_issue(OLD_SDK)

    assert bot.opened(issue).faults == ()
    assert (len(issue.comments), issue.labels) == (comments, labels)


def test_a_dry_run_plans_everything_and_applies_nothing(github, repository):
    bot, issue = Bot(github, dry_run=True), repository.open_issue(OLD_SDK)
    outcome = bot.opened(issue)
    assert outcome.status == "dry-run" and "SDK 4" in outcome.plan.comment
    bot.command(issue, "/buildmedic learn Upgrade.")
    assert github.writes == []

    Bot(github, store=bot.store).command(issue, "/buildmedic retry")
    assert len(diagnoses(issue)) == 1 and issue.labels == ["version-mismatch"]


def test_a_preview_needs_no_github():
    body = fenced("main.c:1:10: fatal error: zlib.h: No such file or directory")
    triager = Triager()

    assert "zlib" in triager.preview(Issue(1, body=body)).plan.comment
    assert triager.preview(Issue(1, body=body, locked=True)).status == "skipped"


def test_a_caller_can_replace_the_plan(bot, github, repository):
    def labels_only(issue, report, settings, context):
        return plan(issue, report, replace(settings, comment=False), context)

    issue = repository.open_issue(OLD_SDK)
    bot.changed(issue, requested=True, plan=labels_only)

    assert (issue.comments, issue.labels) == ([], ["version-mismatch"])


@pytest.mark.parametrize(("author", "comments"), [("maintainer", 0), ("passer-by", 1)])
def test_a_member_whose_membership_is_private_counts_as_a_maintainer(any_bot, repository, author, comments):
    repository.hidden_members.add("maintainer")
    issue = repository.open_issue(OLD_SDK)
    issue.comment("Try the new SDK.", author)

    any_bot.opened(issue)

    assert len(diagnoses(issue)) == comments


def test_a_dry_run_holds_in_settings_that_are_not_valid_yaml(bot, github, repository):
    repository.files[SETTINGS] = "skip_labels: [unclosed\r\ndry_run: true\r\n"

    outcome = bot.opened(repository.open_issue(OLD_SDK))

    assert (outcome.status, len(outcome.faults), github.writes) == ("dry-run", 1, [])


@pytest.mark.parametrize(
    ("roles", "author", "skipped"),
    [
        ("member", "maintainer", True),
        ("member", "colleague", True),
        ("member", "reporter", False),
        ("none", "maintainer", False),
    ],
)
def test_skip_roles_sees_a_member_whose_membership_is_private(bot, repository, roles, author, skipped):
    repository.files[SETTINGS] = f"skip_roles: [{roles}]"
    repository.hidden_members.add("maintainer")
    repository.organisation_members.add("colleague")

    assert (bot.opened(repository.open_issue(OLD_SDK, author=author)).status == "skipped") == skipped
