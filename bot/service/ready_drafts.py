"""Drafted signatures for the failures that keep coming back in a repository, from what triage has stored."""

from typing import Any

from sqlalchemy import Connection, Row, select

from bot.history.answers import answering_comment
from bot.history.offers import Occurrence, Offer, offer_drafts
from bot.issue import Issue
from bot.service.db.database import storable
from bot.service.db.tables import issues, repositories
from classifiers.authoring.wording import as_advice
from classifiers.identity import Identity, group

_LATEST_ISSUES = 2_000
_MAX_OFFERS = 10


def stored_answer(issue: Issue) -> dict[str, str] | None:
    """It is worked out anew at each triage, so it follows an edit or a deletion of its comment."""
    comment = answering_comment(issue)
    return {"text": storable(as_advice(comment.body)), "url": comment.url} if comment else None


def ready_drafts(connection: Connection, repository_id: int) -> list[Offer]:
    """For failures of two or more issues that no signature matched. Those that were solved come first."""
    columns = issues.c
    rows = connection.execute(
        select(columns.number, columns.failure, columns.identity, columns.answer, columns.error_key)
        .where(columns.repository_id == repository_id, columns.failure.is_not(None))
        .order_by(columns.number.desc())
        .limit(_LATEST_ISSUES)
    ).all()[::-1]
    # An issue from before a signature was written has none, so the latest issue decides.
    groups = [
        places
        for places in group([row.identity and Identity.from_json(row.identity) for row in rows])
        if len(places) > 1 and rows[places[-1]].error_key
    ]
    occurrences, grouped = [_occurrence(row) for row in rows], {at for places in groups for at in places}
    name = connection.scalar(select(repositories.c.name).filter_by(id=repository_id)) or ""
    return offer_drafts(
        [[occurrences[at] for at in places] for places in groups],
        [each for at, each in enumerate(occurrences) if at not in grouped],
        group=name.rpartition("/")[2],
        limit=_MAX_OFFERS,
    )


def _occurrence(row: Row[*tuple[Any, ...]]) -> Occurrence:
    failure, answer = row.failure, row.answer or {}
    excerpt = "\n".join(text for number, text in failure["lines"] if number >= failure.get("line", 0))
    return Occurrence(row.number, excerpt, failure["category"], answer.get("text"), answer.get("url", ""))
