"""Real `buildmedic` processes on one database, for tests and benchmarks."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import psutil
import requests
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import select, text

from bot.service.db.database import open_database
from bot.service.db.tables import metadata
from tests.bot.service.forked import Forked

ROOT = Path(__file__).parents[3]
PASSWORD = "admin password for tests"
# Pacing is lifted, so that only the tests of it wait. Reading the history would add requests at any moment.
DEFAULTS = {"WRITES_PER_MINUTE": 1_000_000, "ADMIN_PASSWORD": PASSWORD, "READ_HISTORY": False}

MISSING_HEADER = """\
```
[ 37%] Building C object src/CMakeFiles/acme.dir/tls.c.o
/src/acme/src/tls.c:4:10: fatal error: openssl/ssl.h: No such file or directory
make: *** [Makefile:91: all] Error 2
```
"""
MISSING_ZLIB = MISSING_HEADER.replace("openssl/ssl.h", "zlib.h")


def wait_for(condition, seconds=120):
    """Return the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.03)
    return value


class Process:
    def __init__(self, arguments, environment, stem, forked):
        self._out, self._err = stem.with_suffix(".out"), stem.with_suffix(".log")
        with self._out.open("w") as out, self._err.open("w") as err:
            command = [sys.executable, "-m", "bot", *arguments]
            self.popen = (
                Forked(arguments, environment, stem.parent, self._out, self._err)
                if forked
                else subprocess.Popen(command, env=environment, cwd=stem.parent, stdout=out, stderr=err)
            )

    @property
    def output(self):
        return self._out.read_text()

    @property
    def errors(self):
        return self._err.read_text()

    @property
    def logs(self):
        return [json.loads(line) for line in self.errors.split("\n")[:-1]]

    def logged(self, message):
        return [record for record in self.logs if record["message"] == message]

    def printed(self, name):
        def value():
            assert self.popen.poll() is None, self.errors
            return re.search(rf"{name}: +(\S+)\n", self.output)

        return wait_for(value)[1]

    def family(self):
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self.popen.pid)
            return [parent, *parent.children(recursive=True)]
        return []

    def kill(self):
        for each in self.family() if self.popen.poll() is None else ():
            with suppress(psutil.NoSuchProcess):
                each.kill()
        self.popen.wait()

    def terminate(self):
        self.popen.send_signal(signal.SIGTERM)

    def wait(self):
        return self.popen.wait(90)


class Service:
    """Settings are named without their prefix, and None unsets one."""

    # Forking is quicker, but shares memory and skips the imports, which a benchmark may want to count.
    forked = False

    def __init__(self, github, database_url, folder, kind="token", **settings):
        self.github, self.database_url, self.folder = github, database_url, folder
        self.kind, self.settings = kind, settings
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in self.processes:
            process.kill()
        if "database" in vars(self):
            self.database.close()

    wait_for = staticmethod(wait_for)

    def variables(self, settings):
        own = {"DATABASE_URL": self.database_url, **DEFAULTS, **self.settings, **settings}
        return self.github.environment(self.kind) | {
            f"BUILDMEDIC_{name}": "" if value is None else str(value) for name, value in own.items()
        }

    def start(self, *arguments, **settings):
        environment = {
            **os.environ,
            "BUILDMEDIC_ENV_FILE": os.devnull,
            "OMP_NUM_THREADS": "1",
            "PYTHONPATH": str(ROOT),
            **self.variables(settings),
        }
        self.processes.append(
            Process(
                arguments, environment, self.folder / f"{len(self.processes)}-{arguments[0]}", self.forked
            )
        )
        return self.processes[-1]

    def serve(self, workers=1, **settings):
        self.web = self.start("serve", "--port", "0", "--workers", str(workers), **settings)
        self.github.app.webhook_url = self.web.printed("Webhook URL")
        self.url = self.github.app.webhook_url.removesuffix("/webhook")
        return self.web

    def worker(self, **settings):
        return self.start("worker", **settings)

    def run(self, *arguments, **settings):
        process = self.start(*arguments, **settings)
        process.wait()
        return process

    def deliver(self, event, action=None, subject=None, **fields):
        delivery = self.github.delivery(event, action, subject, **fields)
        status = delivery.send(f"{self.url}/webhook")
        assert status == 202, status
        return delivery

    def open_issue(self, repository, body=MISSING_HEADER, **fields):
        issue = repository.open_issue(body, **fields)
        self.deliver("issues", "opened", issue)
        return issue

    def settle(self, seconds=120):
        """Wait until every delivery is sorted, and no job is running, due or being retried."""
        owed = text(
            "SELECT (SELECT count(*) FROM deliveries WHERE outcome IS NULL) + (SELECT count(*) FROM jobs"
            " WHERE parked_at IS NULL AND (due_at <= :now OR CAST(payload AS TEXT) NOT LIKE '%recheck%'))"
        )

        def is_idle():
            with self.database.read() as connection:
                return not connection.scalar(owed, {"now": time.time()})

        self.wait_for(is_idle, seconds)

    def metric(self, name, **labels):
        response = requests.get(f"{self.url}/metrics", timeout=30)
        response.raise_for_status()
        samples = (
            each for family in text_string_to_metric_families(response.text) for each in family.samples
        )
        return sum(
            each.value
            for each in samples
            if each.name == f"buildmedic_{name}" and labels.items() <= each.labels.items()
        )

    @cached_property
    def database(self):
        return open_database(self.database_url, create=True)

    def rows(self, table, **values):
        with self.database.read() as connection:
            return connection.execute(select(metadata.tables[table]).filter_by(**values)).all()

    def everything_stored(self):
        return repr({table: [tuple(row) for row in self.rows(table)] for table in metadata.tables})
