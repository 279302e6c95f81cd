import pytest

from bot.evidence.gather import Diagnoser, gather, gather_all
from bot.issue import Comment, Issue
from tests.bot.evidence.samples import CAUSE, LOG

OTHER = "ModuleNotFoundError: No module named 'yaml'"


def thread(*comments, body=f"```\n{LOG}```", title="Fails"):
    """Comments of the reporter, but for those that start with `M: `. `{}` stands for another error."""
    posts = (
        Comment(
            number, "maintainer" if text.startswith("M: ") else "ann", text.format(f"\n```\n{OTHER}\n```\n")
        )
        for number, text in enumerate(comments, 1)
    )
    return gather(Issue(1, title, body, author="ann", comments=tuple(posts)))


def cause_of(report):
    cause = report.best.diagnosis.cause
    return cause and cause.text


def test_issues_gathered_together_get_what_each_gets_alone():
    follow_up = Comment(1, "ann", f"That fixed it, but now I get\n```\n{OTHER}\n```")
    issues = [
        Issue(1, "Fails on Windows", f"```\n{LOG}```", author="ann", comments=(follow_up,)),
        Issue(2, "A question", "How do I build it?"),
        Issue(3, OTHER, ""),
        Issue(4, "Fails", f"OS: Ubuntu 22.04\n\n```\n{LOG}```"),
    ]

    reports = gather_all(issues, Diagnoser())

    assert [cause_of(each) for each in reports] == [OTHER, None, OTHER, CAUSE]
    assert reports == [gather(each) for each in issues]


@pytest.mark.parametrize(
    "words",
    ["That fixed it, but now I get {}", "Thanks. I got a bit further: {}", "There is a different error: {}"],
)
def test_a_later_error_leads_when_the_reporter_presents_it_as_the_problem(words):
    report = thread("M: Install liblzma-dev.", words)

    assert (cause_of(report), report.solved) == (OTHER, False)


@pytest.mark.parametrize("words", ["I also tried a script. {}", "Same error as before. By the way: {}"])
def test_an_error_met_on_the_way_does_not_replace_the_first(words):
    assert cause_of(thread(words)) == CAUSE


@pytest.mark.parametrize(
    "comments",
    [
        ["M: What is the output of `python check.py`?", "Here: {}"],
        ["M: Could you run `python check.py`?", "{}"],
        ["M: I see {}", "Is this related? {}"],
        ["Someone else reported this: {}"],
        ["It works now, although it prints {}"],
        ["M: Which version is this?", "The latest.", "M: Thanks.", "I tried the demo too. {}"],
    ],
)
def test_an_aside_is_no_cause_even_where_the_body_has_none(comments):
    assert cause_of(thread(*comments, body="It does not start.")) is None


@pytest.mark.parametrize(
    "comments",
    [
        ["{}"],
        ["I forgot to say: Debian 12.", "M: What happens?", "{}"],
        ["M: Which version is this?", "The latest.", "M: Please post the full log.", "Sure. {}"],
    ],
)
def test_a_follow_up_supplies_the_log_that_the_body_lacks(comments):
    assert cause_of(thread(*comments, body="It does not start.")) == OTHER


@pytest.mark.parametrize(
    ("comments", "solved"),
    [
        (["Reinstalling fixed the issue, thanks!"], True),
        (["It works now.", "Thanks again."], True),
        (["I will close this issue."], True),
        (["It works now.", "Sorry, the problem is back."], False),
        (["Is this fixed?"], False),
        (["I hope this is fixed soon."], False),
        (["None of that fixed it."], False),
        (["It works on my laptop."], False),
        (["M: This is fixed."], False),
        (["> It works now.\n\nWhich version was that"], False),
    ],
)
def test_only_the_reporters_last_word_makes_it_solved(comments, solved):
    assert thread(*comments).solved is solved


def test_a_title_may_say_that_it_is_solved():
    assert thread(title="[SOLVED] Fails").solved


def test_an_edit_may_say_that_it_is_solved():
    assert gather(Issue(body="It fails.\n\nEDIT: I got it to work by rebooting.")).solved


@pytest.mark.parametrize("path", ["C:/home/runner/a.c", "D:\\home\\runner\\a.c", "/home/runner/a.c"])
@pytest.mark.parametrize("title", ["[Windows] a.c: error C2065", "Build fails on Windows"])
def test_a_path_does_not_overrule_the_system_in_the_title(title, path):
    report = thread(title=title, body=f"```\n{path}:1:1: error: no\n```")

    assert report.best.diagnosis.facts["platform"] == "windows"


def test_a_drive_letter_shows_windows_whatever_folder_follows():
    assert (
        thread(body="C:/home/runner/usr/lib/a.c:1:1: error: no").best.diagnosis.facts["platform"] == "windows"
    )
