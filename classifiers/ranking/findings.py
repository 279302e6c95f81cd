"""Wording a cause as a finding."""

from dataclasses import dataclass

from classifiers.diagnosis import Category, Finding
from classifiers.ranking.choosing import Cause
from classifiers.ranking.context import context, quote
from classifiers.ranking.shortlist import Shortlist
from classifiers.signatures.fixes import resolve_fix
from classifiers.signatures.signature import PRIORITIES


@dataclass(frozen=True, slots=True)
class Verdict:
    """What is believed of one cause."""

    cause: Cause
    category: Category
    category_sure: bool
    confidence: float
    claimed: bool


def word_finding(verdict: Verdict, listed: Shortlist) -> Finding:
    _, candidate, match = verdict.cause
    number = candidate.number
    signature = match.signature if match else None
    fix = resolve_fix(match, listed.matches.searcher) if match else None
    return Finding(
        line=number,
        text=quote(listed.lines, number),
        category=verdict.category,
        category_sure=verdict.category_sure,
        confidence=verdict.confidence,
        signature=signature.id if signature else None,
        fix=fix.markdown if fix else None,
        title=signature.title if signature else None,
        links=signature.links if signature else (),
        labels=signature.labels if signature else (),
        context=context(listed.lines, candidate.span, number, candidate.diagnostic),
        deciding_facts=fix.deciding_facts if fix else (),
        cascade=candidate.is_cascade,
        runner_up=not verdict.claimed,
        captures=fix.captures if fix else {},
        advice=fix.advice if fix else (),
        builtin=signature.builtin if signature else False,
        broad=bool(signature and signature.priority <= PRIORITIES["broad"]),
        issue=signature.issue if signature else None,
    )
