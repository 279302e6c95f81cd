"""Given an issue, its report and the repository's settings: which comment and labels should it have?

`content` decides what is worth saying. Here people come first: nothing undoes or talks over what a person did.
"""

from dataclasses import dataclass, field, replace

from bot.evidence.report import Diagnosed, Report, Source
from bot.history.labels.habits import NO_HABITS, Habits
from bot.history.labels.mentions import find_mentions
from bot.issue import FILED_MARK, MAINTAINER_ASSOCIATIONS, Comment, Issue, Memory, RelatedIssue, is_marked
from bot.planning.actions import Action, CreateLabel, DeleteComment, EditComment, Plan, PostComment
from bot.planning.comment import ANSWERED, WITHDRAWN, WITHDRAWN_AS_WRONG, is_quoted_in, write_comment
from bot.planning.content import Content, content_of, reason_for_silence, reason_to_speak
from bot.planning.labels import CATEGORY_LABELS, NEEDS_INFO_LABEL, SIGNATURE_LABEL, change_labels
from bot.planning.marker import edited_by_a_person, mark, our_comments, tally_of, text_of
from bot.planning.requests import is_answer, settle
from bot.planning.team_labels import label_for_category, team_labels
from bot.repository.settings import RepositorySettings
from classifiers.diagnosis import Diagnosis
from classifiers.whose import whose_failure


@dataclass(frozen=True, slots=True)
class Context:
    """What a plan needs to know besides the issue."""

    login: str = "buildmedic[bot]"
    memory: Memory = field(default_factory=Memory)
    repository_labels: tuple[str, ...] = ()
    related: tuple[RelatedIssue, ...] = ()
    learned_labels: tuple[str, ...] = ()
    habits: Habits = NO_HABITS
    teams_tracker: bool = False
    # A maintainer asked with `/buildmedic retry`, which lifts the reasons that defer to maintainers.
    requested: bool = False
    # False once the repository's hourly cap on comments is reached.
    may_post: bool = True
    # Labels that are archived, or that GitHub has just refused to change.
    barred_labels: frozenset[str] = frozenset()
    # Built-in signatures that the repository's maintainers have rejected too often.
    muted_signatures: frozenset[str] = frozenset()


def skip_reason(issue: Issue, settings: RepositorySettings, *, requested: bool = False) -> str | None:
    """Say why the issue is to be left alone, or None. A maintainer's command lifts all but the first two."""
    if issue.is_pull_request:
        return "it is a pull request"
    if issue.locked:
        return "the conversation is locked"
    if requested:
        return None
    if issue.state == "closed":
        return "the issue is closed"
    if issue.body.startswith(FILED_MARK):
        return "buildmedic opened it, with its diagnosis"
    skipped = {name.lower() for name in settings.skip_labels}
    for name in issue.labels:
        if name.lower() in skipped:
            return f"the label {name!r} is in skip_labels"
    if issue.author.lower() in (name.lower() for name in settings.skip_authors):
        return "the author is in skip_authors"
    if issue.author_association.lower() in (role.lower() for role in settings.skip_roles):
        return "the author's role is in skip_roles"
    return None


def plan(issue: Issue, report: Report, settings: RepositorySettings, context: Context) -> Plan:
    """Label actions come first, so a marker never names a label that has not been added."""
    ours = our_comments(issue, context.login)
    comment = ours[0] if ours else None
    repeats = tuple(DeleteComment(each.id) for each in ours[1:])
    memory = replace(context.memory, commented=context.memory.commented or bool(ours))
    if reason := skip_reason(issue, settings, requested=context.requested or memory.muted):
        return Plan(reason, actions=() if issue.locked else repeats, memory=memory)

    if (
        comment
        and not memory.muted
        and any(is_quoted_in(comment.body, each.source) for each in report.unread)
    ):
        return Plan("the log that our comment quotes can no longer be read", actions=repeats, memory=memory)

    silence = silence_reason(issue, comment, settings, context)
    ownership = whose_failure(report.signs, teams_tracker=context.teams_tracker)
    content = content_of(
        issue, report, settings, context.related, ownership, bool(memory.asked), context.muted_signatures
    )
    content, asked = _ask_once(content, issue, comment, memory, may_speak=silence is None)
    why = reason_to_speak(content)
    text = write_comment(content, issue.repository, settings.footer) if why and not silence else None
    labels = change_labels(
        [] if memory.muted else _wanted_labels(issue, content, settings, context),
        issue,
        login=context.login,
        memory=memory,
        existing=context.repository_labels,
        may_create=settings.create_labels,
        barred=context.barred_labels,
    )
    label_actions = labels.actions if settings.label or memory.muted else ()
    if label_actions == labels.actions:
        memory = labels.memory
    memory = replace(memory, commented=memory.commented or bool(text), asked=asked)

    writes: tuple[Action, ...] = ()
    if comment is None:
        writes = (PostComment(mark(text, memory)),) if text else ()
    elif memory.muted or (not silence and (text or text_of(comment))):
        withdrawn = WITHDRAWN_AS_WRONG if memory.muted else ANSWERED if asked else WITHDRAWN
        body = mark(text or withdrawn, memory, "" if memory.muted else tally_of(comment))
        writes = (EditComment(comment.id, body),) if body.split() != comment.body.split() else ()
    return Plan(
        reason=(silence if why or memory.muted else None) or why or reason_for_silence(content, settings),
        comment=text,
        labels=labels.labels if settings.label else (),
        actions=(*repeats, *label_actions, *writes),
        memory=memory,
        rejected_labels=labels.rejected,
        ownership=content.ownership,
        fix=content.cause.fix if content.cause else None,
    )


