"""Finding all the phrases of many rules in one pass."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from classifiers.ranking.causes import FORMS, HEADERS, TOPICS
from classifiers.ranking.rule import Rule
from classifiers.ranking.signals import CASCADES, NOISE, NOTICES
from classifiers.text.lines import Hits, LiteralSet

RULES = (*FORMS, *TOPICS, *HEADERS, *NOTICES, *CASCADES, *NOISE)

_ALPHANUMERIC = np.array([chr(value).isalnum() and value < 128 for value in range(256)])
# These tie a word to a path, flag or name, as in `src/error/`, `-Wno-error` and `on_error`.
_WORD = _ALPHANUMERIC | np.isin(np.arange(256), list(b"_-/\\"))


class Phrasebook:
    def __init__(self, rules: Iterable[Rule]) -> None:
        users: dict[str, list[Rule]] = defaultdict(list)
        for rule in rules:
            for phrase in rule.phrases.split("|"):
                users[phrase].append(rule)
        self.phrases = list(users)
        self.rules = list(users.values())
        self.literals = LiteralSet([phrase.strip("~") for phrase in users])
        self._starts_word = np.array([phrase[0].isascii() and phrase[0].isalnum() for phrase in users])
        self._ends_word = np.array([phrase[-1].isascii() and phrase[-1].isalnum() for phrase in users])

    def whole_words(self, data: bytes, found: Iterable[Hits]) -> Iterator[Hits]:
        """Yield each block's hits of `literals`, less those that are part of a longer word."""
        values = np.frombuffer(data, np.uint8)
        for phrases, starts, ends in found:
            joined_left = self._starts_word[phrases] & (starts > 0) & _goes_on(values, starts - 1, -1)
            joined_right = self._ends_word[phrases] & (ends < len(data)) & _goes_on(values, ends, 1)
            whole = ~(joined_left | joined_right)
            if whole.any():
                yield Hits(phrases[whole], starts[whole], ends[whole])


def _goes_on(values: NDArray[np.uint8], offsets: NDArray[np.int64], direction: int) -> NDArray[np.bool_]:
    """A dot continues a word only if more follows it, as in `error.cpp`."""
    beside = values.take(offsets, mode="clip")
    beyond = values.take(offsets + direction, mode="clip")
    goes_on: NDArray[np.bool_] = _WORD[beside] | ((beside == ord(".")) & _ALPHANUMERIC[beyond])
    return goes_on
