"""`learn` with a given line, and a signature's tracking issue. `service/test_muting.py` has `learn` with an index."""

import pytest

from tests.bot.triage.harness import OLD_SDK, SIGNATURES, diagnoses, replies
from tests.helpers import signature_yaml

QUIET = "acme: lattice spacing is 3, using the slow path"


@pytest.mark.parametrize(
    ("body", "line"),
    [
        (f"It is slow.\r\n\r\n{QUIET}", "--line 3"),
        (f"It is slow, and says {QUIET} at the start.", f"--line `{QUIET}`"),
        (f"It is slow.\n\n{QUIET}", f"—line “{QUIET}”:"),
        ("It is slow; see the screenshot.", f'--line="{QUIET}"\n'),
    ],
)
def test_learn_takes_a_line_where_no_failure_was_found(bot, repository, body, line):
    issue = repository.open_issue(body)
    bot.command(issue, f"/buildmedic learn {line} Use square meshes.")
    bot.changed(issue)

    (reply,) = replies(issue)
    assert r"lattice spacing is \d+, using the slow path" in reply.body
    assert "fix: Use square meshes.\n" in reply.body and "**No backtest:** there is no index" in reply.body


@pytest.mark.parametrize(
    ("argument", "answer"),
    [
        ("Reboot.", "--line `the error's text`"),
        ("--line Reboot.", "not followed by a line"),
        ("--line 9 Reboot.", "there is no line 9"),
        ("--line 1 Reboot.", "a person's sentence"),
        ("--line 1", "Write the fix"),
    ],
)
def test_learn_says_what_is_wrong_with_a_line(bot, repository, argument, answer):
    issue = repository.open_issue("I think that my viewer is slow.")
    bot.command(issue, f"/buildmedic learn {argument}")

    assert answer in replies(issue)[0].body


@pytest.fixture
def tracking(repository):
    repository.files[SIGNATURES] = signature_yaml({"issue": 1})
    return repository.open_issue(OLD_SDK, title="Support the new ABI, @everyone")


def test_the_comment_says_that_the_tracking_issue_is_open_and_later_that_it_is_fixed(
    any_bot, repository, tracking
):
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    assert (
        "tracked in #1 `Support the new ABI, @everyone`. It has been open since" in diagnoses(issue)[0].body
    )

    tracking.close(commit=("a1b2c3d" * 5 + "a1b2c", repository.name))
    any_bot.changed(issue)
    assert "It was fixed by a1b2c3d" in diagnoses(issue)[0].body


def test_a_tracking_issue_does_not_point_at_itself(bot, tracking):
    bot.opened(tracking)

    assert "tracked" not in diagnoses(tracking)[0].body


def test_nothing_is_claimed_of_a_tracking_issue_that_cannot_be_read(bot, repository, tracking):
    issue = repository.open_issue(OLD_SDK)
    tracking.delete()
    bot.opened(issue)

    assert "This failure is tracked in #1.\n" in diagnoses(issue)[0].body
