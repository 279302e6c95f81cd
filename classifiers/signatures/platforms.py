"""Fitting a built-in remedy to the reporter's system, shell, processor and GPU.

Remedies are written once, for a POSIX shell. Sentences meant for another platform are left out, and commands
are translated for Windows.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from classifiers.environment.facts import holds


class _Scope(NamedTuple):
    fact: str
    values: str
    # As prose calls it. A sentence that opens "On NAME," is for it alone; elsewhere a name may only explain.
    names: str
    # What works nowhere else, as found in code.
    commands: str


_DISTRIBUTIONS = (
    _Scope("platform", "debian", "Debian|Ubuntu", r"\b(?:apt|apt-get|apt-cache|apt-file|dpkg)\b"),
    _Scope("platform", "fedora", "Fedora|RHEL", r"\b(?:dnf|yum) "),
    _Scope("platform", "suse", "SUSE", r"\bzypper "),
    _Scope("platform", "arch", "Arch", r"\bsudo pacman "),
    _Scope("platform", "alpine", "Alpine", r"\bapk "),
)
_LINUX = _Scope(
    "platform",
    "linux",
    "|".join(["Linux", *(each.names for each in _DISTRIBUTIONS)]),
    r"\b(?:LD_LIBRARY_PATH|LD_PRELOAD|ldd|ldconfig|dmesg|modprobe|systemctl|usermod|lspci)\b"
    r"|/opt/rocm|/usr/local/cuda|/proc/|" + "|".join(each.commands for each in _DISTRIBUTIONS),
)
_POSIX = _Scope(
    "platform",
    "linux macos",
    "Unix",
    r"\b(?:sudo|chmod|chown|ulimit) |(?<![\w.])/(?:usr|opt|etc)/|\$\([a-z-]+ |^rm -",
)
# A sentence that speaks of several members of one family, the reporter's among them, tells them apart itself.
_FAMILIES = (
    _DISTRIBUTIONS,
    (
        _LINUX,
        _Scope("platform", "macos", "macOS|Mac|Apple silicon|Homebrew|Xcode", r"\b(?:brew|xcrun|xcode-select)\b"),
        _Scope("platform", "windows", "Windows|PowerShell|Visual Studio|MSVC|MinGW|MSYS2", r"\$env:|%[A-Z_]+%"),
    ),
    (_POSIX, _Scope("platform", "windows", "Windows", "")),
    (
        _Scope("gpu_vendor", "nvidia", "NVIDIA|CUDA", r"nvidia-smi|\[(?:and-)?cuda|whl/cu\d|/usr/local/cuda"),
        _Scope("gpu_vendor", "amd", "AMD|ROCm", r"rocminfo|(?:rocm|amd)-smi|HSA_OVERRIDE|whl/rocm|/opt/rocm"),
    ),
    (
        _Scope("arch", "x86_64", "x86|x86-64|Intel", r"(?i:\bavx|-mavx|-msse|\bsse\d)|x86[-_]64-(?:v\d|linux)"),
        _Scope("arch", "arm64", "ARM|Arm|AArch64|Apple silicon", r"-march=armv|aarch64-linux"),
    ),
    (
        _Scope("rocm_install", "system", "system ROCm", r"/opt/rocm|amdgpu-install"),
        _Scope("rocm_install", "wheel", "ROCm wheels?|TheRock", r"\brocm-sdk "),
    ),
)  # fmt: skip

_CODE = re.compile(r"`([^`\n]+)`")
_SENTENCE = re.compile(r"(?s)(?:```.*?```|`[^`]*`|.)+?(?:(?:[.?!]|\.(?:install|support)\})\s+(?=[A-Z`{])|\Z)")
_OPENING = re.compile(r"(?:On|With|For|Under|In) [^,:`]{1,40}[,:]")
_ACTION = re.compile(
    r"`|\.install\}|(?:^|[,:;] |\bso )"
    r"(?i:add|change|compile|define|delete|link|move|pass|(?:re)?(?:build|install)"
    r"|remove|run|set|turn|update|upgrade|use) "
)
_APT_INSTALL = re.compile(r"\b(?:(R)|r)un `(?:sudo )?apt(?:-get)? install ((?:[\w.+-]+ ?)+)`")
# By the first part of a signature's id.
_PLATFORM_OF_TOOL = {
    "apt": "debian", "dpkg": "debian", "dnf": "fedora", "apk": "alpine", "xcode": "macos", "msvc": "windows",
}  # fmt: skip
_LINUX_LOG = re.compile(r"(?<![\w:.])/(?:usr/lib|home|opt/rocm)|\.so\.\d|\b(?:apt|dpkg)\b")

_ASSIGNMENT = r"""(?!NAME=)\b([A-Z][A-Z0-9_]*)=("[^"]*"|\S+)"""
# pattern: (in PowerShell, in cmd.exe)
_ON_WINDOWS = {
    r"\$\(nproc\)": ("$NUMBER_OF_PROCESSORS",) * 2,
    r"\$(?!HOME|PWD|NAME)([A-Z][A-Z_]+)": (r"$env:\1", r"%\1%"),
    r"^unset (\w+)$": (r"$env:\1 = $null", r"set \1="),
    r"^which (?:-a )?": ("where.exe ",) * 2,
    r"\| grep (?=\w)": ("| findstr ",) * 2,
    r"\bpython3 -": ("python -",) * 2,
    r"(?:source|\.) (\S+)/bin/activate": (r"\1\\Scripts\\activate",) * 2,
    " && ": ("; ", " && "),
}


