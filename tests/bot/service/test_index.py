from sqlalchemy import delete, update

from bot.history.related.entry import INDEX_VERSION, Entry
from bot.history.related.model import relate_all
from bot.service.db.database import open_database
from bot.service.db.tables import index_entries, index_keys
from bot.service.index import related_to, store_entries
from tests.bot.batch.samples import MISSING_HEADER, unknown_failure
from tests.bot.history.related.samples import VERSION_0_1_ENTRY, chatter, entry

ON_POSTGRES = True


def test_the_database_gives_the_links_of_a_batch_run(database_url, monkeypatch):
    for module in ("bot.service.index", "bot.history.related.features"):
        monkeypatch.setattr(f"{module}.BACKGROUND_ISSUES", 50)
    logs = [MISSING_HEADER, MISSING_HEADER.replace("zlib", "png"), ""]
    history = [entry(at, chatter(at, 3), chatter(-at, 30) + logs[at % 3]) for at in range(1, 91)]
    in_batch = list(relate_all(history))

    with open_database(database_url, create=True) as database:
        store_entries(database, 7, "acme/widgets", reversed(history))

        for place in (0, 1, 7, 59, 89):
            assert related_to(database, 7, history[place]) == in_batch[place]
        assert related_to(database, 8, history[89]) == ()


def test_an_issue_deleted_without_a_delivery_is_not_linked(running, own):
    first = running.open_issue(own, unknown_failure())
    running.settle()
    first.delete()

    second = running.open_issue(own, unknown_failure())
    running.settle()

    assert not second.comments


def test_an_index_of_an_earlier_release_rebuilds_itself(running, own):
    first, deleted = (running.open_issue(own, unknown_failure()) for _ in range(2))
    running.settle()
    deleted.delete()
    with open_database(running.database_url) as database, database.write() as connection:
        old = {"version": 0, "data": bytes.fromhex(VERSION_0_1_ENTRY)}
        connection.execute(update(index_entries).filter_by(repository_id=own.id).values(old))
        connection.execute(delete(index_keys).filter_by(repository_id=own.id))
    writes = len(running.github.writes)

    running.skip(120)
    running.wait_for(lambda: len(running.rows("index_entries", repository_id=own.id)) == 1)

    (row,) = running.rows("index_entries", repository_id=own.id)
    assert (row.number, row.version) == (first.number, INDEX_VERSION) and Entry.from_bytes(row.data).identity
    assert running.rows("index_keys", repository_id=own.id) and len(running.github.writes) == writes
