"""The contract of the ranking's rules."""

from typing import get_args

import pytest

from classifiers.diagnosis import CATEGORIES
from classifiers.ranking.rulebook import (
    PLAIN,
    Property,
    Role,
    RuleId,
    ShapeId,
    builtin_rules,
    rules_of,
    shape_of,
)

RULES = builtin_rules()
each_rule = pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)


def fires(rule, line):
    return rule is shape_of(line) or rule in rules_of([line])[0]


@each_rule
def test_a_rule_fires_on_its_examples_and_not_on_its_near_misses(rule):
    assert rule.examples
    assert [line for line in rule.examples if not fires(rule, line)] == []
    assert [line for line in rule.near_misses if fires(rule, line)] == []


def test_a_pattern_has_a_near_miss_that_reaches_it():
    def reaches(rule, line):
        return any(phrase.strip("~") in line.lower() for phrase in rule.phrases)

    patterned = [rule for rule in RULES if rule.pattern and rule.phrases]

    assert [rule.id for rule in patterned if not any(reaches(rule, line) for line in rule.near_misses)] == []


def test_rules_are_well_formed():
    """A phrase with a capital would never be found, and a group in a shape would shift the later shapes."""
    for rule in RULES:
        assert rule.role in get_args(Role), rule.id
        assert rule.category in (None, *CATEGORIES), rule.id
        assert all(phrase.strip("~") and phrase == phrase.lower() for phrase in rule.phrases), rule.id
        assert (not rule.phrases and not rule.compiled.groups) if rule.role == "shape" else rule.phrases, (
            rule.id
        )
    assert len({rule.id for rule in RULES}) == len({rule.name for rule in RULES}) == len(RULES)


def test_the_code_and_the_rules_agree_on_ids_and_properties():
    """The type checker holds the code to these lists."""
    assert {*get_args(RuleId), *get_args(ShapeId)} <= {rule.id for rule in (*RULES, PLAIN)}
    assert set(get_args(Property)) == {each for rule in RULES for each in rule.properties}
