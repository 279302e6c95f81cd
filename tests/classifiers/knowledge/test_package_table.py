import pytest
from click.testing import CliRunner

from classifiers.knowledge import package_table
from scripts.build_package_table import main

# package: (how many source packages use it, its files)
ARCHIVE = {
    "libacme-dev": (20, []),
    "libacme1.4-dev": (
        0,
        [
            "usr/include/acme-1.4/acme.h",
            "usr/include/acme-1.4/token.h",
            "usr/include/acme/socket.h",
            "usr/include/acme/config.h",
            "usr/include/acme/wire.pb.h",
            "usr/lib/x86_64-linux-gnu/libacme.so",
            "usr/lib/x86_64-linux-gnu/pkgconfig/acme.pc",
            "usr/lib/x86_64-linux-gnu/cmake/Acme/AcmeConfig.cmake",
        ],
    ),
    "libacme1.2-dev": (2, ["usr/include/acme/retired.h"]),
    "forge": (20, ["usr/bin/forge"]),
    "forge-12": (0, ["usr/bin/forge-12"]),
    "forge-11": (0, ["usr/bin/forge-11"]),
    "libacme-fork-dev": (1, ["usr/include/acme/socket.h"]),
    "libtwin-a-dev": (12, ["usr/include/twin/twin.h"]),
    "libtwin-b-dev": (11, ["usr/include/twin/twin.h"]),
    "obscure": (0, ["usr/include/sparrow.h", "usr/bin/deploy", "usr/share/doc/obscure/a b.h"]),
}


def build(folder, contents=None):
    files = [f"{path}   libdevel/{name}\n" for name, (_, paths) in ARCHIVE.items() for path in paths]
    (folder / "Contents").write_bytes(contents or "".join(files).encode())
    depends = {"libacme-dev": "Depends: libacme1.4-dev (= 1.4)\n", "forge": "Depends: forge-12\n"}
    (folder / "Packages").write_text(
        "\n".join(f"Package: {name}\n{depends.get(name, '')}" for name in ARCHIVE)
    )
    users = [(name, number) for name, (count, _) in ARCHIVE.items() for number in range(count)]
    (folder / "Sources").write_text(
        "\n".join(f"Package: app{n}\nBuild-Depends: {name}\n" for name, n in users)
    )
    arguments = [folder / "Contents", "--packages", folder / "Packages", "--sources", folder / "Sources"]
    arguments += ["--release", "Example 1", "--date", "2026-01-02", "--out", folder / "table.zip"]
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def find(tmp_path):
    assert build(tmp_path).exit_code == 0
    return lambda table, key: package_table.find(table, key, tmp_path / "table.zip")


@pytest.mark.parametrize(
    ("table", "key"),
    [("header", "acme.h"), ("library", "acme"), ("pkgconfig", "acme"), ("cmake_package", "acme")],
)
def test_each_kind_of_name_leads_to_the_package_without_a_version(find, table, key):
    assert find(table, key) == "libacme-dev"


def test_a_version_that_the_unversioned_package_does_not_install_keeps_its_own_name(find):
    assert find("command", "forge-11") == "forge-11"
    assert find("header", "acme/retired.h") == "libacme1.2-dev"


def test_a_name_with_a_version_gets_that_version_even_while_it_is_the_default(find):
    assert find("command", "forge-12") == "forge-12"
    assert find("command", "forge") == "forge"


def test_a_chosen_package_that_lacks_the_file_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setitem(ARCHIVE, "libbz2-dev", (1, ["usr/include/other.h"]))
    result = build(tmp_path)
    assert result.exit_code == 1
    assert "header bzlib.h libbz2-dev" in result.output
    assert not (tmp_path / "table.zip").exists()


@pytest.mark.parametrize("name", ["g++-11", "gcc-12", "clang-15", "clang-14"])
def test_the_shipped_table_never_answers_a_versioned_command_with_the_default(name):
    assert package_table.find("command", name) == name


def test_a_far_commoner_package_wins_and_a_close_one_does_not(find):
    assert find("header", "acme/socket.h") == "libacme-dev"
    assert find("header", "twin/twin.h") is None


@pytest.mark.parametrize("key", ["token.h", "socket.h", "acme/config.h", "acme/wire.pb.h", "sparrow.h"])
def test_accidental_and_generated_headers_are_left_out(find, key):
    assert find("header", key) is None


def test_an_obscure_package_does_not_claim_a_command(find):
    assert find("command", "deploy") is None


@pytest.mark.parametrize(("contents", "message"), [(b"\x1f\x8b\x08", "Unpack it"), (b"other\n", "no file")])
def test_an_unusable_index_is_refused_before_anything_is_written(tmp_path, contents, message):
    result = build(tmp_path, contents)
    assert result.exit_code == 1
    assert message in result.output
    assert not (tmp_path / "table.zip").exists()


def test_every_row_is_found_across_shards(tmp_path):
    rows = {
        ("header", f"lib{number}{ending}"): f"p{number}" for number in range(2_500) for ending in ("", ".h")
    }
    package_table.write(tmp_path / "table.zip", rows, source="Example", date="2026-01-02")
    assert {name: package_table.find(*name, tmp_path / "table.zip") for name in rows} == rows
    assert package_table.find("command", "first", tmp_path / "table.zip") is None
    assert package_table.find("library", "last", tmp_path / "table.zip") is None
