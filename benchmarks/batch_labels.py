"""A tracker's own labels against those that its team gave.

python benchmarks/batch_labels.py rows FOLDER    # as `batch` labels each row, from the issues before it
python benchmarks/batch_labels.py train FOLDER   # a model from the oldest 80%, applied to the rest

FOLDER holds issues.jsonl.gz.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

import click
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from bot.batch.run import Setup, triage
from bot.batch.sources.opening import load_backlog, read_issues
from bot.history.labels.meanings import meaning_of, reason_to_leave_out
from bot.history.labels.training import PRECISION, Lesson, judge, learnable_labels, train
from bot.history.related.terms import count_terms
from bot.issue import Issue
from classifiers.signatures.builtin import builtin_catalogue

_folder = click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@_folder
@click.option("--every", default=1, help="Count only the issues whose number is a multiple of this.")
@click.option("--sample", default=0, help="List this many labelled issues, to be read.")
def rows(folder: Path, every: int, sample: int) -> None:
    backlog = load_backlog(str(folder / "issues.jsonl.gz"), print)
    setup = Setup(tuple(builtin_catalogue().signatures.values()), labels=backlog.labels)
    results = [each for each in triage(backlog, setup, print, relate=False) if each.issue.number % every == 0]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    labelled = []
    for each in results:
        applied = set(each.plan.labels).intersection(backlog.labels[each.issue.repository])
        for label in {*applied, *each.issue.labels}:
            ours, theirs = label in applied, label in each.issue.labels
            counts[meaning_of(label).kind].update(ours=ours, theirs=theirs, both=ours and theirs)
        if applied:
            labelled.append(f"{each.issue.url} {each.issue.title} {sorted(applied)}")
    print(f"{len(results):,} issues.")
    for kind, count in sorted(counts.items()):
        print(
            f"{kind}: the team gave {count['theirs']:,}, buildmedic {count['ours']:,}, both {count['both']:,}"
        )
    print(*random.Random(0).sample(labelled, min(sample, len(labelled))), sep="\n")


@main.command("train")
@_folder
def train_and_apply(folder: Path) -> None:
    issues = sorted(read_issues(str(folder / "issues.jsonl.gz"), print), key=lambda each: each.number)
    old, new = issues[: int(len(issues) * 0.8)], issues[int(len(issues) * 0.8) :]
    labels = learnable_labels((each.labels for each in old), lambda name: reason_to_leave_out(name) is None)
    model = train([Lesson(count_terms(each.title, each.body), each.labels) for each in old], labels).model
    _show("buildmedic", [model.labels_for(each) for each in new], new, labels)
    _show("plain TF-IDF, thresholds chosen alike", _baseline(old, new, labels), new, labels)


def _baseline(old: Sequence[Issue], new: Sequence[Issue], labels: Sequence[str]) -> list[list[str]]:
    vectorizer, split = TfidfVectorizer(sublinear_tf=True, min_df=2), int(len(old) * 0.8)
    known = vectorizer.fit_transform(f"{each.title}\n{each.body}" for each in old)
    asked = vectorizer.transform(f"{each.title}\n{each.body}" for each in new)
    classifier = LogisticRegression(C=10, solver="liblinear", dual=True, random_state=0)
    applied: list[list[str]] = [[] for _ in new]
    for label in labels:
        truth = np.array([label in each.labels for each in old])
        if truth[:split].any():
            scores = classifier.fit(known[:split], truth[:split]).decision_function(known[split:])
            if (threshold := judge(label, 0, truth[split:], scores, PRECISION).threshold) is not None:
                for row in np.flatnonzero(classifier.fit(known, truth).decision_function(asked) >= threshold):
                    applied[row].append(label)
    return applied


def _show(name: str, applied: Sequence[Collection[str]], new: Sequence[Issue], labels: Sequence[str]) -> None:
    pairs = [(set(ours), set(each.labels) & set(labels)) for ours, each in zip(applied, new, strict=True)]
    right, total = sum(len(ours & theirs) for ours, theirs in pairs), sum(map(len, applied))
    given, judged = (
        sum(len(theirs) for _, theirs in pairs),
        sum(len(ours) for ours, theirs in pairs if theirs),
    )
    print(
        f"{name}: {right} right of {total}, precision {right / max(1, total):.1%}, recall {right / given:.1%}; "
        f"on issues with any topical label, precision {right / max(1, judged):.1%}"
    )


if __name__ == "__main__":
    main()
