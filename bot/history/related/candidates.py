"""Choosing the earlier issues that are worth comparing with a new one.

An issue is compared with the history as it stood when the issue was filed. That is why the service, which has
seen nothing later, finds the same links as a batch run. Every step is bounded, whatever the history's size.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bot.history.related.entry import Entry
from bot.history.related.features import BACKGROUND_ISSUES, Background

# Of the issues that have a key, only the latest count.
MAX_PER_KEY = 20
_MAX_CANDIDATES = 25
LATEST = 5


def choose_candidates(postings: Iterable[tuple[str, Sequence[int]]], latest: Sequence[int]) -> list[int]:
    """Return the numbers of the issues that share the most and the rarest keys, and of the last few filed."""
    totals: dict[int, int] = defaultdict(int)
    for key, numbers in postings:
        # A whole error or identity has a long key, and counts for several words.
        gain = (4 if len(key) == 16 else 1) * 1000 // (len(numbers) + 5)
        for number in numbers:
            totals[number] += gain
    best = sorted(sorted(totals), key=totals.__getitem__)[-_MAX_CANDIDATES:]
    return sorted({*best, *latest[-LATEST:]})


def replay(entries: Sequence[Entry], first: int = 0) -> Iterator[tuple[Entry, list[Entry], Background]]:
    """Yield each entry from `first` on with its candidates. Entries are in order of number."""
    by_number = {entry.number: entry for entry in entries}
    numbers = [entry.number for entry in entries]
    postings: dict[str, list[int]] = defaultdict(list)
    background = Background()
    for place, entry in enumerate(entries):
        keys = entry.keys
        if place >= first:
            found = ((key, postings[key]) for key in keys)
            chosen = choose_candidates(found, numbers[max(0, place - LATEST) : place])
            yield entry, [by_number[number] for number in chosen], background
        if place >= first - BACKGROUND_ISSUES:
            background.add(entry)
        for key in keys:
            postings[key].append(entry.number)
            del postings[key][:-MAX_PER_KEY]
