"""The rules of when we speak, each played through several rounds on an issue kept in memory."""

from dataclasses import replace

import pytest

from bot.evidence.gather import Diagnoser, gather
from bot.evidence.report import Source, Unread
from bot.issue import Comment, Event, Issue, Memory, RelatedIssue
from bot.planning.actions import AddLabels, CreateLabel, DeleteComment, EditComment, PostComment, RemoveLabel
from bot.planning.marker import our_comments, recall
from bot.planning.plan import Context, plan, preview
from bot.repository.settings import RepositorySettings
from tests.helpers import ACME_LINE, catalogue_with, fenced

US = "buildmedic[bot]"
FAILING = fenced(ACME_LINE)
LONE_MAKE = fenced("make[1]: *** [Makefile:12: app] Error 1", "make: *** [Makefile:3: all] Error 2")
TWO_WAYS = [
    {"fix": "Upgrade.", "when": {"facts": {"rocm": "<6"}}},
    {"fix": "Rebuild.", "when": {"facts": {"rocm": ">=6"}}},
]


class Thread:
    """An issue on which plans are applied, and people act."""

    def __init__(self, body=FAILING, signature=None, login=US, **fields):
        self.issue = Issue(1, "It fails", body, "acme/app", **{"author": "reporter", **fields})
        self.diagnoser = Diagnoser(catalogue_with(signature or {}))
        self.login = login
        self.stored = None

    def change(self, **fields):
        self.issue = replace(self.issue, **fields)

    def say(self, author, body, role="NONE"):
        number = max((each.id for each in self.issue.comments), default=0) + 1
        self.change(
            comments=(
                *self.issue.comments,
                Comment(number, author, body, role, url=f"https://x.test/{number}"),
            )
        )

    def label(self, actor, name, kind="labeled"):
        others = tuple(each for each in self.issue.labels if each != name)
        labels = (*others, name) if kind == "labeled" else others
        self.change(labels=labels, events=(*self.issue.events, Event(kind, actor, name)))

    def rewrite(self, comment_id, body):
        comments = (
            replace(each, body=body) if each.id == comment_id else each for each in self.issue.comments
        )
        self.change(comments=tuple(each for each in comments if each.body is not None))

    def triage(self, settings=None, report=None, **context):
        context = Context(self.login, recall(self.issue, self.login, self.stored), **context)
        report = report or gather(self.issue, self.diagnoser)
        planned = plan(self.issue, report, RepositorySettings(**settings or {}), context)
        for action in planned.actions:
            match action:
                case PostComment(body):
                    self.say(self.login, body)
                case EditComment(comment_id, body):
                    self.rewrite(comment_id, body)
                case DeleteComment(comment_id):
                    self.rewrite(comment_id, None)
                case AddLabels(names):
                    for name in names:
                        self.label(self.login, name)
                case RemoveLabel(name):
                    self.label(self.login, name, "unlabeled")
        self.stored = planned.memory
        return planned

    @property
    def comment(self):
        ours = our_comments(self.issue, self.login)
        assert len(ours) <= 1
        return ours[0].body if ours else None


def triaged(*arguments, **fields):
    thread = Thread(*arguments, **fields)
    thread.triage()
    return thread


def test_a_known_failure_gets_its_fix_and_a_new_label_and_then_nothing_more():
    thread = Thread()

    first = thread.triage()

    assert [type(each) for each in first.actions] == [CreateLabel, AddLabels, PostComment]
    assert "ABI `3` is no longer supported" in thread.comment
    assert thread.issue.labels == ("version-mismatch",)
    assert thread.triage().actions == ()


@pytest.mark.parametrize("body", ["", "Please add a dark theme.", fenced("[100%] Built target app")])
def test_an_issue_without_a_failure_is_left_alone(body):
    assert Thread(body).triage().actions == ()


@pytest.mark.parametrize(
    ("fields", "settings"),
    [
        ({"state": "closed"}, {}),
        ({"locked": True}, {}),
        ({"is_pull_request": True}, {}),
        ({"labels": ("No-Bot",)}, {"skip_labels": ("no-bot",)}),
        ({}, {"skip_authors": ("Reporter",)}),
        ({"author_association": "MEMBER"}, {"skip_roles": ("member",)}),
    ],
)
def test_skipped_issues_are_left_alone(fields, settings):
    assert Thread(**fields).triage(settings).actions == ()


def test_a_plain_cause_without_a_fix_earns_a_label_and_no_comment():
    thread = triaged(signature={"fix": None})

    assert (thread.comment, thread.issue.labels) == (None, ("version-mismatch",))


def test_a_buried_cause_earns_a_comment_unless_the_title_gives_it():
    steps = [f"[{number}/200] Building CXX object src/file{number}.o" for number in range(80)]
    thread = Thread(fenced(*steps, ACME_LINE, *steps), {"fix": None})
    titled = Thread(thread.issue.body, {"fix": None})
    titled.change(title=f"[Bug]: {ACME_LINE}")

    assert "From line 84 of the report" in thread.triage().comment
    assert titled.triage().comment is None


