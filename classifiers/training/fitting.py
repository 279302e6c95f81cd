"""Fitting the model with scikit-learn. docs/internals/ranking.md gives the method."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from classifiers.ranking.choosing import distinct_causes
from classifiers.ranking.features import COLUMNS
from classifiers.ranking.judging import MAX_CLAIMED, failure_chance, has_failed, rescore
from classifiers.ranking.model import TREE_DEPTH, Model
from classifiers.ranking.signs import cause_signs, failure_signs
from classifiers.signatures.catalogue import Catalogue
from classifiers.training.cases import Case
from classifiers.training.categories import fit_categories
from classifiers.training.samples import Sample, make_samples

FOLDS = 5
MIN_PROJECTS = 10
# A feature is fitted only if so many candidates have it.
_MIN_FEATURE_ROWS = 3
_RIGHT_LINES, _WRONG_LINES = 3, 8
_SCORE_TEMPERATURE = 1.5
# How freely each regression is fitted: scikit-learn's C.
_LINES_C, _FAILURE_C, _CONFIDENCE_C = 0.6, 1.0, 1.0
_TREES, _TREE_STEP = 120, 0.08
_COARSE_WEIGHT = 0.3

Weights = NDArray[np.float64]


class TooFewCases(ValueError):
    pass


def fold_of(project: str, folds: int = FOLDS) -> int:
    return crc32(project.encode()) % folds


def fit_model(samples: Sequence[Sample], catalogue: Catalogue) -> Model:
    """The verdict and the confidence are fitted on scores of projects that the line weights have not seen."""
    projects = sorted({each.case.project for each in samples if each.case.gold_lines})
    if len(projects) < MIN_PROJECTS:
        raise TooFewCases(f"fitting needs labelled failures of at least {MIN_PROJECTS} projects.")
    # Salted, so that these folds cut across those of an outer cross-validation.
    folds = [fold_of(each.case.project[::-1] + "inner", 3) for each in samples]
    for fold in set(folds):
        unseen = Model(
            lines=_fit_lines([each for each, place in zip(samples, folds, strict=True) if place != fold]),
        )
        for each, place in zip(samples, folds, strict=True):
            if place == fold:
                each.listed.candidates[:] = each.candidates
                rescore(each.listed, unseen, each.features)
    model = _fit_failure(samples)
    return replace(
        model,
        lines=_fit_lines(samples),
        confidence=_fit_confidence(samples, model),
        categories=fit_categories(samples, catalogue),
    )


def models_by_project(cases: Sequence[Case], catalogue: Catalogue) -> Callable[[Case], Model]:
    """For cross-validation: give each case a model that was fitted without its project."""
    samples = make_samples(cases, catalogue)
    models = {
        fold: fit_model([each for each in samples if fold_of(each.case.project) != fold], catalogue)
        for fold in {fold_of(case.project) for case in cases}
    }
    return lambda case: models[fold_of(case.project)]


def _fit_lines(samples: Sequence[Sample]) -> Weights:
    """Learn from pairs of a labelled line and a rival, with the rules' score as one more feature."""
    blocks, right, wrong, weights = [], [], [], []
    count = 0
    for sample in samples:
        pairs = list(_pairs(sample))
        if pairs:
            rows, columns, values = sample.features
            block = sparse.csr_matrix((values, (rows, columns)), shape=(len(sample.candidates), COLUMNS))
            blocks.append((block, [each.rule_score for each in sample.candidates]))
            right += [count + pair[0] for pair in pairs]
            wrong += [count + pair[1] for pair in pairs]
            weights += [pair[2] for pair in pairs]
            count += len(sample.candidates)
    corrections = np.zeros(COLUMNS)
    if len(right) < 2:
        return corrections
    table = sparse.vstack([block for block, _ in blocks], format="csr")
    used = np.flatnonzero(np.bincount(table.indices, minlength=COLUMNS) >= _MIN_FEATURE_ROWS)
    scores = np.concatenate([scores for _, scores in blocks])
    table = sparse.hstack([table[:, used], scores[:, None]], format="csr")
    # Every other pair is turned round, because a classifier needs both classes.
    upright = np.arange(len(right)) % 2 == 0
    differences = table[np.where(upright, right, wrong)] - table[np.where(upright, wrong, right)]
    fitted = _regression(differences, upright, weights, _LINES_C, solver="liblinear", tol=1e-2)
    # In the rules' units, so that the two add up.
    corrections[used] = fitted[:-1] / max(fitted[-1], 0.4)
    return corrections


