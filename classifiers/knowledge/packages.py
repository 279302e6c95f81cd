"""Which package provides a header, library, pkg-config name, CMake package or command, and how to install it."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from classifiers.knowledge.package_table import find

# Each package manager finds a provider by itself, given the right form of the name.
_RPM_CAPABILITIES = {"pkgconfig": "pkgconfig({})", "soname": "{}()(64bit)", "command": "/usr/bin/{}"}
_APK_PREFIXES = {"pkgconfig": "pc", "soname": "so", "command": "cmd"}
_FILE_NAMES = {"library": "lib{}.so", "pkgconfig": "{}.pc"}


def look_up(table: str, key: str | None, facts: Mapping[str, str]) -> Mapping[str, str]:
    """Leave out `install` where we know no way to get the package on the reporter's platform."""
    for kind, name in _readings(table, key or ""):
        if package := _provider(kind, name):
            install = _install(kind, name, package, facts.get("platform"))
            if install and facts.get("container") == "yes":
                install = install.replace("sudo ", "")
            return {"package": package, "install": install} if install else {"package": package}
    return {}


def _provider(kind: str, name: str) -> str | None:
    package = find("library" if kind == "soname" else kind, name)
    if not package and kind == "cmake_package" and name.startswith("qt6"):
        return _qt_modules().get(name)
    return package


def _readings(table: str, key: str) -> list[tuple[str, str]]:
    """Return the rows that could answer for the key, best first."""
    if table == "cmake_package":
        # A project's own FindFoo.cmake is nearly always named after the pkg-config file or the library.
        name = key.lower()
        bare = name.removeprefix("lib")
        guesses = [("pkgconfig", name), ("pkgconfig", f"lib{bare}"), ("library", bare)]
        return [(table, name), *(guesses if len(bare) > 2 else [])]
    if table == "library":
        if unversioned := re.fullmatch(r"lib(.+)\.(?:so|a)", key):
            return [("soname", key), (table, unversioned[1])]
        return [("soname" if ".so." in key else table, key)]
    return [(table, re.sub(r"^(?:/usr)?/bin/", "", key) if table == "command" else key)]


def _install(kind: str, name: str, package: str, platform: str | None) -> str | None:
    fedora, homebrew, vcpkg = _other_names().get(package, ("", "", ""))
    file_name = _FILE_NAMES.get(kind, "{}").format(name)
    capability = _RPM_CAPABILITIES.get(kind, "").format(name)
    on_debian = f"Debian calls it `{package}`"
    match platform:
        case "debian":
            return f"Run `sudo apt install {package}`."
        case "fedora" if fedora:
            return f"Run `sudo dnf install {fedora}`."
        case "fedora" | "suse" if capability:
            return f"Run `sudo {'dnf' if platform == 'fedora' else 'zypper'} install '{capability}'`."
        case "fedora":
            query = f"search {name}" if kind == "cmake_package" else f"provides '*/{file_name}'"
            return f"Install the package that `dnf {query}` finds ({on_debian})."
        case "suse":
            query = name if kind == "cmake_package" else f"--file-list {file_name}"
            return f"Install the `-devel` package that `zypper search {query}` finds ({on_debian})."
        case "arch" if kind == "cmake_package":
            return f"Install the package that `pacman -Ss {name}` finds ({on_debian})."
        case "arch":
            # pacman takes a name with a slash for a whole path.
            query = f"-Fx '{re.escape(name)}$'" if "/" in name else f"-F {file_name}"
            return f"Run `sudo pacman -Fy`, then install the package that `pacman {query}` names."
        case "alpine" if kind in _APK_PREFIXES:
            return f"Run `apk add {_APK_PREFIXES[kind]}:{name}`."
        case "alpine":
            word = homebrew or re.sub(r"^lib|[-.\d]*-dev$", "", package)
            return f"Install the `-dev` package that `apk search {word}` finds ({on_debian})."
        case "macos":
            return f"Run `brew install {homebrew}`." if homebrew and kind != "soname" else None
        case "windows":
            return f"With vcpkg, run `vcpkg install {vcpkg}`." if vcpkg and kind != "command" else None
    if package == fedora == homebrew:
        return f"Install it with your package manager, as in `sudo apt install {package}`."
    others = [f"`{fedora}` on Fedora"] if fedora else []
    if homebrew and platform != "linux" and kind != "soname":
        others.append(f"`{homebrew}` in Homebrew")
    elsewhere = f" ({', '.join(others)})" if others else ""
    return f"On Debian or Ubuntu, run `sudo apt install {package}`{elsewhere}."


@cache
def _other_names() -> dict[str, tuple[str, str, str]]:
    text = Path(__file__).with_name("package_names.toml").read_text(encoding="utf-8")
    return {package: tuple(names) for package, names in tomllib.loads(text)["names"].items()}


@cache
def _qt_modules() -> dict[str, str]:
    text = Path(__file__).with_name("qt_modules.toml").read_text(encoding="utf-8")
    return {f"qt6{name.lower()}": package for package, names in tomllib.loads(text).items() for name in names}
