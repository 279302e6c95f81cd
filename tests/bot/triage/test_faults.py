"""Nothing is lost or doubled, wherever a run is cut off."""

import itertools
import json
from contextlib import suppress

import pytest

from bot.github.client import Hooks
from bot.github.errors import PassingFault, RateLimited, Refused
from bot.issue import Memory
from bot.triage.job import Job
from bot.triage.store import Record, TransientStore
from tests.bot.triage.harness import NO_LICENCE, OLD_SDK, Bot, diagnoses, replies
from tests.fake_github.state import Caller


class Killed(BaseException):
    pass


class MortalStore(TransientStore):
    """Counts every save and request as a step, and dies right after the chosen one."""

    steps_left = -1

    def step(self, *_):
        self.steps_left -= 1
        if self.steps_left == 0:
            raise Killed

    def save_record(self, repository_id, number, record):
        super().save_record(repository_id, number, Record.from_json(json.loads(json.dumps(record.to_json()))))
        self.step()


def edit(bot, issue):
    bot.opened(issue)
    issue.edit(NO_LICENCE)


def call_wrong(bot, issue):
    bot.opened(issue)
    issue.comment("/buildmedic wrong", "maintainer")


def ask_retry(bot, issue):
    call_wrong(bot, issue)
    bot.changed(issue)
    issue.comment("/buildmedic retry", "maintainer")


@pytest.mark.parametrize(
    ("prepare", "text", "labels", "reply_count"),
    [
        (lambda bot, issue: None, "SDK 4", ["version-mismatch"], 0),
        (edit, "acme logout", ["permissions"], 0),
        (call_wrong, "Withdrawn", [], 1),
        (ask_retry, "SDK 4", ["version-mismatch"], 2),
    ],
    ids=["new", "edited", "wrong", "retry"],
)
@pytest.mark.parametrize("kind", ["app", "token", "actions"])
def test_a_kill_after_any_step_is_made_good_by_the_next_run(
    github, repository, kind, prepare, text, labels, reply_count
):
    store = MortalStore()
    bot = Bot(github, kind, store, hooks=Hooks(after_request=store.step))
    for steps in itertools.count(1):
        issue = repository.open_issue(OLD_SDK)
        prepare(bot, issue)
        store.steps_left = steps
        with suppress(Killed):
            bot.opened(issue)
        survived, store.steps_left = store.steps_left > 0, -1
        outcome = bot.opened(issue)

        [comment] = diagnoses(issue)
        assert text in comment.body and len(replies(issue)) == reply_count, steps
        assert issue.labels == labels, steps
        # Without a database, a change is on record only once the comment's marker holds it.
        if kind != "actions" or survived:
            assert outcome.rejected_labels == (), steps
            issue.edit("Never mind.")
            bot.changed(issue)
            assert issue.labels == [], steps
        if survived:
            break
    assert steps > 5


@pytest.mark.parametrize("status", [502, 0])
@pytest.mark.parametrize("stored", [True, False])
def test_an_unanswered_post_ends_as_one_comment(any_bot, github, repository, status, stored):
    issue = repository.open_issue(OLD_SDK)
    github.fail(status, method="POST", path="/comments$", stored=stored)
    with pytest.raises(PassingFault):
        any_bot.opened(issue)
    assert len(issue.comments) == stored

    any_bot.opened(issue)
    assert len(issue.comments) == 1


def test_a_post_that_is_stored_late_is_kept_and_the_later_one_deleted(bot, github, repository):
    issue = repository.open_issue(OLD_SDK)
    github.fail(504, method="POST", path="/comments$")
    with pytest.raises(PassingFault):
        bot.opened(issue)
    late = []
    github.before(lambda request: late.append(issue.comment(request.json["body"], bot.login)), method="POST")

    assert bot.opened(issue).comment_id == late[0].id
    assert issue.comments == late


def test_of_two_comments_the_later_is_deleted(bot, repository):
    issue = repository.open_issue(OLD_SDK)
    bot.opened(issue)
    [first] = issue.comments
    issue.comment(first.body, bot.login)
    issue.edit(NO_LICENCE)
    bot.changed(issue)

    assert issue.comments == [first] and "acme logout" in first.body


def test_an_unanswered_post_that_a_maintainer_then_deleted_is_not_repeated(any_bot, github, repository):
    issue = repository.open_issue(OLD_SDK)
    github.fail(502, method="POST", path="/comments$", stored=True)
    with pytest.raises(PassingFault):
        any_bot.opened(issue)
    issue.comments[0].delete()
    any_bot.opened(issue)

    assert issue.comments == []


