import pytest

from bot.history.answers import find_answer
from bot.issue import Comment, Issue

ADVICE = ("keeper", "Upgrade to 4.2.", "MEMBER")


@pytest.mark.parametrize(
    ("state", "thread", "answer"),
    [
        ("closed", [ADVICE, ("me", "That worked!", "NONE"), ("keeper", "I will update docs.", "MEMBER")], ADVICE[1]),
        ("closed", [("keeper", "Try a reboot.", "MEMBER"), ("me", "Still not fixed.", "NONE"), ADVICE], ADVICE[1]),
        ("closed", [ADVICE, ("other", "Try `sudo` for everything.", "NONE")], ADVICE[1]),
        ("closed", [("keeper", "Please run it and attach the log.", "MEMBER")], None),
        ("closed", [("keeper", "Upgrade to 4.2.", "NONE"), ("other", "Same here with `4.1`.", "NONE")], ADVICE[1]),
        ("open", [ADVICE], None),
    ],
)  # fmt: skip
def test_the_answer_is_the_maintainers_advice_that_ended_the_thread(state, thread, answer):
    comments = tuple(Comment(number, *each) for number, each in enumerate(thread))

    assert find_answer(Issue(author="me", state=state, comments=comments)) == answer
