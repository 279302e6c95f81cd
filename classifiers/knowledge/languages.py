"""Tables about Python and Java: who provides an import, when a name came or went, what a class file needs."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from classifiers.environment.facts import holds

# A class file's major version is the Java release plus this.
_CLASS_FILE_OFFSET = 44


def look_up(table: str, key: str | None, facts: Mapping[str, str]) -> Mapping[str, str]:
    if table == "pytest_feature":
        plugin = _read("python_modules.toml")["pytest_plugins"].get(key)
        return {"plugin": plugin} if plugin else {}
    return _module(key or "", facts) if table == "module" else _releases()[table].get(key or "", {})


def _module(name: str, facts: Mapping[str, str]) -> Mapping[str, str]:
    """Return the fields of the longest known prefix of a dotted import name.

    An unknown name gives nothing: anyone can publish a package under a name that a log mentions.
    """
    parts = name.split(".")
    prefixes = (".".join(parts[:length]) for length in range(len(parts), 0, -1))
    modules = _modules()
    fields = next((modules[prefix] for prefix in prefixes if prefix in modules), {})
    if "removed_in" in fields and holds("python", [f"<{fields['removed_in']}"], facts):
        return {}
    return fields


@cache
def _modules() -> dict[str, Mapping[str, str]]:
    data = _read("python_modules.toml")
    distributions = {name: name.replace("_", "-") for name in data["same_name"]} | data["other_name"]
    modules: dict[str, Mapping[str, str]] = {
        name: {"distribution": distribution} for name, distribution in distributions.items()
    }
    for version, removed in data["removed"].items():
        modules |= {name: {"removed_in": version, "replacement": advice} for name, advice in removed.items()}
    return modules


@cache
def _releases() -> dict[str, dict[str, Mapping[str, str]]]:
    data = _read("releases.toml")
    names: dict[str, Mapping[str, str]] = {
        name: {"added_in": version} for version, added in data["added_to_python"].items() for name in added
    }
    for release, removed in data["removed"].items():
        gone = {"release": release, "version": release.split()[-1]}
        names |= {name: gone | {"successor": successor} for name, successor in removed.items()}
    class_files: dict[str, Mapping[str, str]] = {
        str(java + _CLASS_FILE_OFFSET): {"java": str(java)} for java in range(5, 56)
    }
    for java, gradle in data["gradle_for_java"].items():
        class_files[str(int(java) + _CLASS_FILE_OFFSET)] = {"java": java, "gradle": gradle}
    return {"api": names, "class_file": class_files}


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))
