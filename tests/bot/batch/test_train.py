import io
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from bot.history.labels.meanings import reason_to_leave_out
from bot.history.labels.model import BadModel, LabelModel
from bot.issue import Issue
from tests.bot.batch.samples import labelled_history, row

FIXTURE = Path(__file__).parents[2] / "fixtures" / "label-model-0.1.npz"


def test_only_labels_that_reach_the_precision_are_enabled(run, export):
    output = run("train", export(labelled_history()), "--out", "model").stdout

    assert re.search(r"area: docs +80 +100% +16 of 16 +100% +yes", output)
    assert re.search(r"lottery +\d+ +\d\d?% .* no", output)
    assert "workflow labels: status: triage" in output


def test_a_model_labels_an_export_in_which_its_labels_do_not_occur(run, export, batch):
    run("train", export(labelled_history()), "--out", "model")
    rows = [
        row(1, "a typo in the tutorial chapter"),
        row(2, "another small thing today"),
        row(3, labels=["bug"]),
    ]

    assert [each["labels"] for each in batch(rows, "--model", "model").values()] == [["area: docs"], [], []]


def test_the_test_is_on_the_newest_issues_whatever_the_files_order(run, export):
    rows = labelled_history()
    for each in rows[-48:]:  # the project stopped using one label
        each["labels"] = [label for label in each["labels"] if label["name"] != "area: docs"]

    run("train", export(rows[::-1]), "--out", "model")

    assert LabelModel.load("model").labels == ("area: network",)


def test_a_precision_that_the_test_cannot_show_enables_nothing(run, export, batch):
    run("train", export(labelled_history()), "--out", "model", "--precision", 0.9)

    assert batch([row(1, "a typo in the tutorial chapter")], "--model", "model")[1]["labels"] == []


def test_patterns_overrule_the_judgement_by_name(run, export):
    run(
        "train",
        export(labelled_history()),
        "--out",
        "model",
        "--include",
        "Status:*",
        "--exclude",
        "*network",
    )

    assert sorted(LabelModel.load("model").labels) == ["area: docs", "status: triage"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (labelled_history(12), "at least 30"),
        ([row(number) for number in range(1, 50)], "no topical label"),
        ([*labelled_history(), row(999, repository="acme/other")], "mixes repositories"),
    ],
)
def test_a_history_that_cannot_teach_is_refused_and_the_old_model_kept(run, export, rows, message):
    Path("model").write_text("old")

    assert message in run("train", export(rows), "--out", "model", status=2).stderr
    assert Path("model").read_text() == "old"


@pytest.mark.parametrize(
    ("reason", "names"),
    [
        (
            "workflow",
            "needs-triage, Under Investigation, P1, P-high, priority/low, status: assessed, S-blocked, stale",
        ),
        (
            "workflow",
            "good first issue, wontfix, won't fix, duplicate, NeedsInvestigation, E-easy, waiting for response",
        ),
        ("fact", "ROCm 6.3.0, 5.7.x, gfx1151, AMD Instinct MI300X, sm_120"),
        (
            None,
            "bug, Documentation, A-diagnostics, O-windows, area/networking, module: cuda, I-ICE, feature request",
        ),
        (None, "performance, state-management, fixtures, arm64, S3, type: regression"),
    ],
)
def test_labels_are_told_apart_by_name(reason, names):
    assert {name: reason_to_leave_out(name) for name in names.split(", ")} == dict.fromkeys(
        names.split(", "), reason
    )


def test_a_model_of_version_0_1_still_loads_and_labels():
    model = LabelModel.load(FIXTURE)

    assert model.repository == "acme/widgets"
    assert model.labels_for(Issue(title="Proxy handshake", body="The socket hits a timeout.")) == (
        "area: network",
    )
    assert model.labels_for(Issue(title="Another small thing")) == model.labels_for(Issue()) == ()


def test_inference_needs_only_numpy():
    code = (
        "import sys; from bot.history.labels.model import Issue, LabelModel; "
        "LabelModel.load(sys.argv[1]).labels_for(Issue(body='typo')); "
        "print([name for name in ('sklearn', 'scipy') if name in sys.modules])"
    )

    assert subprocess.check_output([sys.executable, "-c", code, FIXTURE], text=True).strip() == "[]"


def changed(**arrays):
    with np.load(FIXTURE) as stored:
        np.savez(stream := io.BytesIO(), **{**stored, **arrays})
    return stream.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "not a label model"),
        (lambda: FIXTURE.read_bytes()[:-40], "not a label model"),
        (lambda: changed(labels=np.array([{}, {}], object)), "not a label model"),
        (lambda: changed(thresholds=np.zeros(9)), "not a label model"),
        (lambda: changed(version=np.array(2)), "format 2"),
    ],
    ids=["empty", "cut", "pickled", "misshapen", "newer"],
)
def test_a_bad_model_is_refused(make, message):
    with pytest.raises(BadModel, match=message):
        LabelModel.from_bytes(make())
