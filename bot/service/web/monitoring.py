"""The routes that supervisors, load balancers and Prometheus call."""

import hmac
import secrets
import shutil
import threading
import time

from cachetools import TTLCache, cached
from flask import Blueprint, Response, request
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy.exc import SQLAlchemyError

from bot.service.db.database import Database
from bot.service.db.state import set_state
from bot.service.web.metrics import Metrics
from bot.service.web.status import live_workers
from bot.settings import ServiceSettings

# SQLite can go on writing to pages that it already has for a moment after the disk is full.
MIN_FREE_BYTES = 4 << 20


def monitoring_routes(settings: ServiceSettings, database: Database, metrics: Metrics) -> Blueprint:
    routes = Blueprint("monitoring", __name__)

    @routes.get("/healthz")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    # Anyone may ask, so the answer is reused for a second.
    @cached(TTLCache(1, 1, timer=lambda: time.time()), lock=threading.Lock())
    def fault_in_writing() -> str | None:
        try:
            if database.is_sqlite and shutil.disk_usage(str(database)).free < MIN_FREE_BYTES:
                return "the disk is full"
            with database.append() as connection:
                # More than a page, so that the database has to find room for it.
                set_state(connection, "probe", secrets.token_hex(8192))
                set_state(connection, "probe", "")
        except (SQLAlchemyError, OSError):
            return "the database takes no writes"
        return None

    @routes.get("/readyz")
    def readiness() -> tuple[dict[str, object], int]:
        """Ready means able to store a delivery, which is worth doing even while no worker runs."""
        try:
            with database.read() as connection:
                workers = live_workers(connection)
        except SQLAlchemyError:
            return {"status": "the database is not answering"}, 503
        if fault := fault_in_writing():
            return {"status": fault}, 503
        return {"status": "ready", "workers": workers}, 200

    @routes.get("/metrics")
    def exposition() -> Response:
        if settings.metrics_token:
            expected = f"Bearer {settings.metrics_token.get_secret_value()}"
            if not hmac.compare_digest(expected.encode(), request.headers.get("Authorization", "").encode()):
                message = "Send BUILDMEDIC_METRICS_TOKEN as a bearer token.\n"
                return Response(message, 401, {"WWW-Authenticate": "Bearer"}, mimetype="text/plain")
        return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)

    return routes
