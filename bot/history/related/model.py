"""The chance that two issues report the same failure: a logistic model, whose weights are in `model.json`.

`python -m benchmarks.repeats fit` makes that file.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from bot.history.related.candidates import replay
from bot.history.related.entry import Entry
from bot.history.related.features import Background, Column, describe
from bot.issue import Likeness, RelatedIssue

MAX_RELATED = 5
# The chance from which the closest issue is named, and from which others are named beside it.
SURE, SURE_OF_ANOTHER = 0.45, 0.6
# How high a feature must be for a comment to say that they have this in common.
_LIKENESSES: dict[Likeness, tuple[str, float]] = {
    "test": ("tests", 0.7),
    "error": ("same error", 1),
    "similar error": ("cause in the other", 0.4),
    "title": ("title", 0.25),
    "text": ("words", 0.5),
    "gpu": ("same GPU", 1),
    "time": ("same week", 0.5),
}


@cache
def _weights() -> Mapping[str, float]:
    weights: dict[str, float] = json.loads((files(__package__) / "model.json").read_bytes())
    return weights


def chances(features: Mapping[str, Column], weights: Mapping[str, float]) -> Column:
    logits = weights["bias"] + np.array([weights[name] for name in features]) @ np.array([*features.values()])
    return np.asarray(1 / (1 + np.exp(-logits)))


def relate(entry: Entry, candidates: Sequence[Entry], background: Background) -> tuple[RelatedIssue, ...]:
    """Return the likeliest of the candidates that share a word with it, best first."""
    if not (candidates and len(entry.counted_terms)):
        return ()
    features = describe(entry, candidates, background)
    scores = chances(features, _weights())
    order = (-scores).argsort(kind="stable")
    related = []
    for rank, at in enumerate(order[features["words"][order] != 0][:MAX_RELATED].tolist()):
        is_sure = entry.is_failure and bool(scores[at] >= (SURE_OF_ANOTHER if rank else SURE))
        shares = (name for name, (feature, least) in _LIKENESSES.items() if features[feature][at] >= least)
        related.append(
            RelatedIssue(
                candidates[at].number,
                round(float(scores[at]), 4),
                same_error=bool(features["same error"][at]),
                linkable=is_sure,
                state="open" if candidates[at].closed_at is None else "closed",
                shares=tuple(shares) if is_sure else (),
            )
        )
    return tuple(related)


def relate_all(entries: Sequence[Entry], first: int = 0) -> Iterator[tuple[RelatedIssue, ...]]:
    """Relate each entry from `first` on to those before it. Entries are in order of number."""
    return (relate(*step) for step in replay(entries, first))
