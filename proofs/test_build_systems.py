"""Fixes for CMake, Make, Ninja, Autotools, pkg-config and Meson."""

import pytest

pytestmark = pytest.mark.needs("gcc", "make")

MAIN = "int main(void) { return 0; }\n"
CONFIGURE = "cmake -S . -B build"
APT_PACKAGE = r"apt install ([^`]+)"


def write_cmake(project, body="", languages="NONE", minimum="3.16"):
    header = f"cmake_minimum_required(VERSION {minimum})\nproject(app {languages})\n"
    project.write({"CMakeLists.txt": f"{header}{body}\n", "main.c": MAIN})


def write_autoconf(project, body):
    project.write({"configure.ac": f"AC_INIT([app], [1])\n{body}\nAC_OUTPUT\n"})


def install_and_repeat(project, command):
    project.skip_if_passes(command)
    fix = project.fails(command)
    project.install(fix.step(APT_PACKAGE))
    project.passes(command)


@pytest.mark.proves("cmake.old-policy-removed")
def test_cmake_4_configures_an_old_project(project, new_tools):
    write_cmake(project, minimum="2.8")
    fix = project.fails(f"{new_tools}/{CONFIGURE}")
    project.passes(f"{new_tools}/cmake -S . -B flag {fix.code('-DCMAKE_POLICY')}")
    project.passes(f"{fix.code('CMAKE_POLICY')} {new_tools}/cmake -S . -B variable")
    project.replace(
        "CMakeLists.txt", "cmake_minimum_required(VERSION 2.8)", fix.code("cmake_minimum_required(")
    )
    project.passes(f"{new_tools}/{CONFIGURE}")


@pytest.mark.proves("cmake.policy-old-removed")
def test_cmake_4_configures_without_the_old_policy(project, new_tools):
    write_cmake(project, "cmake_policy(SET CMP0026 OLD)")
    fix = project.fails(f"{new_tools}/{CONFIGURE}")
    project.replace("CMakeLists.txt", fix.code("cmake_policy"), "")
    project.passes(f"{new_tools}/{CONFIGURE}")


@pytest.mark.proves("cmake.too-old")
@pytest.mark.needs("cmake")
def test_a_newer_cmake_configures_the_project(project, new_tools):
    write_cmake(project, minimum="4.0")
    project.skip_if_passes(CONFIGURE)
    assert "Install CMake `4.0` or later" in project.fails(CONFIGURE)
    project.passes(f"{new_tools}/{CONFIGURE}")


@pytest.mark.proves("cmake.package-not-found:5")
@pytest.mark.needs("cmake", "apt-get")
def test_the_named_package_satisfies_a_find_module(project):
    write_cmake(project, "find_package(PhysFS REQUIRED)", "C")
    install_and_repeat(project, CONFIGURE)


@pytest.mark.proves("cmake.config-not-found:2")
@pytest.mark.needs("cmake", "apt-get")
def test_the_named_package_has_the_config_file(project):
    write_cmake(project, "find_package(doctest REQUIRED)", "C")
    install_and_repeat(project, CONFIGURE)


@pytest.mark.proves("pkgconfig.required-by-cmake")
@pytest.mark.needs("cmake", "pkg-config", "apt-get")
def test_the_named_package_satisfies_pkg_check_modules(project):
    write_cmake(project, "find_package(PkgConfig)\npkg_check_modules(CONFUSE REQUIRED libconfuse)", "C")
    install_and_repeat(project, CONFIGURE)


@pytest.mark.proves("cmake.stale-cache")
@pytest.mark.needs("cmake", "ninja")
def test_a_fresh_cache_takes_another_generator(project):
    write_cmake(project)
    project.passes(CONFIGURE)
    fix = project.fails(f"{CONFIGURE} -G Ninja")
    project.passes(f"{CONFIGURE} -G Ninja {fix.code('--fresh')}")


