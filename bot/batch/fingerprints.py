"""Recognising, when results are applied, whether an issue is still the one that was reviewed."""

import hashlib
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.issue import Issue, is_marked

_FORM = re.compile(r"v1-([0-9a-f]{12})-([0-9a-f]{12})-(\d{1,9})-(\d{1,12})")


@dataclass(frozen=True, slots=True)
class Fingerprint:
    text: str
    labels: str
    comments: int
    # Seconds since 1970, or 0 if the export does not say.
    updated: int

    def __str__(self) -> str:
        return f"v1-{self.text}-{self.labels}-{self.comments}-{self.updated}"

    @classmethod
    def parse(cls, text: str) -> "Fingerprint | None":
        found = _FORM.fullmatch(text.strip().lower())
        return cls(found[1], found[2], int(found[3]), int(found[4])) if found else None

    @classmethod
    def of(cls, issue: Issue, without_labels: Collection[str] = ()) -> "Fingerprint":
        labels = set(map(str.lower, issue.labels)) - set(map(str.lower, without_labels))
        return cls(
            digest([issue.title, issue.body]),
            digest(sorted(labels)),
            sum(not is_marked(comment.body) for comment in issue.comments),
            max(0, int(issue.updated_at.timestamp())) if issue.updated_at else 0,
        )

    def change_in(self, issue: Issue, our_labels: Collection[str] | None) -> str | None:
        """Say what changed. `our_labels` are those we added since, or None if we have written nothing."""
        now = Fingerprint.of(issue, our_labels or ())
        if now.text != self.text:
            return "its text"
        if now.labels != self.labels:
            return "its labels"
        # Our own writes move the time too, and then only the content can tell.
        if self.updated and our_labels is None:
            return "it was updated" if now.updated > self.updated else None
        return "its comments" if now.comments > self.comments else None


def digest(texts: Iterable[str]) -> str:
    """Line endings and trailing space do not count, since exports and GitHub itself change them."""
    joined = "\0".join(text.replace("\r", "").strip() for text in texts)
    return hashlib.sha256(joined.encode(errors="replace")).hexdigest()[:12]
