"""The files in `test_runs` are what the real runners printed, without their stacks' library frames."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers import diagnose
from classifiers.logs.failing_tests import MAX_NAME_CHARS, MAX_TESTS, find_failing_tests
from classifiers.text.lines import Lines

RUNS = Path(__file__).parent / "test_runs"
STEP_TIMED_OUT = "\n##[error]The action 'Test' has timed out after 60 minutes.\n"
EXPECTED = {
    "pytest": {
        "test_shapes.py::test_area[2]": "failed",
        "test_shapes.py::test_area[a - b]": "failed",
        "test_shapes.py::TestCircle::test_radius": "failed",
        "test_shapes.py::test_saved": "failed",
    },
    "pytest-crash": {"test_stuck.py::test_crashes": "crashed"},
    "pytest-killed": {"test_stuck.py::test_hangs": "timed out"},
    "unittest": {"test_units.Shapes.test_side": "failed", "test_units.Shapes.test_area": "failed"},
    "gtest": {"Shapes.Area": "failed", "Small/Sides.ArePositive/0": "failed"},
    "gtest-crash": {"Disk.Crashes": "crashed"},
    "ctest": {"shapes.area": "failed", "shapes.crash": "crashed", "shapes.hang": "timed out"},
    "ctest-killed": {"shapes.hang": "timed out"},
    "go": {"TestArea/side=2": "failed", "TestSide": "failed"},
    "go-timeout": {"TestHangs": "timed out"},
    "cargo": {"tests::area": "failed"},
    "cargo-crash": {"tests::crash": "crashed"},
    "junit": {"shapes.ShapesTest.area": "failed", "shapes.ShapesTest.side(int)[1]": "failed"},
    "mocha": {"Shapes hangs": "failed", "Shapes area is positive": "failed"},
    "lit": {"Shapes :: area.test": "failed", "Shapes :: side.test": "failed"},
}
SAVED = {
    "as printed": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "by Actions": lambda text: "\n".join(f"2026-01-08T04:51:13.9866859Z {line}" for line in text.split("\n")),
    "quoted": lambda text: "\n".join(f"> {line}" for line in text.split("\n")),
}


def run(name):
    return (RUNS / f"{name}.txt").read_text() + STEP_TIMED_OUT * name.endswith("killed")


def found(text):
    return {test.name: test.ending for test in find_failing_tests(Lines(text.encode()))}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", EXPECTED)
def test_each_runners_failing_tests_are_named(name, saved):
    assert found(SAVED[saved](run(name))) == EXPECTED[name]


@pytest.mark.parametrize("name", ["pytest", "gtest", "gtest-crash", "ctest", "go", "cargo", "junit", "lit"])
def test_the_json_lists_them_in_order(name):
    assert diagnose(run(name)).to_json()["tests"] == list(EXPECTED[name])


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("[gw1] [ 50%] FAILED tests/test_io.py::test_read", "tests/test_io.py::test_read"),
        ("worker 'gw0' crashed while running 'test_io.py::test_read'", "test_io.py::test_read"),
        ("12: [  FAILED  ] Io/0.Read, where TypeParam = int (3 ms)", "Io/0.Read"),
        ("2) Acme\\Io\\FileTest::testReads with data set #0 ('a')", "FileTest::testReads"),
        ("rspec ./spec/io_spec.rb:12 # Io reads a file", "Io reads a file"),
        ("  ● Io › reads a file", "Io › reads a file"),
        ("[info] - should read a file *** FAILED ***", "should read a file"),
        ("    Acme.Tests.IoFixture.Reads(size: 2) [FAIL]", "Acme.Tests.IoFixture.Reads"),
        ("Test Case '-[AcmeTests.IoTests testReads]' failed (0.004 seconds).", "IoTests.testReads"),
        ("IoTest > reads() FAILED", "IoTest.reads()"),
        ("reads(com.acme.IoTest)  Time elapsed: 0.1 sec  <<< FAILURE!", "com.acme.IoTest.reads"),
        ("        FAIL [   0.004s] shapes tests::area", "tests::area"),
        ("test src/lib.rs - area (line 3) ... FAILED", "src/lib.rs - area (line 3)"),
    ],
)
def test_other_forms_of_a_result(line, name):
    assert list(found(line)) == [name]


@pytest.mark.parametrize(
    "text",
    [
        "[  FAILED  ] 2 tests, listed below:",
        "> Task :app:checkFormat FAILED",
        "FAILED: src/io.o",
        "[  FAILED  ] Failed to start Network Manager.",
        "1/1 Test #1: io ......***Not Run (Disabled)   0.00 sec",
        "[ RUN      ] Io.Read\n[       OK ] Io.Read (1 ms)\nSegmentation fault",
        "test_io.py::test_read some output\nPASSED" + STEP_TIMED_OUT,
        "[ RUN      ] Io.Read",
    ],
)
def test_what_is_no_failing_test(text):
    assert not found(text)


def test_a_timeout_names_all_that_ran_side_by_side():
    log = "    Start 1: a\n    Start 2: b\n    Start 3: c\n1/3 Test #2: b .....   Passed    0.01 sec"

    assert found(log + STEP_TIMED_OUT) == {"a": "timed out", "c": "timed out"}


def test_a_stack_names_the_test_that_a_quiet_runner_did_not():
    quiet = run("pytest-crash").replace("test_stuck.py::test_crashes ", "").replace("test_stuck.py::", "")

    assert found(quiet) == {"test_stuck.py::test_crashes": "crashed"}


def test_names_are_redacted_and_bounded():
    token = "ghp_" + "aB3dE6gH9" * 4
    names = found("".join(f"FAILED test_a.py::test_{n}[{token} {'x' * 200}]\n" for n in range(200)))

    assert len(names) == MAX_TESTS
    assert all(token not in name and len(name) <= MAX_NAME_CHARS for name in names)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.lists(st.sampled_from([line for name in EXPECTED for line in run(name).split("\n")]), max_size=30))
def test_any_mix_of_runners_gives_names_on_real_lines(lines):
    for test in find_failing_tests(Lines("\n".join(lines).encode()), len(lines)):
        assert test.name and 1 <= test.line <= len(lines)