@pytest.mark.proves("cmake.missing-submodule")
@pytest.mark.needs("cmake", "git")
def test_checking_out_the_submodule(project):
    write_cmake(project, "add_subdirectory(vendor)")
    project.write(
        {
            "library/CMakeLists.txt": "",
            "gitconfig": '[user]\nname = proof\nemail = proof@example.com\n[protocol "file"]\nallow = always\n',
        }
    )
    project.env["GIT_CONFIG_GLOBAL"] = str(project.path / "gitconfig")
    project.passes("cd library && git init && git add . && git commit -m Start")
    project.passes(
        "git init && git submodule add $PWD/library vendor && git add *.txt && git commit -m Start"
    )
    project.passes("git clone . clone")
    fix = project.fails(f"cd clone && {CONFIGURE}")
    project.passes(f"cd clone && {fix.code('git submodule')} && {CONFIGURE}")


@pytest.mark.proves("cmake.wrong-source-folder")
@pytest.mark.needs("cmake")
def test_naming_the_source_folder(project):
    write_cmake(project)
    fix = project.fails("mkdir out && cd out && cmake .")
    project.passes("cd out && " + fix.code("cmake -S").replace("path/to/source", ".."))


@pytest.mark.proves("cmake.target-not-found:2")
@pytest.mark.needs("cmake")
def test_finding_the_package_defines_its_target(project):
    write_cmake(project, "add_executable(app main.c)\ntarget_link_libraries(app Threads::Threads)", "C")
    fix = project.fails(CONFIGURE)
    project.replace("CMakeLists.txt", "add_executable", fix.code("find_package(Threads") + "\nadd_executable")
    project.passes(f"{CONFIGURE} && cmake --build build")


@pytest.mark.proves("cmake.unknown-command")
@pytest.mark.needs("cmake")
def test_including_the_commands_module(project):
    write_cmake(project, "check_symbol_exists(puts stdio.h HAVE_PUTS)", "C")
    fix = project.fails(CONFIGURE)
    project.replace("CMakeLists.txt", "check_symbol", fix.code("include(Check") + "\ncheck_symbol")
    project.passes(CONFIGURE)


@pytest.mark.proves("cmake.variable-not-found:2")
@pytest.mark.needs("cmake")
def test_giving_the_librarys_location(project):
    body = "find_library(ACME_LIBRARY acme)\nadd_executable(app main.c)\ntarget_link_libraries(app ${ACME_LIBRARY})"
    write_cmake(project, body, "C")
    project.passes("ar rc libacme.a")
    fix = project.fails(CONFIGURE)
    project.passes(
        f"{CONFIGURE} {fix.code('-DACME').replace('/path', '$PWD/libacme.a')} && cmake --build build"
    )


@pytest.mark.proves("make.no-makefile")
@pytest.mark.needs("cmake")
def test_generating_the_makefile_first(project):
    write_cmake(project)
    fix = project.fails("make")
    project.passes(f"{fix.code('cmake -S')} && {fix.code('cmake --build')}")


@pytest.mark.proves("make.missing-separator")
def test_a_recipe_starts_with_a_tab(project):
    project.write({"Makefile": "all:\n    true\n"})
    assert "with one tab" in project.fails("make")
    project.replace("Makefile", "    ", "\t")
    project.passes("make")


@pytest.mark.proves("make.no-rule:2")
def test_cleaning_forgets_a_header_that_moved(project):
    makefile = "main.o:\nCFLAGS = -MMD\n-include main.d\nclean:\n\trm -f main.o main.d\n"
    project.write({"Makefile": makefile, "old.h": "", "main.c": '#include "old.h"\n'})
    project.passes("make && mv old.h new.h && sed -i s/old/new/ main.c")
    fix = project.fails("make")
    project.passes(f"{fix.code('make clean')} && make")


@pytest.mark.proves("ninja.no-build-file")
@pytest.mark.needs("cmake", "ninja")
def test_generating_the_ninja_file_first(project):
    write_cmake(project)
    fix = project.fails("ninja")
    project.passes(f"{fix.code('cmake -S')} && {fix.code('ninja -C')}")


