"""Finding the logs in an issue."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from classifiers.diagnosis import LogSpan
from classifiers.logs.prose import Look, is_complaint, links_a_log, look_of, mentions_failure, quotes_an_error
from classifiers.logs.separation import TYPED_STARTS, JudgedLine, judge_lines
from classifiers.text.cleaning import has_log_prefix
from classifiers.text.lines import MAX_ISSUE_LINES, Lines
from classifiers.text.markup import Place
from classifiers.text.terminal import MAX_ISSUE_BYTES

# Shorter inputs are always read line by line.
_MIN_RAW_LOG_LINES = 120
# In an input longer than any issue, a person's words stand within this many lines of either end.
_EDGE_LINES = 200
_PROBED_LINES = 12
_MAX_LONE_LINES = 6
_MAX_LONE_WORDS = 30
_MAX_STATUS_WORDS = 4
_MARKDOWN = re.compile(rb"\n(?:```|~~~\r?\n|<details|<!--|\r?\n### [A-Z])")
_CI_START = re.compile(
    rb"travis_(?:fold|time):|Started by (?:user|timer|an SCM|upstream|GitHub)|Mock Version: |BEGIN\t\d"
    rb"|Running with gitlab-runner|Using worker: "
)
_DESCRIBES = re.compile(r"(?i)\b(?:work(?:s|ed|ing)?|fails|crashes|throws?|tried|should|issue)\b|\?|\]\(")
_SHOWS_A_FILE = re.compile(r"[$#%] (?:cat|type|more) \S+\.(?!log|out|txt)\w+$")


def find_logs(lines: Lines) -> tuple[LogSpan, ...]:
    """Return the spans that hold tool output, in order. A sentence that quotes an error is one too."""
    count = len(lines)
    if is_raw_log(lines):
        return (LogSpan(1, count - 1 if lines.data.endswith(b"\n") else count),)
    if count <= MAX_ISSUE_LINES and (len(lines.data) <= MAX_ISSUE_BYTES or count <= 2 * _EDGE_LINES):
        return _spans([lines.raw(number) for number in range(1, count + 1)])
    skipped = count - 2 * _EDGE_LINES
    numbers = [*range(1, _EDGE_LINES + 1), *range(count - _EDGE_LINES + 1, count + 1)]
    edges = [lines.raw(number) for number in numbers]
    # One line of output stands in for the whole middle.
    edges.insert(_EDGE_LINES, "INFO")
    return tuple(
        LogSpan(
            span.start + (skipped - 1) * (span.start > _EDGE_LINES + 1),
            span.end + (skipped - 1) * (span.end > _EDGE_LINES),
        )
        for span in _spans(edges)
    )


def not_prose(lines: Sequence[str]) -> list[bool]:
    """Say for each of an issue's lines whether it holds no prose: a log, code, a table, a URL or a blank.

    >>> not_prose(["I ran make and got this:", "a.c:1:1: error: unknown type name 'x'"])
    [False, True]
    """
    judged = judge_lines(lines)
    _rejoin_tool_sentences(judged)
    prose = {line.number for line in judged if line.is_prose}
    return [number not in prose for number in range(1, len(lines) + 1)]


def is_raw_log(lines: Lines) -> bool:
    """Decide from the ends of a long input, so that a raw log costs no work per line."""
    count = len(lines)
    if count < 3:
        return False
    is_long = count >= _MIN_RAW_LOG_LINES
    if _CI_START.match(lines.data) or (
        is_long and all(has_log_prefix(lines.raw(n)) for n in (1, 2, count - 1))
    ):
        return True
    if not is_long or _MARKDOWN.search(b"\n" + lines.data[:MAX_ISSUE_BYTES]):
        return False
    ends = (*range(1, _PROBED_LINES + 1), *range(count - _PROBED_LINES + 1, count + 1))
    first = lines[1]
    introduces = first.endswith(":") and look_of(first) in (Look.SENTENCE, Look.WORDS)
    looks = [look_of(lines[number]) for number in ends]
    return not introduces and Look.VOICE not in looks and looks.count(Look.CODE) < _PROBED_LINES // 2


def _spans(raw_lines: Sequence[str]) -> tuple[LogSpan, ...]:
    lines = judge_lines(raw_lines)
    if _only_announces_a_log(lines):
        return ()
    if _is_all_output(lines) or _is_a_lone_message(lines):
        return (LogSpan(lines[0].number, lines[-1].number),)
    _rejoin_tool_sentences(lines)
    spans: list[LogSpan] = []
    for block in _blocks(lines, raw_lines):
        if block[0].place is Place.COMMENT:
            continue
        logs = [] if block[0].is_prose else list(_logs_in(block))
        if not logs and block[0].place is not Place.FENCED:
            may_quote = (line for line in block if line.is_prose or line.text.startswith(TYPED_STARTS))
            logs = [[line] for line in may_quote if quotes_an_error(line.raw)]
        spans += [LogSpan(log[0].number, log[-1].number) for log in logs]
    return tuple(spans)


def _only_announces_a_log(lines: Sequence[JudgedLine]) -> bool:
    """A workflow's report, such as `Status: failed` above the link to its run, has nothing that a tool printed."""
    return any(links_a_log(line.text) for line in lines[:_PROBED_LINES]) and all(
        line.place in (Place.TEXT, Place.HEADING)
        and look_of(line.text) is not Look.OUTPUT
        and (links_a_log(line.text) or len(line.text.split()) <= _MAX_STATUS_WORDS)
        and not quotes_an_error(line.raw)
        for line in lines
    )


