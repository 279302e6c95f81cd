from tests.bot.batch.samples import MISSING_HEADER, unknown_failure


def test_in_a_teams_tracker_a_plain_report_gets_no_advice_for_a_machine(running, own):
    first = running.open_issue(own, MISSING_HEADER)
    for _ in range(5):
        running.open_issue(own, f"{unknown_failure()}\n## Root cause\nOurs.")
    running.settle()

    last = running.open_issue(own, MISSING_HEADER.replace("zlib", "png"))
    running.settle()

    assert "zlib1g-dev" in first.comments[0].body
    assert "missing-dependency" in last.labels
    assert not any("libpng" in each.body for each in last.comments)
