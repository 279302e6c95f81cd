"""Separating an issue's prose from everything else, by each line's look, its markup and its neighbours."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from classifiers.logs.prose import Look, is_complaint, look_of, mentions_failure
from classifiers.text.cleaning import clean_line, has_log_prefix
from classifiers.text.lines import MAX_LINE_CHARS
from classifiers.text.markup import Place, places_of

_INTRODUCTION = re.compile(
    r"(?i)\b(?:(?:errors?|output|logs?|messages?|get|got|gives?|fails?|says|shows?|following|results?|returns?)\b.*:"
    r"|errors?|output|message|get|with|says)$"
)
_SHORT_PREFIX = re.compile(r"[a-z\d][\w.-]*:|\[[\w.-]{2,}\]")
_ANNOUNCES_AN_ERROR = re.compile(r"(?i)\b(?:the|this|following) error(?: message)? ?[:：]?$")
# Tables, lists, links, comments and markup are typed by a person.
TYPED_STARTS = ("|", "- ", "* ", "1. ", "#", "http", "![", "<")

# Evidence that a line is not prose. A line goes with its neighbours unless its own evidence outweighs
# the cost of changing sides, which is small where a paragraph ends.
_EVIDENCE = {
    Look.VOICE: -8.0,
    Look.SENTENCE: -2.5,
    Look.WORDS: -0.8,
    Look.DATA: 2.0,
    Look.LINK: 5.0,
    Look.COMMAND: 3.5,
    Look.CODE: 4.0,
    Look.OUTPUT: 8.0,
}
_PLACE_EVIDENCE = {Place.TEXT: 0.0, Place.SET_OFF: 1.5, Place.FENCED: 50.0, Place.HEADING: -6.0}
_CHANGE_WITHIN_PARAGRAPH = 2.2
_CHANGE_BETWEEN_PARAGRAPHS = 0.3


@dataclass(slots=True)
class JudgedLine:
    number: int
    raw: str
    text: str
    place: Place
    look: Look
    starts_paragraph: bool
    is_prose: bool = False


def judge_lines(raw_lines: Sequence[str]) -> list[JudgedLine]:
    """Judge the lines that hold anything besides markup."""
    raw_lines = [line[:MAX_LINE_CHARS].rstrip() for line in raw_lines]
    read: list[JudgedLine] = []
    after_break = True
    for number, (raw, place) in enumerate(zip(raw_lines, places_of(raw_lines), strict=True), 1):
        text = "" if place is Place.FENCE else clean_line(raw)
        if not text.strip():
            after_break = True
            continue
        line = JudgedLine(number, raw, text, place, look_of(text), after_break or place is Place.HEADING)
        _weigh_context(line, read[-1] if read else None)
        read.append(line)
        after_break = place is Place.HEADING
    _separate_prose([line for line in read if line.place is not Place.COMMENT])
    return read


def _weigh_context(line: JudgedLine, previous: JudgedLine | None) -> None:
    """Correct a line's look by what surrounded it before cleaning, and by the line that introduces it."""
    if line.place is Place.COMMENT:
        line.is_prose = line.look not in (Look.CODE, Look.OUTPUT, Look.DATA) or "--" in line.text
    elif has_log_prefix(line.raw) or (previous and _shares_a_prefix(line, previous)):
        line.look = Look.OUTPUT
    elif previous and _continues_source(line, previous):
        line.look, line.place = Look.CODE, Place.TEXT if line.place is Place.HEADING else line.place
    elif line.look is Look.OUTPUT:
        line.place = Place.TEXT if line.place is Place.HEADING else line.place
    elif line.place is not Place.HEADING and line.look not in (Look.VOICE, Look.CODE):
        in_backticks = line.raw.lstrip("> \t").startswith("`") and not line.text.lstrip().startswith("`")
        if line.place is not Place.FENCED and _is_shown_as_an_error(line, previous, in_backticks):
            line.look = Look.OUTPUT
        elif in_backticks or (line.look is Look.WORDS and _is_indented_under_output(line, previous)):
            line.look = Look.DATA


def _is_shown_as_an_error(line: JudgedLine, previous: JudgedLine | None, in_backticks: bool) -> bool:
    if is_complaint(line.text):
        return True
    if line.text.lstrip().startswith(TYPED_STARTS) or line.text.endswith(":") or line.look is Look.COMMAND:
        return False
    is_marked = in_backticks or line.raw.startswith(">")
    if previous is None:
        return is_marked and mentions_failure(line.text)
    if previous.look in (Look.VOICE, Look.SENTENCE, Look.WORDS):
        ending = previous.text[-60:].rstrip()
        if _ANNOUNCES_AN_ERROR.search(ending) and "`" not in line.text:
            return True
        is_marked = is_marked or bool(_INTRODUCTION.search(ending))
    elif previous.place is not Place.FENCED and not previous.text.startswith(TYPED_STARTS):
        is_marked = is_marked or not line.starts_paragraph or previous.look is Look.COMMAND
    return is_marked and not line.text[0].isspace() and mentions_failure(line.text)


def _continues_source(line: JudgedLine, previous: JudgedLine) -> bool:
    """Comments read as prose, lists or headings, until one sees the code above them."""
    if previous.look is not Look.CODE or line.look is Look.OUTPUT:
        return False
    text = line.text.lstrip()
    if text.startswith("*"):
        return previous.text.lstrip().startswith(("/*", "*")) and not line.starts_paragraph
    is_indented = text != line.text
    return text.startswith(("# ", '"""')) and (is_indented or not line.starts_paragraph)


def _is_indented_under_output(line: JudgedLine, previous: JudgedLine | None) -> bool:
    return line.text[0].isspace() and previous is not None and _EVIDENCE[previous.look] > 0


def _shares_a_prefix(line: JudgedLine, previous: JudgedLine) -> bool:
    """A short prefix, such as ctest's `5: ` or a tool's name, gives a line away only by being repeated."""
    word = line.raw.partition(" ")[0]
    return (
        bool(_SHORT_PREFIX.fullmatch(word)) and previous.raw.startswith(word) and line.look is not Look.CODE
    )


def _separate_prose(lines: Sequence[JudgedLine]) -> None:
    """Choose the division into prose and the rest that fits the evidence best (Viterbi's algorithm)."""
    # How far the best division that ends outside prose is ahead of the best that ends in it.
    lead = 0.0
    steps: list[tuple[float, float]] = []
    previous: JudgedLine | None = None
    for line in lines:
        at_edge = previous is None or line.starts_paragraph or previous.place is not line.place
        after_colon = previous is not None and previous.text.endswith(":") and lead < 0
        cost = _CHANGE_BETWEEN_PARAGRAPHS if at_edge or after_colon else _CHANGE_WITHIN_PARAGRAPH
        steps.append((lead, cost))
        lead = max(-cost, min(cost, lead)) + _EVIDENCE[line.look] + _PLACE_EVIDENCE[line.place]
        previous = line
    is_prose = lead < 0
    for line, (lead, cost) in zip(reversed(lines), reversed(steps), strict=True):
        line.is_prose = is_prose
        if abs(lead) > cost:
            is_prose = lead < 0