def test_only_sure_issues_are_linked():
    related = [
        RelatedIssue(number, 0.9, True, linkable=number != 2, state="closed") for number in range(1, 4)
    ]

    comment = Thread(signature={"fix": None}).triage(related=tuple(related)).comment

    assert "- #1 has the same error. It is closed.\n- #3 has the same error. It is closed." in comment


def test_an_edit_updates_then_withdraws_then_restores_the_one_comment():
    thread = triaged()

    thread.change(body=fenced("acme_init: unsupported ABI 2"))
    thread.triage()
    assert "ABI `2`" in thread.comment

    thread.change(body="Never mind.")
    thread.triage()
    assert thread.comment.split("\n")[1:] == ["*Withdrawn: this automatic diagnosis no longer applies.*"]
    assert thread.issue.labels == ()

    thread.change(body=FAILING)
    thread.triage()
    assert "ABI `3`" in thread.comment
    assert thread.issue.labels == ("version-mismatch",)


@pytest.mark.parametrize("login", [US, "maintainer"])
def test_a_label_that_a_person_removed_stays_off(login):
    thread = triaged(login=login)
    thread.label("maintainer", "version-mismatch", "unlabeled")

    planned = thread.triage()

    assert planned.actions == ()
    assert planned.rejected_labels == ("version-mismatch",)


@pytest.mark.parametrize("login", [US, "maintainer"])
def test_a_persons_label_is_never_removed(login):
    thread = Thread(login=login)
    thread.label("maintainer", "version-mismatch")
    thread.triage()
    thread.change(body="")

    thread.triage()

    assert thread.issue.labels == ("version-mismatch",)


def test_a_maintainers_edit_of_our_comment_stays():
    thread = triaged()
    thread.rewrite(1, thread.comment + "\nSee also our FAQ.")
    thread.change(body="")

    thread.triage(requested=True)

    assert thread.comment.endswith("See also our FAQ.")


def test_other_line_endings_in_our_comment_are_no_edit():
    thread = triaged()
    thread.rewrite(1, thread.comment.replace("\n", "\r\n"))
    assert thread.triage().actions == ()

    thread.change(body="")
    thread.triage()
    assert "Withdrawn" in thread.comment


def test_a_deleted_comment_returns_only_on_request():
    thread = triaged()
    thread.rewrite(1, None)

    assert thread.triage().reason == "our comment was deleted"
    assert thread.comment is None
    assert thread.triage(requested=True).comment


def test_no_first_comment_follows_a_maintainers_reply():
    thread = Thread()
    thread.say("maintainer", "Looking.", "MEMBER")

    thread.triage()

    assert (thread.comment, thread.issue.labels) == (None, ("version-mismatch",))


def test_a_pasted_marker_is_not_our_comment():
    thread = Thread()
    thread.say("stranger", triaged().comment)

    assert isinstance(thread.triage().actions[-1], PostComment)


def test_of_two_comments_the_later_is_deleted():
    thread = triaged()
    thread.say(US, thread.comment)

    assert thread.triage().actions == (DeleteComment(2),)


def test_the_marker_alone_remembers_our_labels():
    thread = triaged(signature={"labels": ["a --> b"]}, login="maintainer")
    thread.stored = None
    thread.change(body="")

    thread.triage()

    assert thread.issue.labels == ()


def test_wrong_withdraws_everything_even_when_closed():
    thread = triaged()
    thread.change(state="closed")
    thread.stored = replace(thread.stored, muted=True)

    thread.triage()

    assert "marked this automatic diagnosis as wrong" in thread.comment
    assert thread.issue.labels == ()
    assert recall(thread.issue, US) == Memory(
        commented=True, muted=True, label_changes={"version-mismatch": 2}
    )


@pytest.mark.parametrize(
    ("settings", "has_comment", "labels"),
    [
        ({"comment": False}, False, ("version-mismatch",)),
        ({"label": False}, True, ()),
        ({"min_confidence": 1.01}, False, ()),
        ({"create_labels": False}, True, ()),
        ({"create_labels": False, "labels": {"version-mismatch": "too old"}}, True, ("Too Old",)),
        ({"labels": {"version-mismatch": None}}, True, ()),
    ],
)
def test_settings_narrow_the_plan(settings, has_comment, labels):
    thread = Thread()

    thread.triage(settings, repository_labels=("Too Old",))

    assert (bool(thread.comment), thread.issue.labels) == (has_comment, labels)


def test_a_lone_make_error_is_asked_about_once_and_the_answer_gets_the_fix():
    thread = triaged(LONE_MAKE)
    assert "make -j1 > build.log 2>&1" in thread.comment
    assert thread.issue.labels == ("needs-info",)

    thread.say("reporter", "I will look tomorrow.")
    assert thread.triage().actions == ()

    thread.say("reporter", FAILING)
    thread.triage()
    assert "[your follow-up](https://x.test/3)" in thread.comment
    assert "build.log" not in thread.comment
    assert thread.issue.labels == ("version-mismatch",)


