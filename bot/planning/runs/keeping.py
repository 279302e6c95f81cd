"""Keeping what we say of runs in our one comment, beside what triage says there. People come first here too."""

from dataclasses import replace

from bot.issue import Issue
from bot.planning.actions import Action, DeleteComment, EditComment, Plan, PostComment
from bot.planning.marker import edited_by_a_person, mark, our_comments, tally_of, text_of
from bot.planning.plan import Context, skip_reason
from bot.repository.settings import RepositorySettings

MUTED = "a maintainer marked our comment as wrong"
NO_LONGER = "*Withdrawn: no watched run matches this issue any more.*"


def plan_comment(
    issue: Issue, tally: str, settings: RepositorySettings, context: Context, *, is_news: bool
) -> Plan:
    """Without `is_news`, the tally replaces an earlier one but starts no comment."""
    ours = our_comments(issue, context.login)
    comment, memory = next(iter(ours), None), context.memory
    repeats = () if issue.locked else tuple(DeleteComment(each.id) for each in ours[1:])
    # Whoever wrote the issue, and whoever has answered it, its hits are worth counting.
    anyones = replace(settings, skip_authors=(), skip_roles=())
    reasons = (
        (True, skip_reason(replace(issue, is_pull_request=False, body=""), anyones)),
        (memory.muted, MUTED),
        (not settings.comment, "comments are turned off"),
        (comment and edited_by_a_person(comment), "a person edited our comment"),
        (not comment and memory.commented, "our comment was deleted"),
        (not comment and memory.labels_only, "a maintainer chose labels only for this issue"),
        (not (is_news or (comment and tally_of(comment))), "there is nothing new to say"),
        (not (comment or context.may_post), "the hourly cap on comments is reached"),
    )
    if reason := next((text for holds, text in reasons if holds and text), None):
        return Plan(reason, actions=repeats, memory=memory)
    memory = replace(memory, commented=True)
    body = mark(text_of(comment) if comment else "", memory, tally)
    writes: tuple[Action, ...] = (PostComment(body),)
    if comment:
        writes = (EditComment(comment.id, body),) if tally.split() != tally_of(comment).split() else ()
    return Plan("a watched run shows this", comment=tally, actions=(*repeats, *writes), memory=memory)
