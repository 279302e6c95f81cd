"""What the service learns from maintainers: signatures to mute, drafts to offer, and `learn` with its index."""

import pytest

from bot.service.muting import muted_signatures
from bot.service.ready_drafts import ready_drafts
from tests.bot.service.harness import MISSING_HEADER
from tests.bot.triage.harness import ACME_FILE, OLD_SDK, SIGNATURES, diagnoses, replies
from tests.helpers import fenced

ON_POSTGRES = True
LEASE = "ERROR: the widget daemon refused lease {} for the frobnicator"


@pytest.fixture
def team(running):
    class Team:
        def report(self, repository, body=MISSING_HEADER):
            issue = running.open_issue(repository, body)
            running.settle()
            return issue

        def tell(self, *event):
            running.deliver(*event)
            running.settle()

        def say(self, issue, text, author="maintainer"):
            self.tell("issue_comment", "created", issue.comment(text, author))

        def delete(self, issue):
            (comment,) = diagnoses(issue)
            comment.delete()
            self.tell("issue_comment", "deleted", comment)

        def hide(self, issue, reason):
            diagnoses(issue)[0].hidden_as = reason
            self.say(issue, "Any news?", "reporter")

        def ask(self, function, repository):
            with running.database.read() as connection:
                return function(connection, repository.id)

    return Team()


def advised(issue):
    return any("From line" in each.body for each in diagnoses(issue))


def test_a_signature_that_keeps_being_rejected_is_silent_here_until_it_is_unmuted(
    team, running, own, new_repository
):
    first, second, third = (team.report(own) for _ in range(3))
    team.say(first, "/buildmedic wrong")
    team.delete(second)
    assert team.ask(muted_signatures, own) == []

    team.hide(third, "off-topic")
    (muted,) = team.ask(muted_signatures, own)
    later = team.report(own)

    assert muted.issues == (1, 2, 3) and not advised(later) and not later.labels
    assert (
        f"`/buildmedic unmute {muted.signature}`"
        in running.rows("issues", repository_id=own.id, number=4)[0].reason
    )
    assert advised(team.report(new_repository()))

    team.say(later, f"/buildmedic unmute {muted.signature}", "stranger")
    assert team.ask(muted_signatures, own)
    team.say(later, f"/buildmedic unmute `{muted.signature}`")
    again = team.report(own)
    assert advised(again) and "speaks again" in replies(later)[-1].body
    team.delete(again)
    assert team.ask(muted_signatures, own) == []


def test_nothing_that_a_stranger_can_do_counts_and_neither_does_hiding_as_resolved(team, running, own):
    called_wrong, scrubbed, withdrawn, resolved = (team.report(own) for _ in range(4))
    diagnoses(called_wrong)[0].react("-1", "stranger")
    team.say(called_wrong, "/buildmedic wrong", "stranger")
    scrubbed.close("reporter")
    for issue in (scrubbed, withdrawn):
        issue.edit("Never mind.")
        team.tell("issues", "edited", issue)
    assert diagnoses(scrubbed) == []
    team.say(scrubbed, "Bye.", "reporter")
    team.delete(withdrawn)
    team.hide(resolved, "resolved")

    hits = running.rows("hits", repository_id=own.id)
    assert len(hits) == 4 and not any(each.wrong or each.dismissed for each in hits)


def test_a_repositorys_own_signature_is_never_muted(team, own):
    own.files[SIGNATURES] = ACME_FILE
    for _ in range(3):
        team.delete(team.report(own, OLD_SDK))

    assert team.ask(muted_signatures, own) == []


def test_rejections_in_review_count(team, running, own):
    own.files[".github/buildmedic.yml"] = "review: true\n"
    for issue in [team.report(own) for _ in range(3)]:
        running.run("review", "reject", f"{own.name}#{issue.number}")

    assert [each.issues for each in team.ask(muted_signatures, own)] == [(1, 2, 3)]


def test_a_solved_recurring_failure_is_a_ready_draft_that_follows_its_answer(team, own):
    solved, _ = (team.report(own, fenced(LEASE.format(number))) for number in (7, 81))
    answer = solved.comment("Hi @reporter, please upgrade `widgetd` to 4.", "maintainer")
    solved.comment("That worked, thanks!")
    solved.close()
    team.tell("issues", "closed", solved)

    (offer,) = team.ask(ready_drafts, own)
    assert offer.numbers == (1, 2) and offer.solved_in[1].endswith(f"/issues/1#issuecomment-{answer.id}")
    assert "please upgrade `widgetd` to 4." in offer.draft.yaml and "reporter" not in offer.draft.yaml

    answer.delete()
    team.tell("issue_comment", "deleted", answer)
    assert not any("widgetd" in each.draft.yaml for each in team.ask(ready_drafts, own))


def test_learn_drafts_from_every_issue_with_the_failure_and_shows_the_backtest(team, own):
    lines = [
        f"WidgetError: {LEASE[7:]}",
        LEASE.lower(),
        "ERROR: the widget daemon dropped lease 3 for the frobnicator",
    ]
    first, *_ = (team.report(own, fenced(line.format(number))) for number, line in enumerate(lines))

    team.say(first, "/buildmedic learn Restart the daemon.")

    reply = replies(first)[0].body
    assert "matches 1 of the 1 with the same failure: #2" in reply and "It matches no other." in reply
    assert "Near miss: #3, where it lacks refused." in reply and "dropped" not in reply


def test_hiding_causes_no_delivery_and_is_found_by_polling(team, running, own):
    issue = team.report(own)
    diagnoses(issue)[0].hidden_as = "low-quality"

    running.skip(3600)

    running.wait_for(lambda: running.rows("hits", repository_id=own.id, dismissed=1))