def test_with_a_fifth_of_answers_failing_every_issue_ends_right(bot, github, repository):
    github.flake(0.2, seed=1)
    issues = [repository.open_issue(OLD_SDK) for _ in range(30)]
    for issue in issues:
        for _ in range(20):
            with suppress(PassingFault):
                bot.opened(issue)
                break

    assert all(fault.struck > 5 for fault in github.faults)
    assert {(len(each.comments), *each.labels) for each in issues} == {(1, "version-mismatch")}


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda issue: issue.comment("On it.", "maintainer"),
        lambda issue: issue.lock(),
        lambda issue: issue.delete(),
    ],
    ids=["answered", "locked", "deleted"],
)
def test_what_people_do_during_a_run_is_respected(bot, github, repository, meanwhile):
    issue = repository.open_issue(OLD_SDK)
    github.before(lambda _: meanwhile(issue), method="GET", path="/labels$")
    bot.opened(issue)

    assert diagnoses(issue) == []


def test_an_issue_transferred_just_before_the_post_gets_no_comment(bot, github, repository):
    issue = repository.open_issue(OLD_SDK)
    github.before(
        lambda _: issue.transfer(github.add_repository("acme/other")), method="POST", path="/comments$"
    )

    assert bot.opened(issue).status == "gone"
    assert issue.comments == issue.moved_to.comments == []


def test_a_job_survives_the_renaming_of_its_repository(bot, repository):
    issue = repository.open_issue(OLD_SDK)
    repository.rename("acme/gadgets")
    outcome = bot.triager.triage(
        Job("acme/widgets", repository.id, issue.number, enrol=True), bot.connection.client(1), bot.store
    )

    assert outcome.issue.repository == "acme/gadgets" and len(issue.comments) == 1


def test_a_rate_limit_reaches_the_caller_with_its_wait(bot, github, repository):
    issue = repository.open_issue(OLD_SDK)
    github.rate_limit(429, retry_after=77, method="POST", path="/comments$")
    with pytest.raises(RateLimited) as raised:
        bot.opened(issue)

    assert raised.value.wait_seconds == 77


@pytest.mark.parametrize("status", [403, 404])
def test_an_account_that_may_not_label_still_comments(bot, github, repository, status):
    repository.add_label("version-mismatch")
    github.fail(status, method="POST", path="/labels$", times=None)
    issue = repository.open_issue(OLD_SDK)

    assert "refused" in bot.opened(issue).reason
    assert len(issue.comments) == 1 and "version-mismatch" not in issue.comments[0].body


def test_a_lasting_refusal_to_comment_is_raised_and_not_taken_for_a_deleted_issue(bot, github, repository):
    github.fail(404, method="POST", path="/comments$", times=None)
    with pytest.raises(Refused):
        bot.opened(repository.open_issue(OLD_SDK))


def test_a_token_whose_login_was_guessed_wrong_still_leaves_one_comment(github, repository, caplog):
    github.callers[github.actions_token] = Caller("installation", "own[bot]")
    issue = repository.open_issue(OLD_SDK)
    for _ in range(2):
        Bot(github, "actions").opened(issue)

    assert len(issue.comments) == 1 and "BUILDMEDIC_GITHUB_LOGIN" in caplog.text


def test_a_thousand_labels_are_not_listed_for_every_issue(bot, github, repository):
    for name in [*(f"area-{number}" for number in range(1000)), "Version-Mismatch"]:
        repository.add_label(name)
    bot.opened(repository.open_issue(OLD_SDK))
    github.requests.clear()
    issue = repository.open_issue(OLD_SDK)
    bot.opened(issue)

    assert issue.labels == ["Version-Mismatch"] and len(github.requests) <= 8


def test_a_broken_file_does_not_stop_triage(bot, repository):
    repository.files[".github/buildmedic/broken.yml"] = "- id: [unclosed"
    issue = repository.open_issue(OLD_SDK)

    assert [fault.file for fault in bot.opened(issue).faults] == [".github/buildmedic/broken.yml"]
    assert len(issue.comments) == 1


def test_a_record_of_the_first_release_still_opens():
    stored = {
        "version": 1,
        "enrolled": True,
        "memory": {"commented": True, "labels": ["crash"], "muted": False, "asked": []},
        "handled_commands": [5],
    }

    assert Record.from_json(stored) == Record(True, Memory(True, ("crash",)), handled_commands=(5,))


@pytest.mark.parametrize("status", [404, 410])
def test_a_repository_out_of_reach_is_a_fault_to_retry_and_not_a_deleted_issue(
    bot, github, repository, status
):
    issue = repository.open_issue(OLD_SDK)
    github.fail(status, path="^/repos/acme/widgets/issues", times=None)
    with pytest.raises(Refused, match="has access"):
        bot.opened(issue)

    github.heal()
    assert bot.opened(issue).status == "applied"
