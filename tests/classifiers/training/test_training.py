import gzip
import json

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.ensemble import GradientBoostingClassifier

from bot.cli import main
from classifiers.ranking.model import MODEL_PATH, TREE_DEPTH, Model
from classifiers.training.cases import Case
from classifiers.training.fitting import full_tree
from classifiers.training.variants import without_annotations, without_exit_markers

ERROR = "a.c:3:9: error: expected ';' before 'int'"
FAILING = f"cc -c a.c\n{ERROR}\nmake: *** [a.o] Error 1\n"
PASSING = "cc -c a.c\n[100%] Built target app\n"


def run(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def measures(*arguments):
    result = run("evaluate", "--json", *arguments)
    assert result.exit_code == 0, result.output
    (row,) = map(json.loads, result.stdout.splitlines())
    return {name: (each["count"], each["total"]) for name, each in row["measures"].items()}


def write_rows(path, *rows, encoding="utf-8", newline="\n"):
    path.write_bytes("".join(json.dumps(row) + newline for row in rows).encode(encoding))


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n\r\n"), ("utf-16", "\r\n")]
)
def test_labelled_logs_are_counted_right_or_wrong(tmp_path, encoding, newline):
    (tmp_path / "bad.log.gz").write_bytes(gzip.compress(FAILING.encode()))
    (tmp_path / "good.log").write_text(PASSING)
    write_rows(
        tmp_path / "cases.jsonl",
        {"file": "bad.log.gz", "failed": True, "gold_lines": [2], "category": "compile-error"},
        {"file": "bad.log.gz", "failed": True, "gold_lines": [3], "category": "network"},
        {"file": "bad.log.gz", "failed": False},
        {"file": "good.log", "failed": False},
        encoding=encoding,
        newline=newline,
    )

    found = measures(tmp_path)

    assert found["first finding right"] == found["category right"] == found["false alarms"] == (1, 2)
    assert found["right within top 3"] == found["failures seen"] == (2, 2)
    assert "50.0%" in run("evaluate", tmp_path).output


def test_reports_are_labelled_by_a_part_of_their_error_line(tmp_path):
    rows = {"body": FAILING, "error": "expected ';'"}, {"body": "Please add a logo.", "error": None}
    write_rows(tmp_path / "reports.jsonl", *rows)

    found = measures(tmp_path)

    assert (found["first finding right"], found["false alarms"]) == ((1, 1), (0, 1))


def test_issues_are_labelled_by_number(tmp_path):
    write_rows(tmp_path / "issues.jsonl", {"number": 1, "body": None}, {"number": 2, "body": FAILING})
    write_rows(tmp_path / "causes.jsonl", {"number": 2, "failed": True, "gold_lines": [2]})

    assert measures(tmp_path)["first finding right"] == (1, 1)
    assert measures("--issues", tmp_path / "issues.jsonl", tmp_path / "causes.jsonl") == measures(tmp_path)


def test_prose_is_scored_against_both_raters(tmp_path):
    lines = [
        {"text": "I ran make and got this:", "rater1": "prose", "rater2": "artifact"},
        {"text": ERROR, "rater1": "artifact", "rater2": "artifact"},
        {"text": ERROR, "rater1": None, "rater2": "prose"},
    ]
    write_rows(tmp_path / "rated.jsonl", {"lines": lines})

    assert measures(tmp_path) == {
        "not prose: precision": (2, 2),
        "not prose: recall": (2, 3),
        "not prose: F1": (4, 5),
    }


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ('{"file": "a.log"}', "cases.jsonl:2: failed: Field required"),
        ('{"file": "b.log", "failed": true}', "b.log: No such file"),
        ('{"file": "a.log", "failed": true, "gold_lines": [9]}', "cases.jsonl:2: gold line 9 is past"),
        ('{"file": "a.log", "failed": true, "gold_lines": [0]}', "cases.jsonl:2: gold_lines count from 1"),
        ('{"file": "a.log", "failed": false, "gold_lines": [1]}', "but failed is false"),
        ('{"file": "a.log",', "cases.jsonl:2: not one whole JSON object"),
    ],
)
def test_a_bad_label_is_refused_with_its_place(tmp_path, row, message):
    (tmp_path / "a.log").write_text(FAILING)
    (tmp_path / "cases.jsonl").write_text(f'{{"file": "a.log", "failed": true}}\n{row}\n')

    result = run("evaluate", tmp_path)

    assert (result.exit_code, message in result.output) == (2, True), result.output


