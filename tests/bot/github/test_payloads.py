import subprocess
import sys
from datetime import UTC, datetime

from bot.github.payloads import issue_from_delivery, issue_from_json, parse_time


def test_a_delivery_becomes_an_issue_with_its_comment(github, repository):
    issue = repository.open_issue(None, labels=["bug"], is_pull_request=True)
    comment = issue.comment("Me too", "helper[bot]")
    read = issue_from_delivery(github.delivery("issue_comment", "created", comment).payload)

    assert (read.repository, read.repository_id, read.body) == ("acme/widgets", repository.id, "")
    assert read.labels == ("bug",) and read.is_pull_request
    assert [(each.id, each.body, each.author_is_bot) for each in read.comments] == [
        (comment.id, "Me too", True)
    ]


def test_a_trimmed_export_is_enough():
    row = {
        "number": 3,
        "user": None,
        "state": "CLOSED",
        "labels": ["bug"],
        "created_at": "2024-05-06T07:08:09",
    }
    read = issue_from_json(row | {"html_url": "https://github.com/acme/widgets/issues/3"})

    assert (read.repository, read.author, read.state, read.labels) == (
        "acme/widgets",
        "ghost",
        "closed",
        ("bug",),
    )
    assert read.created_at == datetime(2024, 5, 6, 7, 8, 9, tzinfo=UTC)


def test_payloads_and_credentials_load_without_pygithub():
    code = "import sys, bot.github.payloads, bot.settings; sys.exit('github' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_time_may_be_seconds_since_the_epoch():
    assert parse_time(1557933591) == parse_time("2019-05-15T15:19:51Z")
