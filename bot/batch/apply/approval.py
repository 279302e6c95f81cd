"""The plan for a reviewed row: what the reviewer approved, less whatever the bot's own rules forbid now."""

from dataclasses import replace

from bot.batch.apply.review import Approved
from bot.evidence.report import Report
from bot.issue import Issue
from bot.planning.actions import Action, AddLabels, CreateLabel, Plan, PostComment, RemoveLabel
from bot.planning.labels import CATEGORY_LABELS, NEEDS_INFO_LABEL, SIGNATURE_LABEL, change_labels
from bot.planning.marker import mark, our_comments
from bot.planning.plan import Context, plan, silence_reason
from bot.repository.settings import RepositorySettings


def approved_plan(
    approved: Approved,
    issue: Issue,
    report: Report,
    settings: RepositorySettings,
    context: Context,
    *,
    enrolled: bool,
) -> Plan:
    """It only ever adds. Its reason names what was approved and is nevertheless left out."""
    context = (
        replace(context, memory=replace(context.memory, labels_only=False)) if approved.comment else context
    )
    # What the service would do by itself, and so would go on to do once the issue is enrolled.
    own = plan(issue, report, settings, replace(context, memory=replace(context.memory, labels_only=False)))
    has_comment = bool(our_comments(issue, context.login))
    silence = "it has our comment already" if has_comment else silence_reason(issue, None, settings, context)
    text = None if silence else approved.comment
    notes = [f"no comment, because {silence}"] if approved.comment and silence else []

    # Without its question, the label would tell the reporter nothing.
    unasked = "" if text or has_comment else (settings.needs_info_label or "").lower()
    names = [name for name in approved.labels if name.lower() != unasked]
    actions, refused = _label_actions(names, issue, own, settings, context)
    notes += refused

    # The service takes off a remembered label that it does not want, and never adds one that is absent.
    added = {name.lower() for each in actions if isinstance(each, AddLabels) for name in each.names}
    present = set(map(str.lower, issue.labels))
    declined = {name.lower() for name in own.labels} - present - {name.lower() for name in approved.labels}
    remembered = [name for name in own.labels if name.lower() in added | declined]
    changes = {name: context.memory.changes(name) + 1 for name in added}
    memory = replace(
        context.memory.with_labels((*context.memory.labels, *remembered), changes),
        commented=context.memory.commented or bool(text),
        asked=own.memory.asked if text else context.memory.asked,
        labels_only=not (text or has_comment) and (context.memory.labels_only or not enrolled),
    )
    if text:
        # Other words than the service's own are marked as a person's edit, which it never overwrites.
        is_own = text.split() == (own.comment or "").split()
        actions.append(PostComment(mark(text, memory) if is_own else mark("", memory) + text))
    return Plan("; ".join(notes), text, tuple(names), tuple(actions), memory)


def _label_actions(
    names: list[str], issue: Issue, own: Plan, settings: RepositorySettings, context: Context
) -> tuple[list[Action], list[str]]:
    """Return the actions, and a note on each label that they leave out."""
    if names and (context.memory.muted or not settings.label):
        return [], ["no labels, because they are turned off here"]
    existing = set(map(str.lower, (*context.repository_labels, *issue.labels)))
    creatable = _creatable_labels(own, settings) if settings.create_labels else {}
    usable = [name for name in names if name.lower() in existing or name.lower() in creatable]
    changes = change_labels(
        [creatable.get(name.lower(), CreateLabel(name, *SIGNATURE_LABEL)) for name in usable],
        issue,
        login=context.login,
        memory=context.memory,
        existing=context.repository_labels,
        may_create=settings.create_labels,
        barred=context.barred_labels,
    )
    kept = set(map(str.lower, changes.labels))
    barred = set(map(str.lower, context.barred_labels))
    notes = []
    for name in names:
        if name.lower() not in kept:
            why = "a person took it off" if name in usable else "the repository lacks it"
            notes.append(f"not {name!r}, because {'it cannot be added' if name.lower() in barred else why}")
    return [each for each in changes.actions if not isinstance(each, RemoveLabel)], notes


def _creatable_labels(own: Plan, settings: RepositorySettings) -> dict[str, CreateLabel]:
    """Only labels that the bot itself uses here are created, so that a slip in a review creates none."""
    labels = [each for each in own.actions if isinstance(each, CreateLabel)]
    for category, appearance in CATEGORY_LABELS.items():
        if name := settings.labels.get(category, category):
            labels.append(CreateLabel(name, *appearance))
    if settings.needs_info_label:
        labels.append(CreateLabel(settings.needs_info_label, *NEEDS_INFO_LABEL))
    return {label.name.lower(): label for label in labels}
