import codecs
import gzip
import json
import subprocess
import sys
import zipfile

from tests.helpers import ACME_LINE, signature_yaml

LOG = """\
-- The C compiler identification is GNU 12.2.0
[ 50%] Building C object CMakeFiles/app.dir/main.c.o
main.c:1:10: fatal error: zlib.h: No such file or directory
compilation terminated.
make: *** [Makefile:91: all] Error 2
"""


def rows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_has_the_documented_fields(buildmedic):
    done = buildmedic(
        "diagnose", "--json", "-", stdin=f"On Ubuntu 24.04 this fails:\n\n```\n{LOG}```\n".encode()
    )

    [row] = rows(done)
    assert done.returncode == 0
    assert list(row) == [
        "source",
        "failed",
        "findings",
        "logs",
        "environment",
        "tests",
        "labels",
        "comment",
        "whose",
    ]
    assert list(row["findings"][0]) == ["line", "text", "signature", "category", "confidence", "fix"]
    assert (row["failed"], row["findings"][0]["line"], row["labels"]) == (True, 6, ["missing-dependency"])
    assert row["logs"] == [{"start": 4, "end": 8}]
    assert row["environment"] == {"os": "Ubuntu 24.04", "compiler": "GCC 12.2.0"}
    assert "apt install zlib1g-dev" in row["comment"]


def test_a_log_gives_the_same_result_however_it_was_saved(buildmedic, tmp_path):
    files = {
        "plain.log": LOG.encode(),
        "crlf.log": LOG.replace("\n", "\r\n").encode(),
        "bom.log": codecs.BOM_UTF8 + LOG.encode(),
        "powershell.log": LOG.replace("\n", "\r\n").encode("utf-16"),
        "stray.log": LOG.encode().replace(b"50%]", b"50%] \xff\xfe\x00"),
        "long.log": LOG.replace("main.c.o", "x" * 10_000_000).encode(),
        "PACKED.LOG.GZ": gzip.compress(LOG.encode()),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)

    results = rows(buildmedic("diagnose", "--json", *files))

    assert [row["source"] for row in results] == list(files)
    assert {(row["findings"][0]["line"], row["findings"][0]["fix"]) for row in results} == {
        (3, results[0]["findings"][0]["fix"])
    }


def test_an_archive_is_diagnosed_by_its_failing_member(buildmedic, tmp_path):
    with zipfile.ZipFile(tmp_path / "logs.zip", "w") as archive:
        archive.writestr("configure.log", "-- Configuring done\n")
        archive.writestr("logs/build.log", LOG)

    [row] = rows(buildmedic("diagnose", "--json", "logs.zip"))

    assert (row["found_in"]["name"], row["findings"][0]["line"]) == ("logs/build.log", 3)


def test_an_empty_input_is_no_failure(buildmedic):
    [row] = rows(buildmedic("diagnose", "--json", "-"))

    assert (row["failed"], row["findings"], row["labels"], row["comment"]) == (False, [], [], None)


def test_each_unusable_input_gets_one_line_and_the_rest_are_done(buildmedic, tmp_path):
    (tmp_path / "cut.gz").write_bytes(gzip.compress(LOG.encode())[:-20])
    (tmp_path / "huge.gz").write_bytes(gzip.compress(b"x" * (1 << 20)) * 257)
    (tmp_path / "good.log").write_text(LOG)

    done = buildmedic("diagnose", "--json", "absent.log", "cut.gz", "huge.gz", ".", "good.log")

    assert done.returncode == 2
    assert [row["source"] for row in rows(done)] == ["good.log"]
    assert done.stderr.splitlines() == [
        "Error: absent.log: No such file or directory",
        "Error: cut.gz: it is compressed, and is damaged or cut short",
        "Error: huge.gz: it is over the limit of 256 MB unpacked",
        "Error: .: Is a directory",
    ]


def test_the_terminal_shows_the_comment_and_why_a_line_lost_but_no_control_codes(buildmedic):
    done = buildmedic(
        "diagnose", "--explain", "-", stdin=LOG.replace("main.c:1", "\x1b]0;x\x07main.c:1").encode()
    )

    assert "| From line 3 of the report:" in done.stdout
    assert "\n  Line 5 (make." in done.stdout
    assert "\x1b" not in done.stdout


def test_own_signatures_are_used(buildmedic, tmp_path):
    (tmp_path / "own.yml").write_text(signature_yaml())

    [row] = rows(buildmedic("diagnose", "--json", "--signatures", "own.yml", "-", stdin=ACME_LINE.encode()))

    assert row["findings"][0]["signature"] == "acme.old-sdk"


def test_a_broken_cache_is_rebuilt_and_then_no_slow_library_is_imported(tmp_path):
    code = "import sys, bot.cli.diagnose, classifiers; classifiers.diagnose('a.c:1: error: x'); print(*sys.modules)"

    def imported():
        return set(
            subprocess.check_output([sys.executable, "-c", code], env={"XDG_CACHE_HOME": tmp_path}).split()
        )

    imported()
    [cache] = tmp_path.glob("buildmedic/catalogue-*.json")
    cache.write_text("{")

    assert b"pydantic" in imported()
    assert not imported() & {b"pydantic", b"yaml", b"sklearn", b"scipy", b"requests", b"flask", b"sqlalchemy"}
