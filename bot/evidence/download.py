"""Downloading without credentials, from allowed hosts only."""

import re
import time
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from fnmatch import fnmatchcase
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import urljoin, urlsplit

import requests
import urllib3

from bot.evidence.limits import Limits, Unreachable, Unreadable
from bot.settings import PUBLIC_API_URL, Credentials

PUBLIC_HOSTS = (
    "github.com",
    "gist.github.com",
    "gist.githubusercontent.com",
    "objects.githubusercontent.com",
    "github-production-repository-file-5c1aeb.s3.amazonaws.com",
)
MISSING = "it is private or no longer exists"
_SILENCE_SECONDS = 15
_UNSPOOLED_BYTES = 8 << 20
# No user part or backslash, on which URL parsers disagree about the host.
_PLAIN_URL = re.compile(r"(https?)://([a-z0-9.-]+(?::\d{1,5})?)(?:[/?][^\s\\]*)?", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class AllowList:
    # Each is `host` or `host:port`, and may start with `*.`.
    hosts: tuple[str, ...]
    # Only where the API itself is reached that way.
    plain_http: bool = False

    def allows(self, url: str, *, any_host: bool = False) -> bool:
        found = _PLAIN_URL.fullmatch(url)
        if found is None or not (found[1].lower() == "https" or self.plain_http):
            return False
        return any_host or any(fnmatchcase(found[2].lower(), host) for host in self.hosts)


def served_sites(credentials: Credentials) -> set[str]:
    """The hosts of the web pages that our API describes. One that is no enterprise's is GitHub's or its proxy."""
    is_enterprise = credentials.api_url.endswith(("/api/v3", ".ghe.com"))
    return {urlsplit(credentials.web_url).netloc.lower(), *(() if is_enterprise else ("github.com",))}


def allow_list(credentials: Credentials, settings: Mapping[str, str]) -> AllowList:
    """`BUILDMEDIC_DOWNLOAD_HOSTS` replaces the default, which is the hosts of the GitHub that we serve."""
    web = urlsplit(credentials.web_url)
    if stated := settings.get("download_hosts"):
        hosts = tuple(
            each.rpartition("://")[2].rstrip("/") for each in stated.lower().replace(",", " ").split()
        )
    elif credentials.api_url == PUBLIC_API_URL:
        hosts = PUBLIC_HOSTS
    else:
        hosts = tuple(prefix + web.netloc.lower() for prefix in ("", "gist.", "media.", "raw.", "objects."))
    return AllowList(hosts, plain_http=web.scheme == "http")


def download(
    url: str,
    allowed: AllowList,
    limits: Limits,
    *,
    trusted: bool = False,
    headers: Mapping[str, str] | None = None,
) -> IO[bytes]:
    """Return a temporary file for the caller to close.

    Every hop is checked against the list, except a first one that is `trusted` because the API named it.
    """
    deadline = time.monotonic() + limits.download_seconds
    for hop in range(limits.redirects + 1):
        if not allowed.allows(url, any_host=trusted and hop == 0):
            raise Unreadable(f"it {'leads to' if hop else 'is on'} a host that is not on the download list")
        try:
            with _Anonymous() as session:
                timeout = min(_SILENCE_SECONDS, limits.download_seconds)
                with session.get(
                    url, headers=headers, stream=True, allow_redirects=False, timeout=timeout
                ) as response:
                    if not response.is_redirect:
                        return _body(response, limits, deadline)
                    url = urljoin(url, response.headers["location"])
        except ValueError:
            raise Unreadable("its address is not valid") from None
        except (requests.RequestException, urllib3.exceptions.HTTPError):
            raise Unreachable("the download failed") from None
    raise Unreadable("it redirects too often")


class _Anonymous(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        self.auth = lambda request: request  # or `requests` would send what it finds in ~/.netrc
        self.headers["User-Agent"] = "buildmedic"

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Even when told not to follow a redirect, `requests` would read its whole body."""


def _body(response: requests.Response, limits: Limits, deadline: float) -> IO[bytes]:
    status = response.status_code
    throttled = status == 429 or (status == 403 and response.headers.get("x-ratelimit-remaining") == "0")
    if status >= 500 or status == 408 or throttled:
        raise Unreachable("the download failed")
    if status == 410:
        raise Unreadable("it has expired")
    # A page instead of a file is the form to sign in.
    if status != 200 or response.headers.get("content-type", "").startswith("text/html"):
        raise Unreadable(MISSING)
    too_large = Unreadable(f"it is over the limit of {limits.download_bytes >> 20} MB")
    stated = response.headers.get("content-length", "")
    if stated.isdecimal() and int(stated) > limits.download_bytes:
        raise too_large
    with ExitStack() as on_failure:
        body = on_failure.enter_context(SpooledTemporaryFile(_UNSPOOLED_BYTES))
        # `read1` returns whatever has arrived, so a trickle cannot outlast the deadline.
        while chunk := response.raw.read1(1 << 18, decode_content=True):
            body.write(chunk)
            if body.tell() > limits.download_bytes:
                raise too_large
            if time.monotonic() > deadline:
                raise Unreadable(f"the download took over {limits.download_seconds:g} seconds")
        body.seek(0)
        on_failure.pop_all()
    return body
