from dataclasses import replace

import pytest

from classifiers.signatures import matching
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.lines import Lines
from tests.helpers import ACME_LINE, catalogue_with, signatures


def winners(text, found, **facts):
    matches = Catalogue(found).match(Lines(text.encode()), facts)
    return {line: match.signature.id for line, match in matches.by_line.items()}


def test_a_literal_matches_through_colours_and_typographic_quotes():
    found = signatures({"match": {"text": "no member 'x' (yet)"}, "fix": None})

    assert winners("ok\nno \x1b[1mmember\x1b[0m ‘x’ (yet)", found) == {2: "acme.old-sdk"}


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("first step\n\nsecond and longer step", [3]),
        ("first step\n\n\nsecond and longer step", []),
        ("second and longer step\nfirst step", []),
    ],
)
def test_steps_match_in_order_and_within_reach(text, lines):
    found = signatures(
        {"match": ["first step", {"text": "second and longer step", "within": 2}], "fix": None}
    )

    assert list(winners(text, found)) == lines


def test_steps_look_past_a_nearer_line_that_leads_nowhere():
    steps = [{"text": "the longest step", "cause": True}, "middle", {"text": "last", "within": 1}]

    assert list(
        winners("the longest step\nmiddle\nmiddle\nlast", signatures({"match": steps, "fix": None}))
    ) == [1]


@pytest.mark.parametrize(
    ("when", "facts", "matches"),
    [
        ({"facts": {"python": ">=3.12"}}, {"python": "3.12.1"}, True),
        ({"facts": {"python": ">=3.12"}}, {"python": "3.9"}, False),
        ({"facts": {"python": ">=3.12"}}, {}, False),
        ({"facts": {"rocm": ">=6,<=6.2"}}, {"rocm": "6.2.4"}, True),
        ({"facts": {"platform": "linux"}}, {"platform": "fedora"}, True),
        ({"facts": {"gfx": ["gfx90*", "GFX103*"]}}, {"gfx": "gfx1031"}, True),
        ({"present": "using hipcc"}, {}, True),
        ({"present": "using nvcc"}, {}, False),
        ({"absent": "using hipcc"}, {}, False),
    ],
)
def test_conditions_decide(when, facts, matches):
    assert bool(winners(f"using hipcc\n{ACME_LINE}", signatures({"when": when}), **facts)) is matches


def test_file_order_never_decides():
    found = signatures({"id": "a.one"}, {"id": "a.two"})

    assert winners(ACME_LINE, found) == winners(ACME_LINE, found[::-1])


def test_priority_decides_but_a_repositorys_own_signature_outranks_it():
    low, high = signatures({"id": "z.low", "priority": 1}, {"id": "a.high", "priority": 99})

    assert winners(ACME_LINE, [low, high]) == {1: "a.high"}
    assert winners(ACME_LINE, [low, replace(high, builtin=True, supersedes=("z.low",))]) == {1: "z.low"}


def test_a_superseded_signature_is_dropped_on_every_line():
    found = signatures(
        {}, {"id": "acme.root", "match": "root cause", "fix": None, "supersedes": "acme.old-sdk"}
    )

    assert winners(f"{ACME_LINE}\nroot cause", found) == {2: "acme.root"}


def test_a_shadow_signature_is_recorded_and_a_retired_one_is_not():
    found = signatures({"id": "a.shadow", "status": "shadow"}, {"id": "a.retired", "status": "retired"})

    matches = Catalogue(found).match(Lines(ACME_LINE.encode()), {})

    assert not matches.by_line
    assert [each.signature.id for each in matches.shadow] == ["a.shadow"]


def test_disabling_takes_a_pattern_and_leaves_the_original_catalogue_alone():
    catalogue = Catalogue(signatures())

    assert not catalogue.extended(disable=["acme.*"]).signatures
    assert "acme.old-sdk" in catalogue.signatures


def test_a_pattern_that_runs_out_of_time_is_skipped_by_name_and_the_rest_still_match(monkeypatch):
    monkeypatch.setattr(matching, "SEARCH_TIMEOUT_SECONDS", 0.05)
    catalogue = Catalogue(signatures({}, {"id": "a.slow", "match": "boom(a|aa)+$", "fix": None}))

    matches = catalogue.match(Lines(f"boom{'a' * 200}!\n{ACME_LINE}".encode()), {})

    assert matches.skipped == ("a.slow",)
    assert list(matches.by_line) == [2]


@pytest.mark.parametrize(
    ("line", "is_match"),
    [
        ('    if "No space left on device" in str(error):', False),
        ("grep -qi 'No space left on device' build.log", False),
        ('Err(Os { code: 28, message: "No space left on device" })', True),
    ],
)
def test_a_message_that_a_line_only_looks_for_is_no_match(line, is_match):
    assert bool(catalogue_with().match(Lines(line.encode()), {}).by_line) == is_match


def test_a_capture_condition_judges_each_line_apart():
    found = signatures({"when": {"captures": {"abi": "3"}}})

    assert list(winners(f"{ACME_LINE}4\n{ACME_LINE}", found)) == [2]
