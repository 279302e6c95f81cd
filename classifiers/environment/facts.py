"""The facts that signatures can ask about, and how a condition on one is judged."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase

FACT_NAMES = {
    "rocm": "ROCm", "cuda": "CUDA", "nvidia_driver": "NVIDIA driver", "kernel": "Linux", "gcc": "GCC",
    "clang": "Clang", "msvc": "MSVC", "xcode": "Xcode", "cmake": "CMake", "python": "Python", "numpy": "NumPy",
    "torch": "PyTorch", "java": "Java", "node": "Node.js", "go": "Go", "rust": "Rust",
    "compute_capability": "compute capability",
}  # fmt: skip
VERSION_FACTS = tuple(FACT_NAMES)
WORD_FACTS = (
    "os",
    "platform",
    "arch",
    "compiler",
    "gpu",
    "gpu_vendor",
    "gfx",
    "wsl",
    "container",
    "conda",
    "shell",
    "rocm_install",
)
FACTS = VERSION_FACTS + WORD_FACTS

LINUX_PLATFORMS = ("debian", "fedora", "suse", "arch", "alpine")
PLATFORM_NAMES = {
    "debian": "Debian or Ubuntu", "fedora": "Fedora or RHEL", "suse": "SUSE", "arch": "Arch", "alpine": "Alpine",
    "linux": "Linux", "macos": "macOS", "windows": "Windows",
}  # fmt: skip
PLATFORMS = tuple(PLATFORM_NAMES)

_COMPARISON = re.compile(r"\s*(>=|<=|==|!=|>|<)?\s*(\d+(?:\.\d+)*)\s*")
_OPERATORS: dict[str | None, Callable[[tuple[int, ...], tuple[int, ...]], bool]] = {
    ">=": operator.ge, "<=": operator.le, "==": operator.eq, "!=": operator.ne,
    ">": operator.gt, "<": operator.lt, None: operator.eq,
}  # fmt: skip


def is_version_range(condition: str) -> bool:
    return all(_COMPARISON.fullmatch(part) for part in condition.split(","))


def holds(name: str, conditions: Sequence[str], facts: Mapping[str, str]) -> bool | None:
    """Say whether a fact meets any of the conditions, or None if the fact is unknown.

    >>> holds("python", [">=3.12"], {"python": "3.12.1"}), holds("python", ["3.11"], {})
    (True, None)
    """
    value = facts.get(name)
    if value is None:
        return None
    if name in VERSION_FACTS:
        return any(_in_range(value, condition) for condition in conditions)
    values = {value.lower()}
    if name == "platform" and value in LINUX_PLATFORMS:
        values.add("linux")
    if any(fnmatchcase(each, condition.lower()) for each in values for condition in conditions):
        return True
    if name == "platform" and value == "linux" and set(conditions) & set(LINUX_PLATFORMS):
        return None
    return False


def _in_range(version: str, condition: str) -> bool:
    """Compare to as many places as the bound has, so that `<=6.2` includes 6.2.4."""
    known = re.search(r"\d{1,9}(?:\.\d{1,9})*", version)
    if known is None:
        return False
    for sign, text in _COMPARISON.findall(condition):
        bound = _numbers(text)
        if not _OPERATORS[sign or None]((_numbers(known[0]) + (0,) * len(bound))[: len(bound)], bound):
            return False
    return True


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
