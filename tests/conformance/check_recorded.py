"""What the tests sent to the fake GitHub, and what it answered and delivered, is as GitHub describes it."""

import json
import os
from pathlib import Path

import pytest

from tests.conformance.description import Description

COMMENT = {"method": "POST", "path": "/repos/a/b/issues/1/comments", "query": {}, "version": "2022-11-28"}
COMMENT |= {"body": {"body": "Text"}, "status": None, "reply": None}


@pytest.fixture(scope="module")
def api(published):
    return Description(published / "openapi/generated/api.github.com.json")


def recorded(kind):
    files = sorted(Path(os.environ["BUILDMEDIC_TEST_RECORDED"]).glob(f"{kind}-*.jsonl"))
    assert files, "nothing was recorded"
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def fail_on(faults):
    """Name each fault once, with one test that shows it."""
    if lines := [f"{fault}\n    {test}" for fault, test in sorted(dict(faults).items())]:
        pytest.fail("\n".join(lines), pytrace=False)


def test_every_request_and_reply(api):
    fail_on(
        (f"{each['method']} {each['rule']}: {fault}", each["test"])
        for each in recorded("exchanges")
        for fault in api.exchange_faults(each)
    )


def test_every_payload(published):
    webhooks = Description(published / "openapi-webhooks/generated/api.github.com.json")
    fail_on(
        (f"{each['event']} {each['payload'].get('action', '')}: {fault}", each["test"])
        for each in recorded("deliveries")
        for fault in webhooks.delivery_faults(each)
    )
    assert list(webhooks.delivery_faults({"event": "issues", "payload": {"action": "opened"}}))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"method": "PUT"}, "no such operation"),
        ({"version": None}, "no API version"),
        ({"query": {"notify": "no"}}, "not a parameter"),
        ({"body": {"body": 1}}, "not of type"),
        ({"body": {"body": "Text", "notify": False}}, "not a field"),
        ({"status": 200}, "not described"),
        ({"status": 201, "reply": {"id": 1}}, "required property"),
    ],
)
def test_the_check_catches(api, change, fault):
    assert not list(api.exchange_faults(COMMENT))
    assert fault in " ".join(api.exchange_faults(COMMENT | change))
