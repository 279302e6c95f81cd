"""Applying the model: the order of the candidates, whether the run failed, and how far to believe each cause."""

from classifiers.logs.prose import quotes_an_error
from classifiers.ranking.candidates import CATCH_ALL_PRIORITY, Candidate
from classifiers.ranking.categories import category_of, is_sure
from classifiers.ranking.choosing import FAINT_SCORE, Cause, distinct_causes, is_own, same_cause
from classifiers.ranking.features import Features, line_features
from classifiers.ranking.findings import Verdict
from classifiers.ranking.model import Model
from classifiers.ranking.rulebook import Mark
from classifiers.ranking.scoring import IN_PASSED_RUN, IN_SCRIPT
from classifiers.ranking.shortlist import Shortlist
from classifiers.ranking.signs import cause_signs, failure_signs
from classifiers.ranking.topic import ILLUSTRATION, is_proposal
from classifiers.signatures.matching import Match

MAX_CLAIMED = 3
# Above one half, because a false alarm costs more than silence. A whole log that passed often holds errors.
_PASTE_THRESHOLD, _WHOLE_LOG_THRESHOLD = 0.65, 0.8
# Below these, the best line and any further one are only runners-up.
MIN_CONFIDENCE, MIN_FURTHER_CONFIDENCE = 0.15, 0.5
_FURTHER_SCORE_GAP = 3.0
# The model has seen neither a repository's own signatures nor most built-in ones, so two cases are fixed.
OWN_SIGNATURE_CONFIDENCE = 0.95
_BARE_SIGNATURE_CONFIDENCE = 0.7
_BARE_LOG_LINES = 25
# Of an error in a title that no specific signature knows. It is often cut short or retyped.
_TITLE_CONFIDENCE = 0.5
# However plain an error is, a whole log may hold another that mattered more. The regression has no such limit.
_WHOLE_LOG_CEILING = 0.95


def judge(listed: Shortlist, model: Model, top: int | None) -> tuple[bool, list[Verdict]]:
    """Say whether the run failed and, if so, what is believed of the best candidates."""
    if listed.timeline.outcome == "passed" or not listed.candidates:
        return listed.timeline.outcome == "failed", []
    rescore(listed, model, line_features(listed))
    chosen = distinct_causes(listed.candidates, max(top or 0, MAX_CLAIMED))
    failure = failure_chance(listed, chosen[0], model)
    if not has_failed(listed, failure):
        return False, []
    claimed: list[Verdict] = []
    others: list[Verdict] = []
    ceiling = 1.0
    for rank, each in enumerate(chosen):
        confidence = model.cause_chance(cause_signs(listed, each, rank, failure))
        confidence *= 1 if listed.is_paste else _WHOLE_LOG_CEILING
        if rank == 0 or is_own(each.match):
            confidence = max(confidence, _assured(listed, each))
        confidence = ceiling = min(confidence, ceiling)
        if rank == 0:
            believed = confidence >= MIN_CONFIDENCE
        else:
            believed = rank < MAX_CLAIMED and _is_further_cause(listed, each, confidence, claimed)
        if believed or top:
            verdict = _verdict(each, model, confidence, believed)
            (claimed if believed else others).append(verdict)
    return True, (claimed + others)[:top]


def may_have_failed(listed: Shortlist) -> bool:
    """False where `failure_chance` is nil whichever candidate wins, as in most source code, so that none is ranked."""
    return listed.timeline.outcome == "failed" or not all(
        _is_faint(listed, each, each.match) for each in listed.candidates
    )


def _is_faint(listed: Shortlist, candidate: Candidate, match: Match | None) -> bool:
    """With no signature and no summary, a faint error word is no evidence, whatever the model makes of it."""
    return not (match or listed.timeline.marks[Mark.TOOL_FAILED]) and candidate.rule_score < FAINT_SCORE


def judge_title(listed: Shortlist, model: Model) -> Verdict | None:
    """Most titles describe a failure in their own words, so only a tool's unmistakable message counts."""
    for cause in distinct_causes(listed.candidates, 1):
        line = cause.stated
        if is_own(cause.match):
            return _verdict(cause, model, OWN_SIGNATURE_CONFIDENCE, True)
        known = cause.priority > CATCH_ALL_PRIORITY
        quoted = line.has("telling", "error-label") and quotes_an_error(line.text)
        if (known or quoted or line.has("exception", "compiler")) and not is_proposal(listed.title):
            confidence = _BARE_SIGNATURE_CONFIDENCE if known else _TITLE_CONFIDENCE
            return (
                None if line.is_cascade or line.has("symptom") else _verdict(cause, model, confidence, True)
            )
    return None


def _verdict(cause: Cause, model: Model, confidence: float, claimed: bool) -> Verdict:
    category = category_of(cause, model.categories)
    sure = not cause.stated.is_cascade and is_sure(category, cause.match.signature if cause.match else None)
    return Verdict(cause, category, sure, confidence, claimed)


def rescore(listed: Shortlist, model: Model, features: Features) -> None:
    corrections = model.corrections(features, len(listed.candidates))
    for candidate, correction in zip(listed.candidates, corrections.tolist(), strict=True):
        candidate.score = candidate.rule_score + correction
    listed.candidates.sort(key=lambda each: -each.score)


def failure_chance(listed: Shortlist, best: Cause, model: Model) -> float:
    only_shown = ILLUSTRATION in best.winner.evidence or IN_PASSED_RUN in best.winner.evidence
    if (only_shown or is_proposal(listed.title)) and not is_own(best.match):
        return 0.0
    if listed.timeline.outcome == "failed" or _assured(listed, best):
        return 1.0
    if _is_faint(listed, best.winner, best.match):
        return 0.0
    return model.failure_chance(failure_signs(listed, best))


def has_failed(listed: Shortlist, chance: float) -> bool:
    return chance >= (_PASTE_THRESHOLD if listed.is_paste else _WHOLE_LOG_THRESHOLD)


def _assured(listed: Shortlist, cause: Cause) -> float:
    """The confidence that a signature earns whatever the model says."""
    candidate = cause.stated
    if IN_SCRIPT in candidate.evidence:
        return 0.0
    if is_own(cause.match):
        return OWN_SIGNATURE_CONFIDENCE
    recovered = listed.timeline.next(Mark.TOOL_PASSED, candidate.number + 1) <= candidate.span.end
    if cause.priority and listed.timeline.logged_lines <= _BARE_LOG_LINES and not recovered:
        return _BARE_SIGNATURE_CONFIDENCE
    return 0.0


def _is_further_cause(listed: Shortlist, cause: Cause, confidence: float, claimed: list[Verdict]) -> bool:
    """Without a signature, there is no telling a second cause from another trace of the first."""
    if not claimed or any(same_cause(cause.stated, each.cause) for each in claimed):
        return False
    if is_own(cause.match) or cause.priority <= CATCH_ALL_PRIORITY:
        return is_own(cause.match)
    best = claimed[0].cause.winner
    above, below = sorted((best.number, cause.stated.number))
    between = listed.timeline.next(Mark.TOOL_FAILED, above + 1) < below
    # Two errors that each ended in a failure of their own, or two kinds of error from the compiler.
    separate = (
        between or best.span is not cause.stated.span or (best.from_compiler and cause.stated.from_compiler)
    )
    as_plain = cause.stated.rule_score >= best.rule_score - _FURTHER_SCORE_GAP
    return as_plain and confidence >= (MIN_CONFIDENCE if separate else MIN_FURTHER_CONFIDENCE)
