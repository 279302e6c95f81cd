"""The rules' score for each candidate, from what the line says and where it stands in the run."""

from collections import Counter
from math import log2

from classifiers.diagnosis import LogSpan
from classifiers.logs.prose import Look, look_of
from classifiers.ranking.candidates import Candidate
from classifiers.ranking.rulebook import Mark
from classifiers.ranking.timeline import Timeline

# Evidence that later stages ask about.
IN_SCRIPT = "part of the step's script"
IN_PASSED_STEP = "in a step that passed"
IN_PASSED_RUN = "in a test run that passed"
IN_SENTENCE = "quoted in a sentence"

_CASCADE_SCORE = 0.5
_RETRY_REACH_LINES = 5
_PARAGRAPH_CHARS = 200


def score_by_rules(candidates: list[Candidate], timeline: Timeline, in_issue: bool) -> None:
    """The candidates are in order of their lines."""
    strict = any(each.has("strict-about-warnings") for each in candidates)
    passed = _passed_runs(candidates, timeline)
    seen: Counter[tuple[object, bool]] = Counter()
    for candidate in candidates:
        evidence: dict[str, float] = {}
        _weigh_content(candidate, evidence)
        _weigh_place(candidate, timeline, evidence)
        if candidate.span in passed:
            evidence[IN_PASSED_RUN] = -3.0
        if strict and candidate.has("warning") and candidate.role != "cascade":
            evidence["warnings count as errors here"] = 6.0
        if in_issue and sum(evidence.values()) >= 1:
            _weigh_look(candidate, evidence)
        if candidate.role != "noise" and sum(evidence.values()) >= 2:
            kind = candidate.rules[0] if candidate.rules else None, "in the failed step" in evidence
            if seen[kind]:
                evidence["follows others of its kind"] = -0.5 * log2(1 + seen[kind])
            seen[kind] += 1
        candidate.evidence.update(evidence)
        candidate.score = candidate.rule_score = sum(candidate.evidence.values())


def _passed_runs(candidates: list[Candidate], timeline: Timeline) -> list[LogSpan]:
    """The logs that end with a test runner's word that all passed. Tests print errors on purpose."""
    return [
        last.span
        for last in candidates
        if last.number == last.span.end
        and last.has("all-passed")
        and timeline.previous(Mark.TOOL_FAILED, last.number) < last.span.start
        and not any(each.span is last.span and each.has("names-test") for each in candidates)
    ]


def _weigh_content(candidate: Candidate, evidence: dict[str, float]) -> None:
    match = candidate.cause_match
    if candidate.role == "cascade":
        evidence["follows from another error"] = _CASCADE_SCORE
        if any(rule.mark in (Mark.STEP_FAILED, Mark.JOB_FAILED) and rule.weight for rule in candidate.rules):
            evidence["the CI system's exit notice"] = -3.0
    else:
        # Phrases on one line overlap in meaning, so each further one counts for less.
        share = 1.0
        for rule in candidate.rules:
            if rule.role in ("cause", "header"):
                evidence[rule.name] = rule.weight * share
                share *= 0.3
    if candidate.role == "header":
        evidence["announces the statement below"] = -2.5
    if candidate.header:
        announced = max((rule.weight for rule in candidate.header.rules), default=0)
        announced *= 1 if candidate.header.role == "header" else 0.7
        evidence["announced by the line above"] = max(1.0, announced - 0.6 * sum(evidence.values()))
    if match:
        signature = match.signature
        strength = 1 + signature.priority / 25 if signature.builtin else 12
        evidence["signature"] = strength + max(0.0, 5 - sum(evidence.values()))
    # A signature's author has already judged the line's form.
    doubt = 0.3 if match else 1.0
    for rule in candidate.rules:
        if rule.role == "noise":
            evidence[rule.name] = rule.weight * (1 if rule.id == "trial-program" else doubt)
            doubt *= 0.5
    shape = candidate.shape
    if shape.weight < 0:
        evidence[shape.name] = shape.weight * doubt
    elif shape.weight and not match and not candidate.has("warning"):
        evidence[shape.name] = shape.weight * (0.2 if sum(evidence.values()) >= 4 else 1)


def _weigh_look(candidate: Candidate, evidence: dict[str, float]) -> None:
    """Logs in an issue border on prose, and the border is not always found."""
    look = look_of(candidate.text)
    alone = candidate.span.start == candidate.span.end
    if (look is Look.VOICE and (alone or not candidate.match)) or (look is Look.SENTENCE and alone):
        evidence[IN_SENTENCE] = -2.0
        if len(candidate.text) > _PARAGRAPH_CHARS and not (candidate.match or candidate.has("error-label")):
            evidence["mentioned in a paragraph"] = -2.5


def _weigh_place(candidate: Candidate, timeline: Timeline, evidence: dict[str, float]) -> None:
    number = candidate.number
    step = timeline.step_outcome(number)
    if step != "unknown":
        evidence["in the failed step" if step == "failed" else IN_PASSED_STEP] = (
            1.0 if step == "failed" else -3.0
        )
    if timeline.in_script(number):
        evidence[IN_SCRIPT] = -6.0
    if timeline.in_cleanup(number):
        evidence["during clean-up"] = -3.0
    end = timeline.end_of_work(candidate.span)
    failure = min(timeline.next(Mark.TOOL_FAILED, number), timeline.next(Mark.STEP_FAILED, number))
    if timeline.next(Mark.TOOL_PASSED, number) < min(failure, end + 1):
        evidence["a success is reported next"] = -2.5
    if timeline.next(Mark.RETRY, number) <= number + _RETRY_REACH_LINES:
        evidence["was retried"] = -2.0
    if timeline.marks[Mark.STEP_FAILED]:
        if number > timeline.marks[Mark.STEP_FAILED][-1]:
            evidence["after the failure"] = -3.0
    elif timeline.next(Mark.STEP_STARTED, number + 1) <= end:
        evidence["the run went on to another step"] = -2.0
    distance = min(failure, max(end, number)) - number
    evidence["distance from the failure"] = -0.4 * log2(1 + min(distance, 500) / 8)
