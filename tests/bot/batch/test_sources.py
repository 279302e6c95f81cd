import gzip
import json
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.batch.sources.opening import BadSource, Selection, load_backlog, read_issues, repository_named
from bot.batch.sources.rows import BadRow, issue_from_row
from tests.bot.batch.samples import json_lines, row

ROWS = [row(1, "naïve\u2028 line\r\nand another"), row(2, labels=[{"name": "bug"}]), row(3, state="closed")]


def read(path, **selection):
    faults = []
    return list(read_issues(str(path), faults.append, Selection(**selection))), list(map(str, faults))


def as_typed(rows):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in rows)


@pytest.mark.parametrize(
    "data",
    [
        json.dumps(ROWS).encode(),
        json.dumps(ROWS, indent=2).encode(),
        gzip.compress(json_lines(ROWS).encode()),
        gzip.compress(json.dumps(ROWS).encode()),
        as_typed(ROWS).encode("utf-8-sig"),
        as_typed(ROWS).encode("utf-16"),
        as_typed(ROWS).replace("\n", "\r\n\r\n").encode(),
        (json.dumps(ROWS[:2]) + json.dumps(ROWS[2:])).encode(),
        json.dumps([ROWS[:2], ROWS[2:]]).encode(),
        "\n".join(json.dumps(each, indent=2) for each in ROWS).encode(),
    ],
    ids="array indented gzip gzip-array bom utf-16 crlf pages slurped-pages indented-objects".split(),  # noqa: SIM905
)
def test_every_form_of_export_gives_the_same_issues(tmp_path, export, data):
    (tmp_path / "saved").write_bytes(data)

    assert read(tmp_path / "saved") == read(export(ROWS))
    assert [issue.body for issue in read(tmp_path / "saved")[0]] == [each["body"] for each in ROWS]


def test_the_form_of_gh_issue_list_is_read(export):
    comment = {"id": "IC_kw", "author": {"login": "ada"}, "authorAssociation": "MEMBER", "body": "Try 2."}
    listed = {
        "number": 7,
        "title": "It fails",
        "body": "Log",
        "state": "CLOSED",
        "author": {"login": "bob", "is_bot": False},
        "labels": [{"id": "LA_1", "name": "bug"}],
        "comments": [comment],
        "createdAt": "2024-03-01T10:00:00Z",
        "url": "https://github.com/acme/widgets/issues/7",
    }

    (issue,), _ = read(export([listed]))

    assert (issue.repository, issue.author, issue.state, issue.labels) == (
        "acme/widgets",
        "bob",
        "closed",
        ("bug",),
    )
    assert issue.created_at.date() == date(2024, 3, 1)
    assert [(each.author, each.author_association) for each in issue.comments] == [("ada", "MEMBER")]


def test_pull_requests_are_skipped(export):
    pull = row(3, html_url="https://github.com/acme/widgets/pull/3")
    rows = [row(1, comments=4, body=None), row(2, pull_request={"url": "x"}), pull, row(4, pull_request=None)]

    assert [issue.number for issue in read(export(rows))[0]] == [1, 4]


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ('{"number": 2, "title": "cut', "not valid JSON"),
        ("[1, 2]", "not a JSON object"),
        ('{"title": "x"}', 'no "number"'),
        ('{"number": "2", "title": "x"}', "whole number"),
        ('{"number": 2, "body": 5}', '"body" must be text'),
        ('{"number": 2, "body": "", "labels": "bug"}', '"labels" must be a list'),
        ('{"number": 2, "body": "", "created_at": "01/02/2024"}', '"created_at" must be a time'),
        ('{"a":' * 100_000, "too deep"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_row_is_named_by_its_line_and_the_rest_are_read(tmp_path, bad, reason):
    path = tmp_path / "issues.jsonl"
    path.write_text(f"{json.dumps(row(1))}\n\n{bad}\n{json.dumps(row(3))}\n")

    issues, (fault,) = read(path)

    assert [issue.number for issue in issues] == [1, 3]
    assert fault.startswith(f"{path}:3: ") and reason in fault


def test_an_array_is_read_on_past_a_syntax_error(tmp_path):
    broken = row(2, milestone={"number": 9, "title": "v1"}, comments=[{"body": "hello"}])
    text = json.dumps([row(1), broken, row(3)], indent=1).replace('"Report 2"', "Report 2")
    (path := tmp_path / "issues.json").write_text(text)

    issues, (fault,) = read(path)

    assert [issue.number for issue in issues] == [1, 3]
    assert fault.startswith(f"{path}:{text[: text.index('Report 2')].count(chr(10)) - 1}: ")


def test_a_malformed_row_of_a_one_line_array_is_named_by_its_place(tmp_path):
    (path := tmp_path / "issues.json").write_text(json.dumps([row(1), row(2.0), row(3, body=7)]))

    issues, (fault,) = read(path)

    assert [issue.number for issue in issues] == [1, 2] and ":1: row 3 of this line" in fault


def test_an_array_that_was_cut_between_rows_is_reported(tmp_path):
    (path := tmp_path / "issues.json").write_text(json.dumps(ROWS)[:-1])

    issues, (fault,) = read(path)

    assert len(issues) == 3 and "cut short" in fault


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (gzip.compress(json_lines(ROWS).encode())[:-20], "cut short"),
        (b"make: *** Error 2\n", "logs go in a folder"),
    ],
)
def test_a_file_that_is_no_export_is_refused(tmp_path, data, message):
    (tmp_path / "file").write_bytes(data)

    with pytest.raises(BadSource, match=message):
        read(tmp_path / "file")


