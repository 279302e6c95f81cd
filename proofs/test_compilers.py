"""Fixes for GCC, Clang and gfortran."""

import pytest

MAIN = "int main(void) { return 0; }\n"


@pytest.mark.proves("cc.missing-header")
@pytest.mark.needs("gcc", "apt-get")
@pytest.mark.parametrize("header", ["uthash.h", "stb/stb_image.h", "cjson/cJSON.h"])
def test_the_named_package_provides_the_header(project, header):
    project.write({"main.c": f"#include <{header}>\n{MAIN}"})
    project.skip_if_passes("gcc -c main.c")
    fix = project.fails("gcc -c main.c")
    project.install(fix.step(r"apt install ([^`]+)"))
    project.passes("gcc -c main.c")


@pytest.mark.proves("cc.missing-python-header")
@pytest.mark.needs("gcc", "python3-config")
def test_python_config_finds_the_python_header(project):
    project.write({"ext.c": "#include <Python.h>\n"})
    fix = project.fails("gcc -c ext.c", facts={"platform": "linux"})
    project.passes(f"gcc $({fix.code('python3-config')}) -c ext.c")


@pytest.mark.proves("cc.missing-c-library-headers")
@pytest.mark.needs("g++")
def test_dropping_isystem_restores_include_next(project):
    project.write({"main.cpp": f"#include <cstdlib>\n{MAIN}"})
    fix = project.fails("g++ -isystem /usr/include -c main.cpp")
    project.passes(f"g++ {fix.code('-I')} /usr/include -c main.cpp")


@pytest.mark.proves("cc.warning-as-error:2")
@pytest.mark.parametrize(
    "compiler", [pytest.param(each, marks=pytest.mark.needs(each)) for each in ("gcc", "clang-16")]
)
def test_the_named_warning_stops_being_an_error(project, compiler):
    project.write({"main.c": "int main(void) { int unused; return 0; }\n"})
    fix = project.fails(f"{compiler} -Wall -Werror -c main.c")
    project.passes(f"{compiler} -Wall -Werror {fix.code('-Wno-error')} -c main.c")


@pytest.mark.proves("cc.missing-include")
@pytest.mark.parametrize(
    "compiler", [pytest.param(each, marks=pytest.mark.needs(each)) for each in ("g++", "clang++-16")]
)
@pytest.mark.parametrize("use", ["std::numeric_limits<int>::max()", 'strlen("")'])
def test_the_named_include_declares_the_name(project, compiler, use):
    project.write({"main.cpp": f"#include <cstddef>\nint main() {{ return {use}; }}\n"})
    fix = project.fails(f"{compiler} -c main.cpp")
    project.replace("main.cpp", "", fix.code("#include") + "\n")
    project.passes(f"{compiler} -c main.cpp")


@pytest.mark.proves("cc.unknown-option")
@pytest.mark.needs("gcc", "make")
def test_removing_another_compilers_flag(project):
    project.write({"main.c": MAIN, "Makefile": "CFLAGS = -O2 -fcolor-diagnostics\nmain: main.c\n"})
    fix = project.fails("make")
    assert "remove the flag" in fix
    project.replace("Makefile", fix.code("-f"), "")
    project.passes("make")


@pytest.mark.proves("cc.intrinsic-not-enabled")
@pytest.mark.needs("gcc", "x86_64-linux-gnu-gcc")
def test_enabling_the_instruction_set(project):
    project.write(
        {"add.c": "#include <immintrin.h>\nvoid twice(__m256i *a) { *a = _mm256_add_epi32(*a, *a); }\n"}
    )
    fix = project.fails("gcc -c add.c")
    project.passes(f"gcc {fix.code('-mavx2')} -c add.c")


@pytest.mark.proves("cc.standard-not-supported")
@pytest.mark.needs("clang-16")
def test_a_newer_compiler_knows_the_standard(project, new_tools):
    project.write({"main.c": MAIN})
    fix = project.fails("clang-16 -std=c23 -c main.c")
    assert "`c23` GCC 14" in fix
    project.passes(f"{new_tools}/gcc -std=c23 -c main.c")


@pytest.mark.proves("c.implicit-declaration")
@pytest.mark.needs("clang-16")
def test_declaring_the_function_or_allowing_the_call(project):
    project.write({"main.c": 'int main(void) { return atoi("0"); }\n'})
    fix = project.fails("clang-16 main.c")
    project.passes(f"clang-16 {fix.code('-Wno-error')} main.c")
    project.replace("main.c", "", fix.code("#include") + "\n")
    project.passes("clang-16 main.c")


