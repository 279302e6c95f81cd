"""Recording what came of a triage, for the pages and the metrics."""

import hashlib
import time
from typing import Any

from sqlalchemy import Connection, Row, select, update

from bot.display.failure import describe_failure
from bot.history.related.entry import identity_of
from bot.issue import Comment, Issue, is_marked
from bot.planning.actions import EditComment, Plan
from bot.planning.comment import ANSWERED, WITHDRAWN
from bot.planning.marker import text_of
from bot.planning.quotes import without_stale_quotes
from bot.service.db.database import put, storable
from bot.service.db.state import count, observe_latency
from bot.service.db.tables import hits, issues, repositories
from bot.service.enrolment import NO_DIAGNOSIS, forget_texts, of_issue
from bot.service.index import note_state
from bot.service.muting import note_advice, note_dismissal
from bot.service.queue.kind import Run
from bot.service.queue.leases import Lease
from bot.service.ready_drafts import stored_answer
from bot.service.review.comments import settle_draft
from bot.service.review.drafts import Draft
from bot.service.review.trust import distrust
from bot.settings import ServiceSettings
from bot.triage.job import Outcome
from classifiers.identity import error_key
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact

POLL_DAYS = 30
# A less certain line is too often noise to be worth a signature.
_UNMATCHED_CONFIDENCE = 0.5


def save_outcome(connection: Connection, run: Run, outcome: Outcome) -> bool:
    """Returns whether the issue's entry in the index is missing or out of date."""
    lease, now = run.lease, time.time()
    key = {"repository_id": lease.repository_id, "number": lease.number}
    if not lease.payload.recheck or outcome.status in ("applied", "gone"):
        count(connection, "issues", outcome.status)
    if not lease.payload.recheck:
        observe_latency(connection, now - lease.created_at)
    before = connection.execute(select(issues).filter_by(**key)).first()
    issue = outcome.issue
    if issue is None:
        # The texts go now. The record stays until it expires, in case the issue is only hidden.
        forget_texts(connection, lease.repository_id, lease.number)
        gone = {"outcome": "gone", "reason": outcome.reason, "reactions_due_at": None}
        put(connection, issues, **key, **gone, checked_at=now)
        return False
    is_stale = not _follow(connection, lease, issue) and not issue.is_pull_request
    if before is None or (outcome.status == "skipped" and not (before.enrolled or outcome.commands)):
        follow_title(connection, lease, issue)
        return is_stale  # a stranger's command, on an issue that we leave alone
    values: dict[str, Any] = {"checked_at": now, "title": _stored(issue.title), "url": _stored(issue.url)}
    # Taking a quote back from a closed issue is a write, and still no diagnosis.
    was_diagnosed = outcome.status != "skipped" and bool(outcome.report.diagnosed)
    comment, skipped = _our_comment(outcome, issue), None if was_diagnosed else outcome.reason
    is_posted = bool(comment and outcome.comment_id)
    draft = settle_draft(connection, lease, is_posted=is_posted, skipped=skipped)
    if was_diagnosed:
        values |= (
            _findings(outcome) | _verdict(outcome, comment, before, draft) | {"sources": _sources(issue)}
        )
    else:
        values |= _verdict_when_skipped(outcome, before)
        # It is not diagnosed again, so its error goes as soon as any text that may have held it changes.
        if before.sources is None or not {*before.sources} <= {*_sources(issue)}:
            values |= NO_DIAGNOSIS | {"sources": _sources(issue)}
            is_stale = not issue.is_pull_request
    if comment:
        values["preview"] = comment
    values["answer"] = stored_answer(issue) if values.get("error_key", before.error_key) else None
    if outcome.comment_id and outcome.comment_id != before.comment_id:
        due_at = next_poll_at(now, run.settings)
        values |= {"comment_id": outcome.comment_id, "commented_at": now, "reactions_due_at": due_at}
    put(connection, issues, **key, **values)
    _save_hits(connection, lease, outcome)
    _save_fate(connection, lease, outcome, issue, had_comment=bool(before.comment_id))
    return is_stale


def follow_title(connection: Connection, lease: Lease, issue: Issue) -> None:
    """Replace the stored title, if there is one."""
    titled = of_issue(issues, lease.repository_id, lease.number) & (issues.c.title != "")
    connection.execute(update(issues).where(titled).values(title=_stored(issue.title)))


def save_thumbs(connection: Connection, lease: Lease, signature: str | None, up: int, down: int) -> None:
    hit = of_issue(hits, lease.repository_id, lease.number) & (hits.c.signature == signature)
    connection.execute(update(hits).where(hit).values(thumbs_up=up, thumbs_down=down))


def next_poll_at(commented_at: float, settings: ServiceSettings) -> float | None:
    """Each wait is as long as the comment is old, which makes about a dozen polls in all."""
    now = time.time()
    age = now - commented_at
    return now + max(age, settings.catch_up_seconds) if age < POLL_DAYS * 86400 else None


def _follow(connection: Connection, lease: Lease, issue: Issue) -> bool:
    """Take up the repository's current name and the issue's state, and return whether it is indexed."""
    if issue.repository != lease.repository:
        connection.execute(
            update(repositories).filter_by(id=lease.repository_id).values(name=issue.repository)
        )
    updated_at = issue.updated_at.timestamp() if issue.updated_at else 0
    return note_state(connection, lease.repository_id, lease.number, issue.state, updated_at)


