"""From ranked candidates to distinct causes, each on the line that states it."""

import re
from typing import NamedTuple

from classifiers.ranking.candidates import CATCH_ALL_PRIORITY, Candidate
from classifiers.ranking.scoring import IN_PASSED_RUN, IN_SCRIPT, IN_SENTENCE
from classifiers.ranking.topic import BACKGROUND, ILLUSTRATION, IN_TITLE, LEFT_BEHIND, TITLED
from classifiers.signatures.matching import Match

_VARYING = re.compile(r"\d+")
# How far apart the lines of one failure can be: side by side, or in one tool's report.
_ADJACENT_LINES, _REPORT_LINES = 6, 40
# A line that scores this much less than the best is not a better statement of the same failure.
_MAX_SCORE_GAP = 4.0
_REAL_CAUSE_SCORE, _PLAIN_CAUSE_SCORE = 3.0, 4.0
# Below this, the rules found no more than a faint error word in a line.
FAINT_SCORE = 2.0
_ASIDES = frozenset((BACKGROUND, ILLUSTRATION, IN_PASSED_RUN, IN_SENTENCE, LEFT_BEHIND))


class Cause(NamedTuple):
    # The line that won the ranking, and the line of the same failure that is reported.
    winner: Candidate
    stated: Candidate
    # The signature of the failure, which may have matched another of its lines.
    match: Match | None

    @property
    def priority(self) -> int:
        """Of the signature, and at least 1. It is 0 if no signature names the cause."""
        return (
            max(1, self.match.signature.priority)
            if self.match and self.match.signature.role == "cause"
            else 0
        )


def distinct_causes(ranked: list[Candidate], count: int) -> list[Cause]:
    """Take one line of each failure, then other lines if that gives too few."""
    chosen: list[Cause] = []
    for winner in _in_order_of_claim(ranked):
        if len(chosen) == count:
            break
        if not any(same_cause(winner, each) for each in chosen):
            cause = _cause_of(winner, ranked)
            if not any(same_cause(cause.stated, each) for each in chosen):
                chosen.append(cause)
    taken = [each.stated for each in chosen]
    return (
        chosen
        + [Cause(each, each, each.match) for each in ranked if each not in taken][: count - len(chosen)]
    )


def same_cause(candidate: Candidate, cause: Cause) -> bool:
    if candidate.cause_match and cause.match and candidate.cause_match.signature is cause.match.signature:
        return True
    return any(
        candidate.diagnostic == each.diagnostic
        or _VARYING.sub("", candidate.text) == _VARYING.sub("", each.text)
        for each in (cause.winner, cause.stated)
    )


def is_own(match: Match | None) -> bool:
    """Whether a repository's own signature names a cause."""
    return match is not None and match.signature.role == "cause" and not match.signature.builtin


def _in_order_of_claim(ranked: list[Candidate]) -> list[Candidate]:
    first = [each for each in ranked if is_own(each.match) and IN_SCRIPT not in each.evidence]
    if not first and ranked:
        first = [each for each in ranked if _displaces(each, ranked[0])][:1]
    return first + [each for each in ranked if each not in first]


def _displaces(rival: Candidate, best: Candidate) -> bool:
    """A summary, a bare crash or timeout, a sentence and a log shown in passing give way to a real cause."""
    if rival.has("symptom") and best.rule_score < FAINT_SCORE and not (best.match or best.is_cascade):
        # A crash follows from an error above it, but not from a line that states none.
        return rival.span is best.span and not best.has("symptom") and IN_SCRIPT not in rival.evidence
    if rival.role != "cause" or rival.rule_score < _REAL_CAUSE_SCORE:
        return False
    if best.is_cascade:
        return True
    if not _ASIDES.isdisjoint(rival.evidence):
        return False
    if not _ASIDES.isdisjoint(best.evidence):
        return rival.rule_score >= _PLAIN_CAUSE_SCORE and (
            IN_TITLE in rival.evidence or IN_TITLE not in best.evidence
        )
    if best.span.start == best.span.end and IN_TITLE in best.evidence:
        # A summary of the issue repeats the error that its log shows.
        return IN_TITLE in rival.evidence and rival.span.start < rival.span.end
    close = rival.span is best.span and abs(rival.number - best.number) <= _REPORT_LINES
    if TITLED.isdisjoint(best.evidence) and not TITLED.isdisjoint(rival.evidence):
        if rival.has("from-tests") and best.has("from-tests"):
            return True
        # Close by, a specific signature knows the reason for the error that the title quotes.
        if IN_TITLE in rival.evidence and (not close or best.priority <= CATCH_ALL_PRIORITY):
            return True
    return (
        best.has("symptom") and close and not rival.has("symptom") and rival.rule_score >= _PLAIN_CAUSE_SCORE
    )


