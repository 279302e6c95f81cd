"""Turning a file's bytes into the UTF-8 that a diagnosis works on."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import webencodings

from classifiers.text.terminal import as_displayed

MAX_LOG_BYTES = 256 << 20
# Each line costs four bytes of index, however short it is.
MAX_LOG_LINES = 10_000_000
_CHUNK_BYTES = 1 << 20
_UNSPOOLED_BYTES = 8 << 20
# All controls but those that terminals are sent. They are 8% of random bytes, and half of UTF-16.
_NOT_IN_TEXT = bytes([*range(7), *range(16, 27), *range(28, 32)])
_MAX_CONTROL_SHARE = 0.03


class BadFile(ValueError):
    """The message says what is wrong with the file, as in "it is not text"."""


class TooLarge(BadFile):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(f"it is over the limit of {max_bytes >> 20:,} MB")


class NotText(BadFile):
    def __init__(self) -> None:
        super().__init__("it is not text, or is UTF-16 without a byte order mark (save it as UTF-8)")


def read_log(stream: IO[bytes], max_bytes: int = MAX_LOG_BYTES) -> bytes:
    """Read a log, compressed or not. Raise BadFile."""
    with decompressed(stream, max_bytes) as file:
        return decode_log(file, max_bytes)


def read_document(stream: IO[bytes], max_bytes: int) -> bytes:
    """Read data such as an export, compressed or not, in which no byte may be replaced. Raise BadFile."""
    text = io.BytesIO()
    try:
        text.writelines(_decoded(_decompressed_chunks(stream, max_bytes), "strict"))
    except UnicodeDecodeError as error:
        line = text.getvalue().count(b"\n") + error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"line {line:,} is not UTF-8. Save the file as UTF-8") from None
    return text.getvalue()


@contextmanager
def decompressed(stream: IO[bytes], max_bytes: int) -> Iterator[IO[bytes]]:
    """The content as a seekable file. A large one goes to disk, since xz alone may need as much memory again."""
    with SpooledTemporaryFile(_UNSPOOLED_BYTES) as file:
        for chunk in _decompressed_chunks(stream, max_bytes):
            file.write(chunk)
        file.seek(0)
        yield file


def decode_log(file: IO[bytes], max_bytes: int) -> bytes:
    """Honour a byte order mark, replace stray bytes, and take out a terminal's codes.

    The result stays bytes because one emoji makes a Python string four times as large.
    """
    text, lines = io.BytesIO(), 0
    for chunk in as_displayed(_decoded(iter(partial(file.read, _CHUNK_BYTES), b""), "replace")):
        text.write(chunk)
        lines += chunk.count(b"\n")
        if text.tell() > max_bytes:
            raise TooLarge(max_bytes)
        if lines > MAX_LOG_LINES:
            raise BadFile(f"it is over the limit of {MAX_LOG_LINES:,} lines")
    return text.getvalue()


def _decompressed_chunks(stream: IO[bytes], max_bytes: int) -> Iterator[bytes]:
    from xopen import xopen  # the service imports this module long before it reads a file

    size = 0
    try:
        with xopen(io.BufferedReader(_Nameless(stream)), "rb", threads=0) as content:
            while size <= max_bytes and (chunk := content.read(_CHUNK_BYTES)):
                size += len(chunk)
                yield chunk
    except BadFile:
        raise
    except Exception as error:  # each format's library has errors of its own, with no common base
        if isinstance(error, OSError) and error.errno:
            raise
        raise BadFile("it is compressed, and is damaged or cut short") from None
    if size > max_bytes:
        raise TooLarge(max_bytes)


def _decoded(chunks: Iterable[bytes], errors: str) -> Iterator[bytes]:
    texts, _ = webencodings.iter_decode(chunks, "utf-8", errors)
    size = controls = 0
    for text in texts:
        chunk = text.encode()
        size += len(text)
        controls += len(chunk) - len(chunk.translate(None, _NOT_IN_TEXT))
        if controls > max(2, _MAX_CONTROL_SHARE * size):
            raise NotText
        yield chunk


class _Nameless(io.RawIOBase):
    """xopen would believe a file's name over its content."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
