"""`POST /webhook`: verify, store, answer."""

import hmac
import json
import logging
import re
import uuid
from urllib.parse import parse_qs

from flask import Blueprint, Response, request

from bot.service.notices import Ignored, Malformed, read_notice
from bot.service.queue.inbox import Inbox, NotStored
from bot.service.web.metrics import Metrics
from bot.settings import ServiceSettings

# GitHub sends nothing larger.
MAX_PAYLOAD_BYTES = 25 * 1024 * 1024

log = logging.getLogger(__name__)

_GUID = re.compile(r"[!-~]{1,200}")


def webhook_routes(settings: ServiceSettings, secret: str, inbox: Inbox, metrics: Metrics) -> Blueprint:
    routes = Blueprint("webhook", __name__)
    key = secret.encode(errors="surrogateescape")

    @routes.post("/webhook")
    def receive() -> Response:
        guid = request.headers.get("X-GitHub-Delivery") or str(uuid.uuid4())
        event = request.headers.get("X-GitHub-Event", "")
        status, message = accept(guid, event)
        # A stored delivery is logged when a worker sorts it, which keeps that cost out of a burst.
        if status != 202:
            level = {200: logging.INFO, 503: logging.ERROR}.get(status, logging.WARNING)
            log.log(level, message, extra={"delivery": guid[:200], "event": event[:50], "status": status})
            metrics.unstored.labels(status).inc()
        return Response(f"{message}\n", status, mimetype="text/plain")

    def accept(guid: str, event: str) -> tuple[int, str]:
        if (request.content_length or 0) > MAX_PAYLOAD_BYTES:
            return 413, "refused: the payload is over 25 MB"
        request.max_content_length = MAX_PAYLOAD_BYTES
        body = request.get_data(cache=False)
        expected = f"sha256={hmac.digest(key, body, 'sha256').hex()}"
        if not hmac.compare_digest(
            expected.encode(), request.headers.get("X-Hub-Signature-256", "").encode()
        ):
            return 401, "refused: the signature is wrong. Give the webhook the service's secret."
        if not event or not _GUID.fullmatch(guid):
            return 400, "malformed: check the X-GitHub-Event and X-GitHub-Delivery headers"
        try:
            inbox.store(guid, read_notice(event, _parse(body), settings))
        except Malformed as error:
            return 400, f"malformed: {error}"
        except Ignored as reason:
            return 200, f"ignored: {reason}"
        except NotStored as error:
            log.error("the database refused a delivery", extra={"delivery": guid, "error": str(error)})
            return 503, "not stored: the database is not answering"
        return 202, "accepted"

    return routes


def _parse(body: bytes) -> object:
    """Go by the body, because `curl --data-binary` calls JSON a form."""
    try:
        if body.startswith(b"payload="):
            return json.loads(parse_qs(body.decode(), max_num_fields=10)["payload"][0])
        return json.loads(body)
    except (ValueError, KeyError, RecursionError):
        raise Malformed("the body is neither JSON nor a form whose payload field holds JSON") from None
