import pytest

from bot.github.errors import PassingFault, RateLimited
from bot.github.retry import Retry
from tests.bot.triage.harness import connect


@pytest.fixture
def ask(github, repository):
    client = connect(github).client()
    return lambda: client.get(f"/repos/{repository.name}")


@pytest.mark.parametrize(
    ("wait", "expected"), [(False, [60, 120]), (True, [60, 120, 240, 480, 960, 1920, 3600])]
)
def test_a_lasting_secondary_limit_backs_off_and_ends(github, ask, pauses, wait, expected):
    github.rate_limit(times=None)
    with pytest.raises(RateLimited):
        Retry(wait)(ask)

    assert pauses == expected


def test_the_hourly_limit_is_waited_out_to_its_end_and_no_longer(github, ask, pauses):
    github.rate_limit(reset_in=100, times=2)

    assert Retry()(ask)["name"] == "widgets"
    assert len(pauses) == 2 and max(pauses) <= 101


def test_a_lasting_fault_backs_off_and_ends(github, ask, pauses):
    github.fail(503, times=None)
    with pytest.raises(PassingFault):
        Retry(wait=True)(ask)

    assert pauses == [1, 2, 4, 8]


def test_every_request_names_the_version_of_the_api(github, ask):
    ask()

    assert [each.headers["x-github-api-version"] for each in github.requests] == ["2022-11-28"]
