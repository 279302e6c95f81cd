import re
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.issue import Comment
from bot.triage.commands import parse_command
from classifiers.text.markdown import code_block
from tests.bot.triage.harness import NO_LICENCE, OLD_SDK, SETTINGS, Bot, diagnoses, replies
from tests.fake_github.state import now
from tests.helpers import fenced

NEW_FAILURE = "/home/{}/fab/mesh.c:{}:1: error: the lattice compiler rejects hexagonal meshes"


def parsed(body):
    command = parse_command(Comment(1, "maintainer", body))
    return command and (command.verb, command.argument)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("/buildmedic retry", ("retry", "")),
        ("  /BuildMedic  WRONG\r\n", ("wrong", "")),
        ("Thanks for the log.\r\n/buildmedic retry", ("retry", "")),
        ("> /buildmedic wrong\n\n/buildmedic retry", ("retry", "")),
        ("/buildmedic learn: Run `make clean`.", ("learn", "Run `make clean`.")),
        ("/buildmedic learn\r\nRun:\r\n\r\n```sh\r\nmake\r\n```", ("learn", "Run:\n\n```sh\nmake\n```")),
        ("/buildmedic rety", ("help", "")),
        ("/buildmedic", ("help", "")),
    ],
)
def test_commands_are_read_as_people_type_them(body, expected):
    assert parsed(body) == expected


@pytest.mark.parametrize(
    "body",
    [
        "> /buildmedic wrong",
        "> They wrote:\n/buildmedic wrong",
        "```\n/buildmedic wrong\n```",
        "~~~\n/buildmedic wrong",
        "    /buildmedic wrong",
        "`/buildmedic wrong`",
        "Type `\n/buildmedic wrong\n` to withdraw it.",
        "<!--\n\n/buildmedic wrong\n\n-->",
        "<blockquote>\n\n/buildmedic wrong\n\n</blockquote>",
        "Like <code>\n/buildmedic wrong\n</code>",
        "- one\n\n  /buildmedic wrong",
        "You could use /buildmedic wrong",
        "/buildmedic/log.txt: no such file",
    ],
)
def test_commands_in_quotes_code_or_prose_are_no_commands(body):
    assert parsed(body) is None


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(["/buildmedic wrong", "\n", "\n\n", "```", "`", "> ", "</pre>", " ", "x"])))
def test_no_text_gives_a_command_once_it_is_quoted_or_fenced(parts):
    text = "".join(parts)

    assert parsed(code_block(text)) is None
    assert parsed("\n".join(f"> {line}" for line in text.split("\n"))) is None


def test_wrong_withdraws_everything_until_a_retry(any_bot, repository):
    issue = repository.open_issue(OLD_SDK, labels=["bug"])
    any_bot.opened(issue)
    outcome = any_bot.command(issue, "/buildmedic wrong")
    [comment] = diagnoses(issue)
    assert "Withdrawn" in comment.body and issue.labels == ["bug"]
    assert (outcome.wrong, outcome.wrong_signatures) == (True, ("acme.old-sdk",))

    issue.edit(NO_LICENCE)
    any_bot.changed(issue)
    assert "Withdrawn" in comment.body and issue.labels == ["bug"]

    assert not any_bot.command(issue, "/buildmedic retry").wrong
    assert diagnoses(issue) == [comment] and "acme logout" in comment.body
    assert issue.labels == ["bug", "permissions"]


def test_wrong_is_remembered_where_there_is_no_comment_to_hold_it(any_bot, repository):
    repository.files[SETTINGS] = "comment: false"
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    any_bot.command(issue, "/buildmedic wrong")
    if any_bot.kind == "actions":  # which has no record of adding it either
        assert "no record of adding" in replies(issue)[0].body
        issue.remove_label("version-mismatch")
    issue.edit(NO_LICENCE)
    any_bot.changed(issue)

    assert issue.labels == []


def test_a_retry_does_not_erase_that_a_signature_was_called_wrong(bot, repository):
    issue = repository.open_issue(OLD_SDK)
    bot.opened(issue)
    bot.command(issue, "/buildmedic wrong")

    assert bot.command(issue, "/buildmedic retry").wrong_signatures == ("acme.old-sdk",)


def test_retry_enrols_an_old_issue_that_a_maintainer_has_answered(any_bot, repository):
    issue = repository.open_issue(OLD_SDK, created_at=now() - timedelta(days=400))
    issue.comment("Which SDK is this?", "maintainer")
    any_bot.command(issue, "/buildmedic retry")
    issue.edit(NO_LICENCE)
    any_bot.changed(issue)

    [comment] = diagnoses(issue)
    assert "acme logout" in comment.body


def test_retry_says_why_there_is_no_comment(bot, repository):
    issue = repository.open_issue("Please add a dark theme.")
    outcome = bot.command(issue, "/buildmedic retry")

    assert "no failure was found" in replies(issue)[0].body
    assert outcome.comment_id is None


def test_commands_work_on_closed_issues_but_not_locked_ones(any_bot, repository):
    issue = repository.open_issue(OLD_SDK, state="closed")
    any_bot.command(issue, "/buildmedic retry")
    assert issue.labels == ["version-mismatch"]
    any_bot.command(issue, "/buildmedic wrong")
    assert issue.labels == []

    issue.lock()
    any_bot.command(issue, "/buildmedic retry")
    assert issue.labels == [] and len(replies(issue)) == 2


