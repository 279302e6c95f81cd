"""The `module` table: which distribution provides an import, and what left the standard library."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from classifiers.environment.facts import holds


def look_up(table: str, key: str | None, facts: Mapping[str, str]) -> Mapping[str, str]:
    """Return the fields of the longest known prefix of a dotted import name.

    An unknown name gives nothing: anyone can publish a package under a name that a log mentions.
    """
    parts = (key or "").split(".")
    prefixes = (".".join(parts[:length]) for length in range(len(parts), 0, -1))
    modules = _modules()
    fields = next((modules[prefix] for prefix in prefixes if prefix in modules), {})
    if "removed_in" in fields and holds("python", [f"<{fields['removed_in']}"], facts):
        return {}
    return fields


@cache
def _modules() -> dict[str, Mapping[str, str]]:
    data = tomllib.loads(files(__package__).joinpath("python_modules.toml").read_text(encoding="utf-8"))
    distributions = {name: name.replace("_", "-") for name in data["same_name"]} | data["other_name"]
    modules: dict[str, Mapping[str, str]] = {
        name: {"distribution": distribution} for name, distribution in distributions.items()
    }
    for version, removed in data["removed"].items():
        modules |= {name: {"removed_in": version, "replacement": advice} for name, advice in removed.items()}
    return modules
