"""The Flask application."""

import logging

from flask import Flask, Response, render_template
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from bot.service.db.database import Database, cause_of
from bot.service.queue.inbox import Inbox
from bot.service.web.access import Access, guard_pages
from bot.service.web.dashboard import dashboard_routes
from bot.service.web.home import MAX_PASTE_BYTES, home_routes
from bot.service.web.metrics import Metrics
from bot.service.web.monitoring import monitoring_routes
from bot.service.web.rendering import TEMPLATE_FILTERS
from bot.service.web.webhook import webhook_routes
from bot.settings import ServiceSettings

log = logging.getLogger(__name__)

_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(settings: ServiceSettings, database: Database, inbox: Inbox, access: Access) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MAX_PASTE_BYTES, MAX_FORM_MEMORY_SIZE=MAX_PASTE_BYTES)
    app.jinja_env.filters.update(TEMPLATE_FILTERS)
    app.jinja_env.globals.update(has_credentials=settings.has_credentials, paused=settings.dry_run)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True

    metrics = Metrics(database)
    app.register_blueprint(webhook_routes(settings, access.webhook_secret, database, inbox, metrics))
    app.register_blueprint(monitoring_routes(settings, database, metrics))
    guard_pages(app, access, database, [home_routes(database), dashboard_routes(database)])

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
