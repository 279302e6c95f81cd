"""One pass over the whole input, to mark the timeline of the run and propose the lines worth reading."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classifiers.diagnosis import LogSpan
from classifiers.ranking.rulebook import Mark, Phrasebook, Rule, builtin_rules
from classifiers.ranking.timeline import Timeline
from classifiers.text.lines import Hits, Lines, LiteralSet

MAX_PROPOSALS = 50
# Of the lines that one phrase proposes, so many are kept from the start and the end: the first error is
# often the cause, and so is the last thing said. The cap also stops one noisy phrase crowding out the rest.
_FIRST_PER_PHRASE, _LAST_PER_PHRASE = 4, 6
_MARKS_PER_PHRASE_END = 200
_CONFIRMED_MARKS_PER_PHRASE = 8
# Each hit costs time, so of the noise only these are looked for in the whole input.
_NOISE_PHRASES = ("warning", "warn", "✓", "✔", "... ok", "--- pass", "=== run", "0 failed", "failures: 0")

Numbers = NDArray[np.int64]


class Proposals(NamedTuple):
    numbers: Numbers
    # The most telling phrase of each line, and how promising the line looks.
    phrases: Numbers
    promise: NDArray[np.float64]


class _Book(Phrasebook):
    def __init__(self) -> None:
        sought = [rule for rule in builtin_rules() if rule.weight > 0 or rule.mark]
        super().__init__([*sought, Rule("noise", "noise", "noise", -2, _NOISE_PHRASES)])
        pairs = list(zip(self.phrases, self.rules, strict=True))
        self.promise = np.array([max(_promise(phrase, rule) for rule in rules) for phrase, rules in pairs])
        # Tools' failure notices are marked later, when their lines are read as candidates.
        self.markers = [
            [rule for rule in rules if rule.mark and rule.mark != Mark.TOOL_FAILED] for rules in self.rules
        ]
        self.is_marker = np.array([bool(rules) for rules in self.markers])


_book = cache(_Book)


def _promise(phrase: str, rule: Rule) -> float:
    """What a phrase suggests before the rule's pattern is tried."""
    if rule.role == "noise":
        return -2.0
    if rule.pattern and phrase.strip("~").isalpha():
        return 1.5
    return 4.0 if rule.role == "cascade" else rule.weight - bool(rule.pattern)


def propose(lines: Lines, logs: tuple[LogSpan, ...], *next_scans: LiteralSet) -> tuple[Timeline, list[int]]:
    """`next_scans` are what will be looked for afterwards, so that one pass can serve all."""
    book = _book()
    lines.scan_ahead(*next_scans, book.literals)
    timeline = Timeline(logs)
    bounds = np.array([bound for span in logs for bound in (span.start, span.end + 1)], np.int64)
    blocks = []
    marked: dict[int, list[int]] = {}
    for hits in book.whole_words(lines.data, lines.scan(book.literals)):
        numbers = lines.numbers_at(hits.starts)
        inside = bounds.searchsorted(numbers, "right") % 2 == 1
        if not inside.any():
            continue
        hits, numbers = Hits(*(column[inside] for column in hits)), numbers[inside]
        marks = book.is_marker[hits.literals]
        for phrase in set(hits.literals[marks].tolist()):
            kept = marked.setdefault(phrase, [])
            kept += numbers[hits.literals == phrase].tolist()
            del kept[_MARKS_PER_PHRASE_END:-_MARKS_PER_PHRASE_END]
        blocks.append(_thinned(_weigh(book, lines, hits, numbers), 100, 200))
    for phrase, kept in marked.items():
        for rule in book.markers[phrase]:
            for number in kept[-_CONFIRMED_MARKS_PER_PHRASE:] if rule.pattern else kept:
                if not rule.pattern or rule.compiled.search(lines[number]):
                    timeline.place(rule.mark, number)
    return timeline, _choose(
        Proposals(*map(np.concatenate, zip(*blocks, strict=True))), timeline
    ) if blocks else []


def _weigh(book: _Book, lines: Lines, hits: Hits, numbers: Numbers) -> Proposals:
    """Reduce hits to one row for each line that has a promising one."""
    promise = book.promise[hits.literals]
    last_letters = np.frombuffer(lines.data, np.uint8)[hits.ends - 2]
    promise = promise + 1.5 * ((promise > 0) & (last_letters >= ord("A")) & (last_letters <= ord("Z")))
    order = np.lexsort((promise, numbers))
    numbers, phrases, promise = numbers[order], hits.literals[order], promise[order]
    best = np.flatnonzero(np.append(numbers[1:] != numbers[:-1], True))
    worst = np.append(0, best[:-1] + 1)
    total = promise[best] + np.minimum(promise[worst], 0) + 0.2 * np.minimum(best - worst, 4)
    wanted = promise[best] > 0
    return Proposals(numbers[best][wanted], phrases[best][wanted], total[wanted])


def _thinned(proposals: Proposals, first: int, last: int) -> Proposals:
    if len(proposals.numbers) <= first + last:
        return proposals
    from_start, from_end = _places(proposals.phrases)
    kept = (from_start < first) | (from_end < last)
    return Proposals(proposals.numbers[kept], proposals.phrases[kept], proposals.promise[kept])


def _places(kinds: Numbers) -> tuple[Numbers, Numbers]:
    """Count, for each row, the rows of its kind before it and after it."""
    order = np.argsort(kinds, kind="stable")
    ordered, rows = kinds[order], np.arange(len(kinds))
    before, after = np.empty_like(kinds), np.empty_like(kinds)
    before[order] = rows - ordered.searchsorted(ordered, "left")
    after[order] = ordered.searchsorted(ordered, "right") - 1 - rows
    return before, after


def _choose(proposals: Proposals, timeline: Timeline) -> list[int]:
    numbers, phrases, promise = proposals
    failed = _following(timeline.marks[Mark.STEP_FAILED], numbers)
    moved_on = _following(
        sorted(timeline.marks[Mark.STEP_PASSED] + timeline.marks[Mark.STEP_STARTED]), numbers
    )
    in_failed_step = failed < moved_on
    # Noisy lines and lines of the failed step each get a share of their own.
    before, after = _places((phrases * 2 + in_failed_step) * 2 + (promise < _book().promise[phrases]))
    crowded = (before >= _FIRST_PER_PHRASE) & (after >= _LAST_PER_PHRASE)
    end = np.minimum(failed, timeline.logs[-1].end)
    promise = (
        promise
        + 2 * in_failed_step
        - 0.25 * np.log2(2 + end - numbers)
        - 0.5 * np.log2(1 + np.minimum(before, after))
    )[~crowded]
    chosen: list[int] = numbers[~crowded][np.argsort(-promise, kind="stable")[:MAX_PROPOSALS]].tolist()
    return chosen


def _following(marked: list[int], numbers: Numbers) -> Numbers:
    table = np.array([*marked, 1 << 40])
    return table[table.searchsorted(numbers)]
