"""Fixes for the linker and the dynamic loader."""

import pytest

pytestmark = pytest.mark.needs("gcc", "g++")

MAIN = "int main(void) { return 0; }\n"
USES_ACME = {
    "acme.c": "int acme(void) { return 0; }\n",
    "main.c": "int acme(void);\nint main(void) { return acme(); }\n",
}


@pytest.mark.proves("linker.undefined-symbol")
@pytest.mark.parametrize(
    "code",
    [
        "#include <math.h>\nint main(int count, char **words) { return cos(count); }",
        "#include <omp.h>\nint main(void) { return omp_get_thread_num(); }",
        "#include <openssl/ssl.h>\nint main(void) { return !SSL_CTX_new(0); }",
    ],
)
def test_the_named_flag_defines_the_symbol(project, code):
    project.write({"main.c": code + "\n"})
    fix = project.fails("gcc main.c")
    project.passes(f"gcc main.c {fix.code('-')}")


@pytest.mark.proves("linker.library-not-found:6")
@pytest.mark.needs("apt-get")
def test_the_named_package_provides_the_library(project):
    project.write({"main.c": MAIN})
    project.skip_if_passes("gcc main.c -lconfuse")
    fix = project.fails("gcc main.c -lconfuse")
    project.install(fix.step(r"apt install ([^`]+)"))
    project.passes("gcc main.c -lconfuse")


@pytest.mark.proves("linker.cxx-runtime-missing")
def test_the_cxx_driver_links_the_runtime(project):
    project.write({"main.cpp": '#include <iostream>\nint main() { std::cout << "hi"; }\n'})
    fix = project.fails("gcc main.cpp")
    project.passes(f"gcc main.cpp {fix.code('-lstdc')}")
    project.passes(f"{fix.code('g++')} main.cpp")


@pytest.mark.proves("linker.common-symbols")
def test_fcommon_merges_tentative_definitions(project):
    project.write({"a.c": f"int counter;\n{MAIN}", "b.c": "int counter;\n"})
    fix = project.fails("gcc a.c b.c")
    project.passes(f"gcc {fix.code('-fcommon')} a.c b.c")


@pytest.mark.proves("linker.multiple-definition:2")
def test_fcommon_merges_a_variable_from_a_header(project):
    project.write(
        {"app.h": "int counter;\n", "a.c": f'#include "app.h"\n{MAIN}', "b.c": '#include "app.h"\n'}
    )
    fix = project.fails("gcc -g a.c b.c")
    project.passes(f"gcc -g {fix.code('-fcommon')} a.c b.c")


@pytest.mark.proves("linker.needs-pic")
def test_position_independent_code_links_into_a_shared_object(project):
    project.write({"count.c": "int count;\nint next(void) { return ++count; }\n"})
    build = "gcc {} -c count.c && gcc -shared count.o -o libcount.so"
    fix = project.fails(build.format("-fno-pic"))
    project.passes(build.format(fix.code("-fPIC")))


@pytest.mark.proves("linker.missing-vtable")
def test_defining_the_virtual_function(project):
    project.write({"main.cpp": "struct Shape { virtual int area(); };\nint main() { Shape shape; }\n"})
    fix = project.fails("g++ main.cpp")
    assert "Define it" in fix
    project.replace("main.cpp", "area();", "area() { return 0; }")
    project.passes("g++ main.cpp")


@pytest.mark.proves("linker.string-abi")
def test_matching_the_librarys_string_abi(project):
    declaration = "#include <string>\nnamespace cv { void imread(const std::string &); }\n"
    project.write(
        {
            "cv.cpp": declaration + "void cv::imread(const std::string &) {}\n",
            "main.cpp": declaration + 'int main() { cv::imread(""); }\n',
        }
    )
    project.passes("g++ -D_GLIBCXX_USE_CXX11_ABI=0 -c cv.cpp")
    fix = project.fails("g++ main.cpp cv.o")
    project.passes(f"g++ {fix.code('-D_GLIBCXX')} main.cpp cv.o")


@pytest.mark.proves("linker.lto-mismatch")
def test_rebuilding_lto_objects_with_one_compiler(project, new_tools):
    project.write(USES_ACME)
    project.passes(f"{new_tools}/gcc -flto -c acme.c")
    fix = project.fails("gcc -flto main.c acme.o")
    assert "with one compiler" in fix
    project.passes("gcc -flto -c acme.c && gcc -flto main.c acme.o")


@pytest.mark.proves("loader.library-not-found:2")
def test_the_search_path_finds_a_library_of_ones_own(project):
    project.write(USES_ACME)
    project.passes("gcc -shared -fPIC acme.c -o libacme.so && gcc main.c -L. -lacme -o app")
    fix = project.fails("./app")
    project.passes(f"{fix.code('LD_LIBRARY_PATH')}=$PWD ./app")


