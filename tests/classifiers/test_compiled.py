import json
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import pytest

from classifiers.compiled import CompiledFolder

ROOT = Path(__file__).parents[2]


@pytest.fixture
def compiled_files():
    return []


@pytest.fixture
def folder(tmp_path, monkeypatch, compiled_files):
    monkeypatch.setattr("classifiers.compiled.user_cache_path", lambda name: tmp_path / "cache")
    (tmp_path / "rules").mkdir()
    for name, text in {"rules/a.yml": "one", "rules/b.yml": "two", "reader.py": "old"}.items():
        (tmp_path / name).write_text(text)

    def compile_file(data, name):
        compiled_files.append(name)
        return data.decode().upper()

    return CompiledFolder(tmp_path / "rules", [tmp_path / "reader.py"], compile_file)


def test_only_an_edited_file_is_compiled_again(folder, compiled_files):
    assert folder.load() == folder.load() == ["ONE", "TWO"]
    (folder.folder / "b.yml").write_text("three")

    assert folder.load() == ["ONE", "THREE"]
    assert compiled_files == ["a.yml", "b.yml", "b.yml"]


def test_new_code_outdates_every_result(folder, compiled_files):
    folder.load()
    folder.code[0].write_text("new")
    folder.load()

    assert compiled_files == ["a.yml", "b.yml"] * 2


def test_shipped_results_need_neither_compiling_nor_a_cache(folder, compiled_files, tmp_path):
    folder.shipped.write_text(json.dumps(folder.compile({})))
    compiled_files.clear()

    assert folder.load() == ["ONE", "TWO"]
    assert compiled_files == [] and not (tmp_path / "cache").exists()


def test_the_build_hook_declares_what_it_imports():
    script = (
        "import sys; before = set(sys.modules);"
        "import classifiers.signatures.loading, classifiers.ranking.rulebook;"
        "print(*{name.partition('.')[0] for name in sys.modules.keys() - before})"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    declared = set(map(name_of, build["targets"]["wheel"]["hooks"]["custom"]["dependencies"]))
    brought = {name_of(each) for name in declared for each in requires(name) or () if "extra" not in each}
    owners = packages_distributions()

    assert {name_of(owners[each][0]) for each in modules if each in owners} <= {
        *declared,
        *brought,
        "buildmedic",
    }


def name_of(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")
