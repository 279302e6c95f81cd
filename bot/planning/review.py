"""Plans for an issue whose first comment must be approved: without that comment, or in a reviewer's words."""

from dataclasses import replace

from bot.evidence.report import Report
from bot.issue import Comment, Issue
from bot.planning.actions import EditComment, Plan, PostComment
from bot.planning.marker import mark, tally_of
from bot.planning.plan import Context, plan
from bot.repository.settings import RepositorySettings

NO_REVIEWER = "review is on, and only the service can hold a comment for it"


def plan_without_reviewer(
    issue: Issue, report: Report, settings: RepositorySettings, context: Context
) -> Plan:
    """The usual plan, except that a comment which needs approval is dropped, since nobody could give it."""
    if settings.review:  # `/buildmedic retry` approves a draft, and here there is none that anyone has seen
        context = replace(context, requested=False)
    planned = plan(issue, report, settings, context)
    if settings.review and planned.posts:
        return plan_unposted(issue, report, settings, context, NO_REVIEWER)
    return planned


def plan_unposted(
    issue: Issue, report: Report, settings: RepositorySettings, context: Context, reason: str
) -> Plan:
    """Labels go on, but nothing counts as said or asked, so the label that waits for an answer stays off."""
    return replace(plan(issue, report, settings, replace(context, may_post=False)), reason=reason)


def reworded(planned: Plan, text: str, tally: Comment | None) -> Plan:
    """Post a person's text, or add it to our comment if that holds a `tally` of runs and nothing else.

    Its marker fits no text, as after an edit on GitHub, so we never rewrite it.
    """
    memory = replace(planned.memory, commented=True)
    body = mark("", memory) + text
    write = EditComment(tally.id, f"{body}\n\n{tally_of(tally)}") if tally else PostComment(body)
    others = (each for each in planned.actions if not isinstance(each, PostComment | EditComment))
    return replace(planned, comment=text, memory=memory, actions=(*others, write))
