import pytest

from classifiers import diagnose
from tests.helpers import fenced

PASSING = {
    "tests named after errors": "test_error_handling (tests.T) ... ok\ntest_fatal_error (tests.T) ... ok\n"
    "  ✓ throws an error when the file is not found\nRan 2 tests in 0.1s\n\nOK\n",
    "CMake's probes": "-- Looking for pthread_create - not found\n-- Could NOT find Foo (missing: FOO_DIR)\n"
    "-- Configuring done\n-- Build files have been written to: /build\n",
    "configure's trial programs": "checking for zlib.h... no\n"
    "conftest.c:9:10: fatal error: none.h: No such file or directory\nconfig.status: creating Makefile\n",
    "a retry that worked": "Collecting six\n  WARNING: Retrying (Retry(total=4)) after connection broken by "
    "'Temporary failure in name resolution'\nSuccessfully installed six-1.16.0\n",
    "warnings": "cc -Werror=format -c error.c\nerror.c:3:9: warning: unused variable 'error'\n"
    "[100%] Built target app\n",
    "the CI system's own word": "Started by user admin\na.c:1:1: error: expected expression\nFinished: SUCCESS\n",
    "errors that Go's tests expect": "=== RUN   TestDial\n    dial_test.go:22: error: connection refused\n"
    "--- PASS: TestDial (0.00s)\nPASS\nok  \texample.com/x\t0.01s\n",
    "errors that GoogleTest's tests log": fenced(
        "E0101 io.cc:9] Failed to open /x: No such file or directory", "[  PASSED  ] 1 test."
    ),
    "a traceback among passing tests": fenced(
        "ModuleNotFoundError: No module named 'yaml'", "Ran 5 tests in 0.1s", "", "OK"
    ),
    "help text": fenced("Usage: frob [options]", "  --strict  treat a missing file as an error"),
    "a list of commits": fenced(
        "abc1234 Fix a crash when a file is not found", "def5678 Handle out of memory"
    ),
    "a last word that denies something": "##[group]Run ./notes\n##[endgroup]\nThis does not change the API.\n",
    "prose": "The docs say that this cannot be used on Windows.\n\nPlease add an error message for that.",
    "source code": fenced(
        "if (!file) {", '    fprintf(stderr, "error: cannot open file");', "    abort();", "}"
    ),
    "a template's example": "<!-- For example:\nfatal error: zlib.h: No such file or directory\n-->\nAdd a logo.",
}


@pytest.mark.parametrize("text", PASSING.values(), ids=PASSING)
def test_no_alarm_is_raised_by(text, catalogue):
    diagnosis = diagnose(text, top=3, catalogue=catalogue)

    assert (diagnosis.failed, diagnosis.findings) == (False, ())


@pytest.mark.parametrize(
    "notice",
    [
        "##[error]Process completed with exit code 1.",
        "Finished: FAILURE",
        "ERROR: Job failed: exit code 1",
        'The command "./check" exited with 1.',
    ],
)
def test_an_exit_notice_is_a_failure_even_with_no_error_above_it(notice, catalogue):
    assert diagnose(f"$ ./check\n{notice}\n", catalogue=catalogue).failed


def test_a_runtime_failure_needs_no_exit_marker(catalogue):
    assert diagnose(fenced("$ ./app", "RuntimeError: the device was lost"), catalogue=catalogue).failed


def test_a_message_that_starts_with_the_programs_path_is_no_command(catalogue):
    line = "./Demo-x86_64.bin: /lib/libm.so.6: version `GLIBC_2.38' not found (required by ./Demo-x86_64.bin)"

    assert diagnose(fenced(line), catalogue=catalogue).cause.text == line


def test_a_passing_run_beside_a_failing_one_does_not_hide_it(catalogue):
    text = (
        fenced("a.c:1:1: error: expected expression") + "Last week it worked:\n```\nFinished: SUCCESS\n```\n"
    )

    assert diagnose(text, catalogue=catalogue).cause.line == 4


def test_a_guess_is_less_confident_than_a_plain_error(catalogue):
    ending = "##[error]Process completed with exit code 1.\n"
    noise = "".join(f"copied part {n}\n" for n in range(300))

    plain = diagnose(f"{noise}a.c:1:1: error: expected expression\n{ending}", top=1, catalogue=catalogue)
    guess = diagnose(f"{noise}{ending}", top=1, catalogue=catalogue)

    assert plain.findings[0].confidence >= 0.8
    assert guess.findings[0].confidence < 0.6


def test_gits_report_of_a_fetch_is_never_the_cause():
    step = [
        "##[group]Run ./check.sh",
        "##[endgroup]",
        "From https://example.com/app",
        " * branch   main  -> FETCH_HEAD",
    ]
    log = "".join(f"2025-01-01T00:00:00.0000000Z {line}\n" for line in step * 8)

    diagnosis = diagnose(log + "2025-01-01T00:00:01.0000000Z ##[error]Process completed with exit code 1.\n")

    assert diagnosis.failed
    assert not any("FETCH_HEAD" in each.text for each in diagnosis.findings)


def test_a_later_package_that_passes_hides_no_failing_test(catalogue):
    log = fenced(
        "--- FAIL: TestSum (0.00s)", "    sum_test.go:9: got 3, want 4", "ok  \texample.com/y\t0.01s"
    )

    assert diagnose(log, catalogue=catalogue).failed
