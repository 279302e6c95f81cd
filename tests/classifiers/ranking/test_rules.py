import re
from pathlib import Path

import classifiers.ranking
from classifiers.ranking.phrasebook import RULES


def test_every_rule_can_fire():
    """Patterns compile only on first use, and a phrase with a capital would never be found."""
    for rule in RULES:
        assert isinstance(rule.compiled, re.Pattern)
        assert all(phrase.strip("~") and phrase == phrase.lower() for phrase in rule.phrases.split("|")), (
            rule.name
        )


def test_every_rule_that_the_code_asks_for_by_name_exists():
    source = "".join(
        path.read_text("utf-8") for path in Path(classifiers.ranking.__file__).parent.glob("*.py")
    )
    asked = set(re.findall(r'\.has\("([^"]+)"\)', source))

    assert len(asked) > 5
    assert asked <= {rule.name for rule in RULES}
