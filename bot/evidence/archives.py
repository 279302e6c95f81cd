"""Unpacking logs from `.gz`, `.zip` and `.tgz` as a stream. Nothing is ever written to a member's path."""

import gzip
import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, cast

from bot.evidence.limits import Limits, Unreadable
from classifiers.text.reading import LogTooLarge, read_log

# A reproducer's source mentions errors without having any.
_NOT_A_LOG = re.compile(
    r"(?i)(?:^|/)(?:__MACOSX|\.git)/|(?:^|/)(?:CMakeLists\.txt|Makefile|Dockerfile|LICENSE)$"
    r"|\.(?:[chs]|cc|[ch]pp|cxx|cuh?|hip|cl|ll|rs|go|py|rb|java|[jt]sx?|sh|cmake|patch|diff|ya?ml|toml|html?|svg|ipynb)$"
)
_SNIFFED_BYTES = 4096


def may_be_log(name: str) -> bool:
    return not _NOT_A_LOG.search(name)


def unpack(name: str, stream: IO[bytes], limits: Limits) -> Iterator[tuple[str, bytes]]:
    """Yield each log as its name in the archive (empty for a lone file) and its UTF-8, or raise Unreadable."""
    lowered = name.lower()
    try:
        if lowered.endswith(".zip"):
            yield from _logs(_zip_members(stream, limits), limits)
        elif lowered.endswith((".tgz", ".tar.gz")):
            yield from _logs(_tar_members(stream, limits), limits)
        else:
            yield "", read_log(_gunzipped(lowered, stream), limits.unpacked_bytes)
    except LogTooLarge:
        raise Unreadable(f"it is over the limit of {limits.unpacked_bytes >> 20} MB unpacked") from None
    # Besides their own errors, these libraries raise the last three for odd headers and missing methods.
    except (
        gzip.BadGzipFile,
        zlib.error,
        EOFError,
        zipfile.BadZipFile,
        tarfile.TarError,
        ValueError,
        RuntimeError,
        OverflowError,
    ):
        raise Unreadable("it is not a valid archive, or is cut short") from None


def _gunzipped(name: str, stream: IO[bytes]) -> IO[bytes]:
    return cast(IO[bytes], gzip.GzipFile(fileobj=stream)) if name.lower().endswith(".gz") else stream


def _logs(members: Iterator[tuple[str, IO[bytes] | None]], limits: Limits) -> Iterator[tuple[str, bytes]]:
    room = limits.unpacked_bytes
    for count, (name, stream) in enumerate(members, 1):
        if count > limits.members:
            raise Unreadable(f"it has over {limits.members:,} members")
        if stream and may_be_log(name):
            data = read_log(_gunzipped(name, stream), room)
            room -= len(data)
            if data.count(b"\0", 0, _SNIFFED_BYTES) < 8:  # else a program, a picture or another archive
                yield name, data


def _zip_members(stream: IO[bytes], limits: Limits) -> Iterator[tuple[str, IO[bytes] | None]]:
    with zipfile.ZipFile(stream) as archive:
        if len(archive.infolist()) > limits.members:
            raise Unreadable(f"it has over {limits.members:,} members")
        for member in archive.infolist():
            # `zipfile` bounds what it inflates in one step, but not what bzip2 or LZMA produce.
            if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable("it is encrypted, or packed by an unusual method")
            if member.header_offset < 0:
                raise zipfile.BadZipFile
            with archive.open(member) as content:
                yield member.filename, None if member.is_dir() else content


def _tar_members(stream: IO[bytes], limits: Limits) -> Iterator[tuple[str, IO[bytes] | None]]:
    with tarfile.open(
        fileobj=_Bounded(gzip.GzipFile(fileobj=stream), limits.unpacked_bytes), mode="r|"
    ) as archive:
        for member in archive:
            yield member.name, archive.extractfile(member) if member.isfile() else None


class _Bounded(io.RawIOBase):
    """Counts a tar file's headers and skipped members too."""

    def __init__(self, stream: io.BufferedIOBase, max_bytes: int) -> None:
        self._stream = stream
        self._max_bytes = max_bytes

    def read(self, size: int = -1) -> bytes:
        data = self._stream.read(size)
        if self._stream.tell() > self._max_bytes:
            raise LogTooLarge(self._max_bytes)
        return data
