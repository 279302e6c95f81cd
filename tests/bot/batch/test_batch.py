import csv
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.batch.results import defuse, restore
from tests.bot.batch.samples import HEADER, MISSING_HEADER, json_lines, row, unknown_failure
from tests.helpers import ACME_LINE, fenced, signature_yaml

FILES = ["report.html", "results.csv", "results.jsonl"]


def table(out):
    with (out / "results.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def contents(out):
    return {name: (out / name).read_bytes() for name in FILES}


def test_a_row_is_the_diagnosis_with_number_title_and_related(batch, out):
    results = batch([row(1, MISSING_HEADER, state="closed"), row(2), row(3, MISSING_HEADER)])

    assert sorted(path.name for path in out.iterdir()) == FILES
    assert {"source", "failed", "findings", "logs", "environment", "labels", "comment", "title"} <= results[
        3
    ].keys()
    assert (results[3]["findings"][0]["line"], results[3]["labels"]) == (5, ["missing-dependency"])
    assert results[3]["related"][0] == {
        "number": 1,
        "score": pytest.approx(0.85, abs=0.15),
        "same_error": True,
    }
    assert "- #1 `Report 1` has the same error" in results[3]["comment"]
    assert (results[1]["related"], results[2]["failed"], results[2]["comment"]) == ([], False, None)
    assert [(each["number"], each["same_error"]) for each in table(out)] == [
        ("1", ""),
        ("2", ""),
        ("3", "#1"),
    ]


def test_a_log_in_the_reporters_comment_is_found(batch):
    comments = [{"user": {"login": "reporter"}, "body": MISSING_HEADER}]

    result = batch([row(1, "It does not build.", comments=comments)])[1]

    assert (result["failed"], result["found_in"]["kind"]) == (True, "comment")


def test_only_earlier_issues_of_the_same_repository_are_related(batch):
    results = batch(
        [row(3, MISSING_HEADER), row(2, MISSING_HEADER, repository="acme/other"), row(1, MISSING_HEADER)]
    )

    assert {number: [each["number"] for each in result["related"]] for number, result in results.items()} == {
        3: [1],
        2: [],
        1: [],
    }


def test_issues_that_a_filter_leaves_out_can_still_be_linked(batch):
    results = batch([row(1, MISSING_HEADER, state="closed"), row(2, MISSING_HEADER)], "--state", "open")

    assert list(results) == [2] and results[2]["related"][0]["number"] == 1


def test_labels_seen_in_the_export_are_applied_where_they_state_a_fact(batch):
    known = [{"name": name} for name in ("gfx1151", "gfx1100", "ROCm 6.3.0", "ROCm 6.2.0", "status: triage")]
    form = "### ROCm Version\n\nROCm 6.3.0\n\n### GPU\n\ngfx1151\n"

    assert sorted(batch([row(1, labels=known), row(2, form)])[2]["labels"]) == ["ROCm 6.3.0", "gfx1151"]


def test_own_signatures_and_settings_are_followed(batch, tmp_path):
    (tmp_path / "own.yml").write_text(signature_yaml())
    (tmp_path / "settings.yml").write_text("labels:\n  version-mismatch: old sdk\n")

    result = batch([row(1, fenced(ACME_LINE))], "--signatures", "own.yml", "--settings", "settings.yml")[1]

    assert "Install SDK 4" in result["comment"] and result["labels"] == ["old sdk"]


def test_a_folder_of_logs_is_triaged(batch, tmp_path):
    (folder := tmp_path / "logs").mkdir()
    for name in ("a.log", "b.log"):
        (folder / name).write_text(f"cc -c {name}.c\n{HEADER.format(name + '.c')}\ncompilation terminated.\n")

    second = batch(folder)[2]

    assert (second["title"], second["source"], second["findings"][0]["line"]) == (
        "b.log",
        str(folder / "b.log"),
        2,
    )
    assert second["related"][0]["same_error"] and "#1" not in second["comment"]


def test_several_processes_give_the_results_of_one(batch, monkeypatch):
    monkeypatch.setattr("bot.batch.run._ISSUES_PER_TASK", 2)
    monkeypatch.setattr("bot.batch.run._MIN_ISSUES_PER_SEARCH", 5)
    rows = [
        row(number, [MISSING_HEADER, unknown_failure(line=number)][number % 2]) for number in range(1, 21)
    ]

    assert batch(rows, "--jobs", 2) == batch(rows, "--jobs", 1)


def test_a_malformed_row_is_reported_and_the_rest_are_triaged(run, tmp_path, out):
    (tmp_path / "x.jsonl").write_text(
        json_lines([row(1)]) + "{oops\n" + json_lines([row(3, "\ud83d", "\udc00")])
    )

    result = run("batch", "x.jsonl", "--out", out, status=2)

    assert "x.jsonl:2: not valid JSON" in result.stderr
    assert [each["number"] for each in table(out)] == ["1", "3"]


def test_a_fault_of_ours_on_one_issue_costs_only_that_issue(batch, monkeypatch):
    from bot.history.related.entry import index_entry

    monkeypatch.setattr(
        "bot.batch.run.index_entry", lambda *given: 1 / (given[0].number - 2) and index_entry(*given)
    )

    assert list(batch([row(1), row(2), row(3)], status=2)) == [1, 3]


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([], [], "holds no issues"),
        ([row(1)], ["--label", "absent"], "the filters leave none"),
        ([row(1)], ["--since", "2024-02-01", "--until", "2024-01-01"], "later than"),
        ([row(1)], ["--model", "issues.jsonl"], "not a label model"),
        ([row(1)], ["--out", "issues.jsonl/inside"], "cannot write in"),
    ],
)
def test_a_refusal_leaves_earlier_results_alone(batch, run, export, out, rows, options, message):
    batch([row(1)])
    before = contents(out)

    assert message in run("batch", export(rows), "--out", out, *options, status=2).stderr
    assert contents(out) == before


