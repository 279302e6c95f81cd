"""The Flask application."""

import logging

from flask import Blueprint, Flask, Response, g, render_template
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from bot.service.db.database import Database, cause_of
from bot.service.queue.inbox import Inbox
from bot.service.review.trust import has_earned_trust
from bot.service.web.access import Access, guard_pages
from bot.service.web.dashboard import dashboard_routes
from bot.service.web.home import MAX_PASTE_BYTES, home_routes
from bot.service.web.metrics import Metrics
from bot.service.web.monitoring import monitoring_routes
from bot.service.web.rendering import TEMPLATE_FILTERS, repository_url
from bot.service.web.repository import repository_routes
from bot.service.web.review import count_waiting, review_routes
from bot.service.web.status import health
from bot.service.web.webhook import webhook_routes
from bot.settings import ServiceSettings

log = logging.getLogger(__name__)

_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(settings: ServiceSettings, database: Database, inbox: Inbox, access: Access) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MAX_PASTE_BYTES, MAX_FORM_MEMORY_SIZE=MAX_PASTE_BYTES)
    app.jinja_env.filters.update(TEMPLATE_FILTERS)
    app.jinja_env.globals.update(
        is_dry_run=settings.dry_run or not settings.has_credentials,
        web_url=settings.credentials.web_url,
        repository_url=repository_url,
        has_earned_trust=has_earned_trust,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True

    metrics = Metrics(database)
    app.register_blueprint(webhook_routes(settings, access.webhook_secret, database, inbox, metrics))
    app.register_blueprint(monitoring_routes(settings, database, metrics))
    app.register_blueprint(
        Blueprint("display", "bot.display", static_folder="static", static_url_path="/display")
    )
    pages = [routes(database) for routes in (home_routes, dashboard_routes, repository_routes, review_routes)]

    def read_header() -> None:
        with database.read() as connection:
            g.health, g.waiting = health(connection, settings), count_waiting(connection)

    guard_pages(app, access, database, pages, then=read_header)

    @app.after_request
    def add_security_headers(response: Response) -> Response:
        response.headers.add("X-Content-Type-Options", "nosniff")
        if response.mimetype == "text/html":
            response.headers.update(_PAGE_HEADERS)
        return response

    @app.errorhandler(HTTPException)
    def show_error(error: HTTPException) -> tuple[str, int, list[tuple[str, str]]]:
        return render_template("error.html", error=error), error.code or 500, error.get_headers()

    @app.errorhandler(SQLAlchemyError)
    def show_outage(error: SQLAlchemyError) -> tuple[str, int, list[tuple[str, str]]]:
        log.error("the database is not answering", extra={"error": cause_of(error)})
        return show_error(ServiceUnavailable("The database is not answering. Try again in a moment."))

    return app