@pytest.mark.proves("c.stricter-types")
@pytest.mark.parametrize("code", ["int *first(long *all) { return all; }", "count;", "int *at = 4;"])
def test_new_gcc_accepts_old_c_with_the_flag(project, new_tools, code):
    project.write({"old.c": code + "\n"})
    fix = project.fails(f"{new_tools}/gcc -std=gnu17 -c old.c")
    project.passes(f"{new_tools}/gcc -std=gnu17 {fix.code('-Wno-error')} -c old.c")


def build_as_c17(project, new_tools, code):
    project.write({"old.c": code + "\n"})
    fix = project.fails(f"{new_tools}/gcc -c old.c")
    project.passes(f"{new_tools}/gcc {fix.code('-std=')} -c old.c")


@pytest.mark.proves("c.c23-keywords")
@pytest.mark.parametrize("code", ["typedef int bool;", "enum truth { false, true };"])
def test_gcc_15_accepts_a_home_made_bool_as_c17(project, new_tools, code):
    build_as_c17(project, new_tools, code)


@pytest.mark.proves("c.c23-empty-parameters")
@pytest.mark.parametrize(
    "code",
    [
        "int run();\nint go(void) { return run(1, 2); }",
        "void stop(int code);\nvoid (*handler)() = stop;",
    ],
)
def test_gcc_15_accepts_empty_parameter_lists_as_c17(project, new_tools, code):
    build_as_c17(project, new_tools, code)


@pytest.mark.proves("c.c23-conflicting-declaration")
def test_gcc_15_accepts_an_old_declaration_of_a_library_function_as_c17(project, new_tools):
    build_as_c17(project, new_tools, "char *getenv();\n#include <stdlib.h>")


@pytest.mark.proves("cxx.missing-cstdint")
def test_cstdint_is_no_longer_included_indirectly(project, new_tools):
    project.write({"id.cpp": "#include <string>\nuint32_t next_id;\n"})
    fix = project.fails(f"{new_tools}/g++ -c id.cpp")
    project.passes(f"{new_tools}/g++ {fix.code('-include')} -c id.cpp")
    project.replace("id.cpp", "", fix.code("#include") + "\n")
    project.passes(f"{new_tools}/g++ -c id.cpp")


@pytest.mark.proves("cxx.template-checked-early")
def test_gcc_15_leaves_unused_templates_alone_with_the_flag(project, new_tools):
    project.write({"tree.cpp": "template <class T> struct Tree { int size() { return this->m_size; } };\n"})
    fix = project.fails(f"{new_tools}/g++ -c tree.cpp")
    project.passes(f"{new_tools}/g++ {fix.code('-Wno-')} -c tree.cpp")


def build_cxx_with_the_suggested_flag(project, code, flags, start):
    project.write({"main.cpp": code + "\n"})
    fix = project.fails(f"g++ {flags} -c main.cpp")
    project.passes(f"g++ {flags} {fix.code(start)} -c main.cpp")


@pytest.mark.proves("cxx.needs-cxx17")
@pytest.mark.needs("g++")
def test_optional_needs_cxx17(project):
    build_cxx_with_the_suggested_flag(
        project, "#include <optional>\nstd::optional<int> n;", "-std=c++14", "-std=c"
    )


@pytest.mark.proves("cxx.needs-cxx14")
@pytest.mark.needs("g++")
def test_make_unique_needs_cxx14(project):
    code = "#include <memory>\nauto one = std::make_unique<int>(1);"
    build_cxx_with_the_suggested_flag(project, code, "-std=c++11", "-std=c")


@pytest.mark.proves("cxx.needs-cxx20")
@pytest.mark.needs("g++")
def test_span_needs_cxx20(project):
    build_cxx_with_the_suggested_flag(project, "#include <span>\nstd::span<int> all;", "-std=c++17", "-std=c")


@pytest.mark.proves("cxx.needs-newer-standard:2")
@pytest.mark.needs("g++")
def test_the_standard_that_a_header_asks_for(project):
    build_cxx_with_the_suggested_flag(project, "#include <thread>", "-std=c++98", "-std=c")


@pytest.mark.proves("cxx.removed-in-cxx17:2")
@pytest.mark.needs("g++")
def test_exception_specifications_build_as_cxx14(project):
    build_cxx_with_the_suggested_flag(project, "void load() throw(int);", "", "-std=c")