def test_an_export_over_the_limit_is_refused(export, monkeypatch):
    monkeypatch.setattr("bot.batch.sources.export.MAX_EXPORT_BYTES", 100)

    with pytest.raises(BadSource, match="over the limit"):
        read(export(ROWS))


def test_of_a_repeated_issue_the_version_updated_last_is_kept(export):
    rows = [
        row(1, "new", updated_at="2024-05-02T00:00:00Z"),
        row(1, "old", updated_at="2024-05-01T00:00:00Z"),
    ]

    assert [issue.body for issue in read(export(rows))[0]] == ["new"]


@pytest.mark.parametrize(
    ("selection", "numbers"),
    [
        ({"state": "closed"}, [3]),
        ({"labels": ("BUG",)}, [2]),
        ({"labels": ("bug", "other")}, []),
        ({"since": date(2024, 1, 3)}, [2, 3]),
        ({"until": date(2024, 1, 3)}, [1, 2]),
    ],
)
def test_filters(export, selection, numbers):
    assert [issue.number for issue in read(export(ROWS), **selection)[0]] == numbers


def test_a_folder_gives_its_logs_and_names_the_unreadable(tmp_path):
    (folder := tmp_path / "logs" / "night").mkdir(parents=True)
    (folder / "a.log").write_bytes("one".encode("utf-16"))
    (folder / "b.log.gz").write_bytes(gzip.compress(b"two"))
    (folder / "c.log.gz").write_bytes(gzip.compress(b"three")[:-9])
    (folder / ".hidden").write_text("no")
    with zipfile.ZipFile(folder / "d.zip", "w") as archive:
        archive.writestr("job.txt", "four")

    issues, (fault,) = read(folder.parent)

    assert [(each.title, each.body) for each in issues] == [
        ("night/a.log", "one"),
        ("night/b.log.gz", "two"),
        ("night/d.zip", "four"),
    ]
    assert "c.log.gz" in fault


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("acme/widgets", "acme/widgets"),
        ("acme/widgets.js", "acme/widgets.js"),
        ("https://github.com/acme/widgets/issues", "acme/widgets"),
        ("data/issues.jsonl.gz", None),
        ("../widgets", None),
        ("acme/..", None),
    ],
)
def test_a_mistyped_path_is_not_taken_for_a_repository(source, name):
    assert repository_named(source) == name


def test_a_missing_file_is_named():
    with pytest.raises(BadSource, match="no such file"):
        load_backlog("data/issues.json", print)


FIELDS = st.sampled_from([*row(1), "url", "author", "name", "login", "id", "pull_request", "updatedAt"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.dictionaries(FIELDS, VALUES, max_size=2))
def test_any_row_is_an_issue_of_the_right_types_or_a_named_fault(changes):
    try:
        issue = issue_from_row(row(1) | changes)
    except BadRow as error:
        assert str(error)
    else:
        texts = (
            issue.title,
            issue.body,
            issue.author,
            *issue.labels,
            *(each.body for each in issue.comments),
        )
        assert all(isinstance(text, str) for text in texts) and issue.number > 0
