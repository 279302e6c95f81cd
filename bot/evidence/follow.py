"""Following an issue's links, and adding what they hold to its evidence."""

import math
import threading
import time
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from cachetools import TTLCache

from bot.evidence.download import allow_list
from bot.evidence.gather import Diagnoser, Follow
from bot.evidence.limits import Limits
from bot.evidence.links import find_links
from bot.evidence.reader import Reader
from bot.evidence.report import Diagnosed, Report
from bot.evidence.runs import merge_alike
from bot.github.client import Client
from bot.github.errors import PassingFault
from bot.issue import Issue
from bot.settings import read_settings

# Fewer than the worker threads that one repository may fill, so that slow downloads leave its other issues one.
MAX_ISSUES_AT_ONCE = 3
_MIN_WAIT_SECONDS, _MAX_WAIT_SECONDS = 30, 600


class NotYet(PassingFault):
    """Nothing has failed. Come back after `wait_seconds`, and count no attempt."""


class DownloadsBusy(NotYet):
    """It is not this issue's turn."""


class Follower:
    """One per process; threads may share it."""

    def __init__(self, settings: Mapping[str, str] | None = None, limits: Limits | None = None) -> None:
        self._settings = read_settings() if settings is None else settings
        self._limits = limits or Limits()
        self._slots = threading.Semaphore(MAX_ISSUES_AT_ONCE)
        # Attachments and job logs never change, but every event on their issue asks for them again.
        self._recent: TTLCache[Hashable, list[Diagnosed]] = TTLCache(maxsize=128, ttl=3600)
        self._lock = threading.Lock()

    def through(self, client: Client, *, will_retry: bool = False) -> Follow:
        """The way for `gather` to follow links with this client."""
        return lambda issue, report, diagnoser: self.follow(
            issue, report, client, diagnoser, will_retry=will_retry
        )

    def follow(
        self,
        issue: Issue,
        report: Report,
        client: Client,
        diagnoser: Diagnoser,
        *,
        will_retry: bool = False,
    ) -> Report:
        """A source that cannot be read is recorded, and the rest are still read.

        If the caller `will_retry`, a source that is out of reach for the moment raises PassingFault instead.
        So does a job that is still running, as NotYet, unless the cause is known without it.
        """
        links = find_links(issue)
        if not links:
            return report
        reader = Reader(
            issue=issue,
            client=client,
            allowed=allow_list(client.github.credentials, self._settings),
            diagnoser=diagnoser,
            facts=report.best.diagnosis.facts,
            limits=self._limits,
            will_retry=will_retry,
            remember=self._remember,
        )
        with self._slot(wait=not will_retry):
            reader.read_all(links)
        diagnosed = (*report.diagnosed, *reader.files, *merge_alike(reader.jobs))
        report = replace(report, diagnosed=diagnosed, unread=(*report.unread, *reader.unread))
        seconds = min(reader.running, default=math.inf)
        if will_retry and seconds < self._limits.running_job_seconds and not report.best.is_believed:
            # A job that files an issue about itself ends in seconds, and a long build need not be asked often.
            age = min(seconds, time.time() - issue.updated_at.timestamp()) if issue.updated_at else seconds
            wait = min(max(age / 4, _MIN_WAIT_SECONDS), _MAX_WAIT_SECONDS)
            raise NotYet("a linked job is still running", wait_seconds=wait)
        return report

    @contextmanager
    def _slot(self, *, wait: bool) -> Iterator[None]:
        if not self._slots.acquire(timeout=None if wait else 0.2):
            raise DownloadsBusy("other issues' downloads are still under way", wait_seconds=5)
        try:
            yield
        finally:
            self._slots.release()

    def _remember(self, key: Hashable, read: Callable[[], list[Diagnosed]]) -> list[Diagnosed]:
        with self._lock:
            found = self._recent.get(key)
        if found is None:
            found = read()
            with self._lock:
                self._recent[key] = found
        return found
