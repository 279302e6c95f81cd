from bot.service import runs
from tests.bot.triage.watched import ZLIB, ago, counts, filed, said, watch

ON_POSTGRES = True


def test_each_database_keeps_runs_and_finds_a_flake_among_those_whose_passes_it_leaves_unread(
    running, own, monkeypatch
):
    monkeypatch.setattr(runs, "_RUNS_WITH_PASSES", 1)
    ci = watch(running.github, own)
    for days, log, commit in ((4, ZLIB, "one"), (3, None, "one"), (2, None, "two"), (0, ZLIB, "three")):
        ci.run({"linux": log}, commit=commit, at=ago(days=days)).delivery().send(f"{running.url}/webhook")
        running.settle()

    (issue,) = filed(own)
    assert counts(issue) == (1, 2, 2) and "Flaky: after 1 of 2 hits" in said(issue)
    with running.database.read() as connection:
        assert len(list(runs.load_ledger(connection, own.id, 0).results())) == 4
