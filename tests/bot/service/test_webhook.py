"""What `POST /webhook` answers."""

import hmac
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.bot.service.harness import MISSING_HEADER

ON_POSTGRES = True
CREDENTIALS = "token"
SETTINGS = {"ALLOWED_OWNERS": "Acme, other", "WEBHOOK_SECRET": "It's a Secret to Everybody"}


@pytest.fixture(autouse=True)
def same_secret(running):
    running.github.webhook_secret = SETTINGS["WEBHOOK_SECRET"]


def post(service, body, **headers):
    digest = hmac.new(service.github.webhook_secret.encode(), body, "sha256").hexdigest()
    headers = {"X-GitHub-Event": "issues", "X-Hub-Signature-256": f"sha256={digest}", **headers}
    return requests.post(f"{service.url}/webhook", data=body, headers=headers, timeout=60)


def test_the_signature_is_checked_before_the_body_is_parsed(running):
    published = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    signatures = [published, published[:-1] + "8", "sha256=é", "", None]

    answers = [post(running, b"Hello, World!", **{"X-Hub-Signature-256": each}) for each in signatures]

    assert [each.status_code for each in answers] == [400, 401, 401, 401, 401]
    assert running.metric("unstored_deliveries_total", status="401") == 4


def test_a_malformed_delivery_gets_400_and_is_not_stored(running, own):
    good = running.github.delivery("issues", "opened", own.open_issue(MISSING_HEADER)).payload
    changes = [
        {"issue": None},
        {"issue": {"number": "1"}},
        {"issue": {"number": 2**70}},
        {"repository": {"id": 1, "full_name": "acme/.."}},
        {"repository": {"id": 1, "full_name": "acme/a?b"}},
    ]
    bodies = [b"", b"[]", b"\xff\xfe\xfd", b"payload=", b"payload=%7B", b"[" * 100_000]
    bodies += [json.dumps(good | each).encode() for each in changes]
    stored = len(running.rows("deliveries"))

    assert {post(running, each).status_code for each in bodies} == {400}
    assert post(running, json.dumps(good).encode(), **{"X-GitHub-Event": None}).status_code == 400
    assert len(running.rows("deliveries")) == stored


def test_25_megabytes_are_taken_and_more_get_413(running, own):
    body = running.github.delivery("issues", "opened", own.open_issue(None)).body

    assert post(running, body.ljust(25 * 2**20)).status_code == 202
    assert post(running, body.ljust(25 * 2**20 + 1)).status_code == 413


def test_what_asks_nothing_of_us_is_answered_and_not_stored(running, own):
    github = running.github
    stranger = github.add_repository("stranger/tool")
    deliveries = [
        github.delivery("star", "created", own),
        github.delivery("ping"),
        github.delivery("push", subject=own, ref="refs/heads/topic"),
        github.delivery("issues", "pinned", own.open_issue(MISSING_HEADER)),
        github.delivery(
            "issue_comment", "created", own.open_issue("", is_pull_request=True).comment("Hello")
        ),
        github.delivery("issues", "opened", stranger.open_issue(MISSING_HEADER)),
    ]
    stored = len(running.rows("deliveries"))

    assert {each.send() for each in deliveries} == {200}
    assert len(running.rows("deliveries")) == stored


def test_simultaneous_deliveries_are_each_stored_once_and_leave_one_comment(running, own):
    issue = own.open_issue(MISSING_HEADER)
    deliveries = [running.github.delivery("issues", action, issue) for action in ["edited", "opened"] * 10]

    with ThreadPoolExecutor(16) as pool:
        assert set(pool.map(lambda each: each.send(), deliveries * 2)) == {202}
    running.settle()

    assert {len(running.rows("deliveries", guid=each.guid)) for each in deliveries} == {1}
    assert [each.author for each in issue.comments] == [running.github.login]
    assert (
        len([each for each in running.github.writes if each.path.endswith(f"{own.name}/issues/1/comments")])
        == 1
    )


def test_the_owner_of_the_token_can_still_report_and_command(running, own):
    own.roles[running.github.login] = "write"
    issue = running.open_issue(own, author=running.github.login)
    running.settle()

    running.deliver("issue_comment", "created", issue.comment("/buildmedic wrong", running.github.login))
    running.settle()

    assert "Withdrawn" in issue.comments[0].body


def test_deleting_the_webhook_removes_the_repository(running, own):
    running.open_issue(own)
    running.settle()

    running.deliver("meta", "deleted", own)
    running.settle()

    assert not running.rows("repositories", id=own.id) + running.rows("issues", repository_id=own.id)
