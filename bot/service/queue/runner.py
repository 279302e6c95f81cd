"""Running one leased job, and settling it according to how it ended."""

import copy
import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from sqlalchemy import Connection, update
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from bot.evidence.follow import Follower, NotYet
from bot.github.client import Exchange, GitHub, Hooks
from bot.github.errors import GitHubError, Gone, RateLimited
from bot.github.pacing import Pace
from bot.github.retry import MAX_LIMITS, pause_after
from bot.service.audience import turn_away
from bot.service.db.database import cause_of
from bot.service.db.state import count
from bot.service.db.tables import installations
from bot.service.jobs.installations import LIST_INSTALLATIONS, is_served, locate
from bot.service.jobs.kinds import KINDS
from bot.service.logs import log_context, scrub
from bot.service.queue.jobs import submit
from bot.service.queue.kind import Done, Run
from bot.service.queue.leases import Lease, LeaseLost, Postponed
from bot.service.queue.pacing import allow_next_start, await_turn, block
from bot.settings import ServiceSettings
from bot.triage.run import Triager
from classifiers.text.markdown import printable

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Traffic:
    """One run's requests to GitHub."""

    lease: Lease
    statuses: Counter[str] = field(default_factory=Counter)
    remaining: int | None = None
    has_written: bool = False

    def observe(self, exchange: Exchange) -> None:
        self.statuses[f"{exchange.status // 100}xx" if exchange.status else "none"] += 1
        self.has_written |= exchange.method != "GET" and exchange.status in range(200, 300)
        if exchange.remaining is not None and not exchange.path.startswith("/app"):
            self.remaining = exchange.remaining

    def save(self, connection: Connection) -> None:
        for status, number in self.statuses.items():
            count(connection, "github_requests", status, number)
        if self.remaining is not None:
            this = update(installations).filter_by(id=self.lease.installation_id)
            connection.execute(this.values(rate_remaining=self.remaining))


class Runner:
    def __init__(self, settings: ServiceSettings) -> None:
        self._settings = settings
        self._pace = Pace.of(settings.writes_per_minute)
        self._github = GitHub(settings.credentials)
        self._triager = Triager(settings.dry_run)
        # A follower allows only a few downloads at once, and background jobs must take none of those.
        self._background_triager = copy.copy(self._triager)
        self._background_triager.follower = Follower()

    def run(self, lease: Lease) -> None:
        traffic = _Traffic(lease)
        hooks = Hooks(lambda: await_turn(lease, self._pace), traffic.observe)
        triager = self._background_triager if lease.background else self._triager
        names = {"repository": lease.repository, "number": lease.number}
        with log_context(delivery=lease.delivery, job=lease.id, kind=lease.kind, **names):
            try:
                try:
                    done = self._perform(Run(lease, self._settings, self._github, triager, hooks))
                    self._settle(traffic, lambda connection: _finish(connection, traffic, done))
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
        lease, kind = run.lease, KINDS[run.lease.kind]
        if kind.needs_credentials and not self._settings.has_credentials:
            raise Postponed(time.time() + self._settings.lease_seconds, "this worker has no credentials")
        if (
            lease.repository_id and not lease.repository
        ):  # it was scheduled just as its repository was removed
            return Done()
        if lease.repository_id and not is_served(run, lease.repository):
            return Done(lambda connection: turn_away(connection, lease.repository_id))
        if self._settings.credentials.is_app and lease.repository_id and kind.needs_credentials:
            self._check_installation(run)
        return kind.run(run)

    def _check_installation(self, run: Run) -> None:
        """Do this first, or a missing installation's 404 would pass for a deleted issue."""
        lease = run.lease
        if not lease.installation_id:
            locate(run, lease.repository_id, lease.repository)
            raise Postponed(time.time(), "its installation was looked up")
        try:
            self._github.authorization(lease.installation_id)
        except Gone:
            with lease.write() as connection:
                submit(connection, LIST_INSTALLATIONS, wake=False)
            locate(run, lease.repository_id, lease.repository)
            raise

    def _settle_failure(self, traffic: _Traffic, error: Exception) -> None:
        lease = traffic.lease
        expected = isinstance(error, GitHubError | OperationalError | Postponed)
        text = cause_of(error) if expected else f"{type(error).__name__}: {cause_of(error)}"
        text = printable(scrub(text[:5000], self._settings.secrets))[:500]

        def postpone(connection: Connection, until: float, level: int) -> None:
            lease.postpone(connection, until)
            log.log(
                level,
                "job postponed",
                extra={"error": text, "wait_seconds": round(max(0, until - time.time()), 1)},
            )

        def fail(connection: Connection, max_attempts: int, wait_seconds: float) -> None:
            parked = lease.fail(connection, text, max_attempts=max_attempts, wait_seconds=wait_seconds)
            log.log(
                logging.ERROR if parked else logging.WARNING,
                "job parked" if parked else "job failed",
                extra={"error": text, "attempts": lease.attempts + 1},
                exc_info=None if expected else error,
            )

        def end(connection: Connection) -> None:
            if isinstance(error, Postponed):
                postpone(connection, error.until, logging.INFO)
            elif isinstance(error, NotYet):
                # It backs off all the same, since each look costs requests.
                backoff = min((time.time() - lease.created_at) / 2, 120)
                postpone(connection, time.time() + max(error.wait_seconds, backoff), logging.INFO)
            elif isinstance(error, RateLimited):
                until, in_a_row = block(connection, lease.installation_id, error)
                if in_a_row <= MAX_LIMITS:
                    postpone(connection, until, logging.WARNING)
                else:
                    fail(connection, 1, until - time.time())
            else:
                fail(connection, self._settings.max_attempts, pause_after(error, lease.attempts + 1))

        self._settle(traffic, end)

    def _settle(self, traffic: _Traffic, end: Callable[[Connection], None]) -> None:
        """Wait out a database restart, for as long as the lease may last."""
        lease, deadline = traffic.lease, time.monotonic() + self._settings.lease_seconds
        while True:
            try:
                with lease.write() as connection:
                    end(connection)
                    allow_next_start(connection, lease.installation_id, self._pace)
                    traffic.save(connection)
                return
            except OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.5)


def _finish(connection: Connection, traffic: _Traffic, done: Done) -> None:
    traffic.lease.finish(connection, done.again_at, done.recheck, done.data)
    done.save(connection)
    count(connection, "jobs", "done")
    if traffic.has_written:  # so any secondary rate limit is over
        limited = (
            update(installations)
            .filter_by(id=traffic.lease.installation_id)
            .where(installations.c.limits_hit > 0)
        )
        connection.execute(limited.values(limits_hit=0))
