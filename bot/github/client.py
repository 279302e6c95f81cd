"""Authenticated requests, with hooks for pacing and watching them. Threads may share everything here."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import requests
from github.Auth import AppAuth

from bot.github.errors import Gone, Moved, PassingFault, Refused
from bot.github.payloads import parse_time
from bot.github.transport import TIMEOUT_SECONDS, Response, Transport, raise_for_status
from bot.settings import Credentials

ACTIONS_LOGIN = "github-actions[bot]"
API_HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
PAGE_SIZE = 100
_READ_REPEATS = 2
_TOKEN_SECONDS = 3600
_TOKEN_MARGIN_SECONDS = 120
_USUAL_APP_LOGIN = "buildmedic[bot]"

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Exchange:
    """One request and its answer."""

    method: str
    path: str
    status: int | None  # None if no answer came
    seconds: float
    installation_id: int | None
    # The hourly allowance, where the answer states it.
    remaining: int | None = None
    limit: int | None = None


@dataclass(frozen=True, slots=True)
class Hooks:
    # Called before each write to a repository. It may wait, or raise so that nothing is sent.
    before_write: Callable[[], None] = lambda: None
    after_request: Callable[[Exchange], None] = lambda exchange: None


class GitHub:
    """One per process. It hands out clients, and keeps the tokens of an App's installations."""

    def __init__(
        self, credentials: Credentials, hooks: Hooks | None = None, *, timeout_seconds: int = TIMEOUT_SECONDS
    ) -> None:
        self.credentials = credentials
        self.hooks = hooks or Hooks()
        self.transport = Transport(credentials.api_url, timeout_seconds)
        self.known_login = credentials.login
        self._tokens: dict[int | None, tuple[str, float]] = {}
        self._lock = threading.Lock()

    def client(self, installation_id: int | None = None, hooks: Hooks | None = None) -> "Client":
        """Act as the token, or as one installation. An App without an installation acts as the App itself.

        `hooks` replace the process's own for this client, which is how one job guards its writes.
        """
        return Client(self, installation_id if self.credentials.is_app else None, hooks or self.hooks)

    def client_for(self, repository: str) -> "Client":
        """Act on `owner/name`, looking up the App's installation there. Raise Gone if it has none."""
        if not self.credentials.is_app:
            return self.client()
        return self.client(self.client().get(f"/repos/{repository}/installation")["id"])

    def login(self) -> str:
        """The author of our comments."""
        if self.known_login is None:
            try:
                self.known_login = self.ask_login()
            except Gone as error:
                if not any(
                    self._tokens.copy()
                ):  # with no installation's token issued, the URL or id is wrong
                    raise
                # The first comment that we post shows the real one.
                log.warning("%s. Set BUILDMEDIC_GITHUB_LOGIN to the App's login, as in my-app[bot].", error)
                self.known_login = _USUAL_APP_LOGIN
        return self.known_login

    def authorization(self, installation_id: int | None) -> dict[str, str]:
        if not self.credentials.is_app:
            return {"Authorization": f"token {self.credentials.token}"} if self.credentials.token else {}
        token, expiry = self._tokens.get(installation_id, ("", 0.0))
        if expiry - time.time() < _TOKEN_MARGIN_SECONDS:
            token, expiry = self._new_token(installation_id)
            with self._lock:
                self._tokens[installation_id] = token, expiry
        return {"Authorization": f"{'Bearer' if installation_id is None else 'token'} {token}"}

    def forget_token(self, installation_id: int | None) -> None:
        with self._lock:
            self._tokens.pop(installation_id, None)

    def _new_token(self, installation_id: int | None) -> tuple[str, float]:
        if installation_id is None:
            signer = AppAuth(self.credentials.app_id or "", self.credentials.private_key, jwt_expiry=300)
            return signer.create_jwt(), time.time() + 300
        data = self.client().request("POST", f"/app/installations/{installation_id}/access_tokens").json()
        expiry = parse_time(data.get("expires_at"))
        return data["token"], expiry.timestamp() if expiry else time.time() + _TOKEN_SECONDS

    def ask_login(self) -> str:
        if self.credentials.is_app:
            return f"{self.client().get('/app')['slug']}[bot]"
        try:
            return str(self.client().get("/user")["login"])
        except Refused as error:
            # Installation tokens may not ask, and the usual one is a workflow's GITHUB_TOKEN.
            if error.status == 403:
                return ACTIONS_LOGIN
            raise


@dataclass(frozen=True, slots=True)
class Client:
    """Raw access. Every failure is one of `bot.github.errors`."""

    github: GitHub
    installation_id: int | None
    hooks: Hooks

    def request(
        self,
        method: str,
        url: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Any = None,
        headers: Mapping[str, str] | None = None,
        follow: bool = False,
    ) -> Response:
        """Send to a path, or a URL from the API. A redirect raises Moved, unless a GET may `follow` it."""
        path = self.github.transport.relative(url)
        if method != "GET" and path.startswith(("/repos/", "/repositories/")):
            self.hooks.before_write()
        repeats = 0
        while True:
            try:
                return self._send(method, path, query or {}, headers or {}, body)
            except Moved as moved:
                if not (follow and method == "GET"):
                    raise
                return self.request("GET", moved.location, query=query, headers=headers)
            except Refused as error:
                if error.status != 401 or not self.github.credentials.is_app or repeats:
                    raise
                self.github.forget_token(self.installation_id)  # revoked before its time
            except PassingFault as error:
                # Repeating a read saves redoing the whole job. Only the caller can repeat a write safely.
                is_slow = error.wait_seconds or isinstance(error.__cause__, requests.Timeout)
                if method != "GET" or is_slow or repeats == _READ_REPEATS:
                    raise
            repeats += 1

    def get(self, url: str, *, follow: bool = True, **query: Any) -> Any:
        return self.request("GET", url, query=query, follow=follow).json()

    def pages(self, url: str, *, follow: bool = True, **query: Any) -> Iterator[Response]:
        """Yield each page. To resume later, call this again with a page's `next_url` and no query."""
        if "?" not in url:
            query = {"per_page": PAGE_SIZE, **query}
        page = self.request("GET", url, query=query, follow=follow)
        yield page
        while page.next_url:
            page = self.request("GET", page.next_url, follow=follow)
            yield page

    def items(self, url: str, *, key: str | None = None, follow: bool = True, **query: Any) -> Iterator[Any]:
        """Yield the items of every page. `key` names the list in answers like `{"jobs": [...]}`."""
        for page in self.pages(url, follow=follow, **query):
            yield from page.json()[key] if key else page.json()

    def redirect_target(self, url: str) -> str:
        """Return where the API sends us for a download, such as a job's log, without going there."""
        try:
            response = self.request("GET", url)
        except Moved as moved:
            return moved.location
        raise Refused(f"GET {url}: GitHub answered {response.status}, not a redirect", response.status)

    def _send(
        self, method: str, path: str, query: Mapping[str, Any], headers: Mapping[str, str], body: Any
    ) -> Response:
        authorization = self.github.authorization(self.installation_id)
        headers = {**API_HEADERS, **headers, **authorization}
        started = time.monotonic()
        response = None
        try:
            response = self.github.transport.send(method, path, query, headers, body)
        finally:
            self.hooks.after_request(
                Exchange(
                    method,
                    path,
                    response.status if response else None,
                    time.monotonic() - started,
                    self.installation_id,
                    response.number("x-ratelimit-remaining") if response else None,
                    response.number("x-ratelimit-limit") if response else None,
                )
            )
        raise_for_status(response, f"{method} {path}")
        return response
