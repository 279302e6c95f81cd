"""How people took our work on an issue, for each signature's record on the dashboard."""

from dataclasses import replace

from bot.evidence.report import Report
from bot.issue import Comment, Issue
from bot.planning.actions import AddLabels
from bot.repository.settings import RepositorySettings
from bot.triage.job import Outcome
from bot.triage.store import Record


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


def with_standing(outcome: Outcome, record: Record, comment: Comment | None) -> Outcome:
    added = (name for each in outcome.applied if isinstance(each, AddLabels) for name in each.names)
    present = {name.lower() for name in (*(outcome.issue or Issue()).labels, *added)}
    return replace(
        outcome,
        enrolled=record.enrolled,
        comment_id=comment.id if comment else None,
        signature=record.signature,
        thumbs_up=comment.thumbs_up if comment else 0,
        thumbs_down=comment.thumbs_down if comment else 0,
        rejected_labels=tuple(name for name in record.memory.labels if name.lower() not in present),
        wrong=record.memory.muted,
        wrong_signatures=record.wrong_signatures,
    )
