"""Running a WSGI application under waitress, and stopping it without dropping a request."""

import socket
import threading
import time
from typing import Any
from wsgiref.types import WSGIApplication

from waitress.channel import HTTPChannel
from waitress.server import create_server

from bot.service.web.webhook import MAX_PAYLOAD_BYTES

# Threads mostly wait for the disk, and the more that wait together, the fewer commits they need.
THREADS = 32
# GitHub has stopped waiting by then.
_DRAIN_SECONDS = 10


class _Channel(HTTPChannel):
    def writable(self) -> bool:
        """While a request's thread is sending, waitress's loop would spin, and keep the interpreter from it."""
        if not super().writable() or not self.outbuf_lock.acquire(blocking=False):
            return False
        self.outbuf_lock.release()
        return True


class WebServer:
    def __init__(self, app: WSGIApplication, host: str, port: int, trusted_proxy: str | None = None) -> None:
        """Bind at once, raising OSError if that fails."""
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
        self.port: int = listener.getsockname()[1]
        options: dict[str, Any] = {}
        if trusted_proxy:
            options = {
                "trusted_proxy": trusted_proxy,
                "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
            }
        server: Any = create_server(
            app,
            sockets=[listener],
            threads=THREADS,
            ident="buildmedic",
            connection_limit=500,
            channel_timeout=30,
            recv_bytes=65536,
            asyncore_use_poll=True,
            # Past this waitress hangs up unread, so a sender may not see the 413 that the route would give.
            max_request_body_size=3 * MAX_PAYLOAD_BYTES,
            **options,
        )
        server.channel_class = _Channel
        self._server = server
        self._thread = threading.Thread(target=self._server.run, name="waitress", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def is_alive(self) -> bool:
        return self._thread.is_alive()

    def drain(self) -> None:
        """Accept no more connections, and answer the requests that have begun."""
        self._server.accepting = False
        self._server.pull_trigger()
        deadline = time.monotonic() + _DRAIN_SECONDS
        while self._is_busy() and time.monotonic() < deadline:
            time.sleep(0.02)

    def _is_busy(self) -> bool:
        channels = list(self._server.active_channels.values())
        return any(each.request or each.requests or each.total_outbufs_len for each in channels)
