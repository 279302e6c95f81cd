"""Offering a draft signature for each failure that keeps coming back, with the answer that solved it if any did.

The batch report and the service's pages both show these.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from classifiers.authoring.drafting import Draft, NoDraft, draft_from_excerpts
from classifiers.diagnosis import Category
from classifiers.identity.errors import telling_words
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.lines import Lines

MAX_OFFERS = 25
_MAX_ANSWERS = 20
_MIN_SHARE_MATCHED = 0.9
# A draft may match the cause of one other issue for every so many of its own.
_OWN_PER_STRANGER = 2


@dataclass(frozen=True, slots=True)
class Occurrence:
    """One issue's failure."""

    number: int
    # From `excerpt_of`.
    excerpt: str = ""
    category: Category = "configuration"
    # The comment that solved the issue, and its address.
    answer: str | None = None
    answer_url: str = ""

    @property
    def source(self) -> str:
        return self.answer_url or f"#{self.number}"


@dataclass(frozen=True, slots=True)
class Offer:
    draft: Draft
    # The issues with the failure, and how many of them the draft matches.
    numbers: tuple[int, ...]
    matched: int
    # The issue whose answer is the draft's fix, and that comment's address if it is known.
    solved_in: tuple[int, str] | None


def offer_drafts(
    failures: Sequence[Sequence[Occurrence]],
    others: Sequence[Occurrence] = (),
    *,
    group: str = "local",
    limit: int = MAX_OFFERS,
) -> list[Offer]:
    """Each of `failures` is the issues with one identity, and `others` are the repository's remaining failures.

    Those that recur and are solved come first, then the largest. A draft is withheld if it misses its own issues,
    matches other failures, or matches an issue that an earlier draft does.
    """
    everything = [*(each for failure in failures for each in failure), *others]
    excerpts = _Excerpts(everything)
    offers: list[Offer] = []
    taken: set[int] = set()
    ranked = sorted(
        failures,
        key=lambda each: (len(each) > 1 and best_solved(each) is not None, len(each)),
        reverse=True,
    )
    for failure in ranked[: 4 * limit]:
        solved = best_solved(failure)
        try:
            draft = draft_from_excerpts(
                [each.excerpt for each in failure],
                answer=solved.answer if solved else None,
                source=solved.source if solved else "",
                group=group,
                category=max(
                    (each.category for each in failure), key=[each.category for each in failure].count
                ),
            )
        except NoDraft:
            continue
        own, matched = {each.number for each in failure}, excerpts.matched_by(draft)
        fits = len(own & matched) >= _MIN_SHARE_MATCHED * len(own)
        is_narrow = _OWN_PER_STRANGER * len(matched - own) <= len(own)
        if fits and is_narrow and not matched & taken:
            taken |= matched
            solved_in = (solved.number, solved.answer_url) if solved and draft.signature.remedies else None
            offers.append(Offer(draft, tuple(sorted(own)), len(own & matched), solved_in))
        if len(offers) == limit:
            break
    return offers


def best_solved(failure: Sequence[Occurrence]) -> Occurrence | None:
    """One error can have several causes, so take the answer that the others most agree with, or else the latest."""
    answers = [(each, telling_words(each.answer)) for each in failure if each.answer][-_MAX_ANSWERS:]

    def agreement(own: set[str]) -> float:
        return sum(len(own & other) / (len(own | other) or 1) for _, other in answers)

    return max(answers, key=lambda each: (agreement(each[1]), each[0].number))[0] if answers else None


class _Excerpts:
    """All of them as one text, so that a draft is matched once."""

    def __init__(self, occurrences: Sequence[Occurrence]) -> None:
        self._firsts: dict[int, int] = {}
        rows: list[str] = []
        for each in occurrences:
            self._firsts[len(rows) + 1] = each.number
            # The blank lines keep a signature's second step from reaching the next excerpt.
            rows += [*each.excerpt.split("\n"), *[""] * 10]
        self._lines = Lines("\n".join(rows).encode(errors="replace"))

    def matched_by(self, draft: Draft) -> set[int]:
        matches = Catalogue([draft.signature]).match(self._lines, {}).by_line.values()
        return {self._firsts[each.lines[0]] for each in matches if each.lines[0] in self._firsts}
