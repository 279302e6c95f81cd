"""`POST /webhook`: verify, store, answer."""

import hmac
import json
import logging
import re
import uuid
from urllib.parse import parse_qs

from flask import Blueprint, Response, request
from sqlalchemy.exc import SQLAlchemyError

from bot.service.audience import NOT_SERVED, by_settings, serves
from bot.service.db.database import Database, cause_of
from bot.service.handlers.events import HANDLERS, read_notice
from bot.service.notices import Ignored, Malformed, Notice
from bot.service.queue.inbox import Inbox, NotStored
from bot.service.web.metrics import Metrics
from bot.settings import ServiceSettings

# GitHub sends nothing larger.
MAX_PAYLOAD_BYTES = 25 * 1024 * 1024

log = logging.getLogger(__name__)

_GUID = re.compile(r"[!-~]{1,200}")


def webhook_routes(
    settings: ServiceSettings, secret: str, database: Database, inbox: Inbox, metrics: Metrics
) -> Blueprint:
    routes = Blueprint("webhook", __name__)
    key = secret.encode(errors="surrogateescape")
    # This only spares a burst of deliveries a query each. Workers decide again.
    served: set[str] = set()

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
            notice = read_notice(event, _parse(body), settings)
            check_owner(notice)
            inbox.store(guid, notice)
        except Malformed as error:
            return 400, f"malformed: {error}"
        except Ignored as reason:
            return 200, f"ignored: {reason}"
        except (NotStored, SQLAlchemyError) as error:
            log.error("the database refused a delivery", extra={"delivery": guid, "error": cause_of(error)})
            return 503, "not stored: the database is not answering"
        return 202, "accepted"

    def check_owner(notice: Notice) -> None:
        """Data is removed for any owner, since more may have been served when it was stored."""
        if not notice.repositories or notice.action in HANDLERS[notice.event].removals:
            return
        owner = notice.repositories[0].full_name.partition("/")[0]
        if owner not in served and not by_settings(settings, owner):
            with database.read() as connection:
                verdict = serves(connection, settings, owner)
            if verdict is False:
                raise Ignored(NOT_SERVED)
            if verdict:
                served.add(owner)

    return routes


def _parse(body: bytes) -> object:
    """Go by the body, because `curl --data-binary` calls JSON a form."""
    try:
        if body.startswith(b"payload="):
            return json.loads(parse_qs(body.decode(), max_num_fields=10)["payload"][0])
        return json.loads(body)
    except (ValueError, KeyError, RecursionError):
        raise Malformed("the body is neither JSON nor a form whose payload field holds JSON") from None
