"""Reading the proposed lines: what kind of line each is, and which of them form one diagnostic."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice, pairwise

from classifiers.diagnosis import LogSpan
from classifiers.logs.prose import mentions_failure
from classifiers.ranking.rulebook import READ_CHARS, Role, Rule, ShapeId, Tag, rules_of, shape_of
from classifiers.ranking.timeline import Timeline
from classifiers.signatures.matching import Match
from classifiers.signatures.signature import PRIORITIES
from classifiers.text.lines import Lines

# Signatures up to this priority are catch-alls.
CATCH_ALL_PRIORITY = PRIORITIES["broad"]
# Lines this close together speak of the same failure.
_SAME_FAILURE_LINES = 3
_MAX_CHAIN_GAP_LINES = 150
# An error with more words than this before its last colon has made its statement.
_MAX_HEADER_WORDS = 6
_GRADLE_DETAIL = re.compile(r"(?:[^>]{0,40} )?> \S")
_WORD = re.compile(r"[^\W\d]\w+")
_FILLER = frozenset(
    _WORD.findall("the an is are was be to of in on at it for with when and or error failed fails")
)


@dataclass(slots=True, eq=False)
class Candidate:
    number: int
    span: LogSpan
    text: str
    shape: Rule
    # Heaviest first.
    rules: list[Rule]
    match: Match | None
    # The first line of the multi-line diagnostic that this line belongs to.
    diagnostic: int
    # The ids and properties of the rules and of the shape.
    tags: set[str] = field(init=False)
    role: Role = field(init=False)
    # The signature's match, if it names a cause.
    cause_match: Match | None = field(init=False)
    # The header that announced this line.
    header: "Candidate | None" = None
    # The next exception of its chain.
    sequel: "Candidate | None" = None
    # What the rules hold for and against the line, by name. Stored models know the evidence by these names.
    evidence: dict[str, float] = field(default_factory=dict)
    rule_score: float = 0.0
    score: float = 0.0

    def __post_init__(self) -> None:
        self.tags = {self.shape.id, *(tag for rule in self.rules for tag in (rule.id, *rule.properties))}
        self.cause_match = self.match if self.match and self.match.signature.role == "cause" else None
        self.role = self._role()

    def has(self, *tags: Tag | ShapeId) -> bool:
        """Whether it has any of these."""
        return not self.tags.isdisjoint(tags)

    @property
    def summarises(self) -> bool:
        """Whether the rules take it for a line that reports a failure without stating its cause."""
        return any(rule.role == "cascade" for rule in self.rules) and (
            not self.has("telling") or self.has("always-follows")
        )

    @property
    def is_cascade(self) -> bool:
        """The one answer to whether a line only follows from another. Findings carry it to later steps."""
        return self.role == "cascade" or (self.match is not None and self.match.signature.role == "cascade")

    @property
    def priority(self) -> int:
        """Of the signature that names a cause on this line, or -1."""
        return self.cause_match.signature.priority if self.cause_match else -1

    @property
    def from_compiler(self) -> bool:
        return self.role == "cause" and self.has("compiler")

    def _role(self) -> Role:
        """A signature's word goes before the rules'."""
        roles = {rule.role for rule in self.rules}
        if self.match and not (self.match.signature.role == "cascade" and "header" in roles):
            role = self.match.signature.role
            return "noise" if role == "harmless" else role
        if "header" in roles:
            return "header"
        if self.summarises:
            return "cascade"
        return "cause" if "cause" in roles else "noise"


def read_candidates(
    lines: Lines, timeline: Timeline, numbers: Iterable[int], matches: Mapping[int, Match]
) -> list[Candidate]:
    """Blank lines are left out."""
    read = [
        (number, span, text, shape)
        for number in numbers
        if (span := timeline.span_of(number))
        and (text := lines[number][:READ_CHARS])
        and ((shape := shape_of(text)).id != "blank" or number in matches)
    ]
    fired = rules_of([text for _, _, text, _ in read]) if read else []
    return [
        Candidate(number, span, text, shape, rules, matches.get(number), number)
        for (number, span, text, shape), rules in zip(read, fired, strict=True)
    ]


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
    if header.role != "header" and (
        " " not in lines[first] or len(words_of(header.text)) > _MAX_HEADER_WORDS
    ):
        return None
    if header.has("gradle-failure"):
        # Each `>` line explains the one above it.
        for number in following:
            if not _GRADLE_DETAIL.match(lines.raw(number)):
                break
            first = number
    elif header.has("test-report") or lines[first].endswith(":"):
        # A test's name and source come first, and so do the arguments that CMake could not use.
        return next((each for each in (first, *islice(following, 3)) if mentions_failure(lines[each])), first)
    return first


def _lines_after(lines: Lines, header: Candidate) -> Iterator[int]:
    last = min(header.number + 12, header.span.end)
    return (each for each in range(header.number + 1, last + 1) if shape_of(lines[each]).id != "blank")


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
    links = [each for each in telling if _is_link(each)]
    for outer, inner in pairwise(links):
        if inner.number - outer.number <= _MAX_CHAIN_GAP_LINES:
            _chain(lines, outer, inner)


def _is_link(candidate: Candidate) -> bool:
    """Whether it can be part of a chain of exceptions."""
    if candidate.header and candidate.header.has("cause-follows"):
        return True
    return candidate.has("chained") and not candidate.has("source-code")


def _continues(above: Candidate, below: Candidate) -> bool:
    """Two lines in the same form are two errors, such as two missing headers."""
    if above.span is not below.span or below.role == "header":
        return False
    return not (above.rules and below.rules and above.rules[0] is below.rules[0] and above.role == "cause")


def _chain(lines: Lines, first: Candidate, second: Candidate) -> None:
    """The last exception of a chain is the one to report: Java's root cause, and the one that stopped Python."""
    if second.header or second.has("underlying-cause"):
        first.evidence["wraps a later error"] = -2.0
    elif lines.holding(b"During handling of the above", first.number, second.number):
        first.evidence["was caught"] = -0.5
        if set(words_of(first.text)).isdisjoint(words_of(second.text)):
            # The program dealt with it, and then met something else.
            first.evidence["was caught"], first.cause_match = -3.0, None
    elif not lines.holding(b"was the direct cause of", first.number, second.number):
        return
    first.sequel = second
    second.diagnostic = first.diagnostic


def words_of(text: str) -> list[str]:
    """The words that tell one error from another, in order."""
    if "/" in text or "\\" in text:
        text = " ".join(word.replace("\\", "/").rpartition("/")[2] for word in text.split())
    return [word for word in _WORD.findall(text.lower()) if word not in _FILLER]
