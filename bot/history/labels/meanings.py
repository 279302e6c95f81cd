"""What a label's name stands for: a GPU, a platform, a version, a component, a topic or a step of the workflow."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Literal

from classifiers.diagnosis import Category
from classifiers.environment.facts import FACT_NAMES
from classifiers.environment.names import gpus_in, systems_in

Kind = Literal["target", "product", "platform", "version", "component", "area", "topic", "workflow"]

# A family of labels, as in `status: assessed`, `P-low` or `priority/high`.
_WORKFLOW_FAMILY = re.compile(
    r"""\W*(?:(?:status|stat|prio|pri|severity|sev|resolution|disposition|lifecycle|milestone|effort|difficulty|s|p|e|b)
    \s*[:/_-]|(?:state|stage|close|sprint|size|exp|experience|estimate|points|review|r)\s*[:/])""",
    re.VERBOSE,
)
# Matched against the label's words, with one space between them.
_WORKFLOW_WORDS = re.compile(
    r"""\b(?:(?:un)?triag\w+|priority|prioriti[sz]\w+|(?:p|pri|prio|sev)\ ?\d|severity|urgent|critical|important
    |blocker|blocked|needs?|needed|needinfo|required|waiting|awaiting|pending|more\ info\w*|investigat\w+
    |(?:un)?confirmed|(?:un)?verified|reproduced|reproducible|repro|reproduce|assessed|acknowledged
    |accepted|approved|rejected|declined|(?:un)?assigned|planned|backlog|icebox|roadmap|todo|wip|in\ progress
    |in\ review|under\ review|on\ hold|deferred|postponed|ready|done|fixed|fix|resolved|solved|answered|closed
    |completed|implemented|merged|released|stale|inactive|abandoned|obsolete|outdated|no\ (?:response|activity)
    |duplicate|dupe?|invalid|wontfix
    |worksforme|works\ for\ me|as\ (?:intended|designed)|by\ design|not\ a\ bug
    |spam|off\ topic|good\ first|first\ timers|help\ wanted|up\ for\ grabs|(?:contributions?|prs?)\ welcome|easy
    |beginners?|starter|mentor\w*|hacktoberfest|bounty|nominated|backport\w*|cherry\ pick|relnotes|pinned|locked
    |frozen\w*|keep\ open|workaround|comment\ period|tracked|tracking|metabug|has\ pr)\b""",
    re.VERBOSE,
)
_WHOLLY_WORKFLOW = frozenset(
    {"", "n a", "new", "open", "low", "medium", "high", "minor", "major", "blocking"}
)
# A version or a model number is read from the issue. A guess would pick the neighbouring one.
_FACT = re.compile(r"\d\.(?:\d|x\b)|(?:\b|gfx|mi|rx|sm_?|w)\d{3,4}(?!\d)")

# Only these may precede a fact: `fixed in: ROCm 6.3` says something else than `version: ROCm 6.3`.
_FACT_FAMILY = (
    "platforms?|plat|os|o|op-?sys|operating system|system|distro|gpu|gfx|arch|architecture|hardware|hw|device"
    "|versions?|env|environment"
)
_COMPONENT_FAMILY = (
    "projects?|proj|components?|comp|modules?|mod|ecosystem|packages?|pkg|crate|lib|library|app|application"
    "|framework|backend|integration|tool|plugin|provider|service|subsystem|driver|product|extension|connector"
)
_AREA_FAMILY = "a|area|topic|scope|domain|feature"
_TYPE_FAMILY = "c|i|t|type|kind|category|cat|class|issue|issue type|bug|problem|impact|symptom|failure"
# A hyphen also joins plain words, as in `service-down` or `feature-request`, so fewer families may end in one.
_PREFIXED = re.compile(
    rf"([^:/]{{1,30}}?) *(?::+|/) *(.+)|([a-z]|{_FACT_FAMILY}|project|component|comp|module|mod|ecosystem|pkg|crate"
    r"|lib|tool|backend|area|topic|scope|type|kind) ?[-_] ?(?!\d+x?\b)(.+)"
)
_DECORATION = re.compile(r"^:\w+: *| +:\w+:$|^\W+|[^\w+#)]+$")
TARGET = re.compile(r"(?<![a-z])(?:gfx-?(\d{2,3}[\da-fx])(?![a-z\d])(?:-([a-z]+))?|sm_?(\d{2,3})[af]?\b)")
_BRANDS = re.compile(r"\b(?:amd|nvidia|radeon|instinct|geforce|rx|graphics)\b")
_VERSION = re.compile(
    rf"({'|'.join(map(re.escape, FACT_NAMES.values()))})[ :/_-]*v?(\d[\d.]*?)(?:\.x)?", re.I
)

# A title that has one of these words need not be about the component of that name.
_EVERYDAY_WORD = re.compile(
    r"""(?x)(?:all|any|api|app|application|auth|backend|base|binary|binarie|bug|build|cache|check|cli|client|code
    |command|common|compiler|config|configuration|core|cpu|crash|data|debug|dependencie|dependency|dev|device
    |doc|documentation|driver|engine|error|example|extension|feature|file|format|framework|frontend|function
    |general|gpu|graph|help|image|import|infra|input|install|installation|installer|interface|internal|issue
    |kernel|key|lib|librarie|library|link|list|log|logging|main|management|math|memory|meta|misc|model
    |module|net|network|new|node|none|option|other|output|package|packaging|path|performance|platform|plugin
    |process|project|release|report|request|run|runner|runtime|script|search|security|server|service|setting
    |setup|source|storage|support|system|task|test|testing|text|time|tool|type|unknown|update|user|util
    |version|view|web|window|worker)s?"""
)

# The spellings of each platform, as keys.
PLATFORMS = {
    spelling: spellings.split()[0]
    for spellings in (
        "windows win32 win64 win10 win11", "linux", "macos mac osx macosx darwin", "wsl wsl2", "android", "ios",
        "freebsd", "netbsd", "openbsd", "solaris", "illumos", "ubuntu", "debian", "fedora", "rhel", "centos",
        "sles", "opensuse", "archlinux", "alpine", "nixos", "gentoo", "arm64 aarch64", "x8664 amd64 x64",
        "riscv riscv64", "s390x", "ppc64le", "wasm webassembly wasm32",
    )
    for spelling in spellings.split()
}  # fmt: skip

# The names that repositories give to our categories, as keys, the closest first.
_CATEGORY_NAMES: dict[Category, str] = {
    "missing-dependency": "missingdependencies missingdeps missingdep dependencymissing",
    "version-mismatch": "versionconflict dependencyconflict incompatibleversion versionincompatibility",
    "compile-error": "compilationerror compilefailure compilationfailure compileissue builderror buildfailure"
    " buildfail buildfailed buildissue buildproblem buildbreak brokenbuild buildbroken ftbfs",
    "link-error": "linkererror linkingerror linkfailure linkerfailure linkingissue builderror buildfailure"
    " buildfail buildfailed buildissue buildproblem buildbreak brokenbuild buildbroken ftbfs",
    "configuration": "configurationerror configerror configurationissue configissue misconfiguration",
    "unsupported-hardware": "unsupportedgpu unsupporteddevice hardwareunsupported hardwarenotsupported",
    "driver": "driverissue driverbug drivererror driverproblem",
    "permissions": "permissiondenied permissionerror permissionissue",
    "resources": "resourceexhaustion outofresources",
    "network": "networkerror networkissue networkfailure",
    "test-failure": "failingtest failedtest testfail testfailed testfailing brokentest",
    "crash": "crashes crashreport crashbug crashing",
    "packaging": "packagingerror packagingissue",
    "ci-infrastructure": "ciinfra infrafailure infrastructurefailure infraissue",
}


@dataclass(frozen=True, slots=True)
class Meaning:
    kind: Kind
    # Labels of one family are alternatives to each other, as `project: a` and `project: b` are.
    family: str
    # What a report would call it, in the form that `key_of` gives.
    key: str
    # For a GPU target, the `all` of `gfx110X-all`.
    variant: str = ""


def key_of(text: str) -> str:
    return re.sub(r"[^\w+#]|_", "", text.lower())


def product_key(name: str) -> str:
    return key_of(_BRANDS.sub("", name.lower()))


@lru_cache(maxsize=8192)
def meaning_of(label: str) -> Meaning:
    """Read a label's name.

    >>> [meaning_of(name).kind for name in ("gfx110X-all", "O-windows", "project: miopen", "A-macros", "P1")]
    ['target', 'platform', 'component', 'area', 'workflow']
    """
    family, name = _parts(label)
    is_component = bool(re.fullmatch(_COMPONENT_FAMILY, family))
    if not family or is_component or re.fullmatch(_FACT_FAMILY, family):
        if target := TARGET.fullmatch(name) or (family == "gfx" and TARGET.fullmatch(f"gfx{name}")):
            return Meaning("target", "gpu target", target[1] or f"sm{target[3]}", target[2] or "")
        if platform := PLATFORMS.get("windows" if name == "win" else key_of(name.removesuffix("only"))):
            return Meaning("platform", "platform", platform)
        if (systems := systems_in(name)) and key_of(systems[0]) == key_of(name) and name[-1].isdigit():
            return Meaning("version", "system", systems[0].lower())
        if (products := gpus_in(name)) and product_key(products[0]) == product_key(name):
            return Meaning("product", "gpu", product_key(name))
    for text in (f"{family} {name}", name)[: 1 + (not family or bool(re.fullmatch(_FACT_FAMILY, family)))]:
        if version := _VERSION.fullmatch(text):
            return Meaning("version", version[1], f"{version[1]} {version[2]}")
    if is_component:
        is_a_name = not _EVERYDAY_WORD.fullmatch(key_of(name)) and len(key_of(name)) > 2
        return Meaning("component" if is_a_name else "area", family, key_of(name))
    if _is_workflow(label):
        return Meaning("workflow", family, key_of(name))
    is_area = re.fullmatch(f"{_AREA_FAMILY}|{_FACT_FAMILY}", family)
    return Meaning("area" if is_area else "topic", family, key_of(name))


@lru_cache(maxsize=1024)
def category_label(category: Category, labels: tuple[str, ...]) -> str | None:
    """Return the repository's own label for one of our categories.

    `area/network` is about the project's networking code, so only a family that says what went wrong counts.

    >>> category_label("crash", ("bug", "I-crash")), category_label("network", ("area/network",))
    ('I-crash', None)
    """
    names = [key_of(category), *_CATEGORY_NAMES[category].split()]
    found = []
    for label in labels:
        family, name = _parts(label)
        key = key_of(name) if key_of(name) in names else key_of(name).removesuffix("s")
        # A name of several words, such as `test failure`, is plain under any family but a workflow's.
        is_plain = key not in ("configuration", "driver", "permissions", "resources", "network", "packaging")
        fits = not _WORKFLOW_FAMILY.match(label.lower()) and not re.fullmatch(_COMPONENT_FAMILY, family)
        if key in names and (not family or re.fullmatch(_TYPE_FAMILY, family) or (is_plain and fits)):
            found.append((label.lower() != category, names.index(key), label))
    return min(found)[-1] if found else None


def reason_to_leave_out(label: str, include: Sequence[str] = (), exclude: Sequence[str] = ()) -> str | None:
    """Say why a label is not to be guessed from an issue's words.

    `include` and `exclude` are patterns such as `area/*`, which overrule the judgement by name.
    """
    name = label.lower()
    if _fits(name, exclude):
        return "excluded"
    if _fits(name, include):
        return None
    if _is_workflow(label):
        return "workflow"
    return (
        "fact" if _FACT.search(name) or meaning_of(label).kind in ("target", "product", "version") else None
    )


def is_learnable(label: str) -> bool:
    """Whether to learn it unasked. A label named as a category is, most likely, one that we applied."""
    return label.lower() not in _CATEGORY_NAMES and reason_to_leave_out(label) is None


def _parts(label: str) -> tuple[str, str]:
    """Return the family, which may be empty, and the rest."""
    name = _DECORATION.sub("", label.lower().strip())
    found = _PREFIXED.fullmatch(name)
    return (found[1] or found[3], found[2] or found[4]) if found else ("", name)


def _is_workflow(label: str) -> bool:
    # Underscores and CamelCase separate words too.
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).lower()))
    return bool(_WORKFLOW_FAMILY.match(label.lower()) or _WORKFLOW_WORDS.search(words)) or (
        words in _WHOLLY_WORKFLOW
    )


def _fits(name: str, patterns: Sequence[str]) -> bool:
    return any(name == pattern.lower() or fnmatchcase(name, pattern.lower()) for pattern in patterns)
