import pytest

from bot.service.db.database import open_database
from bot.service.index import related_to
from tests.bot.batch.samples import MISSING_HEADER, row
from tests.bot.history.related.samples import entry


@pytest.fixture
def database(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/buildmedic.db", create=True) as opened:
        yield opened


def test_index_lets_the_service_link_to_history_of_that_repository_only(
    run, database, github, repository, use_github
):
    use_github()
    repository.open_issue(MISSING_HEADER).close()
    new = entry(2, "Build fails", MISSING_HEADER)

    run("index", "acme/widgets")
    run("index", "acme/widgets")

    (link,) = related_to(database, repository.id, new)
    assert (link.number, link.state, link.linkable) == (1, "closed", True)
    assert related_to(database, repository.id + 1, new) == () and github.writes == []


def test_an_export_is_indexed_under_its_repositorys_id(run, export, database, github, repository, use_github):
    use_github()
    source, new = export([row(1, MISSING_HEADER)]), entry(2, "Report 2", MISSING_HEADER)

    run("index", source, "--repository-id", 7)
    assert github.requests == [] and related_to(database, 7, new)

    run("index", source)
    assert related_to(database, repository.id, new)
    assert "never linked from" in run("index", source, "--repository", "acme/other", status=2).stderr


def test_index_makes_no_database_of_its_own(run, export):
    assert "there is no database" in run("index", export([row(1)]), "--repository-id", 7, status=2).stderr


def test_a_row_tells_how_the_earlier_issue_stood_at_its_own_time(batch):
    fixed = {"user": {"login": "lead"}, "body": "Fixed by #9.", "created_at": "2024-01-20T00:00:00Z"}
    first = row(1, MISSING_HEADER, "No zlib", state="closed", closed_at=fixed["created_at"], comments=[fixed])

    before = batch([first, row(5, MISSING_HEADER, "No zlib")])[5]["comment"]
    after = batch([first, row(30, MISSING_HEADER, "No zlib")])[30]["comment"]

    assert "On 2024-01-06 it was still open, since 2024-01-02." in before and "#9" not in before
    assert "It was fixed by #9 on 2024-01-20" in after and "the failure is back" in after
