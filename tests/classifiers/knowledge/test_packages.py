import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers import diagnose
from classifiers.environment.facts import PLATFORMS
from classifiers.knowledge import look_up
from classifiers.knowledge.package_table import TABLE_FILE, read_index

TABLES = ("header", "library", "pkgconfig", "cmake_package", "command")


def install(table, key, platform, **facts):
    return look_up(table, key, {"platform": platform, **facts} if platform else facts).get("install")


@pytest.mark.parametrize(
    ("table", "key", "package"),
    [
        ("header", "openssl/ssl.h", "libssl-dev"),
        ("cmake_package", "Qt6Svg", "qt6-svg-dev"),
        ("cmake_package", "Qt6WebEngineWidgets", "qt6-webengine-dev"),
        ("header", "Python.h", "python3-dev"),
        ("header", "Eigen/Dense", "libeigen3-dev"),
        ("header", "libxml/parser.h", "libxml2-dev"),
        ("header", "netlink/genl/genl.h", "libnl-genl-3-dev"),
        ("header", "boost/asio.hpp", "libboost-dev"),
        ("library", "z", "zlib1g-dev"),
        ("library", "libz.a", "zlib1g-dev"),
        ("library", "libz.so.1", "zlib1g"),
        ("library", "libnss3.so", "libnss3"),
        ("library", "boost_filesystem", "libboost-filesystem-dev"),
        ("pkgconfig", "glib-2.0", "libglib2.0-dev"),
        ("cmake_package", "Qt5Svg", "libqt5svg5-dev"),
        ("cmake_package", "ZLIB", "zlib1g-dev"),
        ("cmake_package", "Readline", "libreadline-dev"),
        ("command", "libtoolize", "libtool"),
        ("command", "/usr/bin/ninja", "ninja-build"),
    ],
)
def test_names_the_package_that_provides_the_key(table, key, package):
    assert look_up(table, key, {})["package"] == package


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        ("header", "config.h version.h utils.h common.h api.pb.h y.tab.h util/log.h object.h json.h"),
        ("header", "sys/epoll.h malloc.h linux/module.h windows.h hip/hip_runtime.h cuda_runtime.h"),
        ("library", "common utils m pthread amdhip64 libcuda.so.1 libssl.so.1.1"),
        ("cmake_package", "Threads hip Torch CUDA Acme"),
        ("command", "build import yarn tsc pytest sudo apt-get ls hipcc rocminfo ./cmake"),
    ],
)
def test_stays_silent_where_a_package_would_mislead(table, keys):
    assert [key for key in keys.split() if look_up(table, key, {})] == []


@pytest.mark.parametrize(
    ("table", "key", "platform", "command"),
    [
        ("header", "zlib.h", "debian", "sudo apt install zlib1g-dev"),
        ("header", "zlib.h", "fedora", "sudo dnf install zlib-devel"),
        ("header", "zlib.h", "macos", "brew install zlib"),
        ("header", "zlib.h", "windows", "vcpkg install zlib"),
        ("header", "zlib.h", "arch", "pacman -F zlib.h"),
        ("header", "zlib.h", "alpine", "apk search zlib"),
        ("header", "zlib.h", None, "sudo apt install zlib1g-dev"),
        ("header", "pci/pci.h", "fedora", "dnf provides '*/pci/pci.h'"),
        ("header", "pci/pci.h", "arch", r"pacman -Fx 'pci/pci\.h$'"),
        ("pkgconfig", "dbus-1", "fedora", "sudo dnf install 'pkgconfig(dbus-1)'"),
        ("pkgconfig", "dbus-1", "suse", "sudo zypper install 'pkgconfig(dbus-1)'"),
        ("pkgconfig", "dbus-1", "alpine", "apk add pc:dbus-1"),
        ("library", "libz.so.1", "fedora", "sudo dnf install 'libz.so.1()(64bit)'"),
        ("library", "libz.so.1", "alpine", "apk add so:libz.so.1"),
        ("library", "pci", "arch", "pacman -F libpci.so"),
        ("command", "bison", "alpine", "apk add cmd:bison"),
    ],
)
def test_the_command_fits_the_reporters_platform(table, key, platform, command):
    assert f"`{command}`" in install(table, key, platform)


def test_no_command_is_made_up_for_a_platform_without_the_package():
    assert install("header", "libudev.h", "macos") is None
    assert install("header", "libudev.h", "windows") is None


def test_homebrew_is_not_offered_on_linux():
    assert "Homebrew" in install("header", "zlib.h", None)
    assert "Homebrew" not in install("header", "zlib.h", "linux")


def test_a_container_has_no_sudo():
    assert install("command", "bison", "debian", container="yes") == "Run `apt install bison`."


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.sampled_from(TABLES),
    st.sampled_from(["", "zlib", "zlib.h", "libz.so.1", "z", "bison"]),
    st.sampled_from(" `'\n;$"),
    st.text(max_size=10),
    st.sampled_from(PLATFORMS),
)
def test_text_added_to_a_known_key_never_reaches_the_sentence(table, known, mark, rest, platform):
    assert look_up(table, known + mark + rest, {"platform": platform}) == {}


def test_a_missing_key_is_unknown():
    assert [look_up(table, None, {}) for table in TABLES] == [{}] * len(TABLES)


def test_the_table_states_its_source_and_stays_small():
    index = read_index()
    assert "Debian" in index["source"]
    assert index["date"].startswith("20")
    assert TABLE_FILE.stat().st_size < 2_500_000


@pytest.mark.parametrize(
    "line",
    [
        "zsh: command not found: bison",
        "bash: line 1: bison: command not found",
        "/bin/sh: 1: bison: not found",
        "make[1]: bison: No such file or directory",
        "/usr/bin/env: ‘bison’: No such file or directory",
        "bash: bison：未找到命令",
    ],
)
def test_each_shells_wording_leads_to_the_missing_command_and_not_the_shell(line):
    assert "`sudo apt install bison`" in diagnose(line).cause.fix
