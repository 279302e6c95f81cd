"""A repository's existing labels that state a fact of the issue, such as `gfx1151` or `platform: Windows`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from classifiers.environment.facts import FACT_NAMES, LINUX_PLATFORMS

# Only these may precede the fact: `fixed in: ROCm 6.3` says something else than `version: ROCm 6.3`.
_PREFIX = re.compile(r"^(?:platform|os|o|gpu|gfx|arch|hardware|hw|device|version|env|component)\s*[:/-]+\s*")
_BRANDS = re.compile(r"\b(?:amd|nvidia|radeon|instinct|geforce|rx|graphics)\b")
# Form fields that hold facts, unlike "Priority" or "Status".
_FACT_HEADING = re.compile(
    r"(?i)\b(?:gpu|os|operating system|platform|version|component|architecture|backend)s?\b"
)
# A bare version does not say of what; the fact that it gives is labelled by name instead.
_NO_ANSWER = re.compile(r"(?i)other|none|all|n/?a|any|unknown|test|[\d.x-]*")
_SYNONYMS = {"macos": ("mac", "osx", "macosx"), "arm64": ("aarch64",)}


def fact_labels(labels: Iterable[str], facts: Mapping[str, str], form: Mapping[str, str]) -> list[str]:
    """Return at most one label for each fact."""
    by_key = _by_key(tuple(labels))
    if not by_key:
        return []
    found = (
        next(filter(None, (by_key.get(_key(each)) for each in ways)), None) for ways in _ways(facts, form)
    )
    return list(dict.fromkeys(filter(None, found)))


def _ways(facts: Mapping[str, str], form: Mapping[str, str]) -> Iterator[Iterable[str]]:
    """For each fact, the ways to state it, most exact first."""
    for name in ("gfx", "gpu", "platform", "arch"):
        value = facts.get(name, "")
        if value in LINUX_PLATFORMS:
            value = "linux"  # the family's name would call an Ubuntu machine Debian
        yield value, *_SYNONYMS.get(value, ())
    if words := facts.get("os", "").split():
        yield *_with_shorter_versions(" ".join(words[:-1]), words[-1]), words[0]
    if "wsl" in facts:
        yield "wsl", "wsl2"
    for name, title in FACT_NAMES.items():
        if name in facts:
            yield _with_shorter_versions(title, facts[name])
    for heading, answer in form.items():
        if len(answer) <= 200 and _FACT_HEADING.search(heading) and not re.search(r"(?i)fix|target", heading):
            yield from ([part] for part in answer.split(",") if not _NO_ANSWER.fullmatch(part.strip()))


def _with_shorter_versions(name: str, version: str) -> list[str]:
    parts = version.split(".")
    versions = [".".join(parts[:count]) for count in range(len(parts), 0, -1)]
    if len(parts) == 2:
        versions.insert(1, f"{version}.0")
    return [f"{name} {each}" for each in versions]


@lru_cache(maxsize=64)
def _by_key(labels: tuple[str, ...]) -> dict[str, str]:
    """Of two spellings the fuller wins, as it is usually the official one."""
    by_key = {_key(_PREFIX.sub("", label.lower())): label for label in sorted(sorted(labels), key=len)}
    by_key.pop("", None)
    return by_key


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    return re.sub(r"[^\w.+]|_", "", _BRANDS.sub("", text.lower()))
