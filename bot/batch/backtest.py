"""Replaying a change of signatures over past issues."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.evidence.gather import Diagnoser, gather
from bot.evidence.report import reporter_posts
from bot.issue import Issue
from classifiers.authoring.near_misses import NearMisses
from classifiers.diagnosis import Finding
from classifiers.environment import read_facts
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.signature import Signature
from classifiers.text.lines import Lines
from classifiers.text.redaction import redact

Effect = Literal["gained", "taken", "lost", "kept", "outranked"]


@dataclass(frozen=True, slots=True)
class Change:
    signature: str
    effect: Effect
    number: int
    title: str
    line: str
    # The signature that the issue is taken from, or lost to.
    other: str | None = None


@dataclass(frozen=True, slots=True)
class Miss:
    """An issue that a signature does not match, though one of its lines comes close."""

    signature: str
    number: int
    title: str
    line: str
    reason: str


@dataclass
class Backtest:
    changed: list[str]
    issues: int = 0
    changes: list[Change] = field(default_factory=list)
    near_misses: list[Miss] = field(default_factory=list)
    before_seconds: float = 0.0
    after_seconds: float = 0.0


def backtest(issues: Iterable[Issue], before: Sequence[Signature], after: Sequence[Signature]) -> Backtest:
    """Shadow signatures are replayed as if active, since the point is to see what they would do."""
    old, new = ({each.id: each for each in signatures} for signatures in (before, after))
    result = Backtest(sorted(name for name in old | new if old.get(name) != new.get(name)))
    woken = [replace(each, status="active") if each.status == "shadow" else each for each in after]
    catalogues = builtin_catalogue().extended(before), builtin_catalogue().extended(woken)
    near = {
        each.id: NearMisses(each) for each in woken if each.id in result.changed and each.status == "active"
    }
    for issue in issues:
        result.issues += 1
        lines = Lines("\n".join(text for _, text in reporter_posts(issue)).encode(errors="replace"))
        facts = read_facts(lines)
        # Each goes first in turn, because the first pays for cleaning lines and compiling patterns.
        order = 1 if result.issues % 2 else -1
        (was, old_seconds), (now, new_seconds) = [
            _matched(each, lines, facts) for each in catalogues[::order]
        ][::order]
        result.before_seconds += old_seconds
        result.after_seconds += new_seconds
        result.near_misses += [
            Miss(name, issue.number, issue.title, redact(lines[miss.line]), miss.reason)
            for name, each in near.items()
            if name not in now and (miss := each.nearest(lines))
        ]
        if touched := (was.keys() | now.keys()) & set(result.changed):
            first, second = (gather(issue, Diagnoser(each)).best.diagnosis.cause for each in catalogues)
            result.changes += filter(
                None, (_change(name, issue, first, second, now) for name in sorted(touched))
            )
    return result


def _matched(catalogue: Catalogue, lines: Lines, facts: dict[str, str]) -> tuple[dict[str, str], float]:
    """Return each matching signature with a line that it matches, and the CPU time taken."""
    started = time.process_time()
    matches = catalogue.match(lines, facts)
    seconds = time.process_time() - started
    found = (*matches.by_line.values(), *(match for match, _ in matches.beaten))
    return {match.signature.id: lines[match.line] for match in found}, seconds


def _change(
    name: str, issue: Issue, first: Finding | None, second: Finding | None, matched: dict[str, str]
) -> Change | None:
    was, now = (cause.signature if cause else None for cause in (first, second))
    if second and now == name:
        effect: Effect = "kept" if was == name else "taken" if was else "gained"
        return Change(
            name, effect, issue.number, issue.title, second.text, was if effect == "taken" else None
        )
    if first and was == name:
        return Change(name, "lost", issue.number, issue.title, first.text, now)
    if name in matched:
        return Change(name, "outranked", issue.number, issue.title, redact(matched[name]), now)
    return None
