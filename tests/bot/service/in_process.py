"""The whole service in the test's own process, on a clock that skips the time in which nothing would happen.

The web server, the worker, Huey and the database are the real ones. Only tests of what happens to a process
need `harness.Service` itself.
"""

import io
import json
import logging
import signal
import threading
import time
from contextlib import ExitStack
from unittest import mock

import time_machine
from click.testing import CliRunner
from sqlalchemy import text
from waitress import wasyncore

from bot.cli import main
from bot.service.db.database import open_database
from bot.service.logs import JsonLines
from bot.service.queue.housekeeping import keep_house
from bot.service.queue.inbox import Inbox
from bot.service.queue.worker import Worker
from bot.service.web.access import Access
from bot.service.web.app import create_app
from bot.service.web.server import WebServer
from bot.settings import load_settings
from tests.bot.service.harness import Service, wait_for

# A longer wait is a test's to skip, with `skip`.
LONGEST_SKIP_SECONDS = 300
_WAITS = text(
    "SELECT due_at, lease_until, blocked_until, paced_until FROM jobs JOIN installations ON installation_id"
    " = installations.id WHERE NOT suspended AND due_at IS NOT NULL"
)


class Instance:
    """What `buildmedic serve` runs."""

    def __init__(self, settings, workers):
        self._stack, self._stream = ExitStack(), io.StringIO()
        handler, logger = logging.StreamHandler(self._stream), logging.getLogger("bot")
        handler.setFormatter(JsonLines(settings.secrets))
        self._stack.callback(logger.setLevel, logger.level)
        self._stack.callback(logger.removeHandler, handler)
        logger.addHandler(handler), logger.setLevel(settings.log_level)

        database = self.database = self._stack.enter_context(
            open_database(settings.database_url, create=True)
        )
        self.access, inbox = Access.derive(settings, database), Inbox(database)
        app = create_app(settings, database, inbox, self.access)
        server = WebServer(app, "127.0.0.1", 0, settings.trusted_proxy)
        inbox.make_up_for_missed(settings)
        server.start()
        self._stack.callback(_close, server)
        self.url = f"http://127.0.0.1:{server.port}"
        self.workers = [Worker(database, settings) for _ in range(workers)]
        for worker in self.workers:
            _start(worker)
            self._stack.callback(worker.stop)

    @property
    def errors(self):
        return self._stream.getvalue()

    @property
    def logs(self):
        return [json.loads(line) for line in self.errors.split("\n")[:-1]]

    def logged(self, message):
        return [record for record in self.logs if record["message"] == message]

    def kill(self):
        self._stack.close()


def _start(worker):
    """Return after its first housekeeping, which would otherwise race with the test's first delivery."""
    kept = threading.Event()

    def keep_house_and_tell(*arguments):
        try:
            keep_house(*arguments)
        finally:
            kept.set()

    with (
        mock.patch.object(signal, "signal"),  # Ctrl-C stays pytest's
        mock.patch("bot.service.queue.worker.keep_house", keep_house_and_tell),
    ):
        worker.start()
        assert kept.wait(60)


def _close(server):
    waitress = server._server
    waitress.task_dispatcher.shutdown()
    waitress.trigger.pull_trigger(lambda: wasyncore.close_all(waitress._map))
    server._thread.join()


class InProcess(Service):
    def __enter__(self):
        self._travel = time_machine.travel(time.time())
        self._clock = self._travel.start()
        return self

    def __exit__(self, *exception):
        self.processes.reverse()
        super().__exit__(*exception)
        self._travel.stop()

    def instance(self, workers=0, **settings):
        given = {
            name.removeprefix("BUILDMEDIC_").lower(): each
            for name, each in self.variables(settings).items()
            if each
        }
        self.processes.append(Instance(load_settings(given), workers))
        return self.processes[-1]

    def serve(self, workers=1, **settings):
        self.web = self.instance(workers, **settings)
        self.url = self.web.url
        self.github.app.webhook_url = f"{self.url}/webhook"
        return self.web

    def stop(self):
        """Stop once idle, and let the second end, since GitHub's times are whole seconds."""
        self.settle()
        self.processes.remove(self.web)
        self.web.kill()
        self.skip(1.1)

    def run(self, *arguments, **settings):
        with mock.patch("bot.cli.service_setup.configure_logging"):
            return CliRunner().invoke(main, arguments, env=self.variables(settings))

    def skip(self, seconds):
        """Move the clock, the fake GitHub's too. A job that is running meanwhile may lose its lease."""
        self._clock.shift(seconds)
        for worker in (worker for each in self.processes for worker in each.workers):
            worker.leases.renew()

    def wait_for(self, condition, seconds=60):
        def check():
            if not (value := condition()):
                self._skip_idle_time()
            return value

        return wait_for(check, seconds)

    def _skip_idle_time(self):
        if self.rows("deliveries", outcome=None):
            return
        with self.database.read() as connection:
            rows = connection.execute(_WAITS).all()
        if rows and not any(row.lease_until for row in rows):
            seconds = min(map(max, rows)) - time.time()
            if 0 < seconds < LONGEST_SKIP_SECONDS:
                self.skip(seconds)
