"""Turning a file's bytes into the UTF-8 that a diagnosis works on."""

from collections.abc import Iterator
from typing import IO

import webencodings

MAX_LOG_BYTES = 256 * 1024 * 1024
_CHUNK_BYTES = 1 << 20


class LogTooLarge(ValueError):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(f"the log is over the limit of {max_bytes >> 20} MB")


def read_log(stream: IO[bytes], max_bytes: int = MAX_LOG_BYTES) -> bytes:
    """Honour a byte order mark and replace stray bytes.

    The result stays bytes because one emoji makes a Python string four times as large.
    """
    texts, _ = webencodings.iter_decode(_chunks(stream, max_bytes), "utf-8")
    return b"".join(text.encode() for text in texts)


def _chunks(stream: IO[bytes], max_bytes: int) -> Iterator[bytes]:
    size = 0
    while chunk := stream.read(_CHUNK_BYTES):
        size += len(chunk)
        if size > max_bytes:
            raise LogTooLarge(max_bytes)
        yield chunk