def _cause_of(winner: Candidate, ranked: list[Candidate]) -> Cause:
    if is_own(winner.match):
        return Cause(winner, winner, winner.match)
    near = [
        each
        for each in ranked
        if each.span is winner.span and abs(each.number - winner.number) <= _REPORT_LINES
    ]
    stated = _first_of_its_kind(winner, near)
    while stated.sequel and not stated.sequel.is_cascade and IN_TITLE not in winner.evidence:
        stated = stated.sequel
    known = max(
        (stated, *(each for each in ranked if _knows(each, stated, winner))), key=lambda each: each.priority
    )
    is_better = known.priority > CATCH_ALL_PRIORITY and not known.has("note", "symptom")
    if is_better or stated.role != "cause":
        stated = known
    if stated.cause_match and stated.summarises:
        stated = next((each for each in near if _is_detail_of(stated, each)), stated)
    stated = _failed_assertion(stated, near)
    if stated.priority <= CATCH_ALL_PRIORITY:
        stated = next((each for each in near if each.header is stated and each.rule_score > 0), stated)
    return Cause(winner, stated, known.cause_match or (known.match if known.role != "cause" else None))


def _is_detail_of(summary: Candidate, other: Candidate) -> bool:
    """A signature may know a failure by a line such as `npm error code EACCES`, which tells a reader little."""
    telling = other.role == "cause" and not other.summarises and other.rule_score >= _REAL_CAUSE_SCORE
    rival = other.cause_match and summary.match and other.cause_match.signature is not summary.match.signature
    return (
        telling
        and abs(other.number - summary.number) <= _ADJACENT_LINES
        and not (rival and other.priority > summary.priority)
    )


def _first_of_its_kind(best: Candidate, near: list[Candidate]) -> Candidate:
    """A compiler's later errors are mostly the aftermath of its first, and a signature's are repeats."""
    if not TITLED.isdisjoint(best.evidence):
        return best
    if best.cause_match and best.priority > CATCH_ALL_PRIORITY:
        signature = best.cause_match.signature
        same = (each for each in near if each.cause_match and each.cause_match.signature is signature)
        alike = [each for each in same if each.rule_score > best.rule_score - 1]
    else:
        alike = [each for each in near if best.from_compiler and each.from_compiler and each.rule_score > 0]
    return min(alike, key=lambda each: each.number, default=best)


def _knows(other: Candidate, stated: Candidate, winner: Candidate) -> bool:
    """Whether the signature on another line speaks of the same failure as `stated`."""
    if not other.cause_match or (other.has("symptom") and other.priority <= CATCH_ALL_PRIORITY):
        return False
    adjacent = other.span is stated.span and abs(other.number - stated.number) <= _ADJACENT_LINES
    plausible = adjacent and not stated.cause_match and winner.score - other.score <= _MAX_SCORE_GAP
    return plausible or other.diagnostic == stated.diagnostic


def _failed_assertion(stated: Candidate, near: list[Candidate]) -> Candidate:
    """A test's name says that it failed. The nearest assertion or exception in its report says why."""
    if stated.has("names-test") and not stated.has("explains-test"):
        way = -1 if stated.has("test-end") else 1
        for other in sorted(near, key=lambda each: way * each.number):
            in_report = way * (other.number - stated.number) > 0
            if in_report and other.role == "cause" and not other.has("source-code", "stack-frame"):
                if other.has("explains-test"):
                    return other
                if other.has("names-test"):
                    break
    return stated
