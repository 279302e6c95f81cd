"""One pattern for several reports of an error: the words that they share, and a wildcard for what differs."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from classifiers.authoring.generalising import Piece, fixed
from classifiers.identity.errors import telling_words
from classifiers.logs.prose import mentions_failure

_MAX_FIXED_CHARS = 160
_MAX_VARIABLES = 6
# A report is left out if fewer than so many of the words that name something would remain.
_ENOUGH_WORDS = 3

Line = tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class Merged:
    pattern: str
    # The words that stay the same, with … for the rest, for a title or an id.
    message: str


def merge(lines: Sequence[Line], is_sound: Callable[[Merged], bool]) -> Merged:
    """The first line leads. Another is left out if taking it in would leave a pattern that is not sound."""
    lead, *others = lines
    words = [at for at, piece in enumerate(lead) if piece.is_word]
    placed = [(lead, dict(zip(words, words, strict=True)))]
    best = _merged(placed)
    named = len(telling_words(best.message))
    aligned = [(each, _align(lead, each)) for each in dict.fromkeys(others) if each != lead]
    for each in sorted(aligned, key=lambda each: -len(each[1])):
        wider = _merged([*placed, each])
        if len(telling_words(wider.message)) >= min(_ENOUGH_WORDS, named) and is_sound(wider):
            placed, best = [*placed, each], wider
    return best


def _align(lead: Line, other: Line) -> dict[int, int]:
    """For each word of the lead that the other line has too, its place there."""
    ours, theirs = ([at for at, piece in enumerate(each) if piece.is_word] for each in (lead, other))
    matcher = SequenceMatcher(
        None, [lead[at].example.lower() for at in ours], [other[at].example.lower() for at in theirs], False
    )
    return {
        ours[a + step]: theirs[b + step]
        for a, b, size in matcher.get_matching_blocks()
        for step in range(size)
    }


def _merged(placed: Sequence[tuple[Line, dict[int, int]]]) -> Merged:
    shared = list(_shared(placed))
    kept = _trimmed(shared)
    if not kept:
        return Merged("", "")
    pattern = "".join(piece.pattern for piece in kept)
    message = "".join(piece.example if piece.fixed or piece.example.isspace() else "…" for piece in kept)
    # So that error 12 is not error 127, nor the package `acme` the package `acme-dev`.
    rest = shared[next((at for at, each in enumerate(shared) if each is kept[-1]), 0) + 1 :]
    end = r"(?![\w-])" if not rest else "" if re.match(r"\w", rest[0].example) else r"\b"
    return Merged(pattern + end * bool(re.search(r"\w$", message)), " ".join(message.split()))


def _shared(placed: Sequence[tuple[Line, dict[int, int]]]) -> Iterator[Piece]:
    lead = placed[0][0]
    anchors = sorted(set.intersection(*(set(places) for _, places in placed)))
    for before, at in pairwise([-1, *anchors, len(lead)]):
        gaps = [line[places.get(before, -1) + 1 : places.get(at, len(line))] for line, places in placed]
        if before >= 0:
            yield from _gap(gaps, is_last=at == len(lead))
        elif len(placed) == 1:
            yield from gaps[0]
        if at < len(lead):
            spellings = {line[places[at]].example for line, places in placed}
            word = lead[at]
            yield word if len(spellings) == 1 else Piece(f"(?i:{word.pattern})", word.example, fixed=True)


def _gap(gaps: Sequence[Line], *, is_last: bool) -> Iterator[Piece]:
    """What stands between two shared words in each line."""
    patterns = list(dict.fromkeys("".join(piece.pattern for piece in gap) for gap in gaps))
    texts = ["".join(piece.example for piece in gap) for gap in gaps]
    codes = [re.match(r"\W*(?:0x[\da-fA-F]+|\d+)\b", text) for text in texts]
    if len(patterns) == 1:
        yield from gaps[0]
    elif all(codes) and all(gap[0].fixed and any(piece.is_word for piece in gap[:2]) for gap in gaps):
        # An error code says which failure it is, so only those that were seen count.
        seen = dict.fromkeys(fixed(code[0]).pattern for code in codes if code)
        yield Piece(f"(?:{'|'.join(seen)})\\b", " …", fixed=True)
        yield Piece(".*?", "…")
    elif all(text[:1] == texts[0][:1] != "" and text[0] in "'`)]" for text in texts):
        yield from (fixed(texts[0][0]), Piece(".*?", "…"))
    elif not any(re.search(r"\w", text) for text in texts):
        yield Piece(r"\W*", texts[0], fixed=not is_last)
    else:
        yield from (Piece("", " "), Piece(".*?", "…"), Piece("", " "))


def _trimmed(pieces: list[Piece]) -> list[Piece]:
    """From the first word that matters to the last, within bounds."""
    worded = [at for at, piece in enumerate(pieces) if piece.is_word or piece.pattern.startswith("(?:")]
    lettered = [at for at in worded if re.search(r"[^\W\d]{2}", pieces[at].example)]
    if not lettered:
        return []
    # Lines often start with counters, clocks and progress bars, so begin shortly before the complaint.
    complaint = next((at for at in lettered if mentions_failure(pieces[at].example)), lettered[0])
    variables = [at for at in range(complaint) if _varies(pieces[at])]
    later = [at for at in lettered if at > variables[-1]] if len(variables) > 1 else []
    start = later[0] if sum(len(pieces[at].example) for at in later) >= 17 else lettered[0]
    end = start
    for at in (at for at in worded if at > start):
        span = pieces[start : at + 1]
        is_long = sum(len(each.example) for each in span if each.fixed) > _MAX_FIXED_CHARS
        if is_long or sum(map(_varies, span)) > _MAX_VARIABLES:
            break
        end = at
    # A closing quote or bracket ends a name.
    after = pieces[end + 1] if end + 1 < len(pieces) else fixed("")
    closing = re.match(r"""['"`)\]>]+| `\W+`""", after.example) if after == fixed(after.example) else None
    before = pieces[start - 1].example[-1:] if start and pieces[start - 1].fixed else ""
    opening = [fixed(before)] if before and before in "'\"`([" and closing else []
    return [*opening, *pieces[start : end + 1], *([fixed(closing[0])] if closing else [])]


def _varies(piece: Piece) -> bool:
    return not piece.fixed and bool(piece.example.strip())
