from bot.issue import Memory
from bot.planning.marker import mark
from tests.bot.batch.samples import labelled_history, row


def labels_of(results):
    return {number: each["labels"] for number, each in results.items()}


def test_a_batch_learns_labels_from_its_own_source(batch):
    rows = labelled_history()

    found = labels_of(batch(rows))

    assert not any(found[number] for number in range(1, 31))
    assert [found[number] for number in (238, 239, 240)] == [["area: network"], [], ["area: docs"]]


def test_a_row_depends_on_neither_its_own_labels_nor_later_issues(batch):
    rows = labelled_history(400)
    whole = labels_of(batch(rows))

    shorter = labels_of(batch([*rows[:236], {**rows[236], "labels": []}]))

    assert shorter[237] == ["area: docs"]
    assert shorter == {number: whole[number] for number in shorter}


def test_labels_that_our_comments_record_as_ours_teach_nothing(batch):
    rows = labelled_history()
    for each in rows[2::3]:
        body = mark("A diagnosis.", Memory(labels=("area: docs",)))
        each["comments"] = [{"id": each["number"], "user": {"login": "buildmedic[bot]"}, "body": body}]

    found = labels_of(batch(rows))

    assert (found[238], found[240]) == (["area: network"], [])


def test_a_name_stops_earning_its_label_once_the_team_has_shown_otherwise(batch):
    rows = [row(number, title="HIP is slow", labels=["project: clr"]) for number in range(1, 8)]

    found = labels_of(batch([*rows, row(8, labels=["project: hip"])]))

    assert (found[1], found[7]) == (["project: hip"], [])


def test_settings_that_turn_labels_off_are_followed(batch, tmp_path):
    (tmp_path / "settings.yml").write_text("skip_authors: [robot]\n")
    rows = [
        row(1, title="On gfx1151", labels=["gfx1151"]),
        row(2, title="On gfx1151", user={"login": "robot"}),
    ]

    assert labels_of(batch(rows, "--settings", "settings.yml")) == {1: ["gfx1151"], 2: []}
