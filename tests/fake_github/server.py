"""The server: credentials, dispatch, faults and the request log."""

import hashlib
import json
import socket
import sys
import threading
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from werkzeug.exceptions import HTTPException

from tests.fake_github import recording
from tests.fake_github.faults import Faults
from tests.fake_github.routing import ROUTES, Reply, Request, error
from tests.fake_github.state import App, Caller, Installation, Repository
from tests.fake_github.webhooks import Webhooks

HOURLY_LIMIT = 5000


@cache
def _app_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class FakeGitHub(Faults, Webhooks):
    # A personal token and its owner, and a workflow's GITHUB_TOKEN.
    token = "test-token"
    login = "triage-account"
    actions_token = "test-actions-token"
    actions_login = "github-actions[bot]"

    def __init__(self, *, api_prefix=""):
        """An `api_prefix` of "/api/v3" makes it an Enterprise Server."""
        Faults.__init__(self)
        Webhooks.__init__(self)
        self.app = App()
        self.repositories = []
        self.installations = {}
        self.callers = {
            self.token: Caller("user", self.login),
            self.actions_token: Caller("installation", self.actions_login),
        }
        self.token_seconds = 3600
        self.requests = []
        self.lock = threading.RLock()
        self.stopping = threading.Event()
        self._spent = Counter()
        self._bugs = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.github, self._server.sockets = self, set()
        self.api_prefix = api_prefix
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.api_url = self.url + api_prefix
        # Left out of every answer, as an older server or a proxy may.
        self.omitted_fields = set()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.stopping.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self._server.sockets):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        assert not self._bugs, f"a route of the fake GitHub raised:\n{self._bugs[0]}"

    @property
    def app_login(self):
        return f"{self.app.slug}[bot]"

    @property
    def private_key(self):
        formats = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL
        return _app_key().private_bytes(*formats, serialization.NoEncryption()).decode()

    def environment(self, kind="token"):
        """The BUILDMEDIC_ variables for calling this server as "token", "app", "actions" or "anonymous"."""
        settings = {"GITHUB_API_URL": self.api_url, "WEBHOOK_SECRET": self.webhook_secret}
        if kind == "app":
            settings |= {"GITHUB_APP_ID": str(self.app.id), "GITHUB_PRIVATE_KEY": self.private_key}
        elif kind != "anonymous":
            settings["GITHUB_TOKEN"] = {"token": self.token, "actions": self.actions_token}[kind]
        return {f"BUILDMEDIC_{name}": value for name, value in settings.items()}

    def add_repository(self, name="acme/widgets", **fields):
        repository = Repository(name, **fields)
        self.repositories.append(repository)
        if number := repository.installation_id:
            self.installations.setdefault(number, Installation(number, name.split("/")[0]))
        return repository

    @property
    def writes(self):
        """Requests that tried to change a repository."""
        return [each for each in self.requests if each.method != "GET" and each.path.startswith("/repos")]

    def answer(self, request, in_api):
        """Return the Reply, or None to close the connection without one."""
        with self.lock:
            caller = self._identify(request.headers.get("authorization"))
            request.caller = caller or request.caller
            self.requests.append(request)
            fault = next((each for each in self.faults if each.strikes(request)), None)
        if fault and fault.callback:
            fault.callback(request)
        reply = None
        if fault is None or fault.stored or fault.status is None:
            with self.lock:
                reply = self._carry_out(request, caller, in_api)
        recording.exchange(request, reply)
        if fault:
            self.stopping.wait(fault.delay_seconds)
            if fault.status is not None:
                reply = error(fault.status, fault.message, fault.headers) if fault.status else None
        if reply is not None:
            self._finish(request, reply)
        return reply

    def _identify(self, authorization):
        """Return None for bad credentials."""
        if not authorization:
            return Caller("anonymous")
        token = authorization.partition(" ")[2]
        if token in self.callers:
            return self.callers[token]
        with suppress(jwt.InvalidTokenError):
            if token.count(".") == 2:
                claims = jwt.decode(token, _app_key().public_key(), ["RS256"], issuer=str(self.app.id))
                return Caller("app", self.app_login) if claims["exp"] <= time.time() + 600 else None
        return None

    def _carry_out(self, request, caller, in_api):
        try:
            result = self._dispatch(request, caller, in_api)
        except Reply as reply:
            return reply
        except HTTPException:
            return error(404)
        except Exception:
            self._bugs.append(traceback.format_exc())
            return error(500, "the fake has a bug")
        return result if isinstance(result, Reply) else Reply(200, result)

    def _dispatch(self, request, caller, in_api):
        path, by_id = request.path, request.path.startswith("/repositories/")
        if by_id:
            _, _, number, *rest = path.split("/")
            name = next((each.name for each in self.repositories if str(each.id) == number), "no/such")
            path = "/".join(["/repos", name, *rest])
        (handler, rule, needs, api), arguments = ROUTES.bind("github").match(unquote(path), request.method)
        if api:
            if not in_api:
                return error(404)
            if caller is None or (needs == "app") != (caller.kind == "app"):
                return error(401, "Bad credentials")
            if caller.kind == "anonymous" and request.method != "GET" and path.startswith("/repos"):
                return error(401, "Requires authentication")
            if rule.startswith("/repos/<owner>/<name>"):
                name = f"{arguments.pop('owner')}/{arguments.pop('name')}"
                arguments["repository"] = self._repository(name, request, needs)
        return handler(self, request, **arguments)

    def _repository(self, name, request, needs):
        repository = next((each for each in self.repositories if each.name.lower() == name.lower()), None)
        if repository is None:
            for each in self.repositories:
                if name in each.former_names:
                    rest = request.path.removeprefix(f"/repos/{name}")
                    raise self.redirect(request, f"/repositories/{each.id}{rest}")
            raise error(404)
        caller, writes = request.caller, request.method != "GET"
        is_outsider = caller.kind == "anonymous" or caller.installation_id not in (
            None,
            repository.installation_id,
        )
        if repository.private and is_outsider:
            raise error(404)
        if caller.installation_id and needs:
            installation = self.installations.get(caller.installation_id)
            granted = None if is_outsider or not installation else installation.permissions.get(needs)
            if (writes and granted != "write") or (repository.private and not granted):
                raise error(403, "Resource not accessible by integration")
        return repository

    def redirect(self, request, path):
        url = self.api_url + path
        return error(301 if request.method == "GET" else 307, "Moved Permanently", {"Location": url}, url=url)

    def _finish(self, request, reply):
        if isinstance(reply.body, dict | list):
            body = _without(reply.body, self.omitted_fields) if self.omitted_fields else reply.body
            reply.body = json.dumps(body).encode()
            reply.headers["Content-Type"] = "application/json; charset=utf-8"
            if request.method == "GET" and reply.status == 200:
                reply.headers["ETag"] = f'W/"{hashlib.sha256(reply.body).hexdigest()}"'
                if request.headers.get("if-none-match") == reply.headers["ETag"]:
                    reply.status, reply.body = 304, None
        self._spent[request.caller] += reply.status != 304
        reply.headers = {
            "X-RateLimit-Limit": str(HOURLY_LIMIT),
            "X-RateLimit-Remaining": str(HOURLY_LIMIT - self._spent[request.caller] % HOURLY_LIMIT),
            "X-RateLimit-Reset": str(int(time.time()) + 3600),
            **reply.headers,
        }
        request.status = reply.status


def _without(value, fields):
    if isinstance(value, dict):
        return {key: _without(each, fields) for key, each in value.items() if key not in fields}
    return [_without(each, fields) for each in value] if isinstance(value, list) else value


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError):  # callers hang up, or are killed
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.sockets.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.sockets.discard(self.connection)

    def respond(self):
        github, url = self.server.github, urlsplit(self.path)
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        request = Request(
            self.command,
            url.path.removeprefix(github.api_prefix),
            dict(parse_qsl(url.query)),
            {name.lower(): value for name, value in self.headers.items()},
            body,
            time=time.time(),
        )
        is_whole = len(body) == length  # a caller can be killed between its headers and its body
        reply = github.answer(request, url.path.startswith(github.api_prefix)) if is_whole else None
        if reply is None:
            self.close_connection = True
            return
        streams = isinstance(reply.body, Iterator)
        framing = {"Connection": "close"} if streams else {"Content-Length": str(len(reply.body or b""))}
        self.send_response(reply.status)
        for name, value in {**framing, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        for chunk in reply.body if streams else [reply.body or b""]:
            self.wfile.write(chunk)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = respond

    def log_message(self, *arguments):
        pass
