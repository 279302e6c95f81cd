"""Saying why each candidate won or lost."""

from collections.abc import Iterator

from classifiers.diagnosis import Explanation
from classifiers.ranking.candidates import Candidate
from classifiers.ranking.choosing import Cause, same_cause
from classifiers.ranking.findings import Verdict, quote
from classifiers.ranking.shortlist import Shortlist

_NOTABLE_WEIGHT = 0.25


def explain_ranking(listed: Shortlist, failed: bool, verdicts: list[Verdict]) -> tuple[Explanation, ...]:
    claimed = [each.cause for each in verdicts if each.claimed]
    reported = [each.stated for each in claimed]
    ranked = reported + [each for each in listed.candidates if each not in reported]
    return (
        *(
            Explanation(
                each.number,
                quote(listed.lines, each.number),
                round(each.score, 2),
                each.match.signature.id if each.match else None,
                _outcome(each, listed, failed, claimed),
                tuple(_reasons(each)),
            )
            for each in ranked + listed.harmless
        ),
        *_beaten_signatures(listed),
    )


def _outcome(candidate: Candidate, listed: Shortlist, failed: bool, claimed: list[Cause]) -> str:
    if any(candidate is each.stated for each in claimed):
        return "reported as the cause" if candidate is claimed[0].stated else "reported as a further cause"
    if candidate in listed.harmless:
        return "harmless, according to its signature"
    if not failed:
        said_so = listed.timeline.outcome == "passed"
        return "the log says that the run passed" if said_so else "too little evidence that anything failed"
    if not claimed:
        return "too uncertain to report"
    if candidate.role == "cascade":
        return f"only follows from line {claimed[0].stated.number}"
    if twin := next((each for each in claimed if same_cause(candidate, each)), None):
        return f"the same failure as line {twin.stated.number}"
    return f"less likely than line {claimed[0].stated.number}"


def _reasons(candidate: Candidate) -> Iterator[str]:
    weights = {**candidate.evidence, "model's correction": candidate.score - candidate.rule_score}
    for name, weight in sorted(weights.items(), key=lambda pair: -abs(pair[1])):
        if abs(weight) >= _NOTABLE_WEIGHT:
            yield f"{weight:+.1f} {name}"


def _beaten_signatures(listed: Shortlist) -> Iterator[Explanation]:
    """One explanation for each signature and the rival that beat it."""
    firsts = {(match.signature.id, winner): match for match, winner in reversed(listed.matches.beaten)}
    for (name, winner), match in sorted(firsts.items()):
        on_line = listed.matches.by_line.get(match.line)
        lost_line = on_line is not None and on_line.signature.id == winner
        reason = f"{winner} takes precedence on this line" if lost_line else f"{winner} supersedes it"
        yield Explanation(
            match.line, quote(listed.lines, match.line), 0.0, name, f"lost to {winner}", (reason,)
        )
