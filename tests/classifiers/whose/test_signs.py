import json
import tomllib
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.diagnosis import Finding, LogSpan
from classifiers.whose import BIAS, WEIGHTS_FILE, whose_failure
from classifiers.whose.signs import TEAMS_TRACKER, Case, all_signs, signs_in

ROWS = tomllib.loads(files("classifiers.whose").joinpath("signs.toml").read_text(encoding="utf-8"))


def case(error="error: no", category="configuration", signature="a.b", broad=False, **report):
    cause = Finding(1, error, category, 0.9, signature or None, broad=broad)
    return Case(cause, **{"title": "It does not build", "repository": "acme/frob", **report})


def judged(case, **options):
    return whose_failure(signs_in(case), **options)


def shown(**fields):
    return {sign.id for sign in signs_in(case(**fields))}


@pytest.mark.parametrize("name", ROWS)
def test_each_sign_is_found_in_its_example(name):
    assert name in shown(**ROWS[name]["example"])


def test_a_report_without_signs_is_the_reporters():
    assert shown() == set()
    assert judged(case()).whose == "reporter"


@pytest.mark.parametrize(
    "fields", [{"author": "maintainer"}, {"title": "It crashes"}, {"body": "This used to work."}]
)
def test_a_role_or_a_complaint_decides_nothing_alone(fields):
    assert judged(case(**fields)).whose == "reporter"


def test_in_a_teams_tracker_it_takes_a_sign_to_be_the_reporters():
    assert judged(case(), teams_tracker=True).whose == "project"
    assert judged(case(body="Please help me with my laptop."), teams_tracker=True).whose == "reporter"


def test_every_weighed_sign_has_a_weight_on_its_own_side():
    weights = json.loads(WEIGHTS_FILE.read_text())
    weighed = {sign.id: sign.points_to for sign in (TEAMS_TRACKER, *all_signs()) if not sign.settles}

    assert weights.keys() == {BIAS, *weighed}
    assert all(weights[name] * (1 if side == "project" else -1) >= 0 for name, side in weighed.items())


@pytest.mark.parametrize(
    "fields",
    [
        {"body": "Our own CI: https://github.com/other/app/actions/runs/12"},
        {"body": "### Proposed solution\n\n_No response_"},
        {"body": "<!--\n## Root cause\n-->"},
        {"body": "```\n## Root cause\n```"},
        {"body": "$ make\nx\nRoot cause:\nx", "logs": [LogSpan(1, 4)]},
        {"body": "The root cause is unknown to me."},
        {"body": "a.cpp:3:1: internal compiler error: in f", "error": "internal compiler error: in f"},
        {"body": "thread 'rustc' panicked at src/a.rs:1", "error": "thread 'rustc' panicked at src/a.rs:1"},
        {"body": "thread 'rustc' panicked at a.rs:1", "error": "error: internal compiler error: a"},
    ],
)
def test_what_only_looks_like_a_sign_settles_nothing(fields):
    assert not judged(case(**fields)).grounds


def test_a_compilers_crash_is_its_own_trackers_and_nobody_elses():
    crash = {
        "body": "PLEASE submit a bug report to https://github.com/llvm/llvm-project/issues/ and include it",
        "error": "clang: error: unable to execute command: Segmentation fault",
    }

    assert judged(case(repository="llvm/llvm-project", **crash)).grounds == {"crash"}
    assert judged(case(**crash)).whose == "reporter"


def test_a_bare_log_is_nobodys():
    log = "/home/runner/work/frob/frob/a.c:1: error: no"

    assert judged(case(title="", body=log, logs=[LogSpan(1, 1)])).whose == "unknown"


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(), st.text(), st.text(max_size=20))
def test_any_report_on_any_repository_is_judged_with_reasons(title, body, repository):
    found = judged(case(title=title, body=body, repository=repository))

    assert bool(found.reasons) == (found.whose != "unknown")


@pytest.mark.parametrize(
    "error",
    [
        "ERROR: Could not install packages due to an OSError",
        "ld: libz.a: error adding symbols: file in wrong format",
    ],
)
def test_an_error_pasted_as_the_title_is_not_the_reporters_opinion(error):
    assert shown(title=error.partition(": ")[2], error=error) == set()
    assert shown(title=f"Regression: {error}", error=error) == {"title-claims-a-bug"}
    assert shown(title=error, error="error: another one altogether")
