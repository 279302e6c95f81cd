"""The fitted model: arrays of numbers, applied with NumPy alone."""

from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from classifiers.ranking.features import Features

# Raise this when the meaning or the shape of any array changes.
FORMAT_VERSION = 1
MODEL_PATH = Path(__file__).with_name("model.npz")
TREE_DEPTH = 3
_HALF_PRECISION_SIZE = 10_000

Weights = NDArray[np.floating]


class BadModel(ValueError):
    pass


def _unfitted() -> Weights:
    return np.zeros(0)


@dataclass(frozen=True, slots=True)
class Model:
    # Corrections to the rules' score, by hashed feature.
    lines: Weights = field(default_factory=_unfitted)
    # The log odds that the run failed: a linear part, plus trees of shape (trees, nodes, 2). Node n holds
    # the sign to test and its threshold, and has children 2n + 1 and 2n + 2. A leaf holds 0 and its value.
    failure: Weights = field(default_factory=_unfitted)
    failure_trees: Weights = field(default_factory=_unfitted)
    # The log odds that a line is the cause.
    confidence: Weights = field(default_factory=_unfitted)
    # By hashed word and category.
    categories: Weights = field(default_factory=_unfitted)

    def corrections(self, features: Features, count: int) -> NDArray[Any]:
        return np.bincount(features.rows, self.lines[features.columns] * features.values, count)

    def failure_chance(self, signs: list[float]) -> float:
        values, trees = np.array(signs), np.arange(len(self.failure_trees))
        nodes = np.zeros_like(trees)
        for _ in range(TREE_DEPTH):
            tested, thresholds = self.failure_trees[trees, nodes].T
            nodes = 2 * nodes + 1 + (values[tested.astype(np.intp)] > thresholds)
        return _chance(self.failure @ values[: len(self.failure)] + self.failure_trees[trees, nodes, 1].sum())

    def cause_chance(self, signs: list[float]) -> float:
        return _chance(self.confidence @ signs[: len(self.confidence)])

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {"version": FORMAT_VERSION}
        for each in fields(self):
            array = getattr(self, each.name)
            arrays[each.name] = array.astype(np.float16 if array.size > _HALF_PRECISION_SIZE else np.float32)
        # Written beside the target and moved over it, so that a running service never reads half a model.
        draft = path.with_name(f"{path.name}.part")
        with draft.open("wb") as stream:
            np.savez(stream, **arrays)
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Model":
        try:
            with path.open("rb") as stream, np.load(stream, allow_pickle=False) as stored:
                if stored["version"] == FORMAT_VERSION:
                    return cls(*(stored[each.name].astype(np.float32) for each in fields(cls)))
        except (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile):
            raise BadModel(f"{path} is not a model written by `buildmedic refit`.") from None
        raise BadModel(f"{path} was written by another version of buildmedic. Refit it with this one.")


def _chance(log_odds: Any) -> float:
    return float(1 / (1 + np.exp(-min(max(log_odds, -30), 30))))


@cache
def builtin_model() -> Model:
    return Model.load(MODEL_PATH)
