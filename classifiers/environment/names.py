"""Recognising systems, GPUs and versions in free text.

Every value is put together from our own words and from matched digits, so none can carry markup or a command.
"""

import re
from functools import cache

compiled = cache(re.compile)

VERSION = r"\d{1,4}(?:\.\d{1,5}){1,2}"
_RELEASE = r"(\d{1,2}(?:\.\d{1,2})?)(?![\dx]|\.\d+[.-]\d|[- ]?bit)"
# Name, platform, spellings, and the form of its release number.
_SYSTEMS = (
    ("Linux Mint", "debian", r"(?:linux ?)mint|mint(?= \d)", _RELEASE),
    ("Pop!_OS", "debian", r"pop!?[_ ]?os", r"(\d\d\.\d\d)"),
    (
        "Ubuntu",
        "debian",
        r"[kxl]?ubuntu(?: server| desktop| linux| lts)?",
        r"(\d\d\.(?:04|10)(?:\.\d(?!\d))?)",
    ),
    ("Debian", "debian", r"debian(?: gnu/linux)?", _RELEASE),
    ("Fedora", "fedora", r"fedora(?: linux| workstation)?", r"(\d\d)\b"),
    ("RHEL", "fedora", r"rhel|red ?hat(?: enterprise linux)?(?: server)?", _RELEASE),
    ("CentOS", "fedora", r"centos(?: linux| stream)?", _RELEASE),
    ("Rocky Linux", "fedora", r"rocky ?linux|rocky(?= \d)", _RELEASE),
    ("AlmaLinux", "fedora", r"alma ?linux", _RELEASE),
    ("Oracle Linux", "fedora", r"oracle linux(?: server)?", _RELEASE),
    ("Amazon Linux", "fedora", r"amazon linux", r"(2(?:0\d\d)?)\b"),
    ("openSUSE", "suse", r"opensuse(?: leap)?", _RELEASE),
    ("SLES", "suse", r"sles|suse linux enterprise(?: server)?", _RELEASE),
    ("Manjaro", "arch", r"manjaro", None),
    ("EndeavourOS", "arch", r"endeavour ?os", None),
    ("CachyOS", "arch", r"cachy ?os", None),
    ("Arch Linux", "arch", r"arch ?linux|^arch$", None),
    ("Alpine", "alpine", r"alpine(?: linux)?", r"(3\.\d{1,2})"),
    ("Gentoo", "linux", r"gentoo", None),
    ("NixOS", "linux", r"nixos", r"(\d\d\.\d\d)"),
    ("macOS", "macos", r"mac ?os(?: ?x)?(?: [a-z]{5,9}(?= 1\d))?|os ?x", r"([12]\d(?:\.\d{1,2}){0,2})"),
    ("Windows", "windows", r"windows(?: server)?|win(?= ?1[01]\b)", r"(1[01]|7|8(?:\.1)?|20[12]\d)\b"),
)
_SYSTEM = "(?i)(?<![a-z/.])(?:{})".format(
    "|".join(
        rf"(?P<system{index}>(?:{spelling})(?![a-z])"
        + (rf"(?:[ :=\"-]{{0,3}}v?{release})?)" if release else ")")
        for index, (_, _, spelling, release) in enumerate(_SYSTEMS)
    )
)