@pytest.mark.proves("loader.library-not-found")
@pytest.mark.needs("apt-get")
def test_the_named_package_provides_the_shared_library(project):
    project.write({"empty.c": "", "main.c": MAIN})
    project.passes("gcc -shared empty.c -Wl,-soname,libconfuse.so.2 -o stub.so")
    project.passes("gcc main.c -Wl,--no-as-needed stub.so -o app")
    project.skip_if_passes("./app")
    fix = project.fails("./app")
    project.install(fix.step(r"apt install ([^`]+)"))
    project.passes("./app")


@pytest.mark.proves("loader.undefined-symbol:4")
def test_taking_an_old_copy_off_the_search_path(project):
    project.write({**USES_ACME, "old/empty.c": ""})
    project.passes("gcc -shared -fPIC acme.c -o libacme.so && gcc -shared old/empty.c -o old/libacme.so")
    project.passes("gcc main.c -L. -lacme -Wl,--enable-new-dtags,-rpath,$PWD -o app")
    project.env["LD_LIBRARY_PATH"] = "old"
    fix = project.fails("./app")
    del project.env[fix.code("LD_LIBRARY_PATH")]
    project.passes("./app")


@pytest.mark.proves("loader.libstdcxx-too-old:2")
def test_the_newer_compilers_runtime_on_the_search_path(project, new_tools):
    project.write({"main.cpp": "#include <iostream>\nint main() { std::cout << 1; }\n"})
    project.passes(f"{new_tools}/g++ -c main.cpp && g++ main.o {new_tools}/../lib/libstdc++.so.6 -o app")
    project.skip_if_passes("./app")
    fix = project.fails("./app")
    project.passes(f"{fix.code('LD_LIBRARY_PATH')}={new_tools}/../lib ./app")


@pytest.mark.proves("crash.asan-not-first")
def test_preloading_the_sanitizer_runtime(project):
    project.write(USES_ACME)
    project.passes("gcc -fsanitize=address -shared -fPIC acme.c -o libacme.so")
    project.passes("gcc main.c -L. -lacme -Wl,-rpath,$PWD -o app")
    # The leak check needs ptrace, which containers often refuse.
    project.env["ASAN_OPTIONS"] = "detect_leaks=0"
    fix = project.fails("./app")
    project.passes(f"{fix.code('LD_PRELOAD')} ./app")


@pytest.mark.proves("linker.no-main")
def test_a_file_without_main_compiles_to_an_object(project):
    project.write(USES_ACME)
    fix = project.fails("gcc acme.c")
    project.passes(f"gcc {fix.code('-c')} acme.c")


@pytest.mark.proves("linker.library-not-found:8")
def test_naming_the_folder_finds_a_library_that_no_package_has(project):
    project.write(USES_ACME)
    fix = project.fails("gcc -shared -fPIC acme.c -o libacme.so && gcc main.c -lacme")
    project.passes(f"gcc main.c {fix.code('-L')}. -lacme")


@pytest.mark.proves("linker.dependency-of-library")
def test_rpath_link_finds_an_indirect_dependency(project):
    project.write({**USES_ACME, "acme.c": "int base(void);\nint acme(void) { return base(); }\n"})
    project.write({"base.c": "int base(void) { return 0; }\n"})
    project.passes("mkdir deps && gcc -shared -fPIC base.c -o deps/libbase.so")
    project.passes("gcc -shared -fPIC acme.c -Ldeps -lbase -o libacme.so")
    fix = project.fails("gcc main.c -L. -lacme")
    project.passes("gcc main.c -L. -lacme " + fix.code("-Wl,-rpath-link").replace("FOLDER", "deps"))


@pytest.mark.proves("linker.hardening-runtime:2")
def test_freestanding_code_links_without_stack_protection(project):
    project.write({"start.c": "void _start(void) {}\n"})
    build = "gcc -fstack-protector-all {} -nostdlib start.c"
    fix = project.fails(build.format(""))
    project.passes(build.format(fix.code("-fno-stack")))


@pytest.mark.proves("linker.missing-typeinfo:2")
def test_code_links_with_a_library_that_has_no_rtti(project):
    project.write(
        {
            "base.h": "struct Base { virtual ~Base(); };\n",
            "base.cpp": '#include "base.h"\nBase::~Base() {}\n',
            "main.cpp": '#include "base.h"\nstruct Mine : Base {};\nint main() { Mine mine; }\n',
        }
    )
    fix = project.fails("g++ -fno-rtti -c base.cpp && g++ main.cpp base.o")
    project.passes(f"g++ {fix.code('-fno-rtti')} main.cpp base.o")
