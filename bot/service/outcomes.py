"""Recording what came of a triage, for the dashboard and the metrics."""

import hashlib
import time
from typing import Any

from sqlalchemy import Connection, select, update

from bot.issue import Issue, is_marked
from bot.service.db.database import put
from bot.service.db.state import count, observe_latency
from bot.service.db.tables import hits, issues, repositories
from bot.service.enrolment import forget_texts, of_issue
from bot.service.index import note_state
from bot.service.queue.kind import Run
from bot.service.queue.leases import Lease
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
    if outcome.status != "skipped":
        values |= _findings(outcome) | {"sources": _sources(issue)}
    else:
        if before.outcome not in ("commented", "labelled"):  # closing an issue does not undo what was done
            values |= {
                "outcome": "skipped",
                "reason": _stored(outcome.reason),
                "preview": None,
                "labels": None,
            }
        # It is not diagnosed again, so its error goes as soon as any text that may have held it changes.
        if before.sources is None or not {*before.sources} <= {*_sources(issue)}:
            values |= {"error_key": None, "error_line": None, "sources": _sources(issue)}
            is_stale = not issue.is_pull_request
    if outcome.comment_id and outcome.comment_id != before.comment_id:
        due_at = next_poll_at(now, run.settings)
        values |= {"comment_id": outcome.comment_id, "commented_at": now, "reactions_due_at": due_at}
    put(connection, issues, **key, **values)
    _save_hits(connection, lease, outcome)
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


def _findings(outcome: Outcome) -> dict[str, Any]:
    plan, cause = outcome.plan, outcome.report.best.diagnosis.cause
    comment, labels = (plan.comment, plan.labels) if plan else (None, ())
    if outcome.status == "dry-run" and plan and plan.actions:
        name = "dry-run"
    elif outcome.wrong:
        name = "withdrawn"
    else:
        name = "commented" if comment else "labelled" if labels else "silent"
    values = {
        "outcome": name,
        "reason": _stored(outcome.reason),
        "signature": outcome.signature,
        "labels": list(labels),
        "preview": comment.replace("\0", "") if comment and name == "dry-run" else None,
        "error_key": None,
        "error_line": None,
    }
    if cause and cause.signature is None and cause.confidence >= _UNMATCHED_CONFIDENCE:
        key = error_key(cause)
        if key.specific:
            values |= {"error_key": printable(key.text), "error_line": _stored(cause.text)}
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


def _stored(text: str) -> str:
    return printable(redact(text))[:300]
