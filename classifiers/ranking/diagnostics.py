"""Reading a multi-line diagnostic as one: a header and its statement, or a chain of exceptions."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from classifiers.ranking.candidates import Candidate, shape_of
from classifiers.text.lines import Lines

# Lines this close together speak of the same failure.
_SAME_FAILURE_LINES = 3
_MAX_CHAIN_GAP_LINES = 150
_GRADLE_DETAIL = re.compile(r"(?:[^>]{0,40} )?> \S")
_EXCEPTIONS = ("exception", "bare exception", "uncaught exception", "underlying cause")


def statement_line(lines: Lines, header: Candidate) -> int | None:
    """The line that a header, or any error that ends in a colon, announces."""
    if header.role != "header" and not (
        header.role == "cause" and header.text.endswith(":") and header.rules and header.rules[0].weight >= 2
    ):
        return None
    following = _lines_after(lines, header)
    first = next(following, None)
    if first is None or first > header.number + 4:
        return None
    if header.role != "header" and " " not in lines[first]:
        return None
    if header.has("Gradle failure"):
        # Each `>` line explains the one above it.
        for number in following:
            if not _GRADLE_DETAIL.match(lines.raw(number)):
                break
            first = number
    elif header.has("test report"):
        # The test's name and source come first.
        return next((number for number in (first, *islice(following, 3)) if "rror" in lines[number]), first)
    return first


def _lines_after(lines: Lines, header: Candidate) -> Iterator[int]:
    last = min(header.number + 12, header.span.end)
    return (each for each in range(header.number + 1, last + 1) if shape_of(lines[each]) != "blank")


def join_diagnostics(lines: Lines, candidates: list[Candidate]) -> None:
    """Give the lines of one diagnostic the same `diagnostic`, and favour the root of a chain.

    The candidates are in order of their lines.
    """
    by_number = {each.number: each for each in candidates}
    for each in candidates:
        for number in each.match.lines if each.match else ():
            if (step := by_number.get(number)) and step is not each:
                first, second = sorted((each, step), key=lambda candidate: candidate.number)
                second.diagnostic = first.diagnostic
    telling = [each for each in candidates if each.role != "noise" or each.header]
    stated = set()
    for above, below in pairwise(telling):
        if above.role == "cause":
            stated.add(above.diagnostic)
        if below.header:
            below.diagnostic = below.header.diagnostic
        elif above.is_cascade and below.role == "cause" and above.diagnostic in stated:
            continue  # The failure above has had its cause and its summary, so this is another.
        elif below.number - above.number <= _SAME_FAILURE_LINES and _continues(above, below):
            below.diagnostic = above.diagnostic
    links = [
        each for each in telling if _is_exception(each) or (each.header and each.header.has("cause follows"))
    ]
    for outer, inner in pairwise(links):
        if inner.number - outer.number <= _MAX_CHAIN_GAP_LINES:
            _chain(lines, outer, inner)


def _is_exception(candidate: Candidate) -> bool:
    return any(rule.name in _EXCEPTIONS for rule in candidate.rules)


def _continues(above: Candidate, below: Candidate) -> bool:
    """Two lines in the same form are two errors, such as two missing headers."""
    if above.span is not below.span or below.role == "header":
        return False
    return not (above.rules and below.rules and above.rules[0] is below.rules[0] and above.role == "cause")


def _chain(lines: Lines, first: Candidate, second: Candidate) -> None:
    """Java and Cargo print the root cause last, and Python prints it first."""
    if second.header or second.has("underlying cause"):
        first.evidence["wraps a later error"] = -2.0
        first.wrapped = second
    elif (joint := lines[first.number + 2] if first.number + 2 < second.number else "").startswith(
        "The above"
    ):
        second.evidence["wraps an earlier error"] = -1.5
    elif joint.startswith("During handling"):
        first.evidence["was caught"] = -0.5
    else:
        return
    second.diagnostic = first.diagnostic
