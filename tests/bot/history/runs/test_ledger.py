from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.history.runs.ledger import Ledger, TrackedIssue
from bot.history.runs.memos import MAX_MEMO_CHARS, Memo, excerpt, read_memo, write_memo
from bot.history.runs.rates import rates_of
from bot.planning.runs.pulls import write_pull_comment
from bot.planning.runs.tally import plan_tallies, write_tally
from bot.workflow import Cause, JobResult, WorkflowRun
from classifiers.identity import Identity

BROKEN = Identity("fatal error: zlib.h: No such file or directory")
ISSUE = TrackedIssue(1, (BROKEN,))


def run(number, identity=None, *, jobs=1, runner="", name="build", **fields):
    key = identity and identity.key
    results = (
        JobResult(
            number * 7919 * 1000 + each * 31, f"{name} {each}", number, runner, failed=bool(key), cause=key
        )
        for each in range(jobs)
    )
    causes = {key: Cause(identity, identity.error, "compile-error", tests=identity.tests)} if key else {}
    made = WorkflowRun(
        number, "CI", "ci.yml", f"c{number}", "https://x.test", "default", "failure", number, number
    )
    return replace(made, stage="done", jobs=tuple(results), causes=causes, **fields)


def history(pattern):
    return [run(number, BROKEN if mark == "x" else None) for number, mark in enumerate(pattern, 1)]


@pytest.mark.parametrize(
    ("pattern", "needed"), [("xxxxx", 5), ("x", 5), ("x.x.x.", 5), ("x" + "." * 9 + "x", 17)]
)
def test_the_rarer_a_failure_was_the_more_passes_it_takes_to_have_stopped(pattern, needed):
    def stopped(passes):
        return Ledger(history(pattern.rstrip(".") + "." * passes)).failures[0].stopped_after

    assert (stopped(needed - 1), stopped(needed)) == (None, needed)


def test_passes_of_another_job_or_branch_and_other_failures_stop_nothing():
    others = [run(number, name="docs") for number in range(2, 12)]
    branches = [run(number, origin="branch") for number in range(12, 22)]
    masked = [run(number, Identity("error: unknown type name 'u8'")) for number in range(22, 32)]

    assert Ledger([run(1, BROKEN), *others, *branches, *masked]).failures[0].stopped_after is None


@pytest.mark.parametrize(
    ("other", "is_flaky"),
    [
        (run(3, commit="c2"), True),
        (run(3), False),
        (run(1, commit="c2"), False),
        (run(3, commit="c2", name="docs"), False),
        (run(3, commit="c2", origin="fork"), False),
    ],
)
def test_flaky_means_that_the_same_job_then_passed_on_the_same_commit(other, is_flaky):
    assert bool(Ledger([run(2, BROKEN), other]).failures[0].flaky_hits) == is_flaky


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text("x.", max_size=25), st.randoms())
def test_neither_the_order_of_runs_nor_a_trip_through_a_memo_changes_a_tally(pattern, chance):
    runs = history(f"x{pattern}")
    tally = plan_tallies(Ledger(runs, [ISSUE]))[1]
    remembered = list(read_memo(write_memo(Memo(runs=excerpt(tally.failures)))).runs)
    chance.shuffle(remembered)

    assert write_tally(plan_tallies(Ledger(remembered, [ISSUE]))[1], 0) == write_tally(tally, 0)


def test_a_memo_drops_its_oldest_runs_to_fit_and_a_damaged_one_is_empty():
    text = write_memo(Memo(runs=tuple(run(number, BROKEN, jobs=300) for number in range(1, 40))))
    kept = read_memo(text).runs

    assert len(text) < MAX_MEMO_CHARS + 50 and kept[-1].id == 39 and 5 <= len(kept) < 39
    assert read_memo(text[:60] + text[70:]) == Memo()


def test_a_runner_is_not_blamed_for_being_given_the_broken_job():
    broken = [run(number, BROKEN, runner="a" if number % 10 else "b") for number in range(1, 31)]
    sound = [run(number, runner="b", name="docs") for number in range(31, 90)]

    assert rates_of(Ledger(broken + sound)).suspect_runners == []


def test_a_known_failing_test_does_not_excuse_another_beside_it():
    known, both = (Identity("failed", False, tests) for tests in (("TestArea",), ("TestArea", "TestSide")))
    text, _ = write_pull_comment(Ledger([run(1, known)]), [run(2, both, origin="fork")], 3)

    assert "### New" in text and "but not `TestSide`" in text
