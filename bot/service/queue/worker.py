"""A worker process: Huey's consumer runs the threads, and the jobs table is its queue.

Huey's own SQL queues delete a task as they hand it out, and hand them out in one order for everyone.
So its storage here takes leases from the jobs table, and keeps only the periodic task in memory.
"""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from huey import Huey
from huey.consumer import Consumer, Scheduler
from huey.storage import MemoryStorage
from sqlalchemy.exc import SQLAlchemyError

from bot.service.db.database import Database, cause_of
from bot.service.queue.dispatch import Dispatcher
from bot.service.queue.housekeeping import keep_house
from bot.service.queue.leases import Lease
from bot.service.queue.runner import Runner
from bot.service.queue.signals import DRAIN_SECONDS, StopSignal
from bot.service.sorting import sort_inbox
from bot.settings import ServiceSettings
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.text.lines import LiteralSet

POLL_SECONDS = 0.1
# A thread cannot be stopped, so a job that outlasts this ends the process.
MAX_JOB_SECONDS = 900

log = logging.getLogger(__name__)


class _JobStorage(MemoryStorage):  # type: ignore[misc]
    blocking = True

    def __init__(self, name: str, next_message: Callable[[], bytes | None], **options: Any) -> None:
        super().__init__(name, **options)
        self._next_message = next_message
        # One idle thread polls the database, and the others wait their turn.
        self._polling = threading.Lock()

    def dequeue(self) -> bytes | None:
        with self._polling:
            return super().dequeue() or self._next_message()


class Worker:
    def __init__(self, database: Database, settings: ServiceSettings) -> None:
        self._database = database
        self._settings = settings
        self._dispatcher = Dispatcher(database, settings)
        self._runner = Runner(settings)
        self._huey = Huey(
            "buildmedic", results=False, storage_class=_JobStorage, next_message=self._next_message
        )
        self._task = self._huey.task(name="run_job")(self._run_job)
        self._huey.periodic_task(lambda _: True, name="keep_house")(self._keep_house)
        self._consumer = self._create_consumer()
        self._stopped = threading.Event()

    def run(self, stop: StopSignal) -> None:
        """Work until told to stop, then finish the jobs in hand. Those not begun stay in the database."""
        # A thread that holds the write lock needs the interpreter back after every statement.
        sys.setswitchinterval(0.001)
        # A DFA takes tens of megabytes for each repository's catalogue, and scanning is not what bounds us.
        LiteralSet.may_build_dfa = False
        builtin_catalogue()  # once, rather than in every thread at its first job
        heartbeat = threading.Thread(target=self._beat, name="heartbeat", daemon=True)
        heartbeat.start()
        self._consumer.start()
        stop.listen()  # in place of Huey's handlers, for which a second signal means not to drain
        log.info("worker started", extra={"threads": self._settings.worker_threads})
        while not stop.wait(1):
            self._consumer.check_worker_health()
        log.info("worker draining", extra={"jobs": len(self._dispatcher.held)})
        self._consumer.stop(graceful=True)
        self._stopped.set()
        heartbeat.join()
        self._attempt(self._dispatcher.retire)

    def _create_consumer(self) -> Any:
        class FrequentScheduler(Scheduler):  # type: ignore[misc]
            periodic_task_seconds = min(self._settings.catch_up_seconds, 60)

        class JobConsumer(Consumer):  # type: ignore[misc]
            scheduler_class = FrequentScheduler

        return JobConsumer(self._huey, workers=self._settings.worker_threads, shutdown_timeout=DRAIN_SECONDS)

    def _next_message(self) -> bytes | None:
        stopping = self._consumer.stop_flag
        if stopping.is_set():
            return None
        try:
            sorted_any = sort_inbox(self._database, self._settings)
            lease = self._dispatcher.take()
        except SQLAlchemyError as error:
            log.error("the database failed", extra={"error": cause_of(error)})
            stopping.wait(2)
            return None
        if lease is None:
            stopping.wait(0 if sorted_any else POLL_SECONDS)
            return None
        message: bytes = self._huey.serialize_task(self._task.s(lease.token))
        return message

    def _run_job(self, token: str) -> None:
        lease = next(each for each in self._dispatcher.held if each.token == token)
        try:
            self._runner.run(lease)
        finally:
            self._dispatcher.drop(lease)

    def _keep_house(self) -> None:
        self._attempt(lambda: keep_house(self._database, self._settings))

    def _beat(self) -> None:
        while not self._stopped.is_set():
            _exit_if_stuck(self._dispatcher.held)
            self._attempt(self._dispatcher.renew)
            self._stopped.wait(self._settings.lease_seconds / 5)

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except SQLAlchemyError as error:
            log.error("the database failed", extra={"error": cause_of(error)})


def _exit_if_stuck(held: list[Lease]) -> None:
    for lease in held:
        if time.time() - lease.taken_at > MAX_JOB_SECONDS:
            log.critical(
                "a job is stuck, so the worker exits", extra={"job": lease.id, "delivery": lease.delivery}
            )
            os._exit(1)
