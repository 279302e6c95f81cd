from bot.batch.clusters import draft_signatures, find_clusters
from bot.batch.run import Setup, triage
from bot.batch.sources.opening import load_backlog
from tests.bot.batch.samples import row
from tests.helpers import ACME_LINE, fenced, signature_yaml

LEASE = "{}: the widget daemon refused the frobnicator"


def test_a_solved_cluster_gets_a_draft_that_fits_all_its_issues_and_holds_the_answer(export):
    answer = {"user": {"login": "lead"}, "author_association": "MEMBER", "body": "Remove `widget.lock`."}
    rows = [
        row(1, fenced(LEASE.format("ERROR")), state="closed", comments=[answer]),
        row(2, fenced(LEASE.format("WidgetError"))),
    ]
    backlog = load_backlog(str(export(rows)), print)
    (cluster,) = find_clusters(triage(backlog, Setup(()), print, jobs=1))

    draft_signatures([cluster], backlog.issues)

    assert cluster.solved_in[0] == 1
    assert (
        "match: the widget daemon refused" in cluster.draft and "fix: Remove `widget.lock`." in cluster.draft
    )


def test_a_row_says_how_its_signatures_tracking_issue_stands_now(batch, tmp_path):
    (tmp_path / "own.yml").write_text(signature_yaml({"issue": 5}))
    fixed = {"user": {"login": "lead"}, "body": "Fixed by #9.", "created_at": "2024-01-20T00:00:00Z"}
    tracking = row(
        5, fenced(ACME_LINE), "New ABI", state="closed", closed_at=fixed["created_at"], comments=[fixed]
    )

    results = batch([row(1, fenced(ACME_LINE)), tracking], "--signatures", tmp_path / "own.yml")

    assert "tracked in #5 `New ABI`. It was fixed by #9 on 2024-01-20." in results[1]["comment"]
    assert "tracked" not in results[5]["comment"]