# Each product's name, with its pattern's groups in upper case. A model followed by `/` is one of a
# family that lspci lists. Without `RX`, only numbers that no Ryzen shares are taken.
_GPUS = (
    ("Radeon RX {} {}", r"rx[ -]?(\d{3,4}[ms]?)(?:[ -]?(xtx|xt|gre))?"),
    ("Radeon RX {} {}", r"(5[5-7]00|6[4-9][05]0|7[6-9]00|90[67]0) ?(xtx|xt|gre)"),
    ("Radeon RX Vega {}", r"(?:rx ?)?vega ?(56|64)"),
    ("Radeon Vega Frontier Edition", r"vega (?:fe|frontier)"),
    ("Radeon PRO VII", r"radeon pro vii"),
    ("Radeon VII", r"radeon ?vii"),
    ("Radeon AI PRO {}", r"(r9[67]00)"),
    ("Radeon PRO {}", r"(w[5-7]\d00|v[5-7][1-4]0)"),
    ("Radeon PRO WX {}", r"wx ?(\d[12]00)"),
    ("Radeon R9 {}", r"r9 ?([23]\d[05]x?)"),
    ("Radeon R9 Nano", r"(?:r9|fury) nano"),
    ("Radeon R9 Fury {}", r"(?:r9|radeon|amd) fury ?(x)?"),
    ("Radeon {}", r"(?:radeon(?:\(tm\)|™)? )([6-8]\d0m|80[4-6]0s)"),
    ("Instinct {}", r"(mi(?:25|50|60|[1-4]\d[058][xa]?))"),
    ("GeForce {} {} {}", r"([rg]tx) ?([1-5]0[5-9]0|16[56]0|[79][5-8]0)(?: ?(ti|super))?"),
    ("NVIDIA RTX {}", r"rtx ?(a[1-6][05]00)"),
    ("NVIDIA {}", r"([ahv]100|g?[hb]200|a10g|l40s)"),
    ("NVIDIA {}", r"(?:tesla|nvidia) ([tlakp]\d{1,3})"),
)
_GPU = r"(?i)(?<![\w/=-])(?:\dx)?(?:{})(?![a-z\d]|/\d|\.\d)".format(
    "|".join(f"(?P<gpu{index}>{pattern})" for index, (_, pattern) in enumerate(_GPUS))
)


def systems_in(text: str) -> list[str]:
    """Name the operating systems. Under WSL, the one that runs the build is Linux."""
    names = []
    for found in compiled(_SYSTEM).finditer(text):
        name, _, _, has_release = _SYSTEMS[int(str(found.lastgroup).removeprefix("system"))]
        release = found[(found.lastindex or 0) + 1] if has_release else None
        if name == "Windows" and release and len(release) == 4:
            name = "Windows Server"
        if not name.startswith("Windows") or _runs_windows(text.lower(), found.start(), release):
            names.append(f"{name} {release}" if release else name)
    return names


def _runs_windows(text: str, start: int, release: str | None) -> bool:
    """Without a release number the word may be a plain noun, or one side of a comparison with Linux."""
    before = text[:start].rstrip()
    is_named = "linux" not in text and (
        not before or before.endswith((" on", "using", "running", "microsoft"))
    )
    return "wsl" not in text and (bool(release) or is_named)


def platform_of(system: str) -> str:
    return next(platform for name, platform, _, _ in _SYSTEMS if system.startswith(name))


def gpus_in(text: str) -> list[str]:
    names = []
    for found in compiled(_GPU).finditer(text):
        name, _ = _GPUS[int(str(found.lastgroup).removeprefix("gpu"))]
        parts = found.groups("")[found.lastindex :][: name.count("{}")]
        names.append(name.format(*map(str.upper, parts)).strip().replace(" TI", " Ti"))
    return names


def gfx_in(text: str) -> list[str]:
    return compiled(r"(?<![\w/=-])gfx(?:[6-9]\d[\da-f]|1[0-3]\d\d)\b(?![-_.;]\w)").findall(text.lower())


def versions_in(text: str) -> list[str]:
    return compiled(rf"(?<![\d.+~]){VERSION}(?!\d)", re.ASCII).findall(text)


def compilers_in(text: str) -> list[str]:
    pattern = (
        rf"(?ai)(?<![a-z])(apple ?clang|clang|gcc|g\+\+|gnu|msvc)\+*(?: version)?[ -]v?({VERSION}|\d\d?\b)"
    )
    names = {"a": "Apple Clang", "c": "Clang", "g": "GCC", "m": "MSVC"}
    return [f"{names[name[0].lower()]} {version}" for name, version in compiled(pattern).findall(text)]


def architectures_in(text: str) -> list[str]:
    found = compiled(r"x86[_-]64|amd64|\bx64\b|aarch64|arm64|s390x|p(?:ower)?pc64le|riscv64").findall(
        text.lower()
    )
    usual = {
        "aarch64": "arm64",
        "amd64": "x86_64",
        "x64": "x86_64",
        "x86-64": "x86_64",
        "powerpc64le": "ppc64le",
    }
    return [usual.get(name, name) for name in found]
