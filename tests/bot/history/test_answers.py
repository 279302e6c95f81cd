from datetime import UTC, datetime

import pytest

from bot.history.answers import find_answer
from bot.issue import Comment, Issue

ADVICE = ("keeper", "Upgrade to 4.2.", "MEMBER")
WORKED = ("me", "That worked, thanks!")
OWN = ("me", "I fixed it by removing the old `acme.conf`.")
CLOSING = ("keeper", "Closing this. Please update and reopen if you see it again.", "MEMBER")
VERDICT = ("keeper", "This card is not supported by the driver.", "MEMBER")


def thread(*posts, state="closed"):
    return Issue(
        author="me", state=state, comments=tuple(Comment(at, *each) for at, each in enumerate(posts))
    )


@pytest.mark.parametrize(
    ("posts", "answer"),
    [
        ([ADVICE, WORKED, CLOSING], ADVICE),
        ([("keeper", "Try a reboot.", "MEMBER"), ("me", "Still the same error."), ADVICE, WORKED], ADVICE),
        ([("passer-by", "Try `ldconfig`."), WORKED], ("passer-by", "Try `ldconfig`.")),
        ([OWN, CLOSING], OWN),
        ([ADVICE, OWN], OWN),
        ([ADVICE, ("me", "Thanks, upgrading to 4.2 solved it.")], ADVICE),
        ([VERDICT, ("me", "Thanks.")], VERDICT),
        ([("keeper", "This was fixed in Acme 4.2.", "MEMBER")], ("keeper", "This was fixed in Acme 4.2.")),
    ],
)
def test_the_answer_is_what_the_thread_shows_to_have_solved_it(posts, answer):
    assert find_answer(thread(*posts)) == answer[1]


@pytest.mark.parametrize(
    "posts",
    [
        [ADVICE],
        [ADVICE, CLOSING],
        [ADVICE, ("me", "That did not work.")],
        [ADVICE, ("me", "> That worked for everyone else\n\nAny other ideas?")],
        [ADVICE, ("me", "Fixed in #12, thanks!")],
        [ADVICE, WORKED, ("me", "Unfortunately it came back.")],
        [ADVICE, ("other", "Or remove the cache."), WORKED],
        [("keeper", "Please run it and attach the log.", "MEMBER"), ("me", "It works now.")],
        [("keeper", "Hello.", "MEMBER"), ("other", VERDICT[1])],
        [VERDICT, ("me", "But the manual lists it?")],
    ],
)
def test_a_thread_that_leaves_a_doubt_has_no_answer(posts):
    assert find_answer(thread(*posts)) is None


def test_an_open_issue_has_no_answer():
    assert find_answer(thread(ADVICE, WORKED, state="open")) is None


def test_what_others_say_long_after_the_closing_is_no_answer():
    late = Comment(1, *VERDICT, created_at=datetime(2026, 6, 1, tzinfo=UTC))

    assert (
        find_answer(Issue(state="closed", comments=(late,), closed_at=datetime(2026, 1, 1, tzinfo=UTC)))
        is None
    )
