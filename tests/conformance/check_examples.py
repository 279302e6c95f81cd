"""Payloads that GitHub really sent go through the real webhook route and a worker."""

import json

import pytest

from bot.evidence.watched import run_from_json
from bot.service.handlers.events import HANDLERS
from bot.triage.action import job_for
from tests.bot.service.in_process import InProcess
from tests.fake_github.webhooks import Delivery


@pytest.fixture(scope="module")
def examples(published):
    events = json.loads((published / "webhooks-examples/api.github.com/index.json").read_bytes())
    return [(event["name"], payload) for event in events for payload in event["examples"]]


@pytest.mark.parametrize("kind", ["app", "anonymous"])
def test_the_service_takes_every_example(examples, github, tmp_path, kind):
    """The fake has none of their repositories, so only without credentials is an issue's text diagnosed."""
    with InProcess(
        github, f"sqlite:///{tmp_path}/buildmedic.db", tmp_path, kind, ALLOWED_OWNERS="*"
    ) as service:
        instance = service.serve()
        answers = [
            (event, payload.get("action"), Delivery(github, event, payload, form=bool(number % 2)).send())
            for number, (event, payload) in enumerate(examples)
        ]
        service.settle()

        assert [each for each in answers if each[2] not in (200, 202)] == []
        unused = HANDLERS.keys() - {event for event, _, status in answers if status == 202}
        assert unused == (set() if kind == "app" else {"workflow_run"})
        assert [each for each in instance.logs if each["level"].lower() == "error"] == []
        assert not any(job.parked_at for job in service.rows("jobs"))


def test_the_action_reads_every_example_of_its_events(examples):
    issues = [(event, each) for event, each in examples if event in ("issues", "issue_comment")]
    runs = [each["workflow_run"] for event, each in examples if event == "workflow_run"]

    assert issues and all(job_for(event, each).number == each["issue"]["number"] for event, each in issues)
    read = [each["id"] for each in runs if run_from_json(each, each["repository"]["id"], "main")]
    assert read and read == [each["id"] for each in runs if each["conclusion"] in ("success", "failure")]
