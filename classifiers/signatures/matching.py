"""Confirming signatures on the lines that the prefilter proposes."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import regex

from classifiers.environment.facts import holds
from classifiers.signatures.signature import Conditions, Pattern, Signature, plain_quotes
from classifiers.text.lines import Lines, LiteralSet

# Generous, because `regex` counts the CPU time of the whole process, other threads included.
SEARCH_TIMEOUT_SECONDS = 1.0
# All of a repository's own signatures together, on one input.
OWN_BUDGET_SECONDS = 3.0
# What stands before a message that a script or a line of source looks for, and has not met.
_LOOKED_FOR = regex.compile(
    r"""(?:\b(?:e?grep|findstr)(?: -\w+)* |\b(?:if|elif|assert) (?:not )?|[Cc]ontains\(|\bmatch=)"""
    r"""r?["'][^"']{0,80}$"""
)


@dataclass(frozen=True, slots=True)
class Match:
    signature: Signature
    # The line of each step.
    lines: tuple[int, ...]
    captures: Mapping[str, str]
    matched_chars: int

    @property
    def line(self) -> int:
        return self.lines[self.signature.cause_step]

    @property
    def precedence(self) -> tuple[bool, int, int, int, str]:
        """The highest wins a line."""
        signature = self.signature
        detail = len(signature.steps) + len(signature.when)
        return not signature.builtin, signature.priority, detail, self.matched_chars, signature.id


class Searcher:
    """Searches one input, and remembers what it has tried. Any search may raise TimeoutError."""

    def __init__(self, lines: Lines, facts: Mapping[str, str]) -> None:
        self.lines = lines
        self.facts = facts
        self._found: dict[tuple[str, int], regex.Match[str] | None] = {}
        self._present: dict[str, bool] = {}
        self._deadline: float | None = None
        self._budget_seconds = OWN_BUDGET_SECONDS

    def matches(self, signature: Signature, anchor_step: int, anchors: Iterable[int]) -> list[Match]:
        """Return the matches whose step `anchor_step` lies on one of the given lines."""
        if signature.builtin:
            return self._matches(signature, anchor_step, anchors)
        self._deadline = time.thread_time() + self._budget_seconds
        try:
            return self._matches(signature, anchor_step, anchors)
        finally:
            self._budget_seconds = self._deadline - time.thread_time()
            self._deadline = None

    def judge(self, conditions: Conditions, captures: Mapping[str, str]) -> bool | None:
        """Say whether the conditions hold, or None if that turns on an unknown fact."""
        for name, source in conditions.captures.items():
            if name not in captures or not regex.fullmatch(source, captures[name], timeout=self._timeout()):
                return False
        verdicts = [holds(name, wanted, self.facts) for name, wanted in conditions.facts.items()]
        if False in verdicts or not all(map(self._is_present, conditions.present)):
            return False
        if any(map(self._is_present, conditions.absent)):
            return False
        return None if None in verdicts else True

    def _matches(self, signature: Signature, anchor_step: int, anchors: Iterable[int]) -> list[Match]:
        matches = []
        dead_ends: set[tuple[int, int]] = set()
        for anchor in anchors:
            found = self._search(signature.steps[anchor_step].pattern, anchor)
            if not found or (signature.builtin and _LOOKED_FOR.search(found.string[: found.start()][-120:])):
                continue
            before = self._walk(signature, anchor_step, anchor, -1, dead_ends)
            after = None if before is None else self._walk(signature, anchor_step, anchor, 1, dead_ends)
            if before is not None and after is not None:
                matches.append(self._match(signature, (*reversed(before), anchor, *after)))
        return [match for match in matches if self.judge(signature.when, match.captures)]

    def _walk(
        self, signature: Signature, step: int, line: int, direction: int, dead_ends: set[tuple[int, int]]
    ) -> tuple[int, ...] | None:
        """Place the steps on one side of `step`, nearest line first."""
        following = step + direction
        if not 0 <= following < len(signature.steps):
            return ()
        for distance in range(1, signature.steps[max(step, following)].within + 1):
            number = line + direction * distance
            if not 1 <= number <= len(self.lines):
                break
            if (following, number) not in dead_ends and self._search(
                signature.steps[following].pattern, number
            ):
                rest = self._walk(signature, following, number, direction, dead_ends)
                if rest is not None:
                    return (number, *rest)
                dead_ends.add((following, number))
        return None

    def _match(self, signature: Signature, numbers: tuple[int, ...]) -> Match:
        steps = zip(signature.steps, numbers, strict=True)
        found = [each for step, number in steps if (each := self._search(step.pattern, number))]
        captures = {name: value for each in found for name, value in each.groupdict().items() if value}
        return Match(signature, numbers, captures, sum(len(each[0]) for each in found))

    def _is_present(self, pattern: Pattern) -> bool:
        if pattern.source not in self._present:
            hits = self.lines.find(LiteralSet(pattern.literals))
            numbers = (number for each in hits.values() for number in each)
            self._present[pattern.source] = any(self._search(pattern, number) for number in numbers)
        return self._present[pattern.source]

    def _search(self, pattern: Pattern, number: int) -> regex.Match[str] | None:
        key = pattern.source, number
        if key not in self._found:
            text = plain_quotes(self.lines[number])
            self._found[key] = pattern.compiled.search(text, timeout=self._timeout())
        return self._found[key]

    def _timeout(self) -> float:
        if self._deadline is not None and time.thread_time() > self._deadline:
            raise TimeoutError
        return SEARCH_TIMEOUT_SECONDS
