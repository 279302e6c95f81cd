"""Where the reporter's ROCm lives, and what its parts are called there.

AMD ships ROCm three ways: as Python wheels, as the `amdrocm-*` packages that TheRock builds, and up to 7.2 as
`rocm-*` packages. The `amdrocm` package links `/opt/rocm/bin` and its kin to the folder that it installs into.

Sources, read on 2026-12-30:
https://github.com/ROCm/TheRock/blob/main/RELEASES.md
https://rocm.docs.amd.com/en/7.13.0-preview/about/transition-guide-TheRock.html
"""

from collections.abc import Mapping

from classifiers.environment.facts import holds

# The first version that TheRock built. No release has a number between 7.2 and this.
THEROCK_FROM = "7.9"

# field: (TheRock's package, the earlier one)
_PACKAGES = {
    "sdk": ("amdrocm-core-sdk", "rocm-hip-sdk"),
    "libraries": ("amdrocm", "rocm-libs"),
    "opencl": ("amdrocm-opencl", "rocm-opencl-runtime"),
}
_SAME_INDEX = "with pip, from the index of your other ROCm packages"
_WHEELS = {
    "root": "$(rocm-sdk path --root)",
    "sdk": f"`rocm[devel]` {_SAME_INDEX}, and run `rocm-sdk init`",
    "libraries": f"`rocm[libraries]` {_SAME_INDEX}",
}
_HIP_SDK = "AMD's HIP SDK"


def look_up(table: str, key: str | None, facts: Mapping[str, str]) -> Mapping[str, str]:
    """Return the installation's folder, and for each part the words that follow "Install".

    >>> look_up("rocm", None, {"rocm": "10.0"})["sdk"]
    "AMD's `amdrocm-core-sdk` package"
    """
    fields = {"root": "/opt/rocm"} | {field: _package(*names, facts) for field, names in _PACKAGES.items()}
    if facts.get("platform") == "windows":
        root = "%HIP_PATH%" if facts.get("shell") == "cmd" else "$env:HIP_PATH"
        fields = {"root": root, "sdk": _HIP_SDK, "libraries": _HIP_SDK, "opencl": "AMD's Adrenalin driver"}
    return fields | _WHEELS if facts.get("rocm_install") == "wheel" else fields


def _package(current: str, earlier: str, facts: Mapping[str, str]) -> str:
    is_current = holds("rocm", [f">={THEROCK_FROM}"], facts)
    if is_current is None:
        return f"AMD's `{current}` package (up to ROCm 7.2, `{earlier}`)"
    return f"AMD's `{current if is_current else earlier}` package"
