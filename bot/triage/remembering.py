"""Working out what we did to an issue earlier, from the store's record and from the issue itself."""

from dataclasses import replace

from bot.evidence.report import Report
from bot.issue import MAINTAINER_ASSOCIATIONS, Issue, Memory
from bot.planning.marker import our_comments, recall, text_of
from bot.repository.settings import RepositorySettings
from bot.triage.commands import Commands
from bot.triage.store import Record


def reconcile(stored: Record | None, issue: Issue, login: str, commands: Commands) -> Record:
    """Return the record with the fate of unanswered writes settled, and the commands' effects on it."""
    record = stored or Record()
    memory = recall(issue, login, None if record.memory == Memory() else record.memory)
    memory = _settle_labels(memory, record, issue, login)
    deleted = (stored is None or record.posting) and _maintainer_deleted_a_comment(issue, login)
    retried = any(each.verb == "retry" for each in (*commands.ran, *commands.to_run))
    return replace(
        record,
        enrolled=record.enrolled or retried or any(map(text_of, our_comments(issue, login))),
        memory=replace(memory, commented=memory.commented or deleted, muted=commands.muted(memory.muted)),
        adding_labels=(),
        removing_labels=(),
        events_before=0,
        handled_commands=(
            *record.handled_commands,
            *(each.comment_id for each in (*commands.ran, *commands.ignored)),
        ),
    )


def signature_of(report: Report, settings: RepositorySettings, otherwise: str | None = None) -> str | None:
    """Return the signature of the cause that a plan acts on, or `otherwise` if there is no such cause."""
    cause = report.best.diagnosis.cause
    believed = cause and not cause.cascade and cause.confidence >= settings.min_confidence
    return cause.signature if cause and believed else otherwise


def credit(record: Record, report: Report, settings: RepositorySettings, *, called_wrong: bool) -> Record:
    """Note the signature that reactions are about. `wrong` is about the one that its author saw."""
    found = signature_of(report, settings, record.signature)
    seen = record.signature or found
    blamed = (seen,) if seen and called_wrong and seen not in record.wrong_signatures else ()
    signature = seen if record.memory.muted else found
    return replace(record, signature=signature, wrong_signatures=record.wrong_signatures + blamed)


def _settle_labels(memory: Memory, record: Record, issue: Issue, login: str) -> Memory:
    """Count each label change that was noted and did arrive, though no answer said so."""
    for names, kind in ((record.adding_labels, "labeled"), (record.removing_labels, "unlabeled")):
        for name in names:
            if since := issue.label_events(name, record.events_before):
                arrived = (since[0].kind, since[0].actor.lower()) == (kind, login.lower())
            else:  # the list of events lags, or is withheld
                arrived = issue.has_label(name) == (kind == "labeled")
            if arrived:
                others = [each for each in memory.labels if each.lower() != name.lower()]
                count = max(memory.changes(name), record.memory.changes(name) + 1)
                memory = memory.with_labels([*others, name] if kind == "labeled" else others, {name: count})
    return memory


def _maintainer_deleted_a_comment(issue: Issue, login: str) -> bool:
    """GitHub does not say whose comment it was, so assume ours: silence costs less than a repost."""
    others = {login} if login.endswith("[bot]") else set()
    if issue.author_association not in MAINTAINER_ASSOCIATIONS:
        others.add(issue.author)
    return any(event.kind == "comment_deleted" and event.actor not in others for event in issue.events)