def test_an_answer_that_we_cannot_use_still_ends_the_request():
    thread = triaged(LONE_MAKE)
    thread.say("reporter", LONE_MAKE)

    thread.triage()

    assert "Thank you" in thread.comment
    assert thread.issue.labels == ()


def test_the_deciding_fact_is_asked_for_and_a_reply_narrows_the_fix():
    thread = triaged(signature={"fix": TWO_WAYS})
    assert "Which ROCm version" in thread.comment

    thread.say("reporter", "It is ROCm 6.2.1.")
    thread.triage()

    assert "Rebuild." in thread.comment
    assert "Upgrade." not in thread.comment
    assert "needs-info" not in thread.issue.labels


def test_what_the_form_holds_is_never_asked_for():
    thread = triaged(f"### ROCm Version\n\nthe newest\n\n### Log\n\n{FAILING}", {"fix": TWO_WAYS})

    assert "Which ROCm" not in thread.comment


@pytest.mark.parametrize(
    ("body", "asks"),
    [
        ("The installer stops with this error:\n\n![image](https://x.test/a.png)", True),
        ("The error is 'The package could not be opened by setup':\n![image](https://x.test/a.png)", False),
        ("The chart could look like this:\n\n![image](https://x.test/a.png)", False),
        (
            "I get this error:\n![image](https://x.test/a.png)\nhttps://github.com/o/r/files/1/build.log",
            False,
        ),
    ],
)
def test_text_is_asked_for_only_when_an_error_is_in_a_picture_alone(body, asks):
    assert ("as text" in (triaged(body).comment or "")) is asks


def test_a_bots_issue_is_triaged_but_asked_nothing():
    assert triaged(author="ci[bot]").comment
    assert triaged(LONE_MAKE, author="ci[bot]").comment is None


def test_other_peoples_logs_and_quotes_of_them_are_not_the_reporters():
    thread = Thread("It does not work.")
    thread.say("passer-by", FAILING)
    thread.say("reporter", f"> ```\n> {ACME_LINE}\n> ```\nThat is not what I see.")

    assert thread.triage().actions == ()


def test_a_comment_outlives_the_log_that_it_quotes():
    thread = Thread("See the run.")
    run = Source("job", url="https://x.test/acme/app/actions/runs/7")
    report = gather(thread.issue, thread.diagnoser)
    job = thread.diagnoser.source(replace(run, name="build", url=f"{run.url}/job/8"), FAILING.encode())
    thread.triage(report=replace(report, diagnosed=(*report.diagnosed, job)))

    planned = thread.triage(report=replace(report, unread=(Unread(run, "it has expired"),)))

    assert planned.actions == ()
    assert "ABI `3`" in thread.comment


@pytest.mark.parametrize(
    ("prose", "asks"),
    [("", True), ("I tried ROCm 5.7 and ROCm 6.1.", False), ("I run the latest ROCm.", False)],
)
def test_a_fact_that_the_text_gives_unclearly_is_not_asked_for(prose, asks):
    assert ("Which ROCm" in triaged(f"{prose}\n\n{FAILING}", {"fix": TWO_WAYS}).comment) is asks


def test_the_gpu_is_asked_for_when_a_remedy_needs_its_table():
    fix = [{"fix": "{amd.support}"}, {"fix": "Check the support list.", "fallback": True}]

    assert "Which GPU" in triaged(signature={"fix": fix}).comment


def test_no_installed_version_is_asked_for_when_the_installation_failed():
    assert "Which ROCm" not in triaged(signature={"fix": TWO_WAYS, "category": "packaging"}).comment


def test_a_maintainers_own_screenshot_is_not_questioned():
    body = "The installer stops with this error:\n\n![image](https://x.test/a.png)"

    assert triaged(body, author_association="MEMBER").comment is None


@pytest.mark.parametrize(
    ("title", "asked"),
    [
        ("The installer fails", True),
        ("Consider octal numbers in permission errors", False),
        ("Colours are not reset after an error", False),
        ("Shared objects rather than executables", False),
    ],
)
def test_a_screenshot_is_questioned_only_in_a_report_of_a_failure(title, asked):
    issue = Issue(1, title, "It shows this error:\n\n![image](https://x.test/a.png)")

    assert bool(preview(gather(issue), issue=issue).comment) is asked


def test_no_lines_are_asked_for_when_a_message_is_announced_among_them():
    ending = "ninja: error: rebuilding 'build.ninja': subcommand failed"

    assert "build.log" in triaged(fenced(ending)).comment
    announced = triaged(fenced("Meson encountered an error:", "Two targets share one name.", ending))
    assert "build.log" not in (announced.comment or "")