def _sources(issue: Issue) -> list[str]:
    texts = (issue.title, issue.body, *(each.body for each in issue.comments if not is_marked(each.body)))
    return [hashlib.blake2s(text.encode(errors="replace"), digest_size=6).hexdigest() for text in texts]


def _verdict(outcome: Outcome, comment: str | None, before: Row[Any], draft: Draft | None) -> dict[str, Any]:
    """Name the issue's state as it stands on GitHub. The reason for a comment outlasts what comes after it."""
    plan, reason = outcome.plan or Plan(""), _stored(outcome.reason)
    labels = list(plan.labels)
    values = {"reason": reason, "later": "", "labels": labels}
    has_spoken = before.comment_id and before.outcome in ("commented", "withdrawn", "deleted")
    if has_spoken and not plan.comment and reason != before.reason:
        values |= {"reason": before.reason, "later": reason}
    if outcome.status == "dry-run" and plan.actions:
        name = "dry-run"
    elif outcome.wrong or comment == WITHDRAWN:
        name = "withdrawn"
    elif outcome.comment_id and comment:
        name = "commented"
    elif has_spoken:
        name = "deleted"
    elif draft and draft.state in ("waiting", "approved", "rejected"):
        name = "rejected" if draft.state == "rejected" else "held"
    else:
        name = "labelled" if labels else "silent"
    return values | {"outcome": name}


def _verdict_when_skipped(outcome: Outcome, before: Row[Any]) -> dict[str, Any]:
    """Closing an issue undoes neither what was done nor why."""
    reason = _stored(outcome.reason)
    if before.outcome in (None, "skipped", "gone"):
        return {"outcome": "skipped", "reason": reason, "later": ""}
    if before.outcome == "held":
        return {"outcome": "labelled" if before.labels else "silent", "reason": f"the draft lapsed: {reason}"}
    return {"later": reason}


def _our_comment(outcome: Outcome, issue: Issue) -> str | None:
    """Its text after this run's writes. In a dry run, the text that it would have."""
    plan = outcome.plan or Plan("")
    if outcome.comment_id is None or (outcome.status == "dry-run" and plan.comment):
        return plan.comment and storable(plan.comment)
    bodies = {each.id: each.body for each in issue.comments}
    bodies |= {each.comment_id: each.body for each in outcome.applied if isinstance(each, EditComment)}
    text = text_of(Comment(0, "", bodies.get(outcome.comment_id, plan.comment or "")))
    return storable(text if text == plan.comment else redact(without_stale_quotes(text, issue)))


def _findings(outcome: Outcome) -> dict[str, Any]:
    cause, identity = outcome.report.best.diagnosis.cause, identity_of(outcome.report.best)
    values = NO_DIAGNOSIS | {
        "signature": outcome.signature,
        "failure": describe_failure(outcome.report, (outcome.plan or Plan("")).ownership),
        "error_line": cause and _stored(cause.text),
        "identity": identity.to_json() if identity and identity.key else None,
    }
    if cause and cause.signature is None and cause.confidence >= _UNMATCHED_CONFIDENCE:
        key = error_key(cause)
        if key.specific:
            values |= {"error_key": printable(key.text)}
    return values


def _save_hits(connection: Connection, lease: Lease, outcome: Outcome) -> None:
    def save(signature: str, **values: object) -> None:
        defined_in = "" if signature in builtin_catalogue().signatures else lease.repository
        key = {"repository_id": lease.repository_id, "number": lease.number, "signature": signature}
        put(connection, hits, **key, defined_in=defined_in, **values)

    for signature in {name for each in outcome.report.diagnosed for name in each.diagnosis.shadow_signatures}:
        save(signature, shadow=True)
    if outcome.signature:
        save(outcome.signature, shadow=False, labels_removed=len(outcome.rejected_labels))
    if outcome.comment_id:
        save_thumbs(connection, lease, outcome.signature, outcome.thumbs_up, outcome.thumbs_down)
    for signature in outcome.wrong_signatures:
        save(signature, wrong=1)
    if "wrong" in outcome.commands:
        distrust(connection, lease.repository_id, outcome.signature)


def _save_fate(
    connection: Connection, lease: Lease, outcome: Outcome, issue: Issue, had_comment: bool
) -> None:
    """Note whose advice our comment gives, and whether a maintainer has deleted or hidden it."""
    plan, key = outcome.plan, (lease.repository_id, lease.number)
    if plan is None or not (had_comment or outcome.comment_id or outcome.wrong_signatures):
        return
    is_deleted = had_comment and not outcome.comment_id and plan.memory.commented
    is_hidden = any(each.id == outcome.comment_id and each.hidden for each in issue.comments)
    note_dismissal(connection, *key, is_deleted or is_hidden)
    # A comment that we withdrew or deleted ourselves, as any reporter can bring about, gives no advice.
    if not plan.memory.commented or _our_comment(outcome, issue) in (WITHDRAWN, ANSWERED):
        note_advice(connection, *key, None)
    elif plan.comment and outcome.comment_id and outcome.status != "dry-run":
        note_advice(connection, *key, outcome.signature if plan.fix else None)


def _stored(text: str) -> str:
    return printable(redact(text))[:300]
