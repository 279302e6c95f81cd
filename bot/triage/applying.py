"""Carrying out a plan so that being killed, or left unanswered, at any point does no harm."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import assert_never

from bot.github.client import ACTIONS_LOGIN
from bot.github.errors import Gone, Refused
from bot.github.issues import Issues
from bot.github.payloads import NO_AUTHOR
from bot.issue import Comment, Issue
from bot.planning.actions import (
    Action,
    AddLabels,
    CreateLabel,
    DeleteComment,
    EditComment,
    Plan,
    PostComment,
    RemoveLabel,
)
from bot.planning.marker import our_comments
from bot.triage.store import Record

log = logging.getLogger(__name__)


class Outdated(Exception):
    """The issue changed since it was read, so the plan must be made again."""


class LabelsRefused(Exception):
    """The other labels were changed. The plan must be made again without these, before a marker names them."""

    def __init__(self, names: set[str]) -> None:
        super().__init__(f"GitHub refused a change of labels ({', '.join(sorted(names))})")
        self.names = names


class ActionFailed(Exception):
    def __init__(self, action: Action, error: Gone | Refused) -> None:
        super().__init__(str(error))
        self.action = action
        self.error = error


def perform(issues: Issues, number: int, action: Action) -> Comment | None:
    """Send one write, and return the comment if it posts one. Every other write can safely be repeated."""
    match action:
        case PostComment(body):
            return issues.post_comment(number, body)
        case EditComment(comment_id, body):
            issues.edit_comment(comment_id, body)
        case DeleteComment(comment_id):
            issues.delete_comment(comment_id)
        case CreateLabel(name, colour, description):
            issues.create_label(name, colour, description)
        case AddLabels(names):
            issues.add_labels(number, names)
        case RemoveLabel(name):
            issues.remove_label(number, name)
        case _:
            assert_never(action)
    return None


@dataclass(slots=True)
class Applier:
    issues: Issues
    save: Callable[[Record], None]
    applied: list[Action] = field(default_factory=list)
    posted: Comment | None = None

    def apply(self, issue: Issue, plan: Plan, record: Record) -> Record:
        """Note the intent, write, and return the record of the finished work for the caller to save."""
        intent = replace(
            record,
            adding_labels=tuple(
                name for each in plan.actions if isinstance(each, AddLabels) for name in each.names
            ),
            removing_labels=tuple(each.name for each in plan.actions if isinstance(each, RemoveLabel)),
            events_before=len(issue.events),
            posting=record.posting or plan.posts,
        )
        self._look_at_labels(issue, intent.adding_labels)
        if plan.actions:
            self.save(intent)
        refused: set[str] = set()
        for action in plan.actions:
            if isinstance(action, CreateLabel | AddLabels | RemoveLabel):
                refused |= self._change_labels(issue, action, refused)
            elif not refused:
                if isinstance(action, PostComment | EditComment):
                    self._look(issue)
                self.posted = self.write(issue.number, action) or self.posted
        if refused:
            raise LabelsRefused(refused)
        if plan.posts and self.posted and (self._adopt_login(self.posted) or record.posting):
            # An earlier post may have been stored late, after our look.
            self._keep_first(issue)
        return replace(record, memory=plan.memory, posting=False)

    def write(self, number: int, action: Action) -> Comment | None:
        try:
            comment = perform(self.issues, number, action)
        except (Gone, Refused) as error:
            raise ActionFailed(action, error) from error
        self.applied.append(action)
        return comment

    def _change_labels(
        self, issue: Issue, action: CreateLabel | AddLabels | RemoveLabel, refused: set[str]
    ) -> set[str]:
        """Return the labels that GitHub turned down. One such, as when it is archived, must not cost the others."""
        names = [
            name
            for name in (action.names if isinstance(action, AddLabels) else [action.name])
            if name not in refused
        ]
        if not names:
            return set()
        if isinstance(action, AddLabels):
            action = AddLabels(tuple(names))
        try:
            self.write(issue.number, action)
        except ActionFailed as failure:
            if failure.error.status == 401:
                raise
            if len(names) == 1:
                return set(names)
            return {name for name in names if self._change_labels(issue, AddLabels((name,)), refused)}
        return set()

    def _look_at_labels(self, issue: Issue, names: tuple[str, ...]) -> None:
        """Other workflows start on the same event, under our login. A label that one has just added is theirs."""
        if names and self.issues.client.github.login() == ACTIONS_LOGIN:
            now = replace(issue, events=self.issues.events(issue.number))
            if any(now.label_events(name) != issue.label_events(name) for name in names):
                raise Outdated

    def _look(self, issue: Issue) -> None:
        """Diagnosing can take a while, in which a person may have replied or another run posted."""
        deleted = {each.comment_id for each in self.applied if isinstance(each, DeleteComment)}
        before = [(each.id, each.body) for each in issue.comments if each.id not in deleted]
        if [(each.id, each.body) for each in self.issues.comments(issue.number)] != before:
            raise Outdated

    def _adopt_login(self, posted: Comment) -> bool:
        """Under a wrong login we would never find our comment, and post it again on every run."""
        github = self.issues.client.github
        if posted.author.lower() in (github.login().lower(), NO_AUTHOR):
            return False
        log.warning("this token posts as %s. Set BUILDMEDIC_GITHUB_LOGIN to that.", posted.author)
        github.known_login = posted.author
        return True

    def _keep_first(self, issue: Issue) -> None:
        now = replace(issue, comments=self.issues.comments(issue.number))
        ours = our_comments(now, self.issues.client.github.login())
        for later in ours[1:]:
            self.write(issue.number, DeleteComment(later.id))
        self.posted = ours[0] if ours else None