@pytest.mark.parametrize(
    ("role", "obeyed"), [("admin", True), ("write", True), ("triage", True), ("read", False), (None, False)]
)
def test_only_triage_and_above_may_command(bot, repository, role, obeyed):
    if role:
        repository.roles["someone"] = role
    issue = repository.open_issue(OLD_SDK)
    bot.opened(issue)
    bot.command(issue, "/buildmedic wrong", "someone")

    assert (issue.labels == [], len(replies(issue))) == (obeyed, int(obeyed))


def test_the_tokens_owner_may_command(github, repository):
    repository.roles[github.login] = "admin"
    bot, issue = Bot(github, "token"), repository.open_issue(OLD_SDK)
    bot.command(issue, "/buildmedic retry", github.login)

    assert len(diagnoses(issue)) == len(replies(issue)) == 1


def test_a_flood_of_strangers_commands_costs_one_look_up(bot, github, repository):
    issue = repository.open_issue("Hello")
    for _ in range(150):
        issue.comment("/buildmedic retry", "stranger")
    bot.changed(issue)
    bot.changed(issue)

    assert sum(each.path.endswith("/permission") for each in github.requests) == 1
    assert github.writes == []


def test_a_command_runs_once_even_if_its_reply_is_deleted(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    assert any_bot.command(issue, "/buildmedic retry").commands == ("retry",)
    assert any_bot.changed(issue).commands == ()
    for comment in (*replies(issue), *diagnoses(issue)):
        comment.delete()
    any_bot.changed(issue)

    assert [each.author for each in issue.comments] == ["maintainer"]


def test_a_forged_reply_does_not_cancel_a_command(bot, repository):
    issue = repository.open_issue(OLD_SDK)
    command = issue.comment("/buildmedic retry", "maintainer")
    issue.comment(f"<!-- buildmedic:reply v1 {command.id} wrong -->", "stranger")

    assert bot.changed(issue).commands == ("retry",)


def test_the_file_that_learn_links_answers_the_next_report(any_bot, github, repository):
    repository.default_branch = "develop"
    issue = repository.open_issue(fenced(NEW_FAILURE.format("kim", 12)), state="closed")
    any_bot.command(issue, "/buildmedic learn Use square meshes: set `{lattice}` to 4.")
    [reply] = replies(issue)
    link = urlsplit(re.search(r"\]\((\S+)\)", reply.body)[1])
    fields = {name: value for name, [value] in parse_qs(link.query).items()}
    assert link.path == "/acme/widgets/new/develop" and diagnoses(issue) == []
    assert fields["value"] in reply.body and "kim" not in reply.body

    repository.files[fields["filename"]] = fields["value"]
    later = repository.open_issue(fenced(NEW_FAILURE.format("lee", 99)))
    any_bot.restart()
    assert any_bot.opened(later).faults == ()
    assert "Use square meshes: set `{lattice}` to 4." in later.comments[0].body


def test_learn_keeps_the_reporters_text_inside_its_code_block(bot, repository):
    hostile = "mesh.c:1:1: error: the lattice rejects ``` @everyone [x](https://evil.example) here"
    issue = repository.open_issue(f"~~~\n{hostile}\n~~~")
    bot.command(issue, "/buildmedic learn Use square meshes.")

    html = MarkdownIt().render(replies(issue)[0].body)
    shown = re.sub(r"(?s)<pre>.*?</pre>|href=\"http://127[^\"]*\"", "", html)
    assert "@everyone" in html and "@everyone" not in shown and "evil.example" not in shown


def test_a_long_draft_gets_a_link_that_github_accepts(bot, repository):
    issue = repository.open_issue(fenced(NEW_FAILURE.format("kim", 12)))
    bot.command(issue, "/buildmedic learn " + "Überprüfe: a, b. " * 170)

    body = replies(issue)[0].body
    assert "copy it into" in body and len(re.search(r"\]\((\S+)\)", body)[1]) < 500


@pytest.mark.parametrize(
    ("body", "command", "answer"),
    [
        (OLD_SDK, "/buildmedic learn", "Write the fix after the command"),
        ("A question.", "/buildmedic learn Reboot.", "no failure was found"),
        (OLD_SDK, "/buildmedic frobnicate", "The commands are"),
    ],
)
def test_a_command_that_cannot_be_done_is_explained(bot, repository, body, command, answer):
    issue = repository.open_issue(body)
    bot.command(issue, command)

    assert answer in replies(issue)[0].body and diagnoses(issue) == []


def test_replies_show_the_faults_of_a_file_pushed_a_moment_ago(bot, repository):
    issue = repository.open_issue(OLD_SDK)
    bot.opened(issue)
    repository.files[SETTINGS] = "label: true\nfoter: Hi"
    bot.command(issue, "/buildmedic retry")

    assert f"{SETTINGS}:2: unknown key 'foter'. Did you mean 'footer'?" in replies(issue)[0].body
    assert "foter" not in diagnoses(issue)[0].body


def test_a_role_that_cannot_be_looked_up_commands_nothing_and_stops_nothing(bot, github, repository):
    github.fail(403, path="/permission$", times=None)
    issue = repository.open_issue(OLD_SDK)
    issue.comment("/buildmedic wrong", "stranger")
    bot.opened(issue)

    assert "SDK 4" in diagnoses(issue)[0].body and replies(issue) == []