def platform_facts(facts: Mapping[str, str], signature_id: str, log: str) -> Mapping[str, str]:
    """The error may come from another system than the reporter's own: a container, a server or WSL."""
    if platform := _PLATFORM_OF_TOOL.get(signature_id.partition(".")[0]):
        return {**facts, "platform": platform}
    if facts.get("platform") in ("windows", "macos"):
        if _LINUX_LOG.search(log):
            return {**facts, "platform": "linux"}
        if "container" in facts:
            return {name: value for name, value in facts.items() if name != "platform"}
    return facts


def fit(template: str, facts: Mapping[str, str]) -> str | None:
    """Return the remedy for this platform, or None if it leaves the reader nothing to do.

    >>> fit("Run `export A=1`. On macOS, restart.", {"platform": "windows"})
    'Run `$env:A = "1"`.'
    """
    sentences = _SENTENCE.findall(template)
    kept: list[str] = []
    # What follows a step that is left out may build on it.
    is_cut = follows_gap = False
    for sentence in sentences:
        opening = found[0] if (found := _OPENING.match(sentence)) else ""
        if not opening and _is_foreign(sentence, "", facts) and holds("platform", ["linux"], facts):
            sentence = _APT_INSTALL.sub(_counterpart, sentence)
        if _is_foreign(sentence, opening, facts):
            is_cut, follows_gap = is_cut or not opening, True
        elif (opening or not is_cut) and not (follows_gap and sentence.startswith(("Then ", "Or "))):
            kept.append(sentence)
            follows_gap = False
    if len(kept) < len(sentences) and not any(map(_ACTION.search, kept)):
        return None
    text = "".join(kept).strip()
    if facts.get("platform") != "windows" or facts.get("shell") == "bash":
        return text
    return _CODE.sub(lambda code: f"`{_for_windows(code[1], facts.get('shell') == 'cmd')}`", text)


def _counterpart(found: re.Match[str]) -> str:
    return f"{'I' if found[1] else 'i'}nstall your distribution's counterpart of Debian's `{found[2]}`"


def _is_foreign(sentence: str, opening: str, facts: Mapping[str, str]) -> bool:
    code = "\n".join(re.findall(r"`+([^`]+)`", sentence))
    for family in _FAMILIES:
        if family[0].fact not in facts:
            continue
        others = [each for each in family if holds(each.fact, each.values.split(), facts) is False]
        if any(_shows(each, opening, code) for each in others) and not any(
            _shows(each, sentence, code) for each in family if each not in others
        ):
            return True
    return False


def _shows(scope: _Scope, prose: str, code: str) -> bool:
    return bool(
        re.search(rf"\b(?:{scope.names})\b", prose) or (scope.commands and re.search(scope.commands, code))
    )


def _for_windows(code: str, in_cmd: bool) -> str:
    if found := re.fullmatch(rf"export (?P<set>(?:{_ASSIGNMENT} ?)+)", code) or re.fullmatch(
        rf"(?P<set>(?:{_ASSIGNMENT} )+)(?P<command>[a-z].*)", code
    ):
        form = 'set "{}={}"' if in_cmd else '$env:{} = "{}"'
        steps = [form.format(name, value.strip('"')) for name, value in re.findall(_ASSIGNMENT, found["set"])]
        code = " && ".join([*steps, *filter(None, [found.groupdict().get("command")])])
    for pattern, forms in _ON_WINDOWS.items():
        code = re.sub(pattern, forms[in_cmd], code)
    home = "%USERPROFILE%" if in_cmd else "$HOME"
    return re.sub(r"(?:~|\$HOME)(/\S*)", lambda path: home + path[1].replace("/", "\\"), code)
