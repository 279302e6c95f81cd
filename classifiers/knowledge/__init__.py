"""Tables that let one signature answer many cases. Each loads on first use.

A fix reaches a table through a placeholder `{table.field}`. The key is the capture named like the table.
A table's values are trusted Markdown, so a table returns text from a log only if it is one of its own keys.
"""

from collections.abc import Mapping
from importlib import import_module

_PACKAGE_FIELDS = ("package", "install")

# table: (the module whose `look_up` serves it, its fields)
TABLES: dict[str, tuple[str, tuple[str, ...]]] = {
    "header": ("packages", _PACKAGE_FIELDS),
    "library": ("packages", _PACKAGE_FIELDS),
    "pkgconfig": ("packages", _PACKAGE_FIELDS),
    "cmake_package": ("packages", _PACKAGE_FIELDS),
    "command": ("packages", _PACKAGE_FIELDS),
    "symbol": ("native", ("library", "flag")),
    "std_name": ("native", ("include",)),
    "module": ("languages", ("distribution", "removed_in", "replacement")),
    "api": ("languages", ("release", "version", "successor", "added_in")),
    "pytest_feature": ("languages", ("plugin",)),
    "class_file": ("languages", ("java", "gradle")),
    "amd": ("gpus", ("gfx", "support", "override", "extra")),
    "nvidia": ("gpus", ("capability", "support")),
    "rocm": ("rocm", ("root", "sdk", "libraries", "opencl")),
}

# These find the reporter's GPU or ROCm among the facts when no capture names one.
TABLES_KEYED_BY_FACTS = {"amd": "gfx", "nvidia": "compute_capability", "rocm": "rocm_install"}


def look_up(table: str, key: str | None, facts: Mapping[str, str]) -> Mapping[str, str]:
    """Return the fields that the table knows for the key; none if it does not know the key."""
    fields: Mapping[str, str] = import_module(f"{__name__}.{TABLES[table][0]}").look_up(table, key, facts)
    return fields