def preview(
    diagnosis: Diagnosis | Report,
    *,
    issue: Issue | None = None,
    related: tuple[RelatedIssue, ...] = (),
    repository_labels: tuple[str, ...] = (),
    learned_labels: tuple[str, ...] = (),
    habits: Habits = NO_HABITS,
    teams_tracker: bool = False,
    settings: RepositorySettings | None = None,
) -> Plan:
    """Plan as for an issue that is open, unlabelled and unanswered."""
    issue = issue or Issue()
    # Other people's comments are blanked, not dropped, because sources refer to comments by their place.
    comments = tuple(
        each if each.author == issue.author else Comment(each.id, "?", "") for each in issue.comments
    )
    fresh = replace(issue, state="open", locked=False, labels=(), events=(), comments=comments)
    report = diagnosis if isinstance(diagnosis, Report) else Report((Diagnosed(Source(), diagnosis),))
    context = Context(
        repository_labels=repository_labels,
        related=related,
        learned_labels=learned_labels,
        habits=habits,
        teams_tracker=teams_tracker,
    )
    return plan(fresh, report, settings or RepositorySettings(), context)


def silence_reason(
    issue: Issue, comment: Comment | None, settings: RepositorySettings, context: Context
) -> str | None:
    """Say why we may neither post nor change our comment."""
    if context.memory.muted:
        return "a maintainer marked the diagnosis as wrong"
    if not settings.comment:
        return "comments are turned off"
    if comment and edited_by_a_person(comment):
        return "a person edited our comment"
    # Adding a diagnosis to a comment that holds only a tally is as much as posting it.
    if context.requested or (comment and text_of(comment)):
        return None
    if comment and settings.review:
        return "review is on, and our comment was approved with a tally alone"
    if context.memory.commented and not comment:
        return "our comment was deleted"
    if context.memory.labels_only:
        return "a maintainer chose labels only for this issue"
    if any(_is_maintainers_reply(each, issue) for each in issue.comments):
        return "a maintainer has already replied"
    return None if context.may_post else "the hourly cap on comments is reached"


def _is_maintainers_reply(comment: Comment, issue: Issue) -> bool:
    return (
        comment.author_association in MAINTAINER_ASSOCIATIONS
        and comment.author != issue.author
        and not (comment.author_is_bot or is_marked(comment.body))
    )


def _ask_once(
    content: Content, issue: Issue, comment: Comment | None, memory: Memory, *, may_speak: bool
) -> tuple[Content, tuple[str, ...]]:
    """Return the content less a request that may not be made, and the requests made once it is said."""
    request = content.request
    place = issue.comments.index(comment) + 1 if comment else 0
    request, asked = settle(
        request,
        memory.asked,
        answered=bool(request and comment and is_answer(request, issue, content.report, place)),
        # An edit notifies nobody, so a request belongs in the first post only.
        may_ask=may_speak and comment is None,
    )
    return replace(content, request=request), asked


def _wanted_labels(
    issue: Issue, content: Content, settings: RepositorySettings, context: Context
) -> list[CreateLabel]:
    wanted: list[CreateLabel] = []
    existing, habits, applied = context.repository_labels, context.habits, context.memory.labels
    if cause := content.cause:
        if cause.category_sure and (name := label_for_category(cause, existing, habits, settings, applied)):
            wanted.append(CreateLabel(name, *CATEGORY_LABELS[cause.category]))
        wanted += [CreateLabel(name, *SIGNATURE_LABEL) for name in cause.labels]
    if content.request and settings.needs_info_label:
        wanted.append(CreateLabel(settings.needs_info_label, *NEEDS_INFO_LABEL))
    mentions = find_mentions(existing, issue, content.report) if settings.fact_labels else {}
    own = team_labels(mentions, context.learned_labels, habits, settings, applied)
    # These are the repository's own, so they are never created.
    if own and existing:
        known = set(map(str.lower, existing))
        own = [name for name in own if name.lower() in known]
    return wanted + [CreateLabel(name, *SIGNATURE_LABEL) for name in own]
