"""An issue's words as hashed terms.

Stored index entries and label models hold these numbers, so what a text hashes to must never change
within one format version.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

# A term is its field in the top two bits, and a hash below.
WORDS, PAIRS, TITLE, ERROR = FIELDS = range(4)
HASH_BITS = 20
TERM_COUNT = len(FIELDS) << HASH_BITS

# The start and end of a long report say what it is about. The middle is log.
_HEAD_CHARS, _TAIL_CHARS = 3000, 1000
_MAX_TOKEN_CHARS = 120
_MAX_ERROR_LINES, _MAX_ERROR_CHARS = 5, 300
_MAX_SEARCHED_CHARS = 300_000

_ERROR_WORD = re.compile("error|panicked|failed|assert|fatal")
# An address or a commit, as a word: from its first letter on.
_HEX = re.compile(r"x[0-9a-f]{4,}|(?=[a-f]*\d)[0-9a-f]{5,}")
# Scripts that are written without spaces count each character as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff][^\W_\u3040-\u9fff]+")
_ENDINGS = ("ing", "ed", "es", "s", "e")

Terms = NDArray[np.uint32]


def count_terms(title: str, body: str, errors: Sequence[str] = ()) -> tuple[Terms, NDArray[np.intp]]:
    """Return the distinct terms in order, and how often each occurs. `errors` are lines known to be causes."""
    body = body[:_MAX_SEARCHED_CHARS].lower()
    text = body if len(body) <= _HEAD_CHARS + _TAIL_CHARS else f"{body[:_HEAD_CHARS]} {body[-_TAIL_CHARS:]}"
    heading = word_hashes(title[:_MAX_ERROR_CHARS].lower())
    words = np.concatenate((heading, heading, word_hashes(text)))
    error = word_hashes(
        " ".join([*(line[:_MAX_ERROR_CHARS].lower() for line in errors), *_error_lines(body)])
    )
    parts = (words, pair_hashes(words), heading, error, pair_hashes(error))
    fields = np.repeat(_PART_FIELDS, [len(part) for part in parts])
    return np.unique(np.concatenate(parts) >> (32 - HASH_BITS) | fields, return_counts=True)


_PART_FIELDS = np.array([WORDS, PAIRS, TITLE, ERROR, ERROR], np.uint32) << HASH_BITS


def _error_lines(body: str) -> list[str]:
    """The first lines that look like errors, each from its error word on."""
    lines: list[str] = []
    position = 0
    while len(lines) < _MAX_ERROR_LINES and (found := _ERROR_WORD.search(body, position)):
        line = body[found.start() : found.start() + _MAX_ERROR_CHARS].partition("\n")[0]
        position = found.start() + len(line)
        if ":" in line.rstrip(": \r"):
            lines.append(line)
    return lines


def word_hashes(text: str) -> Terms:
    return np.frombuffer(b"".join(map(_token_hashes, text.split())), "<u4")


@lru_cache(maxsize=1 << 13)
def _token_hashes(token: str) -> bytes:
    if len(token) > _MAX_TOKEN_CHARS:
        return b""
    if token.count("/") > 1 or token.count("\\") > 1:
        token = token.replace("\\", "/").rpartition("/")[2]
    return b"".join(map(_word_hash, _WORD.findall(token)))


@lru_cache(maxsize=1 << 13)
def _word_hash(word: str) -> bytes:
    if _HEX.fullmatch(word):
        return b""
    if word.endswith(_ENDINGS, 3):
        word = word.removesuffix(next(each for each in _ENDINGS if word.endswith(each, 3)))
    return crc32(word.encode()).to_bytes(4, "little")


def pair_hashes(hashes: Terms) -> Terms:
    pairs: Terms = hashes[:-1] * np.uint32(0x9E3779B1) + hashes[1:]
    return pairs
