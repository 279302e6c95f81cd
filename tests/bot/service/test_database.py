"""The schema, and what earlier versions stored."""

import shutil
import subprocess
import sys
import time
from datetime import timedelta
from pathlib import Path

import pytest
import requests
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, NullPool, create_engine, func, insert, select, text

from bot.history.related.entry import Entry
from bot.issue import Memory
from bot.repository.stored import StoredFiles
from bot.service.db.database import DatabaseUnavailable, open_database
from bot.service.db.tables import metadata
from bot.service.enrolment import enrol, memory_of, unenrol
from bot.service.queue.leases import Payload
from bot.triage.store import Record
from tests.bot.service.harness import MISSING_HEADER, wait_for
from tests.bot.service.postgres import free_port
from tests.fake_github.state import now

ON_POSTGRES = True
# Written by the service of that version. Never make one again: add another for each new schema.
VERSION_0_1 = Path(__file__).parent / "fixtures" / "database-0.1.sqlite"
# Its worker was killed. It holds a running job, a waiting one, a parked one, and a delivery not yet sorted.
PENDING_0_1 = VERSION_0_1.with_name("database-0.1-pending.sqlite")


def test_the_migrations_give_the_schema_that_the_code_uses(database_url):
    with open_database(database_url, create=True) as database, database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_processes_that_start_together_migrate_safely(database_url):
    code = "import sys, bot.service.db.database as d; input('ready\\n'); d.open_database(sys.argv[1], create=True)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", code, database_url], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()

    for process in processes:
        print(file=process.stdin, flush=True)

    assert [(each.communicate()[1], each.returncode) for each in processes] == [("", 0)] * 3


def test_a_newer_versions_database_is_refused_untouched(database_url):
    with open_database(database_url, create=True) as database, database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    with pytest.raises(DatabaseUnavailable, match="newer buildmedic"):
        open_database(database_url)


def test_an_unusable_database_is_named_without_its_password(tmp_path):
    (tmp_path / "notes.txt").write_text("These are my notes.\n" * 100)

    for url in (
        f"postgres://me:hunter2@127.0.0.1:{free_port()}/db?password=hunter2",
        f"sqlite:///{tmp_path}/notes.txt",
    ):
        with pytest.raises(DatabaseUnavailable, match="cannot use the database") as refusal:
            open_database(url)
        assert "hunter2" not in str(refusal.value)
    assert (tmp_path / "notes.txt").read_text() == "These are my notes.\n" * 100


def test_an_issue_can_be_enrolled_from_outside_and_released(database_url):
    memory = Memory(commented=True, labels=("crash",))
    with open_database(database_url, create=True) as database:
        enrol(database, 2**40, "acme/widgets", 3, memory)
        assert memory_of(database, 2**40, 3) == memory

        unenrol(database, 2**40, 3)
        assert memory_of(database, 2**40, 3) is None


def restore(fixture, revision, service):
    """Put the fixture's rows in the service's database, under that version's schema, and return their counts."""
    copy = shutil.copy(fixture, service.folder / "buildmedic.db")
    old = MetaData()
    with create_engine(f"sqlite:///{copy}", poolclass=NullPool).connect() as connection:
        old.reflect(connection, only=lambda name, _: name != "alembic_version")
        rows = {table.name: connection.execute(select(table)).mappings().all() for table in old.sorted_tables}
    if service.database_url.startswith("postgresql"):
        url = service.database_url.replace("postgresql", "postgresql+psycopg", 1)
        with create_engine(url, poolclass=NullPool).begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "bot.service.db:migrations")
            command.upgrade(config, revision)
            for table in old.sorted_tables:
                for row in rows[table.name]:
                    connection.execute(insert(table).values({k: v for k, v in row.items() if v is not None}))
                if "id" in table.c and table.name != "workers":
                    sequence = func.pg_get_serial_sequence(table.name, "id")
                    connection.execute(select(func.setval(sequence, func.max(table.c.id))))
    return {name: len(each) for name, each in rows.items()}


def test_a_database_of_version_0_1_opens_whole(local):
    service = local
    counts = restore(VERSION_0_1, "0001", service)

    assert {name: len(service.rows(name)) for name in counts} == counts
    assert all(counts.values())
    records = [Record.from_json(row.record) for row in service.rows("issues") if row.record]
    assert Memory(commented=True, labels=("missing-dependency",)) in [each.memory for each in records]
    assert ("acme.old-sdk",) in [each.wrong_signatures for each in records]
    assert all(Entry.from_bytes(row.data).number == row.number for row in service.rows("index_entries"))
    assert b"acme.old-sdk" in b"".join(
        StoredFiles.from_json(service.rows("repository_files")[0].files).good.values()
    )
    assert all(Payload.model_validate(row.payload) for row in service.rows("jobs"))

    service.kind = "anonymous"
    token = service.serve().access.link_token()
    link = f"{service.url}/login?token={token}"
    wait_for(lambda: service.rows("issues", title="Left in the inbox"))
    with requests.Session() as browser:
        assert "zlib.h" in browser.get(link).text
        dashboard = browser.get(f"{service.url}/dashboard").text
    assert all(each in dashboard for each in ("acme/broken#1", "coment", "acme.old-sdk", "Build fails"))


def test_jobs_that_were_pending_in_version_0_1_finish_and_those_it_served_are_still_served(local, github):
    counts = restore(PENDING_0_1, "0001", local)
    assert {name: len(local.rows(name)) for name in counts} == counts and all(counts.values())
    local.skip(max(row.due_at for row in local.rows("jobs")) + 1 - time.time())
    own = github.add_repository("acme/widgets", id=1001)
    friend = github.add_repository("friend/tool", id=1002, installation_id=2)
    stranger = github.add_repository("stranger/tool", id=1003, installation_id=3)
    # Too old for catching up to find, so only the stored jobs can lead to them.
    old = {"created_at": now() - timedelta(days=9000)}
    pending = [own.open_issue(MISSING_HEADER, number=each, **old) for each in (2, 3, 4)]
    pending.append(friend.open_issue(MISSING_HEADER, **old))

    local.kind = "app"
    local.serve()
    local.wait_for(lambda: all(each.comments for each in pending))
    local.settle()

    assert [len(each.comments) for each in pending] == [1, 1, 1, 1]
    assert local.metric("jobs_total", outcome="interrupted") == 1
    deliveries = [github.delivery("issues", "opened", each.open_issue("")) for each in (friend, stranger)]
    assert [each.send() for each in deliveries] == [202, 200]