@pytest.mark.proves("cxx.removed-in-cxx20")
@pytest.mark.needs("g++")
def test_u8_strings_build_as_cxx17(project):
    build_cxx_with_the_suggested_flag(project, 'const char *name = u8"x";', "-std=c++20", "-std=c")


@pytest.mark.proves("cxx.narrowing")
@pytest.mark.needs("g++")
def test_narrowing_can_be_allowed(project):
    build_cxx_with_the_suggested_flag(project, "signed char bytes[] = {200};", "", "-Wno-")


@pytest.mark.proves("cxx.library-too-old")
@pytest.mark.needs("g++")
def test_a_newer_gcc_has_the_header(project, new_tools):
    project.write({"main.cpp": "#include <print>\n"})
    project.skip_if_passes("g++ -std=c++20 -c main.cpp")
    fix = project.fails("g++ -std=c++20 -c main.cpp")
    assert "14 for `<print>`" in fix
    project.passes(f"{new_tools}/g++ -std=c++20 -c main.cpp")


@pytest.mark.proves("openssl.deprecated-in-3")
@pytest.mark.needs("gcc")
def test_openssl_3_keeps_the_old_interface_on_request(project):
    project.write({"sum.c": "#include <openssl/md5.h>\nvoid start(MD5_CTX *sum) { MD5_Init(sum); }\n"})
    fix = project.fails("gcc -Werror -c sum.c")
    project.passes(f"gcc -Werror {fix.code('-DOPENSSL')} -c sum.c")


@pytest.mark.proves("glibc.removed-header")
@pytest.mark.needs("gcc", "apt-get")
def test_tirpc_replaces_sun_rpc(project):
    project.write({"main.c": f"#include <rpc/rpc.h>\n{MAIN}"})
    fix = project.fails("gcc -c main.c")
    usr = project.install(fix.code("libtirpc"))
    project.passes(f"gcc {fix.code('-I').replace('/usr', str(usr))} -c main.c")


@pytest.mark.proves("fortran.argument-mismatch")
@pytest.mark.needs("gfortran")
def test_gfortran_allows_mismatched_arguments_with_the_flag(project):
    project.write({"old.f90": "call send(1)\ncall send(1.0)\nend\n"})
    fix = project.fails("gfortran -c old.f90")
    project.passes(f"gfortran {fix.code('-fallow')} -c old.f90")


@pytest.mark.proves("fortran.invalid-boz")
@pytest.mark.needs("gfortran")
def test_gfortran_allows_old_boz_constants_with_the_flag(project):
    project.write({"old.f90": "integer :: mask = z'FF'\nend\n"})
    fix = project.fails("gfortran -c old.f90")
    project.passes(f"gfortran {fix.code('-fallow')} -c old.f90")


@pytest.mark.proves("fortran.line-truncated")
@pytest.mark.needs("gfortran")
def test_gfortran_reads_long_lines_with_the_flag(project):
    project.write({"long.f90": f"print *, {'1 + ' * 50}1\nend\n"})
    fix = project.fails("gfortran -std=f2018 -c long.f90")
    project.passes(f"gfortran -std=f2018 {fix.code('-ffree')} -c long.f90")


@pytest.mark.proves("c.needs-posix-declarations")
@pytest.mark.needs("gcc")
def test_a_feature_macro_reveals_posix_names(project):
    project.write({"main.c": "#include <netdb.h>\nint main(void) { struct addrinfo hints; }\n"})
    fix = project.fails("gcc -std=c99 main.c")
    project.passes(f"gcc -std=c99 {fix.code('-D_GNU')} main.c")


@pytest.mark.proves("c.needs-gnu-extensions")
@pytest.mark.needs("gcc")
def test_the_gnu_dialect_has_asm(project):
    project.write({"main.c": 'int main(void) { asm volatile("nop"); }\n'})
    fix = project.fails("gcc -std=c11 main.c")
    project.passes(f"gcc {fix.code('-std=gnu')} main.c")


@pytest.mark.proves("cxx.unqualified-standard-name")
@pytest.mark.needs("g++")
def test_the_qualified_name_compiles(project):
    project.write({"main.cpp": "#include <string>\nstring name;\nint main() {}\n"})
    fix = project.fails("g++ main.cpp")
    project.replace("main.cpp", "string name", fix.code("std::") + " name")
    project.passes("g++ main.cpp")
