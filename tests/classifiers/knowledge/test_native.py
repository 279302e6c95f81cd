import shutil
import subprocess

import pytest

from classifiers.knowledge import look_up
from classifiers.knowledge.native import C_HEADERS, CXX_HEADERS, POSIX_HEADERS

needs_gcc = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")

NAMESPACES = ("chrono", "filesystem", "placeholders", "this_thread")


def gcc(*arguments, source):
    return subprocess.run(["gcc", *arguments], input=source, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("symbol", "flag"),
    [
        ("sqrtf", "-lm"),
        ("pthread_create@@GLIBC_2.2.5", "-pthread"),
        ("__imp_WSAStartup", "-lws2_32"),
        ("glutInit", "-lglut"),
        ("gluPerspective", "-lGLU"),
        ("SSL_CTX_new", "-lssl -lcrypto"),
        ("std::filesystem::status(std::filesystem::__cxx11::path const&)", "-lstdc++fs"),
        ("boost::program_options::arg[abi:cxx11]", "-lboost_program_options"),
    ],
)
def test_a_symbol_leads_to_its_flag(symbol, flag):
    assert look_up("symbol", symbol, {})["flag"] == flag


@pytest.mark.parametrize("symbol", ["main", "logger", "cosine", "log(char const*)", "crc32(char*)", "", None])
def test_a_projects_own_symbol_gets_no_library(symbol):
    assert look_up("symbol", symbol, {}) == {}


@needs_gcc
@pytest.mark.parametrize("symbol", ["cbrtl", "GOMP_barrier", "__atomic_load_16", "__gcov_init"])
def test_the_flag_really_defines_the_symbol(symbol, tmp_path):
    source = f'void use(void) __asm__("{symbol}");\nint main(void) {{ use(); }}'
    command = ["-xc", "-", "-o", tmp_path / "app"]
    assert gcc(*command, source=source).returncode != 0
    assert gcc(*command, look_up("symbol", symbol, {})["flag"], source=source).returncode == 0


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("uint32_t", "stdint.h"),
        ("std::uint32_t", "cstdint"),
        ("std::optional", "optional"),
        ("ssize_t", "sys/types.h"),
        ("numeric_limits", "limits"),
        ("sort' is not a member of 'std", "algorithm"),
        ("mutex' in namespace 'std", "mutex"),
    ],
)
def test_a_standard_name_leads_to_its_include(name, header):
    assert look_up("std_name", name, {}) == {"include": f"#include <{header}>"}


@pytest.mark.parametrize("name", ["count", "vector", "uint32", "sort' in namespace 'acme"])
def test_a_name_outside_std_may_be_the_projects_own(name):
    assert look_up("std_name", name, {}) == {}


@needs_gcc
def test_each_c_header_declares_its_names():
    for header, names in (C_HEADERS | POSIX_HEADERS).items():
        uses = [f"#ifndef {name}\n__typeof__({name}) *use_{name};\n#endif" for name in names.split()]
        result = gcc("-xc", "-fsyntax-only", "-", source="\n".join([f"#include <{header}>", *uses]))
        assert result.returncode == 0, result.stderr


@needs_gcc
def test_each_cxx_header_declares_its_names():
    for header, names in CXX_HEADERS.items():
        uses = [f"using {'namespace ' * (name in NAMESPACES)}std::{name};" for name in names.split()]
        standard = "-std=c++20" if header == "span" else "-std=c++17"
        result = gcc(
            "-xc++", standard, "-fsyntax-only", "-", source="\n".join([f"#include <{header}>", *uses])
        )
        assert result.returncode == 0, result.stderr
