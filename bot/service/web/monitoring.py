"""The routes that supervisors, load balancers and Prometheus call."""

import hmac

from flask import Blueprint, Response, request
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy.exc import SQLAlchemyError

from bot.service.db.database import Database
from bot.service.web.metrics import Metrics
from bot.service.web.reports import live_workers
from bot.settings import ServiceSettings


def monitoring_routes(settings: ServiceSettings, database: Database, metrics: Metrics) -> Blueprint:
    routes = Blueprint("monitoring", __name__)

    @routes.get("/healthz")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    @routes.get("/readyz")
    def readiness() -> tuple[dict[str, object], int]:
        """Ready means able to store a delivery, which is worth doing even while no worker runs."""
        try:
            with database.read() as connection:
                return {"status": "ready", "workers": live_workers(connection)}, 200
        except SQLAlchemyError:
            return {"status": "the database is not answering"}, 503

    @routes.get("/metrics")
    def exposition() -> Response:
        if settings.metrics_token:
            expected = f"Bearer {settings.metrics_token.get_secret_value()}"
            if not hmac.compare_digest(expected.encode(), request.headers.get("Authorization", "").encode()):
                message = "Send BUILDMEDIC_METRICS_TOKEN as a bearer token.\n"
                return Response(message, 401, {"WWW-Authenticate": "Bearer"}, mimetype="text/plain")
        return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)

    return routes
