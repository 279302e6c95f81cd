"""Memory and time of `buildmedic diagnose` on files made to exhaust them, under a cap on its memory.

Usage: python benchmarks/hostile_inputs.py [NAME...]

Each file is at or just past the limits. Exits 1 unless each is diagnosed or refused within the cap. Linux only.
"""

import gzip
import io
import lzma
import os
import resource
import struct
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from classifiers.text.reading import MAX_LOG_BYTES, MAX_LOG_LINES

CAP_BYTES = 500_000_000
SIZE = MAX_LOG_BYTES - (2 << 20)
WIDTH = SIZE // MAX_LOG_LINES + 1


def repeated(unit: bytes, path: Path, size: int = SIZE, head: bytes = b"") -> None:
    block = unit * ((1 << 20) // len(unit))
    path.write_bytes(gzip.compress(head) + gzip.compress(block) * (size // len(block)))


def line(text: bytes) -> Callable[[Path], None]:
    """As many lines as are allowed, in as many bytes."""
    return partial(repeated, text.ljust(WIDTH, b".") + b"\n")


def large_dictionary(path: Path) -> None:
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 0, "dict_size": 256 << 20}]
    with lzma.open(path, "wb", filters=filters) as stream:
        for _ in range(SIZE >> 20):
            stream.write((b"x" * 63 + b"\n") * (1 << 14))


def zip_index(path: Path) -> None:
    entry = struct.pack("<4s6H3L5H2L", b"PK\x01\x02", 20, 20, *[0] * 7, 1, *[0] * 6) + b"a"
    head, count = b"PK\x03\x04" + bytes(26), 2_000_000
    end = struct.pack("<4s4H2LH", b"PK\x05\x06", 0, 0, 1, 1, len(entry) * count, len(head), 0)
    with path.open("wb") as stream:
        stream.writelines([head, *[entry * 1000] * (count // 1000), end])


def tar_header(path: Path) -> None:
    header = tarfile.TarInfo("a")
    header.type, header.size = tarfile.GNUTYPE_LONGNAME, SIZE - (4 << 20)
    repeated(b"a", path, head=header.tobuf(tarfile.GNU_FORMAT))


def nested(path: Path) -> None:
    line(b"error: no")(path)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.log.gz", path.read_bytes())
        archive.writestr("b.log.gz", path.read_bytes())
    path.write_bytes(packed.getvalue())


SHAPES: dict[str, Callable[[Path], None]] = {
    "newlines": partial(repeated, b"\n"),
    "carriage-returns": partial(repeated, b"\r"),
    "zeros": partial(repeated, b"\0"),
    "stray-bytes": partial(repeated, b"\xff"),
    "past-the-limit": partial(repeated, b"x", size=8 * SIZE),
    "one-line": partial(repeated, "step 😀 done, ".encode()),
    "one-line-of-errors": partial(repeated, b"error: the step has failed, as the one before it did; "),
    "short-errors": line(b"a.c:1: error: no"),
    "colours": partial(repeated, "\x1b[31merror\x1b[0m:\xa0".encode() + b"x" * 100 + b"\n"),
    "markdown": partial(repeated, b"x" * 99 + b"\n", head=b"I ran it.\n<!-- a -->\n```\nerror: no\n"),
    "large-dictionary": large_dictionary,
    "zip-index": zip_index,
    "tar-header": tar_header,
    "nested": nested,
}


def main(names: list[str]) -> int:
    missed = False
    # The cap counts the address space that each of NumPy's threads reserves.
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    cap = partial(resource.setrlimit, resource.RLIMIT_DATA, (CAP_BYTES, CAP_BYTES))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        for name in names or SHAPES:
            if (writer := os.fork()) == 0:  # so that its memory is not counted in the next child's
                SHAPES[name](path)
                os._exit(0)
            os.waitpid(writer, 0)
            command = (sys.executable, "-m", "bot", "diagnose", "--json", str(path))
            with subprocess.Popen(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment, preexec_fn=cap
            ) as process:
                error = process.stderr.read().decode() if process.stderr else ""
                _, status, usage = os.wait4(process.pid, 0)
            outcome = error.strip().rpartition("\n")[2].rpartition("input: ")[2] or "diagnosed"
            seconds, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024
            print(f"{name:20} {seconds:5.1f} s {peak / 1e6:5.0f} MB  {outcome}", flush=True)
            missed |= os.waitstatus_to_exitcode(status) not in (0, 2) or peak > CAP_BYTES
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
