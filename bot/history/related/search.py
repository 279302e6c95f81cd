"""A history without an index, for the Action: candidates come from GitHub's issue search."""

import logging
import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from bot.evidence.gather import gather
from bot.evidence.report import Report
from bot.github.client import PAGE_SIZE
from bot.github.errors import GitHubError
from bot.github.issues import Issues
from bot.github.payloads import Json, issue_from_json, repository_name
from bot.history.recall import NoHistory, Recalled
from bot.history.related.entry import COUNT_BITS, Entry, code_names, failing_tests, identity_of, index_entry
from bot.history.related.features import Background
from bot.history.related.model import relate
from bot.history.related.terms import HASH_BITS, word_hashes
from bot.issue import Issue
from classifiers.identity.errors import telling_words
from classifiers.text.redaction import redact

log = logging.getLogger(__name__)

_HITS_PER_QUERY = 15
# Only letters and digits go into a query, so that an issue's text cannot add a qualifier or an operator.
_WORD = re.compile(r"(?<![A-Za-z0-9_])[A-Za-z_][A-Za-z0-9_]{2,49}(?![A-Za-z0-9_])")


class SearchHistory(NoHistory):
    """It costs one request for the latest issues and up to three searches, and only for a failure."""

    def __init__(self, issues: Issues) -> None:
        self._issues = issues

    def recall(self, issue: Issue, report: Report, *, links: bool = True) -> Recalled:
        entry = index_entry(issue, report)
        if not (links and entry.is_failure):
            return Recalled()
        # The search lags behind, and these also show which words are common here.
        found = self._entries(
            issue, self._ask(f"{self._issues.path}/issues", state="all", per_page=PAGE_SIZE)
        )
        background = Background(found.values())
        for words in search_words(issue, report, background):
            quoted = " ".join(f'"{word}"' for word in words)
            query = f"repo:{issue.repository} is:issue in:title,body {quoted}"
            hits = self._ask("/search/issues", q=query, per_page=_HITS_PER_QUERY)
            found |= self._entries(issue, (each for each in hits if each["number"] not in found))
        return Recalled(relate(entry, [found[number] for number in sorted(found)], background))

    def _ask(self, path: str, **query: Any) -> list[Json]:
        """Search has a small allowance of its own, and a link is not worth the rest of the comment."""
        try:
            answer = self._issues.client.get(path, **query)
        except GitHubError as error:
            log.warning("going on without some earlier issues: %s", error)
            return []
        return list(answer["items"] if isinstance(answer, dict) else answer)

    def _entries(self, issue: Issue, rows: Iterable[Json]) -> dict[int, Entry]:
        earlier = (
            issue_from_json(row)
            for row in rows
            if row["number"] < issue.number and repository_name(row).lower() == issue.repository.lower()
        )
        return {each.number: index_entry(each, gather(each)) for each in earlier if not each.is_pull_request}


def search_words(issue: Issue, report: Report, background: Background) -> Iterator[tuple[str, ...]]:
    """Yield the words of each query, which must all occur: from the error, the failing test and the title."""

    def rarest(text: str, count: int) -> tuple[str, ...]:
        def rarity(word: str) -> tuple[float, bool, int]:
            terms = word_hashes(word.lower()) >> np.uint32(32 - HASH_BITS) << np.uint32(COUNT_BITS)
            return round(float(background.weights(terms).max(initial=0)), 1), word in names, len(word)

        names = {word for name in code_names(text) for word in _WORD.findall(name)}
        # The normalised error has `N` where the log has a number.
        words = [
            word for word in dict.fromkeys(_WORD.findall(text)) if telling_words(word) and "_N" not in word
        ]
        return tuple(sorted(words, key=rarity, reverse=True)[:count])

    identity = identity_of(report.best)
    error = f"{identity.subject} {identity.error}" if identity and identity.key else ""
    test = " ".join(failing_tests(issue, report.best.diagnosis)[:1])
    queries = rarest(error, 3), rarest(redact(test), 2), rarest(redact(issue.title[:300]), 2)
    yield from filter(None, dict.fromkeys(queries))
