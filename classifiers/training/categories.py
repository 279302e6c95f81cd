"""Fitting the category weights on labelled causes, the signatures' examples and the rules' own phrases."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from classifiers.diagnosis import CATEGORIES, Category
from classifiers.ranking.categories import CATEGORY_COLUMNS, Sparse, candidate_features, category_features
from classifiers.ranking.rulebook import READ_CHARS, builtin_rules, rules_of
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.lines import Lines
from classifiers.training.samples import Sample

_C = 8.0
_PHRASE_WEIGHT = 0.3

Row = tuple[Sparse, Category, float]


def fit_categories(samples: Sequence[Sample], catalogue: Catalogue) -> NDArray[np.float64]:
    features, answers, weights = zip(*_labelled(samples), *_examples(catalogue), *_phrases(), strict=True)
    places, values = (np.concatenate(part) for part in zip(*features, strict=True))
    used, packed = np.unique(places, return_inverse=True)
    table = sparse.csr_matrix((values, packed, np.cumsum([0, *(len(each[0]) for each in features)])))
    regression = LogisticRegression(C=_C, fit_intercept=False, max_iter=1000, tol=1e-3)
    regression.fit(table, [CATEGORIES.index(each) for each in answers], sample_weight=np.array(weights))
    fitted = np.zeros((CATEGORY_COLUMNS, len(CATEGORIES)))
    fitted[np.ix_(used, regression.classes_)] = regression.coef_.T
    return fitted


def _labelled(samples: Sequence[Sample]) -> Iterator[Row]:
    for sample in samples:
        cause = next((each for each in sample.candidates if each.number in sample.case.gold_lines), None)
        if cause and sample.case is sample.source:
            for category in sorted(sample.case.categories):
                yield candidate_features(cause), category, 1 / len(sample.case.categories)


@lru_cache(maxsize=1)
def _examples(catalogue: Catalogue) -> list[Row]:
    rows = []
    for signature in catalogue.signatures.values():
        for example in signature.examples if signature.role == "cause" else ():
            lines = Lines(example.log.encode())
            for number, match in catalogue.match(lines, example.facts).by_line.items():
                if match.signature is signature:
                    text = lines[number][:READ_CHARS]
                    features = category_features(text, rules_of([text])[0])
                    rows.append((features, signature.category, len(signature.examples) ** -0.5))
    return rows


def _phrases() -> Iterator[Row]:
    for rule in builtin_rules():
        if rule.category:
            for phrase in rule.phrases:
                yield (
                    category_features("" if rule.pattern else phrase.strip("~"), [rule]),
                    rule.category,
                    _PHRASE_WEIGHT,
                )
