"""What the index keeps of one issue: hashes, and none of its text."""

import hashlib
import struct
from dataclasses import dataclass
from typing import Literal

import numpy as np

from bot.history.related.terms import TERM_COUNT, Terms, count_terms
from bot.issue import Issue
from classifiers.diagnosis import Diagnosis
from classifiers.identity import error_key

FORMAT_VERSION = 1
COUNT_BITS = 8
_MAX_ERRORS = 5
# Version, issue number, flags, and how many errors follow.
_HEADER = struct.Struct("<BQBB")
_SPECIFIC, _SYMPTOM = 1, 2
# A build tool says what it lacks. A running program or driver says only how it ended.
_SYMPTOM_CATEGORIES = ("crash", "driver", "resources")


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    number: int
    # Each term, in order, with its count in the low byte.
    counted_terms: Terms
    # Hashes of the issue's specific errors.
    errors: tuple[int, ...] = ()
    # The first of them is the cause that a comment on this issue would quote.
    cause_is_specific: bool = False
    cause_is_symptom: bool = False
    state: Literal["open", "closed"] = "open"

    @property
    def error_keys(self) -> tuple[str, ...]:
        """The errors as text. An issue that shares none with an earlier one has no link to show."""
        return tuple(f"{error:016x}" for error in self.errors)

    def to_bytes(self) -> bytes:
        """Everything but the state, which changes without the text."""
        flags = _SPECIFIC * self.cause_is_specific | _SYMPTOM * self.cause_is_symptom
        header = _HEADER.pack(FORMAT_VERSION, self.number, flags, len(self.errors))
        errors = struct.pack(f"<{len(self.errors)}Q", *self.errors)
        return header + errors + self.counted_terms.astype("<u4").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes, state: str = "open") -> "Entry":
        try:
            version, number, flags, error_count = _HEADER.unpack_from(data)
            if version != FORMAT_VERSION:
                raise ValueError(f"the index entry has format {version}, which needs a later buildmedic")
            errors = struct.unpack_from(f"<{error_count}Q", data, _HEADER.size)
        except struct.error as error:
            raise ValueError("the index entry is cut short") from error
        terms = np.frombuffer(data, "<u4", offset=_HEADER.size + 8 * error_count)
        if terms.max(initial=0) >> COUNT_BITS >= TERM_COUNT or (flags & _SPECIFIC and not errors):
            raise ValueError("the index entry is damaged")
        specific, symptom = bool(flags & _SPECIFIC), bool(flags & _SYMPTOM)
        return cls(number, terms, errors, specific, symptom, "closed" if state == "closed" else "open")


def index_entry(issue: Issue, diagnosis: Diagnosis) -> Entry:
    findings = [finding for finding in diagnosis.findings if not finding.runner_up][:_MAX_ERRORS]
    keys = [error_key(finding) for finding in findings]
    terms, counts = count_terms(issue.title, issue.body, [key.text for key in keys[:1]])
    return Entry(
        issue.number,
        terms << COUNT_BITS | np.minimum(counts, (1 << COUNT_BITS) - 1).astype(np.uint32),
        tuple(
            dict.fromkeys(
                _digest("".join(filter(str.isalnum, key.text.lower()))) for key in keys if key.specific
            )
        ),
        bool(keys) and keys[0].specific,
        bool(findings) and findings[0].category in _SYMPTOM_CATEGORIES,
        issue.state,
    )


def _digest(error: str) -> int:
    return int.from_bytes(hashlib.blake2b(error.encode(), digest_size=8).digest())
