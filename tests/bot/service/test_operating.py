"""What the operator's manual says to type, and what it says to watch."""

import os
import re
import shutil
import subprocess

import pytest
import requests
import yaml
from sqlalchemy import event, inspect

from tests.bot.service.harness import MISSING_HEADER, PASSWORD, ROOT
from tests.bot.service.in_process import InProcess
from tests.bot.service.postgres import find_programs
from tests.bot.service.test_access import csrf_token


def documented(word):
    """The shell block of the manual that holds this word."""
    pages = "".join(each.read_text() for each in sorted((ROOT / "docs").rglob("*.md")))
    (block,) = (each for each in re.findall(r"```sh\n(.*?)```", pages, re.DOTALL) if word in each)
    return block


def run(service, word):
    variables = {
        "BUILDMEDIC_DATABASE_URL": service.database_url,
        "PATH": f"{find_programs()}:{os.environ['PATH']}",
    }
    result = subprocess.run(
        ["sh", "-ec", f"umask 022\n{documented(word)}"],
        cwd=service.folder,
        env=variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_the_documented_backup_restores_and_what_came_after_it_is_caught_up(
    github, repository, database_url, tmp_path
):
    is_sqlite = database_url.startswith("sqlite")
    if is_sqlite and not shutil.which("sqlite3"):
        pytest.skip("the sqlite3 program is not installed")
    with InProcess(github, database_url, tmp_path) as service:
        service.serve()
        earlier = service.open_issue(repository, title="Earlier")
        service.settle()
        run(service, ".backup" if is_sqlite else "pg_dump")
        service.skip(1.1)  # GitHub's times are whole seconds, and this one must be after watching began
        later = service.open_issue(repository, title="Later")
        service.stop()
        with service.database.write() as connection:  # as a later version's migration would
            connection.exec_driver_sql("CREATE TABLE newer (id BIGINT REFERENCES repositories (id))")
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        vars(service).pop("database").close()

        run(service, "cp backup.db" if is_sqlite else "pg_restore")

        assert [row.title for row in service.rows("issues")] == ["Earlier"]
        assert not inspect(service.database.engine).has_table("newer")
        assert [each.stat().st_mode & 0o077 for each in tmp_path.glob("backup.*")] == [0]
        meanwhile = repository.open_issue(MISSING_HEADER)
        service.serve()
        service.settle()
        assert [len(each.comments) for each in (earlier, later, meanwhile)] == [1, 1, 1]
        assert len(service.rows("issues", outcome="commented")) == 3


def test_it_is_not_ready_while_the_disk_is_full(local, monkeypatch):
    def is_ready():
        local.skip(2)
        return requests.get(f"{local.url}/readyz", timeout=60).status_code == 200

    def forbid_growth(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {limit}")

    local.serve(workers=0)
    limit = 1  # SQLite takes this to mean the present size
    event.listen(local.web.database.engine, "checkout", forbid_growth)
    with local.database.engine.connect() as connection:
        connection.exec_driver_sql("VACUUM")
    assert not is_ready()

    limit = 1_000_000
    assert is_ready()

    monkeypatch.setattr(shutil, "disk_usage", lambda _, real=shutil.disk_usage: real("/")._replace(free=4096))
    assert not is_ready()


def test_the_proxy_setting_for_docker_is_believed_whichever_address_the_proxy_comes_from(local):
    web = yaml.safe_load((ROOT / "deploy/compose.yml").read_text())["services"]["web"]
    trusted = web["environment"]["BUILDMEDIC_TRUSTED_PROXY"]
    assert f"BUILDMEDIC_TRUSTED_PROXY='{trusted}'" in documented("docker run")
    # Believing everyone is safe only while no other machine can connect.
    assert web["ports"] == ["127.0.0.1:8000:8000"] and "-p 127.0.0.1:8000:8000" in documented("docker run")

    def is_believed(setting):
        url = local.instance(TRUSTED_PROXY=setting).url
        with requests.Session() as browser:
            form = {"password": PASSWORD, "csrf_token": csrf_token(browser, f"{url}/login")}
            answer = browser.post(
                f"{url}/login", form, headers={"X-Forwarded-Proto": "https"}, allow_redirects=False
            )
        return "Secure" in answer.headers["Set-Cookie"]

    assert is_believed(trusted) and not is_believed("127.0.0.2")
