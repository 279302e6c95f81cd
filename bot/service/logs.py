"""JSON logs that name the delivery being handled, and hold no secret."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from pythonjsonlogger.json import JsonFormatter

from bot.settings import ServiceSettings
from classifiers.text.redaction import redact_secrets

_context: ContextVar[Mapping[str, object] | None] = ContextVar("log_context", default=None)


@contextmanager
def log_context(**fields: object) -> Iterator[None]:
    """Add these fields to every record that this thread logs meanwhile."""
    token = _context.set(fields)
    try:
        yield
    finally:
        _context.reset(token)


def scrub(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[redacted]")
    return redact_secrets(text)


class JsonLines(JsonFormatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__(
            ["levelname", "name", "process", "message"],
            rename_fields={"levelname": "level", "name": "logger"},
            timestamp="time",
        )
        self._secrets = secrets

    def process_log_record(self, log_data: dict[str, Any]) -> dict[str, Any]:
        for name in ("message", "error", "exc_info"):
            if name in log_data:
                log_data[name] = scrub(str(log_data[name]), self._secrets)
        return {**log_data, **(_context.get() or {})}


def configure_logging(settings: ServiceSettings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(settings.secrets))
    # Libraries stay at WARNING, because their debug output holds request bodies.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(settings.log_level)
    # It warns whenever a request waits for a thread, which is normal in a burst.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    logging.captureWarnings(True)
