"""Topical labels, trained on a tracker's oldest 80% and applied to the rest, which training never sees.

python benchmarks/batch_labels.py FOLDER   # holds issues.jsonl.gz
"""

from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from bot.batch.sources.opening import read_issues
from bot.history.labels.meanings import reason_to_leave_out
from bot.history.labels.training import judge, learnable_labels, train
from bot.issue import Issue

PRECISION = 0.8


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    issues = sorted(read_issues(str(folder / "issues.jsonl.gz"), print), key=lambda each: each.number)
    old, new = issues[: int(len(issues) * 0.8)], issues[int(len(issues) * 0.8) :]
    labels = learnable_labels(old, lambda name: reason_to_leave_out(name) is None)
    truth = _truth(new, labels)
    print(f"{len(labels)} topical labels, used {truth.sum():,} times on the newest {len(new):,} issues.")

    model = train(old, labels, PRECISION).model
    applied = np.array([np.isin(labels, model.labels_for(issue)) for issue in new])
    _show("buildmedic", applied, truth)
    for label in model.labels:
        column = labels.index(label)
        print(f"    {label}: {(applied & truth)[:, column].sum()} right of {applied[:, column].sum()}")
    for asked in (0.85, 0.9):
        strict = train(old, labels, asked).model
        _show(
            f"buildmedic, --precision {asked}",
            np.array([np.isin(labels, strict.labels_for(each)) for each in new]),
            truth,
        )

    older, newer = old[: int(len(old) * 0.8)], old[int(len(old) * 0.8) :]
    trial = zip(labels, _truth(newer, labels).T, _plain_scores(older, newer, labels).T, strict=True)
    thresholds = [judge(label, 0, present, scores, PRECISION).threshold for label, present, scores in trial]
    plain = _plain_scores(old, new, labels)
    _show(
        "plain TF-IDF, thresholds chosen alike",
        plain >= [np.inf if each is None else each for each in thresholds],
        truth,
    )
    precisions, recalls, _ = precision_recall_curve(truth.ravel(), plain.ravel())
    print(
        f"plain TF-IDF, one threshold chosen on the test itself: recall {recalls[precisions >= PRECISION].max():.1%}"
    )


def _truth(issues: Sequence[Issue], labels: Sequence[str]) -> NDArray[np.bool_]:
    return np.array([[label in issue.labels for label in labels] for issue in issues])


def _plain_scores(
    known: Sequence[Issue], unknown: Sequence[Issue], labels: Sequence[str]
) -> NDArray[np.float32]:
    vectorizer = TfidfVectorizer(sublinear_tf=True, min_df=2)
    features = vectorizer.fit_transform(f"{each.title}\n{each.body}" for each in known)
    asked = vectorizer.transform(f"{each.title}\n{each.body}" for each in unknown)
    scores = np.full((len(unknown), len(labels)), -99, np.float32)
    for column, target in enumerate(_truth(known, labels).T):
        if target.any():
            classifier = LogisticRegression(C=10, solver="liblinear", dual=True, random_state=0)
            scores[:, column] = classifier.fit(features, target).decision_function(asked)
    return scores


def _show(name: str, applied: NDArray[np.bool_], truth: NDArray[np.bool_]) -> None:
    right, labelled = (applied & truth).sum(), truth.any(axis=1)
    print(
        f"{name}: {right} right of {applied.sum()}, precision {right / max(1, applied.sum()):.1%}, "
        f"recall {right / truth.sum():.1%}; on issues with any topical label, "
        f"precision {right / max(1, applied[labelled].sum()):.1%}"
    )


if __name__ == "__main__":
    main()
