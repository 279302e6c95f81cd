import json
import subprocess
import sys

CODE = """
import logging, sys
from bot.service.logs import configure_logging, log_context
from bot.settings import load_settings

configure_logging(load_settings({"webhook_secret": sys.argv[1], "log_level": "debug"}))
logging.getLogger("github.Requester").debug("a request's body")
with log_context(delivery="d1"):
    error = ValueError(" and ".join(sys.argv[1:]))
    logging.getLogger("bot.test").error("saw %s", sys.argv[2], extra={"error": error}, exc_info=error)
"""


def test_a_secret_in_a_message_or_a_traceback_is_not_logged():
    secrets = ["correct horse battery", "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"]

    logged = subprocess.run(
        [sys.executable, "-c", CODE, *secrets], capture_output=True, text=True, check=True
    ).stderr

    record = json.loads(logged)
    assert (record["delivery"], record["level"]) == ("d1", "ERROR")
    assert "ValueError" in record["exc_info"]
    assert [each for each in secrets if each in logged] == []
