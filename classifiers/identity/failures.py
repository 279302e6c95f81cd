"""A failure's identity, and telling when two are surely the same."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from classifiers.diagnosis import Diagnosis, Ending, Finding
from classifiers.identity.errors import comparable, error_key, normalise, same_error, telling_words
from classifiers.text.redaction import redact

# Raise it with any change that gives a failure another key. Stored indexes then rebuild themselves.
IDENTITY_VERSION = 2
_MAX_TESTS = 20
_MAX_COMPARISONS = 20

# What a test says of itself. An error of any other kind, such as a missing library, is the same in every test.
_OWN_TO_A_TEST = ("test-failure", "crash", "driver", "resources")
_TIMEOUT = re.compile(r"(?i)timed out|timeout|maximum execution time|operation was cancell?ed")
_CRASH = re.compile(
    r"(?i)seg(?:mentation )?fault|core dumped|\bSIG[A-Z]{3,4}\b|\baborted|access (?:fault|violation)"
    r"|illegal instruction|bus error|\bkilled\b"
)
# Whatever else such a line holds, a test that it stopped says more.
_STOPPED = re.compile(
    r"(?i)segmentation fault|\b(?:action|step|job|test|build)\b.* timed out|^\W*(?:Failed: )?Timeout\b"
)
_PYTEST_REASON = re.compile(r"\.py::.* - \S")
_PROGRAMS = (
    re.compile(
        r"\d+ (?:Segmentation fault|Aborted|Killed|Bus error|Illegal \w+) +(?:\(core dumped\) +)?(\S.*)"
    ),
    re.compile(r"(\S+)\[\d+\]:? (?:segfault|general protection|trap)"),
    re.compile(
        r"(?:Command|exit successfully:|Job \d+,) ['\"`\[(]+(.+?)['\"`\])]+ (?:\(|died|ret|timed|term)"
    ),
    re.compile(r"(?:segmentation fault|abort|bus error) +(?:\(core dumped\) +)?(\S.*)"),
)
_TYPED = re.compile(r"\s*(?:\S*[$#] |\++ (?:Exec \[.*\]\$ )?)(\S.*)")
_LAUNCHERS = re.compile(
    r"(?:python[\d.]*|(?:ba|z)?sh|sudo|env|time(?:out)?|node|java|a\.out|-.*|\w+=.*|\d+\w?)"
)

_PARAMETERS = (
    # pytest and JUnit; a place in a file; a folder
    (r"(?<=\w)[\[({].*| \(line \d+\)$", ""),
    (r"^\S*?(\w+)\.py::", r"\1::"),
    # GoogleTest: Instance/Suite/0.Test/parameter
    (r"^(?:\w+/(?!\d+\.))?(\w+)(?:/\w+)?(\.\w+)(?:/[\w/]*)?$", r"\1\2"),
    # Go: a subtest is a test of its own, unless it is named by a number or a value.
    (r"^(Test\w*(?:/[^/=]*[A-Za-z][^/=]*(?=/|$))?)(?:/.*)?$", r"\1"),
    (r"#\d+$", ""),
    # One test made for each device and type of number
    (r"(?:_(?:cpu|cuda|xpu|mps|bool|b?float\d+|u?int\d+|complex\d+))+$", ""),
    (r"(?<=\w)::(?=\w)", "."),
)


@dataclass(frozen=True, slots=True)
class Identity:
    """Its texts are redacted and bounded, and are still other people's text."""

    # The normalised error, or how a test ended if the log says no more.
    error: str
    # The error names what failed. If not it is a symptom, such as a timeout or a non-zero exit.
    specific: bool = True
    # Without their parameters, sorted. Empty where the error would be the same in any test.
    tests: tuple[str, ...] = ()
    # The program or step that a symptom hit, where no test is known.
    subject: str = ""

    @property
    def key(self) -> str | None:
        """16 hexadecimal digits, or None for a symptom that hit nothing known, which identifies nothing."""
        if not (self.specific or self.tests or self.subject):
            return None
        parts = "\n".join((comparable(self.error), comparable(self.subject), *self.tests))
        return hashlib.blake2b(parts.encode(errors="replace"), digest_size=8).hexdigest()

    @property
    def text(self) -> str:
        """One line for people."""
        others = f" and {len(self.tests) - 1} more" if len(self.tests) > 1 else ""
        hit = self.tests[0] + others if self.tests else self.subject
        return f"{hit}: {self.error}" if hit else self.error

    @property
    def lookup_keys(self) -> tuple[str, ...]:
        """Two identities that `same_failure` accepts nearly always share one of these, so index by them."""
        if not self.key:
            return ()
        words = re.findall(r"[a-z][a-z\d_+]+", self.error.lower()) if self.specific else []
        telling = [
            word for word in words if telling_words(word) and not word.endswith(("error", "exception"))
        ]
        parts = [" ".join(telling[:3]), " ".join(telling[-3:]), *map(_last_name, self.tests)]
        digests = (hashlib.blake2b(each.encode(errors="replace"), digest_size=8) for each in parts if each)
        return tuple(dict.fromkeys([self.key, *(each.hexdigest() for each in digests)]))

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Identity":
        return cls(data["error"], data["specific"], tuple(data["tests"]), data["subject"])


