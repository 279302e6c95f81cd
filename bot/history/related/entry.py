"""What the index keeps of one issue: hashes and times, and none of its text."""

import hashlib
import re
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from bot.evidence.report import Diagnosed, Report
from bot.history.related.terms import (
    ERROR,
    HASH_BITS,
    PAIRS,
    TITLE,
    Terms,
    count_terms,
    pair_hashes,
    word_hashes,
)
from bot.issue import Issue
from classifiers.diagnosis import Diagnosis
from classifiers.identity import IDENTITY_VERSION, Identity, error_key, identify
from classifiers.identity.errors import comparable
from classifiers.identity.failures import without_parameters
from classifiers.ranking.topic import tells_of_a_failure

_FORMAT = 2
# An entry of another version still links, less surely, until the index has been rebuilt.
INDEX_VERSION = 100 * _FORMAT + IDENTITY_VERSION
COUNT_BITS = 8
# These follow the fields of `terms`: the normalised cause, the failing tests, names from code or files in the
# title or the cause, the GPU and the system, who wrote it, and a build error with its names left out.
CAUSE, TESTS, NAMES, GPU, SYSTEM, AUTHOR, SHAPE = range(4, 11)
FIELD_COUNT = 11

_MAX_ERRORS = 5
# How many terms of a field an old issue can be found by. The lowest hashes are a sample that alike texts share.
_LOOKUP_TERMS = {TITLE: 10, NAMES: 6, TESTS: 6, CAUSE: 8, ERROR: 10, PAIRS: 6}
# Format, issue number, flags, and how many errors follow. Since format 2: the identity, and when it was filed.
_HEADER, _SINCE_2 = struct.Struct("<BQBB"), struct.Struct("<Qd")
_SPECIFIC, _SYMPTOM, _FAILURE, _CAUSE, _OWN = 1, 2, 4, 8, 16
# A build tool says what it lacks. A running program or driver says only how it ended.
_SYMPTOM_CATEGORIES = ("crash", "driver", "resources")
_LACKING_CATEGORIES = ("missing-dependency", "link-error", "compile-error")
_NAME = re.compile(r"[A-Za-z_][\w]*(?:(?:[./+-]|::)\w+)*")
_LOOKS_LIKE_CODE = re.compile(r"[_./:]|[a-z][A-Z]|[A-Z]{2}[a-z]|[A-Za-z]\d")
_TEST_NAME = re.compile(r"\b(?:Test[A-Z_]\w+(?:/[\w-]+)?|test_\w+|test[A-Z]\w+|\w+_tests?\b)")
# A person seldom reports one failure twice, but a robot does.
_ROBOT = re.compile(r"(?i)bot]?$|^app/|^ghost$")
_GPU_NAME = re.compile(r"(?i)\b(?:gfx\d{2,3}(?=[\dxa-f]\b)|sm_\d+)")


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
    # Its log or its title says that something failed.
    is_failure: bool = False
    # The key of its failure's identity, or 0.
    identity: int = 0
    # Seconds since the epoch, or 0 if unknown.
    created_at: float = 0
    # None while it is open.
    closed_at: float | None = None
    has_cause: bool = False
    # A sign in the report settles that the failure is the project's own.
    is_own: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        """What it is found by, however old it is."""
        terms = self.counted_terms >> COUNT_BITS
        starts = terms.searchsorted(np.arange(FIELD_COUNT + 1, dtype=np.uint32) << HASH_BITS).tolist()
        sample = [
            f"{term:x}"
            for field, count in _LOOKUP_TERMS.items()
            for term in terms[starts[field] : starts[field + 1]][:count].tolist()
        ]
        return (*(f"{each:016x}" for each in dict.fromkeys((*self.errors, self.identity)) if each), *sample)

    def to_bytes(self) -> bytes:
        """Everything but when it was closed, which changes without the text."""
        flags = (
            _SPECIFIC * self.cause_is_specific | _SYMPTOM * self.cause_is_symptom | _FAILURE * self.is_failure
        ) | (_CAUSE * self.has_cause | _OWN * self.is_own)
        return b"".join(
            (
                _HEADER.pack(_FORMAT, self.number, flags, len(self.errors)),
                _SINCE_2.pack(self.identity, self.created_at),
                struct.pack(f"<{len(self.errors)}Q", *self.errors),
                self.counted_terms.astype("<u4").tobytes(),
            )
        )

    @classmethod
    def from_bytes(cls, data: bytes, closed_at: float | None = None) -> "Entry":
        try:
            version, number, flags, error_count = _HEADER.unpack_from(data)
            if version not in (1, _FORMAT):
                raise ValueError(f"the index entry has format {version}, which needs a later buildmedic")
            identity, created_at = _SINCE_2.unpack_from(data, _HEADER.size) if version > 1 else (0, 0)
            place = _HEADER.size + _SINCE_2.size * (version > 1)
            errors = struct.unpack_from(f"<{error_count}Q", data, place)
        except struct.error as error:
            raise ValueError("the index entry is cut short") from error
        terms = np.frombuffer(data, "<u4", offset=place + 8 * error_count)
        if terms.max(initial=0) >> COUNT_BITS + HASH_BITS >= FIELD_COUNT or (
            flags & _SPECIFIC and not errors
        ):
            raise ValueError("the index entry is damaged")
        specific, symptom = bool(flags & _SPECIFIC), bool(flags & _SYMPTOM)
        ownership = bool(flags & _CAUSE), bool(flags & _OWN)
        return cls(
            number, terms, errors, specific, symptom, bool(flags), identity, created_at, closed_at, *ownership
        )


