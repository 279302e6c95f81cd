"""Reading the logs in a file, which may be compressed, or a zip or tar archive. Its content says which.

Nothing is ever written to a member's path.
"""

import io
import re
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any

from bot.evidence.limits import Limits, Unreadable
from classifiers.text.reading import MAX_LOG_BYTES, BadFile, NotText, TooLarge, decode_log, decompressed

# A reproducer's source mentions errors without having any.
_NOT_A_LOG = re.compile(
    r"(?i)(?:^|/)(?:__MACOSX|\.git)/|(?:^|/)(?:CMakeLists\.txt|Makefile|Dockerfile|LICENSE)$"
    r"|\.(?:[chs]|cc|[ch]pp|cxx|cuh?|hip|cl|ll|rs|go|py|rb|java|[jt]sx?|sh|cmake|patch|diff|toml|svg|ipynb)$"
    # Some tools write logs so, as in `CMakeConfigureLog.yaml`.
    r"|(?<!log)(?<!logs)\.(?:ya?ml|html?)$"
)
# `zipfile` and `tarfile` hold an archive's whole index in memory, at up to 20 times its size.
_MAX_INDEX_BYTES = 4 << 20

_Members = Iterator[tuple[str, IO[bytes] | None]]


def may_be_log(name: str) -> bool:
    return not _NOT_A_LOG.search(name)


def read_logs(path: str | Path, max_bytes: int = MAX_LOG_BYTES) -> Iterator[tuple[str, bytes]]:
    """As `unpack`, for a file, or for standard input if the path is `-`."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as stream:
            yield from unpack(stream, Limits(unpacked_bytes=max_bytes))
    except OSError as error:
        raise Unreadable(error.strerror or str(error)) from None


def unpack(stream: IO[bytes], limits: Limits) -> Iterator[tuple[str, bytes]]:
    """Yield each log as its name in the archive (empty for a lone file) and its UTF-8, or raise Unreadable."""
    try:
        with decompressed(stream, limits.unpacked_bytes) as file:
            head = file.read(512)
            file.seek(0)
            if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
                yield from _logs(_zip_members(_Metered(file)), limits)
            elif head.startswith((b"ustar\x0000", b"ustar  \x00"), 257):
                yield from _logs(_tar_members(_Metered(file)), limits)
            else:
                yield "", decode_log(file, limits.unpacked_bytes)
    except TooLarge:
        raise Unreadable(f"it is over the limit of {limits.unpacked_bytes >> 20} MB unpacked") from None
    except BadFile as error:
        raise Unreadable(str(error)) from None
    # Besides their own errors, these libraries raise the last four for odd headers and missing methods.
    except (
        zlib.error,
        EOFError,
        zipfile.BadZipFile,
        tarfile.TarError,
        ValueError,
        RuntimeError,
        OverflowError,
        IndexError,
    ):
        raise Unreadable("it is not a valid archive, or is cut short") from None


def _logs(members: _Members, limits: Limits) -> Iterator[tuple[str, bytes]]:
    room = limits.unpacked_bytes
    for count, (name, stream) in enumerate(members, 1):
        if count > limits.members:
            raise Unreadable(f"it has over {limits.members:,} members")
        if stream is None or not may_be_log(name):
            continue
        with decompressed(stream, room) as file:
            size = file.seek(0, io.SEEK_END)
            file.seek(0)
            try:
                data = decode_log(file, room)
            except NotText:  # a program, a picture or another archive
                data = None
        room -= max(size, len(data or b""))
        if data is not None:
            yield name, data


class _Metered(io.BufferedIOBase):
    """An archive that refuses to give more index than we can hold."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._index_room = _MAX_INDEX_BYTES
        self.is_reading_index = True

    def read(self, size: int | None = -1) -> bytes:
        size = -1 if size is None else size
        if not self.is_reading_index:
            return self._file.read(size)
        data = self._file.read(size if 0 <= size <= self._index_room else self._index_room + 1)
        self._index_room -= len(data)
        if self._index_room < 0:
            raise Unreadable("its list of members is too long")
        return data

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        try:
            return self._file.seek(offset, whence)
        except OSError:  # an offset from a damaged header
            raise EOFError from None

    def seekable(self) -> bool:
        return True


def _zip_members(file: Any) -> _Members:
    with zipfile.ZipFile(file) as archive:
        file.is_reading_index = False
        for member in archive.infolist():
            # `zipfile` bounds what it inflates in one step, but not what bzip2 or LZMA produce.
            if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable("it is encrypted, or packed by an unusual method")
            with archive.open(member) as content:
                yield member.filename, None if member.is_dir() else content


def _tar_members(file: Any) -> _Members:
    with tarfile.open(fileobj=file, mode="r:") as archive:
        for member in archive:
            file.is_reading_index = False
            yield member.name, archive.extractfile(member) if member.isfile() else None
            file.is_reading_index = True
