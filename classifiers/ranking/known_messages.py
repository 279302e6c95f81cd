"""Some tools fail in plain sentences, which pass for prose. A signature that knows one shows it to be a log."""

from collections.abc import Mapping

from classifiers.diagnosis import LogSpan
from classifiers.logs.markup import Place
from classifiers.logs.prose import Look
from classifiers.logs.separation import judge_lines
from classifiers.ranking.course import Course
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.matching import Match
from classifiers.text.lines import Lines

_MAX_LINES = 4_000
# The match must be this much of its line, so that a loose pattern cannot claim a person's sentence.
_MIN_MATCHED_SHARE = 0.2


def with_known_messages(
    lines: Lines, logs: tuple[LogSpan, ...], catalogue: Catalogue, facts: Mapping[str, str]
) -> tuple[LogSpan, ...]:
    """Add a span for each message that a cause signature matches outside the logs."""
    course = Course(logs)
    in_log = course.in_log
    if len(lines) > _MAX_LINES or course.logged_lines + lines.data.endswith(b"\n") >= len(lines):
        return logs
    matches = catalogue.match(lines, facts, lambda number: not in_log(number)).by_line.values()
    numbers = {match.line for match in matches if not in_log(match.line) and _is_the_message(match, lines)}
    if not numbers:
        return logs
    judged = judge_lines([lines.raw(number) for number in range(1, len(lines) + 1)])
    found = [
        LogSpan(line.number, line.number)
        for line in judged
        if line.number in numbers
        and line.place is not Place.COMMENT
        and (line.look is not Look.CODE or len(judged) == 1)
    ]
    return tuple(sorted([*logs, *found], key=lambda span: span.start))


def _is_the_message(match: Match, lines: Lines) -> bool:
    signature = match.signature
    enough = _MIN_MATCHED_SHARE * len(lines[match.line]) if signature.builtin else 0
    return signature.role == "cause" and match.matched_chars >= enough
