"""With BUILDMEDIC_TEST_RECORD set to a folder, keep one example of each shape of request, reply and payload there.

`.ci/check-github` then compares them with GitHub's own descriptions.
"""

import json
import os
import re
import threading
from contextlib import suppress
from pathlib import Path

from werkzeug.exceptions import HTTPException

from tests.fake_github.routing import ROUTES

FOLDER = os.environ.get("BUILDMEDIC_TEST_RECORD")
# Their values come from a fixed list, so each value is a shape of its own.
_CHOICES = re.compile(
    "action|annotation_level|author_association|conclusion|direction|event|filter|per_page|permission|rule|method"
    "|sort|state|state_reason|status|type|version|visibility|search_type|order"
)
_seen, _lock = set(), threading.Lock()


def exchange(request, reply):
    """`reply` is None if a fault answered in the route's place."""
    if not FOLDER:
        return
    path = re.sub(r"^/repositories/\d+", "/repos/by/id", request.path)
    rule, is_api = None, "vnd.github" in request.headers.get("accept", "")
    with suppress(HTTPException):
        _, rule, _, is_api = ROUTES.bind("github").match(path, request.method)[0]
    if is_api:
        record = {
            "method": request.method,
            "rule": rule or path,
            "path": path,
            "query": request.query,
            "version": request.headers.get("x-github-api-version"),
            "body": request.json if request.body else None,
            "status": reply and reply.status,
            "reply": reply.body if reply and isinstance(reply.body, dict | list) else None,
        }
        _keep("exchanges", record)


def delivery(event, payload):
    if FOLDER:
        _keep("deliveries", {"event": event, "payload": payload})


def _shape(value, key=""):
    if isinstance(value, dict):
        return frozenset((name, _shape(each, name)) for name, each in value.items())
    if isinstance(value, list | tuple):
        return list, frozenset(_shape(each, key) for each in value)
    is_choice = _CHOICES.fullmatch(key) or (key == "content" and len(value or "") < 10)
    return value if is_choice else type(value)


def _keep(kind, record):
    shape = _shape(record)
    with _lock:
        if shape not in _seen:
            _seen.add(shape)
            line = json.dumps(record | {"test": os.environ.get("PYTEST_CURRENT_TEST", "")})
            with Path(FOLDER, f"{kind}-{os.getpid()}.jsonl").open("a", encoding="utf-8") as stream:
                print(line, file=stream)
