"""From an input to a short list of candidates, scored by the rules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise, takewhile

from classifiers.diagnosis import LogSpan
from classifiers.logs.extraction import find_logs
from classifiers.logs.failing_tests import TEST_LITERALS
from classifiers.logs.prose import Look, mentions_failure
from classifiers.logs.separation import judge_lines
from classifiers.ranking.candidates import Candidate, join_diagnostics, read_candidates, statement_line
from classifiers.ranking.proposals import propose
from classifiers.ranking.rulebook import Mark
from classifiers.ranking.scoring import score_by_rules
from classifiers.ranking.timeline import Timeline
from classifiers.ranking.topic import lines_naming, weigh_prose, weigh_title, without_tags
from classifiers.signatures.catalogue import Catalogue, Matches
from classifiers.signatures.matching import Match
from classifiers.text.lines import Lines
from classifiers.text.markup import Place

MAX_CANDIDATES = 28
# A cause may hold no error word, so the last lines before a failure are read whatever they say.
_LAST_WORDS_LINES = 12
_LINES_PER_SIGNATURE_END = 3
_PASTE_LINES = 150
_DIFF_LINES = 20
_MARKS_A_MESSAGE = re.compile("[:`'\"“]")
# Fences and blank lines around a bare log.
_FRAMING_LINES = 4
_MAX_ISSUE_LINES = 4_000
# The match must be this much of its line, so that a loose pattern cannot claim a person's sentence.
_MIN_MATCHED_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class Shortlist:
    lines: Lines
    timeline: Timeline
    matches: Matches
    # Best first.
    candidates: list[Candidate]
    # Lines that a signature declares harmless.
    harmless: list[Candidate]
    title: str
    has_prose: bool
    # A person chose these lines, so an error among them is likely what they are reporting.
    is_paste: bool


def shortlist(
    lines: Lines, catalogue: Catalogue, facts: Mapping[str, str], title: str = ""
) -> Shortlist | None:
    """Return None if the input holds no log."""
    logs = with_known_messages(lines, find_logs(lines), catalogue, facts)
    return shortlist_logs(lines, logs, catalogue, facts, title)


def shortlist_title(title: str, catalogue: Catalogue, facts: Mapping[str, str]) -> Shortlist | None:
    """Read a title as a log of one line. Return None if it plainly holds no error."""
    lines = Lines(without_tags(title).encode(errors="replace"))
    may_hold_one = (_MARKS_A_MESSAGE.search(lines[1]) and mentions_failure(title)) or catalogue.anchors(lines)
    return shortlist_logs(lines, (LogSpan(1, 1),), catalogue, facts, title) if may_hold_one else None


def shortlist_logs(
    lines: Lines, logs: tuple[LogSpan, ...], catalogue: Catalogue, facts: Mapping[str, str], title: str
) -> Shortlist | None:
    if not logs:
        return None
    timeline, proposed = propose(lines, logs, catalogue.literals, TEST_LITERALS)
    numbers = {*proposed, *_last_words(timeline), *lines_naming(lines, title)}
    matches = catalogue.match(lines, facts, timeline.in_log, suspects=numbers)
    numbers.update(_signature_lines(matches.by_line, timeline))
    read = {each.number: each for each in read_candidates(lines, timeline, sorted(numbers), matches.by_line)}

    statements = {number: header for header in read.values() if (number := statement_line(lines, header))}
    more = {*statements, *_before_summaries(list(read.values()))}
    for each in read_candidates(lines, timeline, more - read.keys(), matches.by_line):
        read[each.number] = each
    for number, header in statements.items():
        if number in read:
            read[number].header = header

    harmless = [each for each in read.values() if each.match and each.match.signature.role == "harmless"]
    candidates = [read[number] for number in sorted(read.keys() - {each.number for each in harmless})]
    for each in candidates:
        if _reports_failure(each) and not timeline.in_script(each.number):
            timeline.place(Mark.TOOL_FAILED, each.number)
    join_diagnostics(lines, candidates)
    if title:
        weigh_title(candidates, title)
    has_prose = timeline.logged_lines == len(logs) or len(lines) - timeline.logged_lines > _FRAMING_LINES
    if len(lines) - timeline.logged_lines > 1:
        if b"@@ " in lines.data or b"```diff" in lines.data:
            candidates = [each for each in candidates if not _is_in_a_diff(lines, each)]
        weigh_prose(lines, candidates, timeline)
    score_by_rules(candidates, timeline, has_prose)
    candidates.sort(key=lambda each: -each.score)
    is_short = timeline.logged_lines <= _PASTE_LINES and not timeline.marks[Mark.STEP_STARTED]
    del candidates[MAX_CANDIDATES:]
    return Shortlist(lines, timeline, matches, candidates, harmless, title, has_prose, is_short or has_prose)


def _is_in_a_diff(lines: Lines, candidate: Candidate) -> bool:
    """A patch may add or remove an error's text. People also use `diff` fences to paint a real error red."""
    number = candidate.number
    if not lines.raw(number).startswith(("+", "-", " ")):
        return False
    block: list[str] = []
    for step in (-1, 1):
        near = range(number + step, number + step * _DIFF_LINES, step)
        raws = (lines.raw(each) for each in near if 1 <= each <= len(lines))
        block += takewhile(lambda raw: raw.startswith(("+", "-", " ", "@@ ", "```diff")) or not raw, raws)
    signs = {raw[:1] for raw in (lines.raw(number), *block)}
    return "@" in signs or {"+", "-", "`"} <= signs


def _reports_failure(candidate: Candidate) -> bool:
    if candidate.has("command", "source-code", "excuses"):
        return False
    by_signature = candidate.match is not None and candidate.role == "cascade"
    return by_signature or any(rule.mark == Mark.TOOL_FAILED for rule in candidate.rules)


def _before_summaries(candidates: list[Candidate]) -> Iterator[int]:
    """The lines above the last two runs of failure summaries."""
    summaries = [each.number for each in candidates if each.role == "cascade"]
    starts = [below for above, below in pairwise([-_LAST_WORDS_LINES, *summaries]) if below - above > 5]
    for start in starts[-2:]:
        yield from range(max(1, start - _LAST_WORDS_LINES // 2), start)


def _signature_lines(matches: Mapping[int, Match], timeline: Timeline) -> Iterator[int]:
    by_signature = defaultdict(list)
    for number, match in sorted(matches.items()):
        if timeline.in_log(number):
            by_signature[match.signature.id].append(number)
    for numbers in by_signature.values():
        yield from numbers[:_LINES_PER_SIGNATURE_END] + numbers[-_LINES_PER_SIGNATURE_END:]


def _last_words(timeline: Timeline) -> Iterator[int]:
    failures = timeline.marks[Mark.STEP_FAILED]
    ends = failures[:2] + failures[-1:] or [
        timeline.end_of_work(span) for span in timeline.logs[:3] + timeline.logs[-3:]
    ]
    for end in ends:
        if span := timeline.span_of(end):
            yield from range(max(span.start, end - _LAST_WORDS_LINES), end + 1)


def with_known_messages(
    lines: Lines, logs: tuple[LogSpan, ...], catalogue: Catalogue, facts: Mapping[str, str]
) -> tuple[LogSpan, ...]:
    """Some tools fail in plain sentences, which pass for prose. A signature that knows one shows it to be a log."""
    timeline = Timeline(logs)
    in_log = timeline.in_log
    if len(lines) > _MAX_ISSUE_LINES or timeline.logged_lines + lines.data.endswith(b"\n") >= len(lines):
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
