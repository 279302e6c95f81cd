"""One request through PyGithub, and what its answer means. Nothing here sleeps or repeats a request."""

import json
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

import requests
from github import Github
from github.Requester import HTTPSRequestsConnectionClass, RequestsResponse

from bot.github.errors import Gone, Moved, PassingFault, RateLimited, Refused

# GitHub itself gives up on a request after ten seconds.
TIMEOUT_SECONDS = 15
# What GitHub advises when a rate limit names no time.
DEFAULT_WAIT_SECONDS = 60.0


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]  # names in lower case
    text: str

    def json(self) -> Any:
        try:
            return json.loads(self.text) if self.text else None
        except ValueError:
            raise PassingFault("the answer is not JSON. Check the API URL.", self.status) from None

    @property
    def next_url(self) -> str | None:
        links = requests.utils.parse_header_links(self.headers.get("link", ""))
        return next((link["url"] for link in links if link.get("rel") == "next"), None)

    def number(self, header: str) -> int | None:
        value = self.headers.get(header, "")
        return int(value) if value.isdecimal() else None


class _Intercepted(Exception):
    def __init__(self, response: Response) -> None:
        self.response = response


class _Connection(HTTPSRequestsConnectionClass):
    """Keeps from PyGithub the answers that it acts on by itself: it follows a 301 and sleeps on a 202."""

    def getresponse(self) -> RequestsResponse:
        answer = super().getresponse()
        if answer.status in (202, 301):
            headers = {name.lower(): value for name, value in answer.getheaders()}
            raise _Intercepted(Response(answer.status, headers, answer.read()))
        return answer


class Transport(threading.local):
    """Each thread gets its own PyGithub client: a shared one mixes up simultaneous requests."""

    def __init__(self, api_url: str, timeout_seconds: int = TIMEOUT_SECONDS) -> None:
        self._api_url = api_url
        self._requester = Github(
            base_url=api_url,
            user_agent="buildmedic",
            retry=None,  # the default repeats a POST, which posts a comment twice
            seconds_between_requests=None,
            seconds_between_writes=None,
        ).requester
        parts = urlsplit(api_url)
        port = parts.port or (443 if parts.scheme == "https" else 80)
        self._connection = _Connection(parts.hostname or "", port, timeout=timeout_seconds)
        self._connection.protocol = parts.scheme
        # Searching the environment for proxies and certificates takes a third of a request's time, so do it once.
        session = self._connection.session
        found = session.merge_environment_settings(api_url, {}, None, True, None)
        session.proxies, session.trust_env, self._connection.verify = found["proxies"], False, found["verify"]

    def relative(self, url: str) -> str:
        """Return the path below the API's root. Credentials go nowhere else."""
        if url.startswith("/"):
            return url
        if url.lower().startswith(f"{self._api_url.lower()}/"):
            return url[len(self._api_url) :]
        raise Refused(f"GitHub pointed to an address outside {self._api_url}. Check the API URL.")

    def send(
        self, method: str, path: str, query: Mapping[str, Any], headers: Mapping[str, str], body: Any
    ) -> Response:
        try:
            return Response(
                *self._requester.requestJson(method, path, dict(query), dict(headers), body, self._connection)
            )
        except _Intercepted as intercepted:
            return intercepted.response
        except requests.RequestException as error:
            raise PassingFault(
                f"{method} {path}: no answer from {self._api_url} ({type(error).__name__})"
            ) from error


def raise_for_status(response: Response, request: str) -> None:
    status = response.status
    if 200 <= status < 300 or status == 304:
        return
    message = f"{request}: GitHub answered {status} {_explanation(response)}".rstrip()
    if 300 <= status < 400:
        raise Moved(message, status, response.headers.get("location", ""))
    if status == 429 or (status == 403 and _is_rate_limit(response)):
        raise RateLimited(
            _wait_seconds(response), message, status, secondary=response.number("x-ratelimit-remaining") != 0
        )
    if status >= 500 and "retry-after" in response.headers:
        raise PassingFault(message, status, wait_seconds=_wait_seconds(response))
    if status in (404, 410, 451):
        raise Gone(message, status)
    # GitHub also throttles quick successive comments with a 422.
    if status == 422 and "submitted too quickly" in response.text:
        raise RateLimited(DEFAULT_WAIT_SECONDS, message, status, secondary=True)
    if status >= 500 or status == 408:
        raise PassingFault(message, status)
    raise Refused(message, status)


def _explanation(response: Response) -> str:
    try:
        data = json.loads(response.text)
        codes = [each["code"] for each in data.get("errors") or () if isinstance(each, dict)]
        return " ".join([data["message"], *codes])[:300]
    except (ValueError, KeyError, TypeError, AttributeError):
        return ""


def _is_rate_limit(response: Response) -> bool:
    text = response.text.lower()
    return (
        "retry-after" in response.headers
        or response.number("x-ratelimit-remaining") == 0
        or "rate limit" in text
        or "abuse detection" in text
    )


def _wait_seconds(response: Response) -> float:
    if (seconds := response.number("retry-after")) is not None:
        return max(1.0, seconds)
    reset = response.number("x-ratelimit-reset")
    if reset is None or response.number("x-ratelimit-remaining") != 0:
        return DEFAULT_WAIT_SECONDS
    now = time.time()
    with suppress(ValueError):  # the reset is by GitHub's clock, which ours may not match
        now = parsedate_to_datetime(response.headers.get("date", "")).timestamp()
    return max(1.0, reset - now)
