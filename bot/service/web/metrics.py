"""Prometheus metrics. Workers count in the database, so any web process reports the whole service."""

import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import Connection, select

from bot.service.db.database import Database
from bot.service.db.state import LATENCY_BUCKETS_SECONDS
from bot.service.db.tables import counters, installations
from bot.service.web.status import queue_status

# Only those nearest their limit are reported, so that many installations do not flood Prometheus.
_MAX_INSTALLATIONS = 20

_COUNTERS = {
    "deliveries": ("outcome", "Stored deliveries, by what they led to."),
    "jobs": ("outcome", "Runs of jobs, by how they ended."),
    "issues": ("outcome", "Triage runs, by what they did to the issue."),
    "github_requests": ("status", "Requests to GitHub, by the class of the answer."),
}


class Metrics(Collector):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._registry = CollectorRegistry()
        self._registry.register(self)
        # Kept in memory, so that a stranger's requests cause no write.
        self.unstored = Counter(
            "buildmedic_unstored_deliveries",
            "Deliveries that this web process ignored or refused, by HTTP status.",
            ["status"],
            registry=self._registry,
        )

    def exposition(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> list[Metric]:
        with self._database.read() as connection:
            return [*_queue(connection), *_totals(connection), _headroom(connection)]


def _queue(connection: Connection) -> Iterator[Metric]:
    status = queue_status(connection)
    yield GaugeMetricFamily("buildmedic_workers", "Live worker processes.", status.workers)
    yield GaugeMetricFamily(
        "buildmedic_inbox_deliveries", "Deliveries not yet sorted into jobs.", status.unsorted
    )
    yield GaugeMetricFamily(
        "buildmedic_queue_age_seconds", "How long the oldest unfinished issue has waited.", status.age_seconds
    )
    jobs = GaugeMetricFamily("buildmedic_queue_jobs", "Jobs, by state.", labels=["state"])
    for state, number in status.jobs.items():
        jobs.add_metric([state], number)
    yield jobs


def _totals(connection: Connection) -> Iterator[Metric]:
    totals: dict[str, dict[str, float]] = defaultdict(dict)
    for name, label, value in connection.execute(select(counters).order_by(counters.c.label)):
        totals[name][label] = value
    for name, (label_name, description) in _COUNTERS.items():
        family = CounterMetricFamily(f"buildmedic_{name}", description, labels=[label_name])
        for label, value in totals[name].items():
            family.add_metric([label], value)
        yield family
    bounds = [*map(str, LATENCY_BUCKETS_SECONDS), "+Inf"]
    yield HistogramMetricFamily(
        "buildmedic_triage_latency_seconds",
        "From a delivery to its issue being as planned.",
        buckets=list(
            zip(bounds, accumulate(totals["latency"].get(bound, 0) for bound in bounds), strict=True)
        ),
        sum_value=totals["latency_sum"].get("", 0),
    )


def _headroom(connection: Connection) -> Metric:
    family = GaugeMetricFamily(
        "buildmedic_github_rate_limit_remaining",
        "Requests left in GitHub's hourly allowance, as last stated. Installation 0 is the token.",
        labels=["installation"],
    )
    # An older figure says nothing, since the allowance has been renewed.
    recent = installations.c.rate_remaining.is_not(None) & (installations.c.served_at > time.time() - 3600)
    lowest = select(installations).where(recent).order_by(installations.c.rate_remaining)
    for row in connection.execute(lowest.limit(_MAX_INSTALLATIONS)):
        family.add_metric([str(row.id)], row.rate_remaining)
    return family
