"""Where each line of an issue stands in its Markdown.

A CommonMark parser would say how GitHub renders the text. We need what the reporter meant, and reporters
open fences in the middle of a sentence, close them at the end of a log line, or never close them.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto


class Place(Enum):
    TEXT = auto()
    SET_OFF = auto()  # Quoted, indented, folded, or after a fence that never closes.
    FENCED = auto()
    FENCE = auto()  # Nothing but a fence's mark and language.
    HEADING = auto()
    COMMENT = auto()


_MARK = re.compile(r"`{3,}|</?pre\b[^<>]{0,200}>|^~~~(?=[\w ]{0,20}$)|^``?(?=[^`]*$)|^'''$")
_LANGUAGE = re.compile(r"[\w+#.-]{0,20}(?: \w+=.*)?")
_FORM_HEADING = re.compile(r"### [A-Z(]")
_HEADING = re.compile(r"#{2,6} +[^\s#]|# [A-Z]|\*\*[^*]{1,80}\*\*:?$|<summary>|<details> ?<summary>")


def places_of(lines: Sequence[str]) -> list[Place]:
    places = [Place.TEXT] * len(lines)
    bare = [line.lstrip("> \t").rstrip() for line in lines]
    last_comment_end = max((index for index, line in enumerate(bare) if "-->" in line), default=-1)
    searched_to: dict[str, int] = {}
    folded = False
    index = 0
    while index < len(lines):
        line, end = bare[index], index
        if line.startswith("<!--") and index <= last_comment_end:
            end = next(each for each in range(index, len(bare)) if "-->" in bare[each])
            places[index : end + 1] = [Place.COMMENT] * (end + 1 - index)
            if not bare[end].endswith("-->"):
                places[end] = Place.TEXT
        elif opening := _opening(line):
            mark = "</pre>" if opening[0].startswith("<") else opening[0][:4]
            end, closed = index, False
            if index >= searched_to.get(mark, 0):  # Searching the same lines again would be quadratic.
                end, closed = _end_of_block(bare, index, mark)
            _mark_block(places, bare, index, end, opening, closed)
            if not closed:
                searched_to[mark] = max(end, searched_to.get(mark, 0))
                folded, end = folded or len(mark) >= 3, index
        elif _HEADING.match(line) and not lines[index].startswith(("    ", "\t")):
            places[index] = Place.HEADING
            folded = "<summary>" in line or (folded and not line.startswith("#"))
        else:
            folded = "<details" in line or (folded and "</details>" not in line)
            if folded or lines[index].startswith((">", "    ", "\t")):
                places[index] = Place.SET_OFF
        index = end + 1
    return places


def _opening(line: str) -> re.Match[str] | None:
    if "`" not in line and "pre" not in line and not line.startswith(("~~~", "'''")):
        return None
    marks = list(_MARK.finditer(line))
    return marks[-1] if len(marks) % 2 and not marks[-1][0].startswith("</") else None


def _end_of_block(bare: Sequence[str], start: int, mark: str) -> tuple[int, bool]:
    """Return the block's last line, and whether a mark closes it there."""
    for index in range(start + 1, len(bare)):
        line = bare[index]
        if len(mark) < 3:
            if line.endswith(mark) and line.count("`") == len(mark):
                return index, True
            if line.startswith("```"):
                return index - 1, False
        elif line.startswith(mark) and line.lstrip(mark[0]).isalpha() and mark[0] != "<":
            return index - 1, False  # A language, so this fence opens the next block.
        elif line.startswith(mark) or line.endswith(mark) or (mark == "</pre>" and mark in line):
            return index, True
        if _FORM_HEADING.match(line) and not bare[index - 1] and bare[index + 1 : index + 2] == [""]:
            return index - 1, False
    return len(bare) - 1, False


def _mark_block(
    places: list[Place], bare: Sequence[str], start: int, end: int, opening: re.Match[str], closed: bool
) -> None:
    if closed:
        places[start : end + 1] = [Place.FENCED] * (end + 1 - start)
        if not _MARK.sub("", bare[end]).removeprefix("</code>"):
            places[end] = Place.FENCE
    before, after = bare[start][: opening.start()], bare[start][opening.end() :].strip()
    if len(before) > len("1. "):
        places[start] = Place.TEXT
    elif _LANGUAGE.fullmatch(after.removeprefix("<code>")) and (len(opening[0]) >= 3 or not after):
        places[start] = Place.FENCE
    else:
        places[start] = Place.FENCED
