"""Which of a repository's labels a report names, and where it names them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from bot.evidence.report import Report
from bot.history.labels.meanings import PLATFORMS, TARGET, key_of, meaning_of, product_key
from bot.issue import Issue
from classifiers.environment.facts import FACT_NAMES, LINUX_PLATFORMS
from classifiers.environment.names import gpus_in, platform_of, systems_in
from classifiers.knowledge.gpus import capability_of, gfx_of

# From the plainest statement to the faintest: a title's `[tag]`, the title, an answer such as `GPU: ...`, the
# environment that the report states, one that only its log betrays, the failure's own lines, and the opening words.
Place = Literal["tag", "title", "form", "environment", "log", "error", "text"]
PLAIN_PLACES = ("tag", "title", "form")

_MAX_TITLE_CHARS, _MAX_ANSWER_CHARS, _MAX_BODY_CHARS, _OPENING_CHARS = 300, 200, 6000, 500
_MAX_NAME_WORDS = 4
# More than this many of one family is a list of everything, such as a build's targets.
_MAX_OF_A_FAMILY = 4

_TAGS = re.compile(r"\[([^\[\]]{1,40})\]|(?:^|(?<=\]))[: ]*([\w./+ -]{1,30}?)(?:\(([\w./ -]{1,30})\))?:(?!:)")
_HEADING = re.compile(
    r"(?i)\b(?:gpu|gfx|os|operating system|platform|component|project|module|package|area|arch|architecture"
    r"|backend|hardware|framework|version)s?\b"
)
_OTHER_HEADING = re.compile(r"(?i)fix|target|output|work|expected|cpu|support")
_STATED = re.compile(r"(?m)^[ *>-]{0,6}([A-Za-z][A-Za-z ()]{1,24})\**:[* ]*(\S.{0,199})")
_NOT_PROSE = re.compile(r"(?s)```.*?(?:```|$)|<!--.*?(?:-->|$)|https?://\S+|(?<![^\n])(?:#|    |\t)[^\n]*")
# What follows these words is where the failure is not.
_ELSEWHERE = re.compile(
    r"(?i)(?:(?<!not )(?<!n't )(?<!nt )(?<!longer )(?<!stopped )(?<!to )"
    r"\b(?:work(?:s|ed|ing)|pass(?:es|ed|ing)|fine|ok)"
    r" (?:fine |well |correctly )?(?:on|in|with|under|for)|unlike|except|other than|(?:but|and|,) not(?= on| in)"
    r"|compared (?:to|with)|than(?: on)?|\bnon(?=-))\b.*?(?=[,;:()]|[.!?] | but |\n|$)"
)
_CONTRAST = re.compile(r"(?i)\b(?:work\w+|pass\w+|fine|ok|builds|runs)\b[^.]*?\b(?:but|and),? not\b")
_WORD = re.compile(r"[^\W_]+[+#]*")
_HEAD_OF_A_NAME = re.compile(r"[a-z]{5,}(?=[A-Z][a-z])")
_NOT_A_PLATFORM = re.compile(
    r"(?i)\b(?:sliding|multiple|two|all|new|other|context|floating|of|the) windows\b(?! \w)|\.windows\b|\bwindows\("
    r"|\b(?:sliding|multiple|two|context|floating|child|popup) windows\b|\bmac address|std::ios"
)
_LINUXES = frozenset(
    [
        "ubuntu",
        "debian",
        "fedora",
        "rhel",
        "centos",
        "sles",
        "opensuse",
        "archlinux",
        "alpine",
        "nixos",
        "gentoo",
    ]
)
_OTHER_NAMES = {"pytorch": ("torch", "torchvision", "torchaudio"), "kubernetes": ("k8s",), "jax": ("jaxlib",)}
_INTEGRATED = frozenset(["902", "90c", "1033", "1035", "1036", "1103", "1150", "1151", "1152", "1153"])


def find_mentions(labels: tuple[str, ...], issue: Issue, report: Report) -> dict[str, Place]:
    """Return each label that the report names, with the plainest place that does."""
    names = _names(labels)
    found: dict[str, Place] = {}
    settled: set[str] = set()
    for place, named in _places(names, issue, report) if names.has_any else ():
        families = defaultdict(list)
        for label in dict.fromkeys(named):
            families[meaning_of(label).family].append(label)
        for family, members in families.items():
            if place in PLAIN_PLACES or (family not in settled and len(members) <= _MAX_OF_A_FAMILY):
                found |= {label: place for label in members if label not in found}
        settled.update(families)
    return found


def _places(names: "_Names", issue: Issue, report: Report) -> Iterator[tuple[Place, list[str]]]:
    title, body = issue.title[:_MAX_TITLE_CHARS], issue.body[:_MAX_BODY_CHARS]
    diagnosis = report.best.diagnosis
    tags = (part for groups in _TAGS.findall(title) for tag in groups for part in re.split("[,/]", tag))
    yield "tag", [label for tag in tags for label in names.called(tag)]
    yield "title", names.said_in(title, topics=True)
    if not (names.has_things or report.fields):
        return
    prose = _NOT_PROSE.sub("\n", body)
    answers = [
        _without_asides(answer)
        for heading, answer in (*report.fields.items(), *_STATED.findall(prose))
        if len(answer) <= _MAX_ANSWER_CHARS
        and _HEADING.search(heading)
        and not _OTHER_HEADING.search(heading)
    ]
    parts = (part for answer in answers for part in re.split(r"[,\n]", answer))
    named = [label for answer in answers for label in names.within(answer, components=False)]
    yield "form", [*named, *(label for part in parts for label in names.called(part))]
    facts = diagnosis.facts
    yield "environment", names.of_environment(facts)
    platform = facts.get("platform", "")
    yield (
        "log",
        names.platforms(["linux" if platform in LINUX_PLATFORMS else platform, facts.get("arch", "")]),
    )
    lines = [finding.text for finding in diagnosis.findings[:1]] + [test.name for test in diagnosis.tests[:3]]
    yield "error", names.within("\n".join(line[:_MAX_TITLE_CHARS] for line in lines), hardware=False)
    yield "text", names.said_in(" ".join(prose.split())[:_OPENING_CHARS])


def _without_asides(text: str) -> str:
    # In "works on Linux but not on Windows", it is the second that fails.
    return _NOT_A_PLATFORM.sub(" ", _ELSEWHERE.sub(" ", _CONTRAST.sub(" ", text)))


class _Names:
    """A repository's labels, by what a report would call them."""

    def __init__(self, labels: tuple[str, ...]) -> None:
        self._of_kind: dict[str, dict[str, str]] = defaultdict(dict)
        self._targets: dict[str, dict[str, str]] = defaultdict(dict)
        # Of two spellings the fuller wins, as it is usually the official one.
        for label in sorted(sorted(labels), key=len):
            meaning = meaning_of(label)
            if meaning.kind == "target":
                self._targets[meaning.key][meaning.variant] = label
            elif meaning.kind != "workflow" and len(meaning.key) > 1 and not meaning.key.isdigit():
                self._of_kind[meaning.kind][meaning.key] = label
        self._components = dict(self._of_kind["component"])
        for key, label in self._of_kind["component"].items():
            for other in (
                *_OTHER_NAMES.get(key, ()),
                *([f"lib{key}", key.removesuffix("s")] * (len(key) > 4)),
            ):
                self._components.setdefault(other, label)
        topics = self._of_kind["topic"] | self._of_kind["area"]
        singular = {key.removesuffix("s"): label for key, label in topics.items() if len(key) > 4}
        self._words = singular | topics | self._components
        self._has_gpus = bool(self._targets or self._of_kind["product"])
        self.has_things = self._has_gpus or any(map(self._of_kind.get, ("platform", "version", "component")))
        self.has_any = self.has_things or bool(self._words)

    def called(self, name: str) -> list[str]:
        """The label that has this whole name."""
        key = key_of(name)
        label = self._words.get(key) if key not in ("other", "none", "all", "any", "unknown") else None
        label = label or self._of_kind["version"].get(name.strip().lower())
        return [label] if label else self.platforms([key])

    def said_in(self, prose: str, *, topics: bool = False) -> list[str]:
        """Most texts name nothing, and need not be searched for asides."""
        return self.within(prose, topics=topics) and self.within(_without_asides(prose), topics=topics)

    def within(
        self, text: str, *, topics: bool = False, components: bool = True, hardware: bool = True
    ) -> list[str]:
        found: list[str] = []
        if components and (table := self._words if topics else self._components):
            found += _look_up(table, text)
        if hardware and self._of_kind["platform"]:
            keys = list(_look_up(PLATFORMS, text, prefixes=False))
            if "wsl" in keys:  # which is Linux to the program, and neither to its users
                keys = [key for key in keys if key != "windows"]
            found += self.platforms(keys)
        if hardware and self._has_gpus:
            found += self._gpus(text)
        return found

    def platforms(self, keys: list[str]) -> list[str]:
        keys = [PLATFORMS.get(key_of(key), "") for key in keys if key]
        keys += ["linux"] * bool(_LINUXES.intersection(keys))
        return [label for key in keys if (label := self._of_kind["platform"].get(key))]

    def of_environment(self, facts: Mapping[str, str]) -> list[str]:
        found = self._gpus(f"{facts.get('gpu', '')}, {facts.get('gfx', '')}") if self._has_gpus else []
        found += self._target(f"sm{facts.get('compute_capability', '').replace('.', '')}")
        if systems := systems_in(facts.get("os", "")):
            platform = platform_of(systems[0])
            family = "linux" if platform in LINUX_PLATFORMS else platform
            found += self.platforms([systems[0].rstrip("0123456789. "), family])
        found += self.platforms(["wsl"] * ("wsl" in facts))
        versions = {title: facts[name] for name, title in FACT_NAMES.items() if name in facts}
        versions.update([facts.get("os", "").rpartition(" ")[::2]])
        for title, version in versions.items():
            keys = (f"{title.lower()} {each}" for each in _shorter_versions(version))
            found += [label for key in keys if (label := self._of_kind["version"].get(key))][:1]
        return found

    def _gpus(self, text: str) -> list[str]:
        products = gpus_in(text)
        found = [label for each in products if (label := self._of_kind["product"].get(product_key(each)))]
        if not self._targets:
            return found
        # In `gfx1152/1153`, the second is a target too.
        named = TARGET.findall(re.sub(r"(?<=\d\d[\dx])/(?=\d{2,3}[\dax]\b)", " gfx", text.lower()))
        for each in products or ([] if named else [text]):
            gfx = (gfx_of(each) or "").removeprefix("gfx")
            if not any(other in (gfx, f"{gfx[:-1]}x") for other, _, _ in named if other):
                named.append((gfx, "", (capability_of(each) or "").replace(".", "")))
        for gfx, variant, capability in named:
            found += self._target(gfx or f"sm{capability}", variant)
        return found

    def _target(self, key: str, variant: str = "") -> list[str]:
        """The target's own label, or else its family's, as `gfx110X-all` is for gfx1100."""
        unfit = "" if key.endswith("x") else "dgpu dcgpu" if key in _INTEGRATED else "igpu"
        for name in (key, f"{key[:-1]}x"):
            variants = self._targets.get(name, {})
            for each in (variant, "", "all", *variants):
                if each in variants and each not in unfit.split():
                    return [variants[each]]
        return []


@lru_cache(maxsize=64)
def _names(labels: tuple[str, ...]) -> _Names:
    return _Names(labels)


def _look_up(table: Mapping[str, str], text: str, *, prefixes: bool = True) -> Iterator[str]:
    """Match whole words, however they are joined, the longest name first: `amd-smi` is `amdsmi`."""
    written = _WORD.findall(text)
    words, start = [word.lower() for word in written], 0
    while start < len(words):
        key, found, length = "", None, 1
        for count, word in enumerate(words[start : start + _MAX_NAME_WORDS], 1):
            key += word
            if key in table:
                found, length = table[key], count
        # An identifier such as `miopenStatusUnknown` starts with its library's name.
        if not found and prefixes and (head := _HEAD_OF_A_NAME.match(written[start])):
            found = table.get(head[0])
        if found:
            yield found
        start += length


def _shorter_versions(version: str) -> list[str]:
    parts = version.split(".")
    versions = [".".join(parts[:count]) for count in range(len(parts), 0, -1)]
    if len(parts) == 2:
        versions.insert(1, f"{version}.0")
    return versions