def identify(diagnosis: Diagnosis, *, job: str = "", step: str = "") -> Identity | None:
    """Return None if nothing failed. For a CI job's log, give the names of the job and of its failed step."""
    cause = diagnosis.cause
    if cause is None:
        return None
    error = error_key(cause)
    tests = tuple(sorted({without_parameters(test.name) for test in diagnosis.tests}))[:_MAX_TESTS]
    # A shell's notice of a crash holds the whole command, which is no more than the program's name.
    specific = error.specific and not _PROGRAMS[0].search(cause.text)
    if not tests:
        if specific:
            return Identity(error.text)
        subject = _program(cause) or _telling(step) or _telling(job)
        return Identity((subject and _symptom(cause.text)) or error.text, False, subject=subject)
    # A runner's own verdict, such as `--- FAIL: TestArea`, adds nothing to the test's name.
    is_verdict = not _PYTEST_REASON.search(cause.text) and any(
        test.line == cause.line or test.name in cause.text for test in diagnosis.tests
    )
    if is_verdict or not specific or _STOPPED.search(error.text):
        nearest = min(diagnosis.tests, key=lambda test: abs(test.line - cause.line))
        symptom = None if is_verdict else _symptom(cause.text)
        return Identity(symptom or nearest.ending, False, tests)
    return Identity(error.text, tests=tests if cause.category in _OWN_TO_A_TEST else ())


def without_parameters(test: str) -> str:
    """
    >>> without_parameters("Small/Sides.ArePositive/0"), without_parameters("tests/test_io.py::test_read[utf-8]")
    ('Sides.ArePositive', 'test_io.test_read')
    """
    for pattern, replacement in _PARAMETERS:
        test = re.sub(pattern, replacement, test)
    return test


def same_failure(one: Identity | None, other: Identity | None) -> bool:
    """Whether they are surely the same. Either may be shortened, as in an issue that quotes part of a log."""
    if not (one and other and one.key and other.key):
        return False
    if one.key == other.key:
        return True
    if not (one.tests and other.tests):
        # An assertion or a crash in one test is not surely that of a report which names none.
        named = (
            not (one.tests or other.tests) or min(len(telling_words(each.error)) for each in (one, other)) > 3
        )
        return one.specific and other.specific and named and same_error(one.error, other.error)
    fewer, more = sorted((one.tests, other.tests), key=len)
    shared = sum(any(_same_test(test, each) for each in more) for test in fewer)
    if shared < len(fewer) and 2 * shared <= len(more):
        return False
    if one.specific and other.specific:
        return same_error(one.error, other.error)
    if one.specific or other.specific:
        # A list of failed tests agrees with any error of theirs, but a hang is another failure.
        told, bare = (one, other) if one.specific else (other, one)
        return bare.error in ("failed", _symptom(told.error))
    return one.error == other.error


def group(identities: Sequence[Identity | None]) -> list[list[int]]:
    """Gather the places of those that are the same failure. One that identifies nothing is in no group.

    Each is compared with a group's fullest member, so that a vague report cannot join two failures.
    """
    by_key: dict[str, tuple[Identity, list[int]]] = {}
    for place, identity in enumerate(identities):
        if identity and (key := identity.key):
            by_key.setdefault(key, (identity, []))[1].append(place)
    groups: list[tuple[Identity, list[int]]] = []
    lookup: dict[str, list[int]] = defaultdict(list)
    for identity, places in sorted(by_key.values(), key=lambda each: _fullness(each[0]), reverse=True):
        keys = identity.lookup_keys
        near = {at for key in keys for at in lookup[key][-_MAX_COMPARISONS:]}
        fitting = [at for at in near if same_failure(identity, groups[at][0])]
        if len(fitting) == 1:
            groups[fitting[0]][1].extend(places)
            continue
        for key in keys:
            lookup[key].append(len(groups))
        groups.append((identity, places))
    return sorted(sorted(places) for _, places in groups)


def _fullness(identity: Identity) -> tuple[bool, int, int]:
    return identity.specific, len(identity.tests), len(identity.error)


def _same_test(one: str, other: str) -> bool:
    """One runner gives the package or the file, and another leaves it out."""
    return one == other or one.endswith(f".{other}") or other.endswith(f".{one}")


def _last_name(test: str) -> str:
    return test.rpartition(".")[2] if " :: " not in test else test


def _symptom(line: str) -> Ending | None:
    return "timed out" if _TIMEOUT.search(line) else "crashed" if _CRASH.search(line) else None


def _program(cause: Finding) -> str:
    """The program that the line names, or that was typed just above it."""
    commands = [found[1] for pattern in _PROGRAMS if (found := pattern.search(cause.text))]
    above = dict(cause.context).get(cause.line - 1, "")
    commands += [typed[1]] if (typed := _TYPED.match(above)) else []
    for word in re.split(r"[\s,'\"]+", commands[0]) if commands else ():
        name = re.split(r"[/\\]", word)[-1].removesuffix(".exe")
        if name and not _LAUNCHERS.fullmatch(name) and not _LAUNCHERS.fullmatch(word):
            return name[:80] if telling_words(name.partition(".")[0]) else ""
    return ""


def _telling(name: str) -> str:
    """A job's or a step's name without its callers and its matrix, unless it is only `Test` or the like."""
    own = normalise(redact(re.sub(r"\s*\(.*", "", name).rpartition(" / ")[2]))
    return own if telling_words(own) else ""