def test_an_interruption_while_writing_leaves_earlier_results_alone(batch, run, export, out, monkeypatch):
    batch([row(1)])
    before = contents(out)
    monkeypatch.setattr("bot.cli.batch.write_report", lambda *_: signal.raise_signal(signal.SIGINT))

    run("batch", export([row(2)]), "--out", out, status=1)

    assert contents(out) == before and sorted(path.name for path in out.iterdir()) == FILES


def test_an_interruption_between_files_replaces_all_of_them(batch, run, export, out, monkeypatch):
    batch([row(1)])
    before, replace = contents(out), Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: (replace(*paths), signal.raise_signal(signal.SIGINT)))

    run("batch", export([row(2)]), "--out", out, status=1)

    assert all(contents(out)[name] != before[name] for name in FILES)


def test_a_killed_run_leaves_earlier_results_and_no_workers(batch, export, out):
    batch([row(1)])
    before = contents(out)
    source = export([row(number, unknown_failure(line=number) * 20) for number in range(1, 4000)])
    command = [sys.executable, "-m", "bot", "batch", source, "--out", out, "--jobs", "2"]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while len(workers := process.children()) < 3:  # one of them tracks shared resources
            assert process.poll() is None
            time.sleep(0.02)
        os.kill(process.pid, signal.SIGKILL)

    deadline = time.monotonic() + 120
    while any(map(is_alive, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert contents(out) == before


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_no_cell_is_a_formula_and_no_file_holds_a_token(batch, out):
    token = "ghp_" + "aB3dE6gH9" * 4
    titles = ['=HYPERLINK("x")', "+1", "-2", "@SUM(A1)", " \t=1", "a;=1", f"push with {token}"]

    batch([row(number, fenced(f"fatal: {token} is bad"), title) for number, title in enumerate(titles, 1)])

    expected = ['\'=HYPERLINK("x")', "'+1", "'-2", "'@SUM(A1)", "' \t=1", "a;'=1"]
    assert [each["title"] for each in table(out)][:6] == expected
    assert not any(token.encode() in data for data in contents(out).values())


@settings(derandomize=True, deadline=None, database=None, max_examples=500)
@given(st.text("=+-@'\"; \n\ta", max_size=6))
def test_a_defused_cell_reads_back_as_it_was(text):
    assert restore(defuse(text)) == text
    assert not any(part.lstrip().startswith(tuple("=+-@")) for part in defuse(text).split(";"))


def test_the_command_starts_without_the_github_client():
    """Each of its processes would pay for the import."""
    code = "import sys, bot.cli.batch; sys.exit('github' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