def _pairs(sample: Sample) -> Iterator[tuple[int, int, float]]:
    """Labels mark a whole passage, so the rules say which of its lines stand for it."""
    weight = sample.weight * (1 if sample.is_precise else _COARSE_WEIGHT)
    is_gold = np.array([each.number in sample.case.gold_lines for each in sample.candidates])
    scores = np.array([each.rule_score for each in sample.candidates])
    if is_gold.any() and not is_gold.all():
        for right, right_share in _best(np.flatnonzero(is_gold)[:_RIGHT_LINES], scores):
            for wrong, wrong_share in _best(np.flatnonzero(~is_gold)[:_WRONG_LINES], scores):
                yield right, wrong, weight * right_share * wrong_share


def _best(rows: NDArray[np.intp], scores: Weights) -> Iterator[tuple[int, float]]:
    odds = np.exp((scores[rows] - scores[rows].max()) / _SCORE_TEMPERATURE)
    return zip(rows.tolist(), (odds / odds.sum()).tolist(), strict=True)


def _fit_failure(samples: Sequence[Sample]) -> Model:
    """The mean of a regression, which is sane on inputs unlike any it saw, and trees, which are sharper."""
    unmarked = [each for each in samples if each.listed.timeline.outcome == "unknown"]
    failed = [each.case.failed for each in unmarked]
    if len(set(failed)) < 2:
        raise TooFewCases("fitting needs both passing and failing logs.")
    signs = [failure_signs(each.listed, distinct_causes(each.listed.candidates, 1)[0]) for each in unmarked]
    weights = [each.weight for each in unmarked]
    boosted = GradientBoostingClassifier(
        init="zero",
        n_estimators=_TREES,
        learning_rate=_TREE_STEP,
        max_depth=TREE_DEPTH,
        min_samples_leaf=10,
        subsample=0.7,
        max_features=0.3,
        random_state=0,
    ).fit(signs, failed, sample_weight=weights)
    trees = np.array([full_tree(each.tree_, _TREE_STEP / 2) for each in boosted.estimators_[:, 0]])
    return Model(failure=_regression(signs, failed, weights, _FAILURE_C) / 2, failure_trees=trees)


def full_tree(tree: Any, scale: float) -> list[tuple[float, float]]:
    """Lay a tree out as `Model` wants it. A leaf above the last level becomes a test whose sides agree."""
    nodes, level = [], [0]
    for _ in range(TREE_DEPTH):
        nodes += [(max(tree.feature[each], 0), tree.threshold[each]) for each in level]
        sides = (tree.children_left, tree.children_right)
        level = [side[each] if side[each] >= 0 else each for each in level for side in sides]
    return nodes + [(0, tree.value[each].item() * scale) for each in level]


def _fit_confidence(samples: Sequence[Sample], model: Model) -> Weights:
    """A line reported in a run that passed counts as wrong."""
    signs, right, weights = [], [], []
    for sample in samples:
        chosen = distinct_causes(sample.listed.candidates, MAX_CLAIMED)
        failure = failure_chance(sample.listed, chosen[0], model)
        if sample.is_precise and has_failed(sample.listed, failure):
            for rank, cause in enumerate(chosen):
                signs.append(cause_signs(sample.listed, cause, rank, failure))
                right.append(cause.stated.number in sample.case.gold_lines)
                weights.append(sample.weight * (0.3 if rank else 1))
    if len(set(right)) < 2:
        raise TooFewCases("fitting needs more failing logs whose gold_lines mark just the cause.")
    return _regression(signs, right, weights, _CONFIDENCE_C)


def _regression(rows: Any, answers: Any, weights: list[float], freedom: float, **options: Any) -> Weights:
    regression = LogisticRegression(C=freedom, fit_intercept=False, max_iter=1000, random_state=0, **options)
    fitted: Weights = regression.fit(rows, answers, sample_weight=weights).coef_[0]
    return fitted
