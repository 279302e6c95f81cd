"""Keeping secrets and people's names out of all that we quote, store or log."""

import re
from collections.abc import Iterable
from itertools import pairwise

from classifiers.text.credentials import MASK, mask_credentials, mask_private_keys
from classifiers.text.lines import MAX_LINE_CHARS, Lines
from classifiers.text.personal import private_names, with_short_paths, without_homes
from classifiers.text.secret_shapes import Span, looks_generated, password_like_words, pattern, shaped_secrets

# The longest keys in use take about 200 lines.
_KEY_REACH_LINES = 250
_KEY_EDGE = r"(BEGIN|END) [A-Z0-9 ]*PRIVATE KEY"
_WRAP_REACH_LINES = 2
_MAX_WRAPPED_CHARS = 300
_TOKEN_CHARS = "[A-Za-z0-9+/_.-]"
_SPEAKS_OF_SECRETS = (
    r"(?i)passw|passphrase|secret|credential|securestring|(?:token|login|auth|pwd|key|-api|-basic)(?![a-z/])"
    r"|(?<!\S)(?:-[ptu] |/p |(?:--|/)user\b)"
)


def redact(text: str) -> str:
    """Mask what may be a secret, an email address or a private host, and write each home folder as `~`.

    The number of lines stays.

    >>> redact("/home/ann/a.sh: curl https://ci:hunter2@build.corp/a.git")
    '~/a.sh: curl https://ci:[redacted]@[redacted]/a.git'
    """
    return "\n".join(map(_without_names, redact_secrets(text).split("\n")))


def redact_secrets(text: str) -> str:
    """Mask only what may be a secret: for an operator's logs, and for text that a maintainer wrote."""
    lines = _without_wrapped_tokens(mask_private_keys(text).split("\n"))
    lines = mask_credentials("\n".join(lines)).split("\n")
    return "\n".join(_masked(line, shaped_secrets(line)) for line in lines)


def quotable_lines(lines: Lines, first: int, last: int, cause: int | None = None) -> dict[int, str]:
    """These lines redacted, with only the end of each long path. A private key's lines are left out.

    The lines around a `cause` matter less than it does, so they are masked on mere suspicion.
    """
    secret = _private_key_lines(lines, first, last)
    redacted = _redacted_lines(lines, first, last)
    for number, line in redacted.items():
        if cause not in (None, number) and any(
            pattern(_SPEAKS_OF_SECRETS).search(lines[each][:MAX_LINE_CHARS])
            for each in (max(1, number - 1), number)
        ):
            redacted[number] = _masked(line, (found.span() for found in password_like_words(line)))
    return {number: with_short_paths(line) for number, line in redacted.items() if number not in secret}


def quotable_part(part: str, lines: Lines, numbers: Iterable[int]) -> str:
    """What may be shown of a capture from these lines. A secret is recognised by its surroundings."""
    shown = "\n".join(_redacted_lines(lines, number, number)[number] for number in numbers)
    masked = redact(part)
    # Signatures see typographic quotes as plain ones.
    shown, redacted = (pattern("[‘’“”`'\"]").sub("'", each) for each in (shown, masked))
    return masked if redacted in shown else MASK


def _redacted_lines(lines: Lines, first: int, last: int) -> dict[int, str]:
    numbers = range(max(1, first - _WRAP_REACH_LINES), min(len(lines), last + _WRAP_REACH_LINES) + 1)
    around = _without_wrapped_tokens([lines.indented(number)[: 2 * MAX_LINE_CHARS] for number in numbers])
    masked = dict(zip(numbers, map(redact_secrets, around), strict=True))
    # An error may repeat a secret that only the command above it shows to be one.
    secrets = {
        found[0]
        for line, shown in zip(around, masked.values(), strict=True)
        if line != shown
        for found in password_like_words(line)
        if found[0] not in shown
    }
    return {
        number: _without_names(
            _masked(line, (found.span() for found in password_like_words(line) if found[0] in secrets))
        )
        for number, line in masked.items()
        if first <= number <= last
    }


def _without_names(line: str) -> str:
    line = without_homes(line)
    return _masked(line, private_names(line))


