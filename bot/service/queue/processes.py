"""The worker processes of `buildmedic serve`, and how any process is told to stop.

Workers are processes so that a long diagnosis cannot slow the webhook, nor a fatal one stop it.
"""

import logging
import multiprocessing
import os
import signal
import threading
import time
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue

from bot.service.db.database import DatabaseUnavailable, open_database
from bot.service.logs import configure_logging
from bot.settings import ServiceSettings

log = logging.getLogger(__name__)

# Inside the 30 seconds that most supervisors wait before they kill.
DRAIN_SECONDS = 25


class StopSignal:
    """SIGTERM or SIGINT, however often it comes."""

    def __init__(self) -> None:
        # Unlike an Event, this is safe to use from a signal handler.
        self._received: SimpleQueue[int] = SimpleQueue()
        self.listen()

    def listen(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda received, _frame: self._received.put(received))

    def wait(self, seconds: float) -> bool:
        try:
            self._received.get(timeout=seconds)
        except Empty:
            return False
        return True


class WorkerProcesses:
    def __init__(self, settings: ServiceSettings, count: int) -> None:
        self._settings = settings
        self._processes = [self._start() for _ in range(count)]

    def replace_dead(self) -> None:
        for place, process in enumerate(self._processes):
            if not process.is_alive():
                log.error("a worker died, and is being replaced", extra={"exit_code": process.exitcode})
                process.close()
                self._processes[place] = self._start()

    def ask_to_stop(self) -> None:
        for process in self._processes:
            process.terminate()

    def join(self) -> None:
        deadline = time.monotonic() + DRAIN_SECONDS + 3
        for process in self._processes:
            process.join(max(0, deadline - time.monotonic()))
            process.kill()

    def _start(self) -> BaseProcess:
        process = multiprocessing.get_context("spawn").Process(target=_work, args=(self._settings,))
        process.start()
        return process


def _work(settings: ServiceSettings) -> None:
    stop = StopSignal()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    configure_logging(settings)
    # The worker imports this module.
    from bot.service.queue.worker import Worker

    try:
        with open_database(settings.database_url) as database:
            Worker(database, settings).run(stop)
    except DatabaseUnavailable as error:
        log.error("the worker cannot start", extra={"error": str(error)})
        raise SystemExit(1) from None


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
