import pytest

from bot.evidence.gather import Diagnoser
from bot.evidence.watched import RunReader, run_from_json
from tests.bot.triage.harness import connect
from tests.bot.triage.watched import EXIT, ZLIB, ago, watch
from tests.fake_github.run_routes import run_shape
from tests.fake_github.shapes import stamp


@pytest.fixture
def ci(github, repository):
    return watch(github, repository)


def parsed(run, **changes):
    return run_from_json(run_shape(run.github, run) | changes, run.repository.id, "main")


def read(run):
    *_, last = RunReader(connect(run.github).client(), run.repository.name, Diagnoser()).read(parsed(run))
    return last


@pytest.mark.parametrize(
    ("changes", "origin"),
    [
        ({"event": "schedule"}, "default"),
        ({"head_branch": "topic"}, "branch"),
        ({"event": "pull_request"}, "branch"),
        ({"event": "pull_request_target", "head_repository": {"id": 1}}, "fork"),
        ({"event": "pull_request", "head_repository": None}, "fork"),
        ({"event": "issue_comment"}, "fork"),
    ],
)
def test_only_the_repositorys_own_code_is_trusted(ci, changes, origin):
    assert parsed(ci.run({"a": None}), **changes).origin == origin


def test_another_repositorys_pull_request_from_the_same_branch_is_not_ours(ci):
    pulls = [{"number": 7, "base": {"repo": {"id": 1}}}]

    assert parsed(ci.run({"a": None}), event="pull_request", pull_requests=pulls).pulls == ()


@pytest.mark.parametrize(
    "changes", [{"id": 2**70}, {"id": "x"}, {"head_sha": None}, {"updated_at": "soon"}, {"name": 3}]
)
def test_what_is_no_run_is_refused(ci, changes):
    with pytest.raises(ValueError):
        parsed(ci.run({"a": None}), **changes)


def test_a_job_that_only_reports_anothers_failure_is_no_hit(ci):
    earlier = {"log": ZLIB, "completed_at": stamp(ago(minutes=1))}

    assert [job.name for job in read(ci.run({"linux": earlier, "all-green": EXIT})).jobs] == ["linux"]


def test_a_job_that_was_allowed_to_fail_is_no_hit(ci):
    assert read(ci.run({"experimental": ZLIB}, conclusion="success")).jobs == ()


def test_a_run_that_was_called_off_costs_few_requests(github, ci):
    run = read(ci.run({f"job {number}": {"conclusion": "cancelled"} for number in range(50)}))

    assert run.jobs == () and len(github.requests) == 4


def test_runners_that_serve_one_job_are_known_by_their_pool(ci):
    names = ("GitHub Actions 1000004", "linux-mi300-x7k2p-runner-9fz4q", "rack-7")
    run = read(ci.run({name: {"conclusion": "success", "runner_name": name} for name in names}))

    assert [job.runner for job in run.jobs] == ["ubuntu-24.04", "linux-mi300", "rack-7"]
