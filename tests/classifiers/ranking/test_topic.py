"""The cause is the error that the issue is about."""

import pytest

from classifiers import diagnose
from tests.helpers import ACME_LINE, catalogue_with

MISSING = "ModuleNotFoundError: No module named 'yaml'"
HEADER = "a.c:1:10: fatal error: zlib.h: No such file or directory"
QUOTA = "frob: error: the widget quota of this tenant is exhausted"
GTEST = """\
[ RUN      ] Cart.adds_the_total
cart_test.cc:12: Failure
Expected equality of these values: 3 and 4
[  FAILED  ] Cart.adds_the_total (1 ms)
[ RUN      ] Cart.rounds_the_tax
cart_test.cc:30: Failure
Expected equality of these values: 7 and 8
[  FAILED  ] Cart.rounds_the_tax (1 ms)"""
PYTEST = """\
FAILED tests/test_cart.py::test_total - AssertionError: 3 != 4
FAILED tests/test_cart.py::test_tax - AssertionError: 7 != 8
FAILED tests/test_cart.py::test_tax_free - KeyError: 'rate'"""


def block(*lines):
    return "```\n" + "\n".join(lines) + "\n```\n"


def cause_of(text, title="", **options):
    return diagnose(text, title, **options).cause.text


@pytest.mark.parametrize(
    ("title", "wanted"),
    [("Build stops: widget quota of this tenant is exhausted", QUOTA), ("zlib.h is not found", HEADER)],
)
@pytest.mark.parametrize("lines", [(HEADER, QUOTA), (QUOTA, HEADER)])
def test_the_title_chooses_between_errors(title, wanted, lines, catalogue):
    text = f"On one machine:\n{block(lines[0])}\nAnd on another:\n{block(lines[1])}"

    assert cause_of(text, title, catalogue=catalogue) == wanted


@pytest.mark.parametrize(
    ("log", "title", "part"),
    [
        (GTEST, "Cart.rounds_the_tax fails on Windows", "7 and 8"),
        (GTEST, "Cart.adds_the_total fails on Windows", "3 and 4"),
        (PYTEST, "test_tax is flaky", "7 != 8"),
        (PYTEST, "test_tax_free is flaky", "KeyError"),
        (PYTEST, "Nightly: KeyError: 'rate'", "KeyError"),
    ],
)
def test_the_title_chooses_between_failing_tests(log, title, part, catalogue):
    assert part in cause_of(block(log), title, catalogue=catalogue)


def test_a_topic_finds_its_test_in_a_long_log():
    log = "".join(f"FAILED tests/test_cart.py::test_case_{n} - AssertionError: {n}\n" for n in range(300))

    assert diagnose(f"{log}300 failed in 9s\n", topic="test_case_150 fails").cause.line == 151


@pytest.mark.parametrize("title", [MISSING, f"[Issue]: [Windows] {MISSING}", f"  {MISSING}\r\n"])
@pytest.mark.parametrize("body", ["It happens as soon as I start it.", "", block("make: *** [all] Error 1")])
def test_an_error_only_in_the_title_is_a_finding_at_line_0(title, body):
    cause = diagnose(body, title).cause

    assert (cause.line, cause.text, cause.context) == (0, MISSING, ())
    assert "PyYAML" in cause.fix


def test_a_repositorys_own_signature_matches_a_title():
    assert diagnose("Help!", ACME_LINE, catalogue=catalogue_with()).cause.signature == "acme.old-sdk"


@pytest.mark.parametrize(
    "title",
    [
        "Segmentation fault when training",
        "Error in the quick start guide",
        "Build fails on Windows",
        "Tests timed out",
        f"[Feature]: Explain {MISSING}",
        "error " * 10_000,
    ],
    ids=lambda title: title[:40],
)
def test_a_title_that_only_describes_a_failure_is_no_finding(title):
    assert not diagnose("It happens every time.", title).failed


def test_a_topic_is_never_a_finding():
    assert not diagnose("Any news on this?", topic=MISSING).failed


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("I fixed that by installing the headers. Now I get:", QUOTA),
        ("After working around it, the build gets further:", QUOTA),
        ("I have not fixed that. The other job says:", HEADER),
    ],
)
def test_the_error_that_is_still_open_wins(words, wanted):
    assert cause_of(f"At first it said:\n{block(HEADER)}\n{words}\n{block(QUOTA)}") == wanted


def test_the_title_outweighs_a_workaround_that_also_failed():
    text = f"It says:\n{block(HEADER)}\nI worked around it with a stub, and now I get:\n{block(QUOTA)}"

    assert cause_of(text, "fatal error: zlib.h: No such file or directory") == HEADER


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("[Feature]: Bundle zlib", f"Users see this today:\n{block(HEADER)}"),
        ("proposal: cmd/frob: bundle zlib", f"Users see this today:\n{block(HEADER)}"),
        ("Clearer messages", f"The message should look like this:\n{block(HEADER)}"),
        ("Clearer messages", f"### Expected output\n\n{block(HEADER)}"),
        (
            "Update the FAQ",
            f"Please apply:\n```diff\n@@ -1,2 +1,3 @@\n If you see\n+{HEADER}\n+install zlib.\n```\n",
        ),
        ("Update the FAQ", f"Please apply:\n```diff\n-{HEADER}\n+{MISSING}\n```\n"),
    ],
)
def test_proposals_examples_and_patches_are_no_failure(title, text, catalogue):
    assert not diagnose(text, title, catalogue=catalogue).failed


def test_an_error_painted_red_in_a_diff_fence_is_still_one():
    assert "zlib.h" in cause_of(f"The build stops:\n```diff\n- {HEADER}\n```\n")


def test_a_summary_that_repeats_the_title_loses_to_the_log():
    error = "IndexError: index 0 is out of bounds for dimension 0"
    log = block("Traceback (most recent call last):", '  File "a.py", line 1, in f', error)
    text = f"The demo crashes with {error} when the images are large.\n\n### Log\n\n{log}"

    assert cause_of(text, f"Scheduler crashes with {error}") == error


def test_a_sentence_loses_to_a_log(catalogue):
    text = f'Last year I had "{MISSING}" on my laptop, but that was me.\n\nToday it prints:\n{block(QUOTA)}'

    assert cause_of(text, catalogue=catalogue) == QUOTA


@pytest.mark.parametrize(
    "crash",
    ["Segmentation fault         (core dumped) python a.py", "a.sh: line 1: 35 Aborted (core dumped) ./a"],
)
def test_a_crash_is_not_blamed_on_a_line_that_states_no_error(crash):
    assert "core dumped" in cause_of(block("frob.version: 1", "frob.count: 2", crash))