def _is_all_output(lines: Sequence[JudgedLine]) -> bool:
    """A short raw log: it starts as output, and has neither Markdown nor a person's voice."""
    return (
        bool(lines)
        and not lines[0].is_prose
        and lines[0].look is not Look.CODE
        and any(line.look is Look.OUTPUT for line in lines[:5])
        and all(line.place in (Place.TEXT, Place.SET_OFF) and line.look is not Look.VOICE for line in lines)
        and not any(_SHOWS_A_FILE.search(line.text) or line.raw.startswith("`") for line in lines)
    )


def _is_a_lone_message(lines: Sequence[JudgedLine]) -> bool:
    """A few terse lines that name a failure, with nothing around them, are likelier pasted than written."""
    if len(lines) > _MAX_LONE_LINES or _is_source(lines) or any(line.starts_paragraph for line in lines[1:]):
        return False
    return any(mentions_failure(line.text) for line in lines) and all(
        line.place in (Place.TEXT, Place.SET_OFF)
        and line.look not in (Look.VOICE, Look.LINK)
        and len(line.text.split()) <= _MAX_LONE_WORDS
        and not _DESCRIBES.search(line.text)
        for line in lines
    )


def _rejoin_tool_sentences(lines: Sequence[JudgedLine]) -> None:
    """Tools explain themselves in sentences. Count those that touch unfenced output as part of it."""
    runs = [list(run) for _, run in groupby(lines, lambda line: line.is_prose)]
    for index, run in enumerate(runs):
        if not run[0].is_prose:
            continue
        before = runs[index - 1] if index else []
        after = runs[index + 1] if index + 1 < len(runs) else []
        if _is_loose_output(before[-8:]):
            is_enclosed = _is_loose_output(after[:8]) and all(
                _may_be_a_tools(line) and not line.text.endswith(":") for line in run
            )
            for line in run:
                continues = is_enclosed or not line.starts_paragraph or line.text.startswith(" ")
                if not continues or not _may_be_a_tools(line):
                    break
                line.is_prose = False
        if _is_loose_output(after[:3]) and not after[0].starts_paragraph:
            for line in reversed(run):
                if not _may_be_a_tools(line) or not mentions_failure(line.text):
                    break
                line.is_prose = False
                if line.starts_paragraph:
                    break


def _is_loose_output(lines: Sequence[JudgedLine]) -> bool:
    return any(line.look is Look.OUTPUT for line in lines) and all(
        line.place is not Place.FENCED for line in (lines[0], lines[-1])
    )


def _may_be_a_tools(line: JudgedLine) -> bool:
    return line.look is not Look.VOICE and line.place in (Place.TEXT, Place.SET_OFF)


def _blocks(lines: Sequence[JudgedLine], raw_lines: Sequence[str]) -> Iterator[list[JudgedLine]]:
    """Split where prose starts or ends, and at each fence."""
    block: list[JudgedLine] = []
    for line in lines:
        if block and (
            _side(line) != _side(block[-1])
            or any(
                raw.strip("> \t\r").startswith("```") for raw in raw_lines[block[-1].number : line.number - 1]
            )
        ):
            yield block
            block = []
        block.append(line)
    if block:
        yield block


def _side(line: JudgedLine) -> tuple[bool, bool, bool]:
    return line.is_prose, line.place is Place.FENCED, line.place is Place.COMMENT


def _logs_in(block: Sequence[JudgedLine]) -> Iterator[Sequence[JudgedLine]]:
    """Leave out source code, unless a tool is quoting it, and loose data such as a version or a URL."""
    anchors = [index for index, line in enumerate(block) if _is_anchor(line)]
    if not anchors:
        is_set_apart = block[0].place is Place.FENCED or sum(line.look is Look.DATA for line in block) >= 5
        typed = sum(
            line.look is Look.COMMAND or line.text.lstrip().startswith(TYPED_STARTS) for line in block
        )
        if is_set_apart and typed * 2 <= len(block) and not _is_source(block):
            yield block
        return
    start = anchors[0] if _is_source(block[: anchors[0]]) else 0
    for anchor, following in zip(anchors, [*anchors[1:], len(block)], strict=True):
        cut = anchor + 1
        if not _SHOWS_A_FILE.search(block[anchor].text):
            if following < len(block):
                continue
            cut = next((index for index in range(cut, following) if block[index].starts_paragraph), following)
        if _is_source(block[cut:following]):
            yield block[start:cut]
            start = following
    if start < len(block):
        yield block[start:]


def _is_anchor(line: JudgedLine) -> bool:
    """Say whether a line shows that its block is a log. In source, most lines that name a failure are indented."""
    if line.look is Look.OUTPUT:
        return True
    if line.look in (Look.CODE, Look.COMMAND) or line.text.startswith(TYPED_STARTS) or "](" in line.text:
        return False
    return is_complaint(line.text) if line.text[0].isspace() else mentions_failure(line.text)


def _is_source(lines: Sequence[JudgedLine]) -> bool:
    code = sum(line.look is Look.CODE for line in lines)
    return code > 0 and code * 3 >= len(lines)
