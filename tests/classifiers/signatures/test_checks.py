import pytest

from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.checks import check_signatures
from tests.helpers import ACME_LINE, signatures


def faults_of(*changes, **options):
    return "\n".join(map(str, check_signatures(signatures(*changes), builtin_catalogue(), **options)))


def test_a_sound_signature_has_no_fault():
    assert faults_of({}) == ""


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([{}, {}], "own.yml:9: acme.old-sdk: this id is already used at own.yml:1"),
        ([{"examples": {"match": ["other"]}}], "own.yml:8: acme.old-sdk: it does not match this example"),
        ([{"examples": {"match": ACME_LINE, "no_match": ACME_LINE + "4"}}], "it matches this near miss"),
        ([{}, {"id": "acme.rival", "priority": 60}], "this example is won by acme.rival"),
        ([{"supersedes": "acme.gone"}], "'acme.gone', which is no other signature"),
        ([{"match": ".*error.*", "fix": None}], "matches almost anything"),
        ([{"match": r"acme_init: (\w+\s?)+$", "fix": None}], "backtracks badly"),
        ([{"match": r"acme_init: (a|aa)+$", "fix": None}], "backtracks badly"),
        ([{"match": r"acme_init.*.*.*.*;x", "fix": None}], "backtracks badly"),
    ],
)
def test_an_unfit_signature_is_caught(changes, message):
    assert message in faults_of(*changes)


def test_checking_stops_at_its_budget():
    assert "checking took over 0 seconds" in faults_of({}, budget_seconds=0)
