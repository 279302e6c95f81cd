"""The signs from which the model judges whether a run failed, and whether a line is its cause.

Stored models know each sign by its place, so a new one goes at the end, where an older model passes over it.
"""

from math import exp, log1p

from classifiers.logs.prose import mentions_failure, quotes_an_error
from classifiers.ranking.candidates import Candidate
from classifiers.ranking.choosing import Cause
from classifiers.ranking.rulebook import Mark
from classifiers.ranking.scoring import IN_SENTENCE
from classifiers.ranking.shortlist import Shortlist
from classifiers.ranking.timeline import NEVER
from classifiers.ranking.topic import IN_TITLE

_SCORE_UNIT = 4.0
_STRONG_SCORE = 4.0
_CLOSING_LINES = 8


def failure_signs(listed: Shortlist, cause: Cause) -> list[float]:
    """In a paste, an error is there because someone is reporting it. In a whole log, its place matters."""
    timeline, best = listed.timeline, cause.winner
    end = timeline.end_of_work(best.span)
    failed, passed = (timeline.previous(mark, end + 1) for mark in (Mark.TOOL_FAILED, Mark.TOOL_PASSED))
    last_step = timeline.previous(Mark.STEP_STARTED, end + 1)
    closing = [
        each
        for each in listed.candidates
        if max(passed, last_step, end - _CLOSING_LINES) < each.number <= end
    ]
    signs = [
        1.0,
        _squashed(best.score),
        _squashed(best.rule_score),
        _signature_strength(cause),
        float(failed > passed),
        float(failed > max(passed, last_step)),
        _nearness(failed, end),
        _nearness(passed, end),
        _nearness(best.number, end),
        _remoteness(best.number, end),
        _remoteness(failed, end),
        float(best.number > max(passed, last_step)),
        log1p(sum(each.score > _STRONG_SCORE for each in listed.candidates)) / 2,
        log1p(len(timeline.marks[Mark.TOOL_FAILED])) / 2,
        _squashed(max((each.score for each in closing), default=0.0)),
        _squashed(max((each.rule_score for each in closing), default=0.0)),
        float(best.role == "cascade"),
        _form(best),
        float(best.has("warning") and not cause.priority),
        max((_form(each) for each in closing if each.rule_score > 1), default=0.0),
        float(end - failed <= _CLOSING_LINES * 4 and failed > max(passed, last_step)),
        float(passed > max(failed, best.number)),
        float(last_step > 0),
        float(last_step > 0) * _remoteness(max(failed, best.number), end),
        float(0 < last_step < failed),
    ]
    later = [
        float(listed.has_prose),
        _spoken(cause),
        float(mentions_failure(listed.title)),
        float(bool(listed.title)),
        _titled(best),
        float(_spoken(cause) and quotes_an_error(best.text)),
        float(best.has("symptom")),
    ]
    return signs + [sign * listed.is_paste for sign in signs] + later


def cause_signs(listed: Shortlist, cause: Cause, rank: int, failure_chance: float) -> list[float]:
    candidate = cause.winner
    # Lines that gave way to the first cause by rule are not its rivals.
    rivals = [each for each in listed.candidates if rank or each.score <= candidate.score]
    best = max(each.score for each in rivals)
    shares = [(each, exp((each.score - best) / 2)) for each in rivals]
    total = sum(share for _, share in shares)
    rival = max((each.score for each, _ in shares if not _related(each, candidate)), default=-NEVER)
    signs = [
        1.0,
        _squashed(candidate.score),
        _squashed(candidate.rule_score),
        max(-1.5, min(1.5, (candidate.score - rival) / _SCORE_UNIT)),
        sum(share for each, share in shares if _related(each, candidate)) / total,
        exp((candidate.score - best) / 2) / total,
        _signature_strength(cause),
        _form(candidate),
        _spoken(cause),
        float(candidate.role == "cause"),
        float(rank > 0),
        (rank > 0) * _signature_strength(cause),
        failure_chance,
        log1p(listed.timeline.logged_lines) / 8,
    ]
    return signs + [sign * listed.is_paste for sign in signs] + [_titled(candidate)]


def _titled(candidate: Candidate) -> float:
    return candidate.evidence.get(IN_TITLE, 0.0) / _SCORE_UNIT


def _related(one: Candidate, other: Candidate) -> bool:
    return one.diagnostic == other.diagnostic or one.text == other.text


def _squashed(score: float) -> float:
    return max(-1.0, min(3.0, score / _SCORE_UNIT))


def _signature_strength(cause: Cause) -> float:
    return min(cause.priority, 70) / 50


def _form(candidate: Candidate) -> float:
    """How plainly the line has the form of a tool's error."""
    return (
        max((rule.weight for rule in candidate.rules if "form" in rule.properties), default=0) / _SCORE_UNIT
    )


def _spoken(cause: Cause) -> float:
    """A person may name an error without having met it."""
    return float(IN_SENTENCE in cause.winner.evidence and not cause.priority and _form(cause.winner) < 1)


def _remoteness(number: int, end: int) -> float:
    """A run that failed seldom goes on for thousands of lines."""
    return log1p(max(0, end - number) / 100) / 2 if number else 0.0


def _nearness(number: int, end: int) -> float:
    return 1 / (1 + max(0, end - number) / 15) if number else 0.0
