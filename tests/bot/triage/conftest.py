from datetime import timedelta

import pytest

from tests.bot.triage.harness import ACME_FILE, SIGNATURES, Bot
from tests.fake_github.state import now


@pytest.fixture
def repository(repository):
    repository.files[SIGNATURES] = ACME_FILE
    repository.workflow_created_at = now() - timedelta(days=1)
    return repository


@pytest.fixture
def bot(github):
    return Bot(github)


@pytest.fixture(params=["app", "token", "actions"])
def any_bot(request, github):
    """An App or a person's token with a store, or a workflow's token without one."""
    return Bot(github, request.param)
