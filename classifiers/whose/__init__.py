"""Whose failure is it: the reporter's, whose setup needs mending, or the project's own?

`signs.toml` lists what a report can show, such as a link to one of the project's CI runs or a plea for help.
A few signs settle the question by themselves. The rest are weighed by a logistic regression, whose weights
`scripts/fit_whose.py` writes to `weights.json`. Nothing here knows any project: a sign refers to the
repository only through its name and its owner's.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from classifiers.whose.signs import TEAMS_TRACKER, Ground, Sign

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
BIAS = "bias"

Whose = Literal["reporter", "project", "unknown"]


@dataclass(frozen=True, slots=True)
class Ownership:
    """Whose failure it is, and why. It is unknown where there is no failure, or no report around the log."""

    whose: Whose = "unknown"
    # What settled that it is the project's. Empty where the signs were only weighed.
    grounds: frozenset[Ground] = frozenset()
    reasons: tuple[str, ...] = ()
    # It is taken for the reporter's, in a tracker where most failures are the project's.
    doubtful: bool = False


def whose_failure(
    signs: Sequence[Sign] | None, *, teams_tracker: bool = False, weights: Mapping[str, float] | None = None
) -> Ownership:
    """Weigh what `signs_in` found. In a `teams_tracker`, many earlier failures were plainly the project's."""
    if signs is None:
        return Ownership()
    weights = weights or _weights()
    signs = [*signs, TEAMS_TRACKER] if teams_tracker else signs
    if settling := [sign for sign in signs if sign.settles]:
        grounds = frozenset(sign.settles for sign in settling if sign.settles)
        return Ownership("project", grounds, tuple(sign.reason for sign in settling))
    score = weights[BIAS] + sum(weights[sign.id] for sign in signs)
    whose: Whose = "project" if score > 0 else "reporter"
    agreeing = [sign for sign in signs if sign.points_to == whose and weights[sign.id]]
    reasons = tuple(sign.reason for sign in sorted(agreeing, key=lambda sign: -abs(weights[sign.id])))
    doubtful = teams_tracker and whose == "reporter"
    return Ownership(whose, reasons=reasons or ("nothing points to the project",), doubtful=doubtful)


@cache
def _weights() -> Mapping[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())
    return weights
