"""A set of signatures, matched together through one literal prefilter."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache

from classifiers.signatures.matching import Match, Searcher
from classifiers.signatures.signature import Signature
from classifiers.text.lines import Lines, LiteralSet

_FLOOD_END_LINES = 50


@dataclass(frozen=True, slots=True)
class Matches:
    # The winner of each line that an active signature matches, whatever its role.
    by_line: Mapping[int, Match]
    # Matches that lost their line or were superseded, each with the winner's id.
    beaten: tuple[tuple[Match, str], ...]
    shadow: tuple[Match, ...]
    # Ids of signatures that ran out of time on this input.
    skipped: tuple[str, ...]
    searcher: Searcher


class Catalogue:
    def __init__(self, signatures: Iterable[Signature]) -> None:
        """A later signature replaces an earlier one with the same id."""
        self.signatures = {signature.id: signature for signature in signatures}
        users: dict[str, list[tuple[str, int, tuple[str, ...]]]] = defaultdict(list)
        for signature in self.signatures.values():
            if signature.status != "retired":
                anchor = _most_telling_step(signature)
                pattern = signature.steps[anchor].pattern
                for literal, companions in zip(pattern.literals, pattern.companions, strict=True):
                    users[literal].append((signature.id, anchor, companions))
        self.literals = LiteralSet(list(users))
        self._users = list(users.values())

    def extended(self, signatures: Iterable[Signature] = (), disable: Collection[str] = ()) -> "Catalogue":
        """Return a new catalogue with more signatures, less those whose id fits a pattern such as `npm.*`."""
        return Catalogue(
            signature
            for signature in (*self.signatures.values(), *signatures)
            if not any(fnmatchcase(signature.id, pattern) for pattern in disable)
        )

    def match(
        self,
        lines: Lines,
        facts: Mapping[str, str],
        in_log: Callable[[int], bool] = lambda number: True,
        suspects: Collection[int] = (),
    ) -> Matches:
        searcher = Searcher(lines, facts)
        found: list[Match] = []
        skipped: list[str] = []
        for (name, step), candidates in sorted(self.anchors(lines, suspects).items()):
            try:
                found += searcher.matches(self.signatures[name], step, filter(in_log, sorted(candidates)))
            except TimeoutError:
                skipped.append(name)
        by_line, beaten = _settle([match for match in found if match.signature.status == "active"])
        shadow = tuple(match for match in found if match.signature.status == "shadow")
        return Matches(by_line, tuple(beaten), shadow, tuple(skipped), searcher)

    def anchors(self, lines: Lines, suspects: Collection[int] = ()) -> dict[tuple[str, int], set[int]]:
        """The prefilter: for a signature's id and one of its steps, the lines that are worth a search.

        Where a built-in signature's literal floods a log, only the ends of the flood and `suspects` are given.
        """
        anchors: dict[tuple[str, int], set[int]] = defaultdict(set)
        lowered = cache(lambda number: lines.raw(number).lower())
        for literal, numbers in lines.find(self.literals).items():
            thinned = numbers
            if len(numbers) > 2 * _FLOOD_END_LINES:
                middle = set(numbers[_FLOOD_END_LINES:-_FLOOD_END_LINES]).intersection(suspects)
                thinned = [*numbers[:_FLOOD_END_LINES], *middle, *numbers[-_FLOOD_END_LINES:]]
            for name, step, companions in self._users[literal]:
                likely = thinned if self.signatures[name].builtin else numbers
                for word in companions:
                    likely = [number for number in likely if word in lowered(number)]
                if likely:
                    anchors[name, step].update(likely)
        return anchors


def _most_telling_step(signature: Signature) -> int:
    rarities = [step.pattern.rarity for step in signature.steps]
    return rarities.index(max(rarities))


def _settle(matches: list[Match]) -> tuple[dict[int, Match], list[tuple[Match, str]]]:
    superseded = {name: match.signature for match in matches for name in match.signature.supersedes}
    by_line: dict[int, Match] = {}
    beaten: list[tuple[Match, str]] = []
    for match in sorted(matches, key=lambda each: each.precedence, reverse=True):
        rival = superseded.get(match.signature.id)
        if rival and (match.signature.builtin or not rival.builtin):
            beaten.append((match, rival.id))
        elif (winner := by_line.setdefault(match.line, match).signature) is not match.signature:
            beaten.append((match, winner.id))
    return by_line, beaten
