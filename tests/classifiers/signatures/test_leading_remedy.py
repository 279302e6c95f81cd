"""Where a report points to one of a signature's remedies, that one comes first."""

import pytest

from classifiers import diagnose

NO_INTERPRETER = "exec /entrypoint.sh: no such file or directory"
UNDEFINED = "ImportError: {}/libmkl_core.so.2: undefined symbol: mkl_demo"
QT_MODULE = """CMake Error at CMakeLists.txt:5 (find_package):
  Failed to find required Qt component "{0}".
  Expected Config file at "/usr/lib/x86_64-linux-gnu/cmake/Qt6{0}/Qt6{0}Config.cmake"
"""
QT_HEADERS = """CMake Error in CMakeLists.txt:
  Imported target "{}" includes non-existent path
    "/usr/include/x86_64-linux-gnu/qt6/QtCore/6.4.2"
"""


@pytest.mark.parametrize(
    ("log", "step"),
    [
        (f"Docker Desktop on Windows 11\n{NO_INTERPRETER}", "dos2unix"),
        (NO_INTERPRETER, "is not installed, or has moved"),
        (UNDEFINED.format("/opt/intel/oneapi/mkl/latest/lib"), "Take Intel's folders out"),
        (UNDEFINED.format("/opt/intel/oneapi/intelpython/lib"), "Rebuild or reinstall"),
        (UNDEFINED.format("/home/intel/miniconda3/lib"), "Rebuild or reinstall"),
        (QT_MODULE.format("Charts"), "sudo apt install qt6-charts-dev"),
        (QT_MODULE.format("Acme"), "the development package that holds `Acme`"),
        (QT_HEADERS.format("Qt6::CorePrivate"), "qt6-base-private-dev"),
        (QT_HEADERS.format("Acme::core"), "is incomplete, or was moved"),
        (
            "./bootstrap: line 3: autoreconf: command not found\n"
            "./bootstrap: line 4: ./configure: No such file or directory",
            "sudo apt install autoconf",
        ),
    ],
)
def test_the_first_remedy_fits_the_report(log, step):
    assert step in diagnose(log).cause.fix.split("\n")[0]
