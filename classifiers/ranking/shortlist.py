"""From an input to a short list of candidates, scored by the rules."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from classifiers.diagnosis import LogSpan
from classifiers.ranking.candidates import Candidate, read_candidates
from classifiers.ranking.course import Course
from classifiers.ranking.diagnostics import join_diagnostics, statement_line
from classifiers.ranking.rule import Mark
from classifiers.ranking.scoring import score_by_rules
from classifiers.ranking.survey import survey
from classifiers.signatures.catalogue import Catalogue, Matches
from classifiers.signatures.matching import Match
from classifiers.text.lines import Lines

MAX_CANDIDATES = 28
# A cause may hold no error word, so the last lines before a failure are read whatever they say.
_LAST_WORDS_LINES = 12
_LINES_PER_SIGNATURE_END = 3
_PASTE_LINES = 150
# Fences and blank lines around a bare log.
_FRAMING_LINES = 4


@dataclass(frozen=True, slots=True)
class Shortlist:
    lines: Lines
    course: Course
    matches: Matches
    # Best first.
    candidates: list[Candidate]
    # Lines that a signature declares harmless.
    harmless: list[Candidate]

    @property
    def is_paste(self) -> bool:
        """A person chose these lines, so an error among them is likely what they are reporting."""
        short = self.course.logged_lines <= _PASTE_LINES and not self.course.marks[Mark.STEP_STARTED]
        return short or self.has_prose

    @property
    def has_prose(self) -> bool:
        return _has_prose(self.lines, self.course)


def shortlist(
    lines: Lines, logs: tuple[LogSpan, ...], catalogue: Catalogue, facts: Mapping[str, str]
) -> Shortlist:
    course, proposed = survey(lines, logs, catalogue.literals)
    numbers = {*proposed, *_last_words(course)}
    matches = catalogue.match(lines, facts, course.in_log, suspects=numbers)
    numbers.update(_signature_lines(matches.by_line, course))
    read = {each.number: each for each in read_candidates(lines, course, sorted(numbers), matches.by_line)}

    statements = {number: header for header in read.values() if (number := statement_line(lines, header))}
    more = {*statements, *_before_summaries(list(read.values()))}
    for each in read_candidates(lines, course, more - read.keys(), matches.by_line):
        read[each.number] = each
    for number, header in statements.items():
        if number in read:
            read[number].header = header

    harmless = [each for each in read.values() if each.match and each.match.signature.role == "harmless"]
    candidates = [read[number] for number in sorted(read.keys() - {each.number for each in harmless})]
    for each in candidates:
        if _reports_failure(each) and not course.in_script(each.number):
            course.place(Mark.TOOL_FAILED, each.number)
    join_diagnostics(lines, candidates)
    score_by_rules(lines, candidates, course, _has_prose(lines, course))
    candidates.sort(key=lambda each: -each.score)
    return Shortlist(lines, course, matches, candidates[:MAX_CANDIDATES], harmless)


def _has_prose(lines: Lines, course: Course) -> bool:
    lone_line = course.logged_lines == len(course.logs)
    return lone_line or len(lines) - course.logged_lines > _FRAMING_LINES


def _reports_failure(candidate: Candidate) -> bool:
    if candidate.shape in ("command", "source code") or any(
        rule.name in ("tolerated", "passing test") for rule in candidate.rules
    ):
        return False
    by_signature = candidate.match is not None and candidate.role == "cascade"
    return by_signature or any(rule.mark == Mark.TOOL_FAILED for rule in candidate.rules)


def _before_summaries(candidates: list[Candidate]) -> Iterator[int]:
    """The lines above the last two runs of failure summaries."""
    summaries = [each.number for each in candidates if each.role == "cascade"]
    starts = [below for above, below in pairwise([-_LAST_WORDS_LINES, *summaries]) if below - above > 5]
    for start in starts[-2:]:
        yield from range(max(1, start - _LAST_WORDS_LINES // 2), start)


def _signature_lines(matches: Mapping[int, Match], course: Course) -> Iterator[int]:
    by_signature = defaultdict(list)
    for number, match in sorted(matches.items()):
        if course.in_log(number):
            by_signature[match.signature.id].append(number)
    for numbers in by_signature.values():
        yield from numbers[:_LINES_PER_SIGNATURE_END] + numbers[-_LINES_PER_SIGNATURE_END:]


def _last_words(course: Course) -> Iterator[int]:
    failures = course.marks[Mark.STEP_FAILED]
    ends = failures[:2] + failures[-1:] or [
        course.end_of_work(span) for span in course.logs[:3] + course.logs[-3:]
    ]
    for end in ends:
        if span := course.span_of(end):
            yield from range(max(span.start, end - _LAST_WORDS_LINES), end + 1)
