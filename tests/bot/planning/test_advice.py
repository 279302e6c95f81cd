"""Whom built-in advice is posted for."""

import pytest

from bot.evidence.gather import Diagnoser, gather, with_signs
from bot.evidence.report import Diagnosed, Report, Source
from bot.issue import Issue
from bot.planning.plan import preview
from bot.repository.settings import RepositorySettings
from classifiers.diagnosis import Advice, Diagnosis, FailedTest, Finding
from classifiers.signatures.fixes import word_advice
from tests.helpers import ACME_LINE, catalogue_with, fenced

SETUP = Advice("setup", "Install it: `sudo apt install libfrob-dev`")
CODE = Advice("code", "Add `#include <cstdint>` to the file.")
KNOWN_BUG = Advice("known-bug", "Until it is fixed, set `FROB_FAST=0`.")
RUN = "https://github.com/acme/frob/actions/runs/7"
ERROR = "frob: cannot find the frobnicator anywhere"


def planned(
    body, *advice, source=None, tests=(), setting="auto", title="It does not build", team=False, **fields
):
    finding = Finding(
        2, ERROR, "configuration", 0.95, "frob.x", word_advice(advice), "No frob", advice=advice, builtin=True
    )
    diagnosis = Diagnosis(True, (finding,), tests=tests)
    issue = Issue(1, title, body, "acme/frob", **fields)
    report = with_signs(issue, Report((Diagnosed(source or Source(), diagnosis),)))
    return preview(report, issue=issue, settings=RepositorySettings(advice=setting), teams_tracker=team)


@pytest.mark.parametrize(
    ("body", "whose", "posted"),
    [
        ("Any ideas?", "reporter", [SETUP, CODE, KNOWN_BUG]),
        ("This used to work. We should revert commit 0123abc.", "project", [CODE, KNOWN_BUG]),
        (f"See {RUN}", "project", [CODE]),
        ("## Root cause\nThe file moved.", "project", []),
    ],
)
def test_a_remedy_is_posted_only_for_those_it_is_meant_for(body, whose, posted):
    result = planned(body, SETUP, CODE, KNOWN_BUG)

    assert result.ownership.whose == whose
    assert [each for each in (SETUP, CODE, KNOWN_BUG) if each.text in (result.comment or "")] == posted


def test_silence_on_the_projects_failure_gives_its_reason_and_keeps_the_label():
    result = planned(f"See {RUN}", SETUP)

    assert (result.comment, result.labels) == (None, ("configuration",))
    assert result.reason == "the failure is the project's own: it links a CI run of the project"


def test_in_a_teams_tracker_a_guess_at_the_reporters_setup_is_not_posted():
    guess = Advice("setup", "Reinstall the driver.", check="It began with an update")

    assert guess.text in planned("Any ideas?", guess).comment
    assert planned("Any ideas?", guess, team=True).reason.startswith("the fix is a guess")
    assert planned("Any ideas?", guess, SETUP, team=True).fix == SETUP.text


@pytest.mark.parametrize(
    ("log", "advised"),
    [
        (["main.cpp:40:1: internal compiler error: in tsubst_copy, at cp/pt.cc:17004"], "-O1"),
        (
            ["task failed at 'assertion failed: x', typeck.frob:10", "error: internal compiler error: oh"],
            None,
        ),
        (["$ python -c 'import fast'", "Illegal instruction (core dumped)"], "newer"),
        (
            ["fatal runtime error: assertion failed: !ptr.is_null()", "Illegal instruction (core dumped)"],
            None,
        ),
        (
            [
                "$ pip install --index-url https://x.test/whl frob",
                "ERROR: No matching distribution found for a",
            ],
            "only",
        ),
    ],
)
def test_advice_follows_what_the_log_shows_of_the_cause(log, advised):
    issue = Issue(1, "It stops", fenced(*log), "acme/frob")

    fix = preview(gather(issue), issue=issue).fix

    assert (advised in fix.partition("<details>")[0]) if advised else (fix is None)


def test_the_setting_overrides_whose_it_is():
    assert SETUP.text in planned(f"See {RUN}", SETUP, setting="always").comment
    assert planned("Any ideas?", SETUP, CODE, setting="never").comment is None


@pytest.mark.parametrize("setting", ["auto", "never"])
def test_a_repositorys_own_signature_always_speaks(setting):
    issue = Issue(1, "[CI] Red", f"{RUN}\n## Root cause\nOurs.\n{fenced(ACME_LINE)}", "acme/frob")
    report = gather(issue, Diagnoser(catalogue_with()))

    assert "SDK 4" in preview(report, issue=issue, settings=RepositorySettings(advice=setting)).comment


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("I have libfrob-dev already.", SETUP),
        ("It lacks `#include <cstdint>`.", CODE),
        ("I tried FROB_FAST=0, to no avail.", KNOWN_BUG),
        ("I link with `-fopenmp=libomp`.", Advice("code", "Add `-fopenmp` to the link command.")),
        ("Passing -lfoo or -pthread does not help.", Advice("code", "Add `-pthread` to the link command.")),
        ("I see that `-lm` is absent.", Advice("code", "Add `-lm` to the link command.")),
        ("$ pip install frob", Advice("setup", "Run:\n\n```sh\npip install frob\n```")),
    ],
)
def test_what_the_report_already_holds_is_not_advised(body, advice):
    assert planned(body, advice).reason == "the report already holds the fix that is known"
    assert planned(body, advice, Advice("setup", "Reboot.")).fix == "Reboot."


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("I have libfrob-devtools.", SETUP),
        ("I set FROB_FAST=1.", KNOWN_BUG),
        ("I set FROB_FAST=0.", Advice("setup", "Remove `FROB_FAST=0` from your shell.")),
        (ERROR, Advice("setup", "Run `pip install frob`.")),
        ("$ pip install frob", Advice("setup", "Run `pip install --upgrade frob`.")),
    ],
)
def test_a_mere_likeness_does_not_count_as_tried(body, advice):
    assert planned(body, advice).fix == advice.text


def test_a_cause_in_a_linked_job_is_quoted_with_its_tests_but_without_advice_for_a_machine():
    job = Source("job", "linux", RUN)
    tests = (FailedTest("frob.slow", 1, "timed out"), FailedTest("frob.odd", 1))

    comment = planned(f"CI failed: {RUN}", SETUP, source=job, tests=tests).comment

    assert ERROR in comment and SETUP.text not in comment
    assert "Running at the timeout: `frob.slow`.\nFailing: `frob.odd`." in comment
    assert planned(f"{RUN} says: {ERROR}", SETUP, source=job).comment is None


@pytest.mark.parametrize(("number", "is_linked"), [(170, False), (17, True)])
def test_a_fix_does_not_send_the_reader_to_the_thread_that_they_are_in(number, is_linked):
    body = fenced("meson.build:1:0: ERROR: Meson version is 0.61.2 but project requires >=1.1.0")
    threads = "https://github.com/Genymobile/scrcpy/issues/"
    issue = Issue(number, "It does not build", body, "Genymobile/scrcpy", url=f"{threads}{number}")

    comment = preview(gather(issue), issue=issue).comment

    assert "pipx install meson" in comment
    assert (f"{threads}170" in comment) is is_linked
