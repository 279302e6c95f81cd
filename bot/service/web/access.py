"""The admin password, sessions and the CSRF guard."""

import hashlib
import hmac
import re
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Self
from urllib.parse import urlsplit, urlunsplit

from flask import Blueprint, Flask, Request, redirect, render_template, request, session, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, CSRFProtect
from itsdangerous import BadData, URLSafeTimedSerializer
from sqlalchemy import delete, func, insert, select
from werkzeug.exceptions import BadRequest, TooManyRequests

from bot.service.db.database import Database
from bot.service.db.state import get_state, set_state, take_turn
from bot.service.db.tables import login_attempts, sessions
from bot.settings import ServiceSettings

LINK_SECONDS = 3600
SESSION_SECONDS = 12 * 3600
MAX_FAILED_LOGINS = 10
LOGIN_WINDOW_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Access:
    """The secrets in force. All follow from the settings and a stored salt, so web processes agree on them."""

    webhook_secret: str = field(repr=False)
    password: str = field(repr=False)
    session_key: bytes = field(repr=False)

    @classmethod
    def derive(cls, settings: ServiceSettings, database: Database) -> Self:
        with database.write() as connection:
            take_turn(connection, "salt")
            salt = get_state(connection, "salt") or secrets.token_hex(16)
            set_state(connection, "salt", salt)
        given = settings.webhook_secret
        webhook_secret = given.get_secret_value() if given else secrets.token_hex(20)
        generated = hmac.digest(salt.encode(), _bytes(webhook_secret), "sha256").hex()[:24]
        password = settings.admin_password.get_secret_value() if settings.admin_password else generated
        # A slow hash, so that a cookie and a copy of the database do not give the password away.
        return cls(
            webhook_secret, password, hashlib.scrypt(_bytes(password), salt=salt.encode(), n=2**14, r=8, p=1)
        )

    def accepts_password(self, password: str) -> bool:
        return hmac.compare_digest(_bytes(password.strip()), _bytes(self.password))

    def link_token(self) -> str:
        return self._links().dumps("login")

    def accepts_token(self, token: str) -> bool:
        try:
            return bool(self._links().loads(token, max_age=LINK_SECONDS))
        except BadData:
            return False

    def _links(self) -> URLSafeTimedSerializer:
        return URLSafeTimedSerializer(self.session_key, salt="login-link")


class _Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # Deliveries have no cookie, and are spared setting up to check one.
        return (
            super().open_session(app, request) if "HTTP_COOKIE" in request.environ else self.session_class()
        )

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def guard_pages(
    app: Flask, access: Access, database: Database, pages: Sequence[Blueprint], then: Callable[[], None]
) -> None:
    """Register these blueprints behind the password, with every form checked for CSRF.

    `then` runs before each request of someone who is logged in.
    """
    app.secret_key = access.session_key
    app.session_interface = _Sessions()
    app.config.update(
        SESSION_COOKIE_NAME="buildmedic_session",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(seconds=SESSION_SECONDS),
        WTF_CSRF_CHECK_DEFAULT=False,
        WTF_CSRF_TIME_LIMIT=None,
        # The token is enough, and the check of the referrer fails behind a proxy that rewrites Host.
        WTF_CSRF_SSL_STRICT=False,
    )
    csrf = CSRFProtect(app)

    def require_login() -> ResponseReturnValue | None:
        if "id" in session:
            with database.read() as connection:
                if connection.scalar(
                    select(sessions).filter_by(id=_session_id()).where(sessions.c.expires_at > time.time())
                ):
                    return None
        session.pop("admin", None)
        # A form cannot be sent again, so its page is the place to come back to.
        wanted = urlsplit(request.url if request.method == "GET" else request.referrer or "")
        path = urlunsplit(("", "", wanted.path, wanted.query, ""))
        return redirect(url_for("access.login", next=None if path in ("", "/") else path), 303)

    def check_form() -> None:
        try:
            csrf.protect()
        except CSRFError:
            raise BadRequest("The form has expired. Load its page again.") from None

    for routes in pages:
        routes.before_request(require_login)
        routes.before_request(then)
    for routes in (*pages, _login_routes(access, database)):
        routes.before_request(check_form)
        app.register_blueprint(routes)


def _login_routes(access: Access, database: Database) -> Blueprint:
    routes = Blueprint("access", __name__)

    @routes.route("/login", methods=["GET", "POST"])
    def login() -> ResponseReturnValue:
        if request.method == "POST":
            address = request.remote_addr or ""
            _count_attempt(database, address)
            if not access.accepts_password(request.form.get("password", "")):
                return render_template("login.html", fault="That is not the password."), 401
            with database.write() as connection:
                connection.execute(delete(login_attempts).where(login_attempts.c.address == address))
        elif "token" not in request.args:
            return render_template("login.html")
        elif not access.accepts_token(request.args["token"]):
            return render_template("login.html", fault="The link has expired. Use the password."), 401
        _end_session(database)
        session.update(admin=True, id=secrets.token_urlsafe(32))
        with database.write() as connection:
            connection.execute(
                insert(sessions), {"id": _session_id(), "expires_at": time.time() + SESSION_SECONDS}
            )
        return redirect(_destination(), 303)

    @routes.post("/logout")
    def logout() -> ResponseReturnValue:
        _end_session(database)
        return redirect(url_for("access.login"), 303)

    return routes


def _destination() -> str:
    """Only a path of this service. A browser reads `//host` and `/\\host` as other sites, and drops tabs."""
    wanted = request.args.get("next", "")
    return wanted if re.fullmatch(r"/(?![/\\])[^\x00-\x20\x7f]*", wanted) else url_for("home.show")


def _session_id() -> str:
    return hashlib.sha256(_bytes(session["id"])).hexdigest()


def _end_session(database: Database) -> None:
    """Any copy of the cookie stops working too. The CSRF token stays, for the forms in other tabs."""
    if "id" in session:
        with database.write() as connection:
            connection.execute(delete(sessions).filter_by(id=_session_id()))
    for name in session.keys() - {"csrf_token"}:
        del session[name]


def _count_attempt(database: Database, address: str) -> None:
    """Count before checking, so that guesses made in parallel are limited too."""
    with database.write() as connection:
        take_turn(connection, "login")
        now = time.time()
        connection.execute(delete(login_attempts).where(login_attempts.c.at < now - LOGIN_WINDOW_SECONDS))
        recent = connection.scalar(select(func.count()).where(login_attempts.c.address == address)) or 0
        if recent >= MAX_FAILED_LOGINS:
            message = f"Too many wrong passwords. Wait {LOGIN_WINDOW_SECONDS // 60} minutes."
            raise TooManyRequests(message, retry_after=LOGIN_WINDOW_SECONDS)
        connection.execute(insert(login_attempts), {"address": address, "at": now})


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
