"""A worker process: Huey's consumer runs the jobs, while one thread feeds it and another renews leases."""

import ctypes
import logging
import os
import platform
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError

from bot.service.db.database import Database, cause_of
from bot.service.queue.admission import admit, background_threads
from bot.service.queue.engine import open_huey, storage_errors
from bot.service.queue.housekeeping import keep_house
from bot.service.queue.leases import Leases
from bot.service.queue.processes import DRAIN_SECONDS, StopSignal
from bot.service.queue.runner import Runner
from bot.service.queue.sorting import sort_inbox
from bot.settings import ServiceSettings
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.text.lines import LiteralSet

POLL_SECONDS = 0.1
ERASE_SECONDS = 2
# A thread cannot be stopped, so a job that outlasts this ends the process.
MAX_JOB_SECONDS = 900

log = logging.getLogger(__name__)

# glibc gives each thread an arena of its own, which stays as large as the largest issue that the thread ever
# read. So a worker would grow for as long as it met larger ones.
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


class Worker:
    def __init__(self, database: Database, settings: ServiceSettings) -> None:
        self._database = database
        self._settings = settings
        self.leases = Leases(database, settings.lease_seconds)
        self._runner = Runner(settings)
        self._huey = open_huey(database, settings)
        self._send = self._huey.task(name="run_job")(self._run_job)
        self._consumer = self._huey.create_consumer(
            workers=settings.worker_threads + background_threads(settings),
            periodic=False,
            scheduler_interval=60,
            initial_delay=0.02,
            backoff=1.5,
            max_delay=0.25,
            shutdown_timeout=DRAIN_SECONDS,
        )
        self._feeder = threading.Thread(target=self._feed, name="feeder", daemon=True)
        self._heartbeat = threading.Thread(target=self._beat, name="heartbeat", daemon=True)
        self._job_ended, self._draining, self._stopped = (
            threading.Event(),
            threading.Event(),
            threading.Event(),
        )

    def run(self, stop: StopSignal) -> None:
        """Work until told to stop, then finish the jobs in hand. Those not begun stay in the database."""
        # A thread that holds a lock in the database needs the interpreter back after every statement.
        sys.setswitchinterval(0.001)
        # A DFA takes tens of megabytes for each repository's catalogue, and scanning is not what bounds us.
        LiteralSet.may_build_dfa = False
        if _GLIBC:
            _GLIBC.mallopt(_M_ARENA_MAX, 1)
        self.start()
        stop.listen()  # in place of Huey's handlers, for which a second signal means not to drain
        log.info("worker started", extra={"threads": self._settings.worker_threads})
        while not stop.wait(1):
            self._consumer.check_worker_health()
            if _GLIBC:
                _GLIBC.malloc_trim(0)
        self.stop()

    def start(self) -> None:
        builtin_catalogue()  # once, rather than in every thread at its first job
        self._heartbeat.start()
        self._consumer.start()
        self._feeder.start()

    def stop(self) -> None:
        self._draining.set()
        self._job_ended.set()
        log.info("worker draining", extra={"jobs": len(self.leases.held)})
        self._consumer.stop(graceful=True)
        self._stopped.set()
        self._feeder.join()
        self._heartbeat.join()
        with self._surviving():
            self.leases.retire()
            self._huey.storage.close()

    def _run_job(self, job_id: int) -> None:
        with self._surviving():
            if lease := self.leases.claim(job_id):
                try:
                    self._runner.run(lease)
                finally:
                    self.leases.drop(lease)
                    self._job_ended.set()

    def _feed(self) -> None:
        keep_house_at = erase_at = 0.0
        while not self._draining.is_set():
            self._job_ended.clear()
            wait_seconds: float = 2
            with self._surviving():
                sorted_any = sort_inbox(self._database, self._settings)
                for job in admit(self._database, self._settings):
                    self._send(job.id, priority=0 if job.background else 1)
                if time.time() >= keep_house_at:
                    keep_house_at = time.time() + min(self._settings.catch_up_seconds, 60)
                    keep_house(self._database, self._settings)
                if time.time() >= erase_at:
                    erase_at = time.time() + ERASE_SECONDS
                    self._database.erase_deleted()
                wait_seconds = 0 if sorted_any else POLL_SECONDS
            self._job_ended.wait(wait_seconds)

    def _beat(self) -> None:
        while not self._stopped.is_set():
            for lease in self.leases.held:
                if time.monotonic() - lease.started > MAX_JOB_SECONDS:
                    log.critical(
                        "a job is stuck, so the worker exits",
                        extra={"job": lease.id, "delivery": lease.delivery},
                    )
                    os._exit(1)
            with self._surviving():
                self.leases.renew()
            self._stopped.wait(self._settings.lease_seconds / 5)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """What a failed step leaves undone is still in the database, so the thread can go on."""
        try:
            yield
        except (SQLAlchemyError, storage_errors(self._database)) as error:
            log.error("the database failed", extra={"error": cause_of(error)})
        except Exception:
            log.exception("a step of the worker failed")