def index_entry(issue: Issue, report: Report) -> Entry:
    diagnosis, identity = report.best.diagnosis, identity_of(report.best)
    findings = [finding for finding in diagnosis.findings if not finding.runner_up][:_MAX_ERRORS]
    keys = [error_key(finding) for finding in findings]
    terms, counts = count_terms(issue.title, issue.body, [key.text for key in keys[:1]])
    counted = terms << COUNT_BITS | np.minimum(counts, (1 << COUNT_BITS) - 1).astype(np.uint32)
    # An error as it was printed is the one hash that every format of entry has.
    errors = [each for key in keys if key.specific for each in (key.identity, _letters(key.text))]
    return Entry(
        issue.number,
        np.concatenate((counted, _particulars(issue, diagnosis, identity) << COUNT_BITS | 1)),
        tuple(dict.fromkeys(map(_digest, errors))),
        cause_is_specific=bool(keys) and keys[0].specific,
        cause_is_symptom=bool(findings) and findings[0].category in _SYMPTOM_CATEGORIES,
        is_failure=bool(findings or tells_of_a_failure(issue.title)),
        identity=int(identity.key or "0", 16) if identity else 0,
        created_at=issue.created_at.timestamp() if issue.created_at else 0,
        closed_at=None if issue.state == "open" else issue.closed_at.timestamp() if issue.closed_at else 0,
        has_cause=report.signs is not None,
        is_own=any(sign.settles for sign in report.signs or ()),
    )


def identity_of(diagnosed: Diagnosed) -> Identity | None:
    source = diagnosed.source
    return identify(diagnosed.diagnosis, job=source.name if source.kind == "job" else "", step=source.step)


def failing_tests(issue: Issue, diagnosis: Diagnosis) -> list[str]:
    """The last part of each name, which is how titles give them."""
    names = [without_parameters(test.name) for test in diagnosis.tests]
    last = [name if " :: " in name else name.rpartition(".")[2] for name in names]
    last = last or [without_parameters(name) for name in _TEST_NAME.findall(issue.title[:300])[-1:]]
    # Subtests of one Go test often fail for one reason.
    return list(dict.fromkeys([*last, *(name.partition("/")[0] for name in last if name.startswith("Test"))]))


def code_names(text: str) -> list[str]:
    """The names of files, functions and packages in a title or an error."""
    names = _NAME.findall(text[:600])
    return [name for name in names if _LOOKS_LIKE_CODE.search(name) and not _GPU_NAME.match(name)]


def _particulars(issue: Issue, diagnosis: Diagnosis, identity: Identity | None) -> Terms:
    error = identity.error if identity and identity.specific else ""
    cause = diagnosis.cause
    words = word_hashes(error.lower())
    gpus = _GPU_NAME.findall(issue.title[:300]) or _GPU_NAME.findall(diagnosis.facts.get("gfx", ""))
    parts = {
        CAUSE: np.concatenate((words, pair_hashes(words))),
        TESTS: _whole(failing_tests(issue, diagnosis)),
        NAMES: _whole(code_names(f"{issue.title[:300]} {error} {identity.subject if identity else ''}")),
        GPU: _whole(gpus),
        SYSTEM: _whole([diagnosis.facts.get("platform", "")]),
        SHAPE: _whole([_shape(error)] if cause and cause.category in _LACKING_CATEGORIES else []),
        AUTHOR: _whole([] if _ROBOT.search(issue.author) else [issue.author]),
    }
    return np.unique(
        np.concatenate([part >> 32 - HASH_BITS | field << HASH_BITS for field, part in parts.items()])
    )


def _shape(error: str) -> str:
    bare = re.sub(r"'[^']*'|(?<=-l)\w+|(?<=for )\S+$|(?<=package )\S+|\S+(?=: command not)", "", error)
    return error and comparable(
        _NAME.sub(lambda name: "" if _LOOKS_LIKE_CODE.search(name[0]) else name[0], bare)
    )


def _whole(names: Iterable[str]) -> Terms:
    return np.array([crc32(name.lower().encode(errors="replace")) for name in names if name], np.uint32)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _digest(error: str) -> int:
    return int.from_bytes(hashlib.blake2b(error.encode(errors="replace"), digest_size=8).digest())