def test_an_empty_folder_too_few_projects_and_a_false_model_are_refused(tmp_path):
    assert "no labelled logs" in run("evaluate", tmp_path).output
    write_rows(tmp_path / "reports.jsonl", {"body": FAILING, "error": "expected"})
    np.savez(tmp_path / "later.npz", version=99)

    assert "at least 10 projects" in run("refit", tmp_path, "--out", tmp_path / "model.npz").output
    assert "not a model" in run("evaluate", tmp_path, "--model", tmp_path / "reports.jsonl").output
    assert "another version" in run("evaluate", tmp_path, "--model", tmp_path / "later.npz").output


def test_refitting_learns_what_the_rules_get_wrong_and_stores_no_text(tmp_path):
    rows = []
    for number in range(60):
        lines = ["frob: error: telemetry is switched off", "", "", "", "", "zorblax: error: quota of widgets"]
        lines = lines[:: -1 if number % 2 else 1]
        gold = next(place for place, line in enumerate(lines, 1) if "zorblax" in line)
        (tmp_path / f"{number}.log").write_text("\n".join([*lines, "", "", "", "make: *** [all] Error 1"]))
        (tmp_path / f"{number}-ok.log").write_text(f"frob: could not find docs {number}\n{PASSING}")
        rows.append({"file": f"{number}.log", "failed": True, "gold_lines": [gold], "project": str(number)})
        rows.append({"file": f"{number}-ok.log", "failed": False, "project": str(number)})
    write_rows(tmp_path / "cases.jsonl", *rows)
    model = tmp_path / "model.npz"

    assert run("refit", tmp_path, "--out", model).exit_code == 0

    assert measures(tmp_path)["first finding right"] == (30, 60)
    assert measures(tmp_path, "--model", model)["first finding right"] == (60, 60)
    assert measures(tmp_path, "--cross-validate")["first finding right"] == (60, 60)
    assert b"zorblax" not in model.read_bytes()


def test_the_shipped_model_is_small_and_holds_only_numbers():
    with np.load(MODEL_PATH, allow_pickle=False) as stored:
        assert {array.dtype.kind for array in stored.values()} == {"i", "f"}
    assert MODEL_PATH.stat().st_size < 2_000_000


def test_trees_give_in_numpy_what_they_give_in_scikit_learn():
    signs = np.random.default_rng(0).normal(size=(200, 4))
    boosted = GradientBoostingClassifier(
        init="zero", n_estimators=5, max_depth=TREE_DEPTH, min_samples_leaf=40
    )
    boosted.fit(signs, signs[:, 0] + signs[:, 1] ** 2 > 1)
    trees = np.array([full_tree(each.tree_, boosted.learning_rate) for each in boosted.estimators_[:, 0]])

    chances = [Model(failure=np.zeros(4), failure_trees=trees).failure_chance(row) for row in signs.tolist()]

    assert chances == pytest.approx(boosted.predict_proba(signs)[:, 1])


def test_removing_exit_markers_moves_the_labels_with_their_lines():
    data = b"##[error]Process completed with exit code 1.\n##[error]too slow\ncause\nFinished: FAILURE"
    case = Case("1", "demo", "log", data, True, frozenset({3}))

    assert (without_exit_markers(case).data, without_exit_markers(case).gold_lines) == (
        b"too slow\ncause",
        {2},
    )
    assert (without_annotations(case).data, without_annotations(case).gold_lines) == (b"cause", {1})
