"""Text as a terminal displays it: without its codes, and with a line end that we know."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

_BLOCK_BYTES = 1 << 20
_MAX_ESCAPE_BYTES = 2_100
_ESCAPES = re.compile(
    rb"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|[()][AB0]"
    # Hyperlinks and window titles. An escape byte that starts nothing known goes alone.
    rb"|\][^\x07\x1b\n]{0,2000}+(?:\x07|\x1b\\)|[\\=>78M]?)"
)
_LONE_CR = re.compile(rb"\r(?!\n)")
_NOT_LETTERS = bytes(each for each in range(256) if not bytes([each]).isalpha())
_ALIKE_LETTERS = 4
# GitHub takes no larger issue.
MAX_ISSUE_BYTES = 1 << 18


def displayed(data: bytes) -> bytes:
    """Text that needs no change is not copied.

    >>> displayed(b"\\x1b[31merror\\x1b[0m: a\\rb\\r")
    b'error: a\\nb\\n'
    """
    # One byte is much faster to look for than two.
    has_no_break_space = b"\xa0" in data and b"\xc2\xa0" in data
    if b"\x1b" not in data and not has_no_break_space and not _cr_ends_lines(data):
        return data
    blocks = (data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES))
    return b"".join(as_displayed(blocks))


def as_displayed(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The same for a stream of UTF-8. Its first chunk shows how its lines end."""
    cr_ends_lines, held = None, b""
    for chunk in chain(filter(None, chunks), [b""]):
        if cr_ends_lines is None:
            cr_ends_lines = _cr_ends_lines(chunk)
        block = held + chunk
        end = _safe_end(block) if chunk else len(block)
        block, held = block[:end], block[end:]
        if b"\x1b" in block:
            block = b"".join(_ESCAPES.split(block))  # which is quicker than `sub`
        if b"\xa0" in block:  # A log copied from a web page has no-break spaces.
            block = block.replace(b"\xc2\xa0", b" ")
        yield _LONE_CR.sub(b"\n", block) if cr_ends_lines else block


def _cr_ends_lines(data: bytes) -> bool:
    """Among lines that end in LF, a CR only redraws one. But a log of CRs may be fenced in an issue."""
    if data.find(b"\r", 0, _BLOCK_BYTES) < 0:
        return False
    if data.find(b"\n", 0, min(len(data) - 1, _BLOCK_BYTES)) < 0:
        return True
    if _has_more_cr_lines(data[:_BLOCK_BYTES]):
        return True
    if len(data) > MAX_ISSUE_BYTES or (fence := data.find(b"`")) < 0:
        return False
    return any(_cr_ends_block(block) for block in data[fence:].split(b"```")[1::2])


def _has_more_cr_lines(head: bytes) -> bool:
    """As under a heading that ends in LF. The redrawings of a progress bar start alike, and count as one."""
    if head.count(b"\r") <= head.count(b"\r\n") + 1:
        return False
    lines = [line for line in head.split(b"\n") if line.strip()]
    parts = (part for line in lines if b"\r" in line.strip() for part in line.split(b"\r"))
    starts = {_ESCAPES.sub(b"", part[:200]).translate(None, _NOT_LETTERS)[:_ALIKE_LETTERS] for part in parts}
    return len(starts - {b""}) > 2 * len(lines)


def _cr_ends_block(fenced: bytes) -> bool:
    log = fenced.partition(b"\n")[2].strip()
    return b"\r" in log and b"\n" not in log


def _safe_end(block: bytes) -> int:
    """Where to cut so that no code, character or CRLF is divided."""
    tail = max(0, len(block) - _MAX_ESCAPE_BYTES)
    escape = block.rfind(b"\x1b", tail)
    if escape < 0:
        return len(block) - block.endswith((b"\r", b"\xc2"))
    # The last escape byte may be the end of a hyperlink's code.
    opening = block.rfind(b"\x1b]", tail, escape)
    return escape if opening < 0 else opening