def _masked(line: str, spans: Iterable[Span]) -> str:
    parts, end = [], 0
    for start, stop in sorted(spans):
        if start >= end:
            parts += [line[end:start], MASK]
        end = max(end, stop)
    return "".join([*parts, line[end:]])


def _without_wrapped_tokens(lines: list[str]) -> list[str]:
    """A terminal breaks a token wherever the line is full, and neither part need look like one."""
    spans: list[list[Span]] = [[] for _ in lines]
    carried = ""
    for place, (line, following) in enumerate(pairwise(lines)):
        text = line.rstrip("\r \\")
        start = len(text) - len(_start_of(text[: -_MAX_WRAPPED_CHARS - 1 : -1]))
        indent = len(following) - len(following.lstrip())
        rest = _start_of(following[indent:])
        begun = (carried if not text[:start].strip() else "") + text[start:]
        carried = ""
        if (
            begun
            and rest
            and _continues(text[:start][-100:], begun, rest, following[indent + len(rest) :][:1])
        ):
            spans[place].append((start, len(text)))
            spans[place + 1].append((indent, indent + len(rest)))
            carried = (begun + rest)[:_MAX_WRAPPED_CHARS]
    return [_masked(line, each) if each else line for line, each in zip(lines, spans, strict=True)]


def _start_of(text: str) -> str:
    found = pattern(f"{_TOKEN_CHARS}+").match(text)
    return found[0] if found else ""


def _continues(before: str, begun: str, rest: str, after: str) -> bool:
    """Whether `rest`, which starts a line, is more of a secret that has `begun` at the end of the line above."""
    if not pattern(r"\d|[a-z][A-Z]|[A-Z]{4}|gh._").search(begun + rest) or "PRIVATE KEY" in before + begun:
        return False
    if pattern("0x[0-9a-fA-F]{1,16}").fullmatch(rest):
        return False  # An address, which starts each line of a backtrace.
    if pattern(r"gh[pousr]_[A-Za-z0-9]{0,35}").fullmatch(begun) and len(begun + rest) >= 40:
        return True  # Its length is known, and it is short of it.
    if mask_credentials(begun + rest) == MASK and MASK not in (
        mask_credentials(begun),
        mask_credentials(rest),
    ):
        return True
    words = pattern(r"(?:[A-Z]?[a-z]+|[A-Z]+|[/_+.-]|\d{1,3}(?![A-Za-z]))++").fullmatch(rest)
    is_word = words and not looks_generated(rest)
    is_its_own = after in ("=", ":", "(") and len(rest) < 16
    if is_word or is_its_own:
        return False
    joined = mask_credentials(before + begun + rest)
    if not _masked(joined, shaped_secrets(joined)).endswith(MASK):
        return False
    # A word at the end of a line is no part of a secret that is whole on the next.
    head = _masked(before + begun, shaped_secrets(before + begun))
    return mask_credentials(head).endswith(MASK) or looks_generated(begun)


def _private_key_lines(lines: Lines, first: int, last: int) -> set[int]:
    """A key's body says nothing of what it is, so look around for its first or last line."""
    first, last = max(1, first - _KEY_REACH_LINES), min(len(lines), last + _KEY_REACH_LINES)
    secret: set[int] = set()
    opened: int | None = None
    closed = first - 1
    for number in lines.holding(b"PRIVATE KEY", first, last):
        for edge in pattern(_KEY_EDGE).findall(lines.raw(number)):
            if edge == "BEGIN":
                opened = opened or number
            else:
                secret.update(range(opened or _body_end(lines, number, closed + 1), number + 1))
                opened, closed = None, number
    return secret.union(range(opened, _body_end(lines, opened, last) + 1)) if opened else secret


def _body_end(lines: Lines, edge: int, limit: int) -> int:
    """For a key that was cut off: the furthest line towards `limit` that can still be its body."""
    step = 1 if limit > edge else -1
    while edge != limit and re.search(
        r"^$|[A-Za-z0-9+/=]{16}\W*$|^[A-Za-z0-9+/=]+$|^[\w-]+: \S+$", lines[edge + step]
    ):
        edge += step
    return edge
