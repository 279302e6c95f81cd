"""Finding the line that a signature nearly matches, which is how its author sees that it is too narrow."""

import re
from dataclasses import dataclass
from math import ceil

from classifiers.identity.errors import telling_words
from classifiers.signatures.signature import Signature, plain_quotes
from classifiers.text.lines import Lines, LiteralSet

_SHARE_OF_WORDS = 0.6
_MAX_LINES = 200
_SYNTAX = re.compile(r"\\[A-Za-z]|\(\?P?<\w+>|\(\?\w+[:)]|(?<!\\)\[(?:\\.|[^\]\\])*\]")
_TIMEOUT_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class NearMiss:
    line: int
    # The pattern's words that the line lacks.
    lacking: tuple[str, ...]
    # The line itself fits, so it is a condition or another of the signature's lines that does not.
    fits: bool

    @property
    def reason(self) -> str:
        if self.fits:
            return "the line fits, but a condition or another line does not"
        return (
            f"it lacks {', '.join(self.lacking)}" if self.lacking else "a number, a sign or the order differs"
        )


class NearMisses:
    """For texts that the signature does not match. A line comes near if it has most of the pattern's words."""

    def __init__(self, signature: Signature) -> None:
        self._pattern = signature.steps[signature.cause_step].pattern
        # Of a pattern's alternatives, only those that its first example takes are expected.
        example = "".join(each.log for each in signature.examples[:1])
        self._words = telling_words(_SYNTAX.sub(" ", self._pattern.source)) & telling_words(example)
        self._needed = min(len(self._words), max(2, ceil(_SHARE_OF_WORDS * len(self._words))))
        self._literals = LiteralSet(sorted(self._words))

    def nearest(self, lines: Lines) -> NearMiss | None:
        found = lines.find(self._literals) if self._words else {}
        if not found or len(found) < self._needed:
            return None
        numbers = sorted({number for each in found.values() for number in each[:_MAX_LINES]})
        number = max(numbers, key=lambda each: len(self._words & telling_words(lines[each])))
        lacking = self._words - telling_words(lines[number])
        if len(self._words) - len(lacking) < self._needed:
            return None
        try:
            fits = bool(self._pattern.compiled.search(plain_quotes(lines[number]), timeout=_TIMEOUT_SECONDS))
        except TimeoutError:
            fits = False
        return NearMiss(number, tuple(sorted(lacking)), fits)
