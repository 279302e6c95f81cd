"""Running one leased job, and settling it according to how it ended."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field

from sqlalchemy import Connection, update
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from bot.github.client import Exchange, GitHub, Hooks
from bot.github.errors import GitHubError, Gone, PassingFault, RateLimited
from bot.service import discovery
from bot.service.catch_up import catch_up
from bot.service.db.database import cause_of
from bot.service.db.state import count
from bot.service.db.tables import installations, repositories
from bot.service.issue_jobs import IssueJobs, index_issue, poll_reactions
from bot.service.logs import log_context, scrub
from bot.service.queue.jobs import Kind, submit
from bot.service.queue.leases import Lease, LeaseLost, Postponed
from bot.service.queue.pacing import Pacing, block
from bot.service.queue.run import Done, Run
from bot.settings import ServiceSettings
from classifiers.text.markdown import printable

log = logging.getLogger(__name__)

_APP_KINDS = (Kind.LIST_INSTALLATIONS, Kind.LIST_REPOSITORIES, Kind.REDELIVER)


@dataclass(slots=True)
class _Traffic:
    """One run's requests to GitHub."""

    lease: Lease
    statuses: Counter[str] = field(default_factory=Counter)
    remaining: int | None = None


_traffic: ContextVar[_Traffic] = ContextVar("traffic")


class Runner:
    def __init__(self, settings: ServiceSettings) -> None:
        self._settings = settings
        self._pacing = Pacing.of(settings)
        self._github = GitHub(settings.credentials, Hooks(after_request=_observe))
        issue_jobs = IssueJobs(settings)
        self._code: dict[Kind, Callable[[Run], Done]] = {
            Kind.TRIAGE: issue_jobs.triage,
            Kind.PREVIEW: issue_jobs.preview,
            Kind.READ_FILES: issue_jobs.read_files,
            Kind.INDEX: index_issue,
            Kind.REACTIONS: poll_reactions,
            Kind.CATCH_UP: catch_up,
            Kind.LIST_INSTALLATIONS: discovery.list_installations,
            Kind.LIST_REPOSITORIES: discovery.list_repositories,
            Kind.REDELIVER: discovery.redeliver,
        }

    def run(self, lease: Lease) -> None:
        traffic = _Traffic(lease)
        _traffic.set(traffic)
        hooks = Hooks(lambda: self._pacing.await_turn(lease), _observe)
        names = {"repository": lease.repository, "number": lease.number}
        with log_context(delivery=lease.delivery, job=lease.id, kind=lease.kind.value, **names):
            try:
                try:
                    done = self._perform(Run(lease, self._settings, self._github, hooks))
                    self._settle(traffic, lambda connection: _finish(connection, lease, done))
                except LeaseLost:
                    raise
                except Exception as error:
                    self._settle_failure(traffic, error)
                else:
                    level = logging.INFO if done.log_fields else logging.DEBUG
                    log.log(
                        level, "job done", extra={**done.log_fields, "requests": traffic.statuses.total()}
                    )
            except LeaseLost:
                log.warning("job dropped: its issue was removed, or another worker has it")
            except SQLAlchemyError as error:
                log.error("job left to run again after its lease", extra={"error": cause_of(error)})

    def _perform(self, run: Run) -> Done:
        lease, is_app = run.lease, self._settings.credentials.is_app
        if lease.kind in _APP_KINDS and not is_app:  # left from when the service ran as an App
            return Done()
        if lease.repository_id and not self._settings.allows(lease.repository):
            unwatch = update(repositories).where(repositories.c.id == lease.repository_id)
            return Done(lambda connection: connection.execute(unwatch.values(watched_since=None)))
        if is_app and lease.repository_id and lease.kind is not Kind.PREVIEW:
            self._check_installation(run)
        return self._code[lease.kind](run)

    def _check_installation(self, run: Run) -> None:
        """Do this first, or a missing installation's 404 would pass for a deleted issue."""
        lease = run.lease
        if not lease.installation_id:
            discovery.locate(run, lease.repository_id, lease.repository)
            raise Postponed(time.time(), "its installation was looked up")
        try:
            self._github.authorization(lease.installation_id)
        except Gone:
            with lease.write() as connection:
                submit(connection, Kind.LIST_INSTALLATIONS, wake=False)
            discovery.locate(run, lease.repository_id, lease.repository)
            raise

    def _settle_failure(self, traffic: _Traffic, error: Exception) -> None:
        lease = traffic.lease
        if isinstance(error, Postponed | RateLimited):
            limited = isinstance(error, RateLimited)
            until = time.time() + error.wait_seconds if isinstance(error, RateLimited) else error.until

            def postpone(connection: Connection) -> None:
                lease.postpone(connection, until)
                if limited:
                    block(connection, lease.installation_id, until)

            self._settle(traffic, postpone)
            extra = {"error": str(error), "wait_seconds": round(max(0, until - time.time()), 1)}
            log.log(logging.WARNING if limited else logging.INFO, "job postponed", extra=extra)
            return
        expected = isinstance(error, GitHubError | OperationalError)
        text = cause_of(error) if expected else f"{type(error).__name__}: {cause_of(error)}"
        text = printable(scrub(text[:5000], self._settings.secrets))[:500]
        wait_seconds = error.wait_seconds if isinstance(error, PassingFault) else 0

        def fail(connection: Connection) -> None:
            parked = lease.fail(
                connection, text, max_attempts=self._settings.max_attempts, wait_seconds=wait_seconds
            )
            log.log(
                logging.ERROR if parked else logging.WARNING,
                "job parked" if parked else "job failed",
                extra={"error": text, "attempts": lease.attempts + 1},
                exc_info=None if expected else error,
            )

        self._settle(traffic, fail)

    def _settle(self, traffic: _Traffic, end: Callable[[Connection], None]) -> None:
        """Wait out a database restart, for as long as the lease may last."""
        lease, deadline = traffic.lease, time.monotonic() + self._settings.lease_seconds
        while True:
            try:
                with lease.database.write() as connection:
                    end(connection)
                    self._pacing.allow_next_start(connection, lease.installation_id)
                    _save_traffic(connection, traffic)
                return
            except OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.5)


def _finish(connection: Connection, lease: Lease, done: Done) -> None:
    lease.finish(connection, again_at=done.again_at, recheck=done.recheck)
    done.save(connection)
    count(connection, "jobs", "done")


def _observe(exchange: Exchange) -> None:
    if traffic := _traffic.get(None):
        traffic.statuses[f"{exchange.status // 100}xx" if exchange.status else "none"] += 1
        if exchange.remaining is not None and not exchange.path.startswith("/app"):
            traffic.remaining = exchange.remaining


def _save_traffic(connection: Connection, traffic: _Traffic) -> None:
    for status, number in traffic.statuses.items():
        count(connection, "github_requests", status, number)
    if traffic.remaining is not None:
        this = installations.c.id == traffic.lease.installation_id
        connection.execute(update(installations).where(this).values(rate_remaining=traffic.remaining))
