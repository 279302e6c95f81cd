import bz2
import gzip
import io
import lzma
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.evidence.archives import read_logs, unpack
from bot.evidence.limits import Limits, Unreadable
from tests.bot.evidence.samples import LOG, tarred, zipped

SMALL = Limits(unpacked_bytes=1 << 20, members=5)
PACKERS = [zipped, tarred]


def unpacked(data):
    return dict(unpack(io.BytesIO(data), SMALL))


@pytest.mark.parametrize("pack", PACKERS)
def test_logs_are_read_and_programs_and_source_are_not(pack):
    members = {
        "a/build.log": LOG.encode("utf-16"),
        "old.log.gz": gzip.compress(b"old"),
        "repro.cpp": b'throw "error: x";',
        "CMakeConfigureLog.yaml": b"events:",
        "a.out": b"\x7fELF" + bytes(100),
    }

    assert unpacked(pack(members)) == {
        "a/build.log": LOG.encode(),
        "old.log.gz": b"old",
        "CMakeConfigureLog.yaml": b"events:",
    }


@pytest.mark.parametrize("pack", PACKERS)
def test_nothing_is_written_to_a_members_path(pack, tmp_path):
    target = tmp_path / "escaped.log"

    assert list(unpacked(pack({str(target): b"text"})).values()) == [b"text"]
    assert not target.exists()


@pytest.mark.parametrize("pack", PACKERS)
def test_the_limits_count_all_members_together(pack):
    with pytest.raises(Unreadable, match="over the limit of 1 MB unpacked"):
        unpacked(pack({f"{number}.log": b"x" * 400_000 for number in range(3)}))
    with pytest.raises(Unreadable, match="over 5 members"):
        unpacked(pack({f"{number}.log": b"" for number in range(6)}))


def test_a_skipped_member_of_a_tar_file_counts_too():
    with pytest.raises(Unreadable, match="over the limit"):
        unpacked(tarred({"big.cpp": bytes(2 << 20), "a.log": b""}))


def test_a_method_that_cannot_be_bounded_is_refused():
    with pytest.raises(Unreadable, match="unusual method"):
        unpacked(zipped({"a.log": b"x"}, zipfile.ZIP_BZIP2))


SOUND = [
    zipped({"a.log": LOG}),
    tarred({"a.log": LOG.encode()}),
    gzip.compress(LOG.encode()),
]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.sampled_from(SOUND), st.integers(0, 300), st.binary(max_size=4), st.integers(0, 4) | st.just(999))
def test_a_damaged_archive_is_read_or_refused_in_our_own_words(data, place, noise, removed):
    try:
        assert len(unpacked(data[:place] + noise + data[place + removed :])) <= 1
    except Unreadable as error:
        assert str(error).startswith("it")


@pytest.mark.parametrize("name", ["build.log", "build.gz", "build.zip", "-"])
@pytest.mark.parametrize("compress", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_a_files_content_says_how_to_open_it_whatever_its_name(name, compress, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(compress(LOG.encode()))))
    (tmp_path / name.replace("-", "unused")).write_bytes(compress(LOG.encode()))

    assert list(read_logs(name)) == [("", LOG.encode())]


def test_a_tar_file_may_be_compressed_in_any_way():
    assert unpacked(lzma.compress(gzip.decompress(tarred({"a.log": b"text"})))) == {"a.log": b"text"}


@pytest.mark.parametrize("data", [LOG.encode("utf-16-le"), bytes(range(256)) * 9, b"\x7fELF" + bytes(100)])
def test_what_is_not_text_is_refused_as_such(data):
    with pytest.raises(Unreadable, match="it is not text"):
        unpacked(data)


def test_an_index_that_would_fill_the_memory_is_refused(monkeypatch):
    monkeypatch.setattr("bot.evidence.archives._MAX_INDEX_BYTES", 10_000)
    for pack in PACKERS:
        with pytest.raises(Unreadable, match="list of members is too long"):
            unpacked(pack({"a" * 20_000: b""}))
