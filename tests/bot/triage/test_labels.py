"""A label event is ours only if we recorded making it, whoever shares our login."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.issue import Comment, Event, Issue
from bot.planning.actions import AddLabels, CreateLabel, RemoveLabel
from bot.planning.labels import change_labels
from bot.planning.marker import mark, recall
from tests.bot.triage.harness import NO_LICENCE, OLD_SDK, SIGNATURES, Bot
from tests.helpers import signature_yaml

LABEL = "version-mismatch"


def test_a_label_removed_under_our_login_is_not_put_back(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    issue.add_label(LABEL, any_bot.login)
    issue.remove_label(LABEL, any_bot.login)
    any_bot.opened(issue)

    assert issue.labels == [] and len(issue.comments) == 1


@pytest.mark.parametrize("seen_between", [False, True])
def test_our_label_added_again_under_our_login_is_not_removed(any_bot, repository, seen_between):
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    issue.remove_label(LABEL, any_bot.login)
    if seen_between:
        any_bot.changed(issue)
    issue.add_label(LABEL, any_bot.login)
    issue.edit(NO_LICENCE)
    any_bot.changed(issue)

    assert issue.labels == [LABEL, "permissions"]


def test_a_label_that_we_took_back_and_someone_added_stays(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    any_bot.opened(issue)
    issue.edit("Never mind.")
    any_bot.changed(issue)
    issue.add_label(LABEL, any_bot.login)
    for body in (OLD_SDK, "Never mind."):
        issue.edit(body)
        any_bot.changed(issue)

    assert issue.labels == [LABEL]


def test_another_workflows_labels_stay(any_bot, repository):
    issue = repository.open_issue(OLD_SDK)
    for name in ("crash", LABEL):
        issue.add_label(name, any_bot.login)
    any_bot.opened(issue)
    issue.edit("Never mind.")
    any_bot.changed(issue)

    assert issue.labels == ["crash", LABEL]


def test_a_label_that_another_workflow_adds_during_our_run_is_its_own(github, repository):
    bot, issue = Bot(github, "actions"), repository.open_issue(OLD_SDK)
    github.before(lambda _: issue.add_label(LABEL, bot.login), method="GET", path="/labels$")
    bot.opened(issue)
    issue.edit("Never mind.")
    bot.changed(issue)

    assert issue.labels == [LABEL]


@pytest.mark.parametrize("is_listed_as_archived", [True, False])
def test_one_archived_label_does_not_cost_the_others(bot, github, repository, is_listed_as_archived):
    repository.files[SIGNATURES] = signature_yaml({"labels": ["sdk", "vendor"]})
    repository.add_label("sdk").archived = True
    if not is_listed_as_archived:
        github.omitted_fields = {"archived_at"}
    issue = repository.open_issue(OLD_SDK)
    bot.opened(issue)

    assert issue.labels == [LABEL, "vendor"] and '"sdk"' not in issue.comments[0].body
    assert any(each.status == 422 for each in github.writes) != is_listed_as_archived
    issue.edit("Never mind.")
    bot.changed(issue)
    assert issue.labels == []


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(["wanted", "unwanted", "by hand"]), max_size=10))
def test_a_label_follows_our_plan_until_someone_touches_it_and_never_after(steps):
    issue, touched = Issue(), False

    def toggled():
        event = Event("unlabeled" if issue.labels else "labeled", "us", "Crash")
        return replace(issue, labels=() if issue.labels else ("Crash",), events=(*issue.events, event))

    for step in steps:
        if step == "by hand":
            issue, touched = toggled(), True
            continue
        wanted = [CreateLabel("crash", "", "")] if step == "wanted" else []
        changes = change_labels(
            wanted, issue, login="us", memory=recall(issue, "us"), existing=["Crash"], may_create=False
        )
        if any(isinstance(each, AddLabels | RemoveLabel) for each in changes.actions):
            assert not touched
            issue = toggled()
        assert touched or bool(issue.labels) == bool(wanted)
        issue = replace(issue, comments=(Comment(1, "us", mark("text", changes.memory)),))