@pytest.mark.proves("ninja.manifest-dirty")
@pytest.mark.needs("cmake", "ninja")
def test_resetting_timestamps_from_the_future(project):
    write_cmake(project)
    fix = project.fails(f"touch -d tomorrow CMakeLists.txt && {CONFIGURE} -G Ninja && ninja -C build")
    project.passes(f"{fix.code('find ')} && cmake -S . -B new -G Ninja && ninja -C new")


@pytest.mark.proves("pkgconfig.package-not-found")
@pytest.mark.needs("pkg-config", "apt-get")
def test_the_named_package_has_the_pc_file(project):
    install_and_repeat(project, "pkg-config --cflags libconfuse")


@pytest.mark.proves("autotools.no-configure")
@pytest.mark.needs("autoreconf")
def test_generating_configure(project):
    write_autoconf(project, "")
    fix = project.fails("./configure")
    project.passes(f"{fix.code('autoreconf')} && ./configure")


@pytest.mark.proves("autotools.regenerate")
@pytest.mark.needs("autoreconf", "automake")
def test_installing_the_auxiliary_files(project):
    write_autoconf(project, "AM_INIT_AUTOMAKE([foreign])\nAC_CONFIG_FILES([Makefile])")
    project.write({"Makefile.am": ""})
    fix = project.fails("autoreconf")
    project.passes(f"{fix.code('autoreconf')} && ./configure && make")


@pytest.mark.proves("autotools.missing-macro:7")
@pytest.mark.needs("autoreconf", "automake", "apt-get")
def test_the_named_package_supplies_the_macro(project):
    write_autoconf(project, "AC_PROG_CC\nAX_CHECK_COMPILE_FLAG([-Wall], [], [])")
    project.skip_if_passes("autoreconf -fi && ./configure")
    fix = project.fails("autoreconf -fi && ./configure")
    project.install(fix.step(r"Install `([^`]+)`"))
    project.passes(f"{fix.code('autoreconf')} && ./configure")


@pytest.mark.proves("autotools.missing-header")
@pytest.mark.needs("autoreconf", "apt-get")
def test_the_named_package_passes_the_header_check(project):
    write_autoconf(project, "AC_CHECK_HEADER([uthash.h], [], [AC_MSG_ERROR([uthash is required])])")
    project.passes("autoreconf -i")
    install_and_repeat(project, "./configure")


@pytest.mark.proves("autotools.missing-library")
@pytest.mark.needs("autoreconf", "apt-get")
def test_the_named_package_passes_the_library_check(project):
    write_autoconf(
        project, "AC_CHECK_LIB([confuse], [cfg_init], [], [AC_MSG_ERROR([libConfuse is required])])"
    )
    project.passes("autoreconf -i")
    install_and_repeat(project, "./configure")


@pytest.mark.proves("meson.dependency-not-found")
@pytest.mark.needs("meson", "ninja", "pkg-config", "apt-get")
def test_the_named_package_satisfies_a_meson_dependency(project):
    project.write({"meson.build": "project('app', 'c')\ndependency('libconfuse')\n"})
    install_and_repeat(project, "meson setup $(mktemp -d -p .)")


@pytest.mark.proves("meson.program-not-found")
@pytest.mark.needs("meson", "ninja", "apt-get")
def test_the_named_package_has_the_program_for_meson(project):
    project.write({"meson.build": "project('app')\nfind_program('gperf')\n"})
    install_and_repeat(project, "meson setup $(mktemp -d -p .)")


@pytest.mark.proves("cmake.invalid-regex:2")
@pytest.mark.needs("cmake")
def test_a_wildcard_written_as_a_regular_expression(project):
    write_cmake(project, 'if(CMAKE_SYSTEM_NAME MATCHES "*BSD")\nendif()')
    fix = project.fails(CONFIGURE)
    project.replace("CMakeLists.txt", "*", fix.code(".*"))
    project.passes(CONFIGURE)
