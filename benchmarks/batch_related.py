"""How well `related` finds known duplicates, and a sample of the links that comments would show.

python benchmarks/batch_related.py duplicates FOLDER   # holds issues.jsonl.gz and duplicates.jsonl
python benchmarks/batch_related.py links FOLDER [--sample 40] [--seed 0]
"""

import json
import random
from dataclasses import replace
from pathlib import Path

import click
import numpy as np

from bot.batch.run import Setup, Triaged, triage
from bot.batch.sources.backlog import Backlog
from bot.batch.sources.opening import load_backlog
from classifiers.signatures.builtin import builtin_catalogue

folder_argument = click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))


@click.group(help=__doc__)
def main() -> None:
    pass


def triaged(backlog: Backlog) -> dict[int, Triaged]:
    setup = Setup(tuple(builtin_catalogue().signatures.values()))
    return {each.issue.number: each for each in triage(backlog, setup, print)}


@main.command()
@folder_argument
def duplicates(folder: Path) -> None:
    """From titles and bodies alone: comments name the duplicates."""
    from sklearn.feature_extraction.text import (
        TfidfVectorizer,  # not at the top, where each worker would load it
    )

    backlog = load_backlog(str(folder / "issues.jsonl.gz"), print)
    issues = sorted(
        (replace(each, comments=(), labels=()) for each in backlog.issues), key=lambda each: each.number
    )
    places = {issue.number: place for place, issue in enumerate(issues)}
    pairs = [
        (pair["number"], pair["duplicate_of"])
        for pair in map(json.loads, (folder / "duplicates.jsonl").read_text().splitlines())
        if pair["has_log"] and pair["duplicate_of"] < pair["number"] and pair["duplicate_of"] in places
    ]
    results = triaged(replace(backlog, issues=issues))
    vectors = TfidfVectorizer(sublinear_tf=True).fit_transform(
        f"{each.title}\n{each.body}" for each in issues
    )
    ours = plain = 0
    for number, original in pairs:
        ours += original in [each.number for each in results[number].related[:3]]
        cosines = (vectors[: places[number]] @ vectors[places[number]].T).toarray().ravel()
        plain += places[original] in np.argsort(-cosines)[:3]
    print(f"Duplicates with a log and an earlier original: {len(pairs)}. The original is among the first 3:")
    for name, found in (("buildmedic", ours), ("plain TF-IDF", plain)):
        print(f"  {name:<13} {found:>4}  {found / len(pairs):.1%}")


@main.command()
@folder_argument
@click.option("--sample", default=40)
@click.option("--seed", default=0)
def links(folder: Path, sample: int, seed: int) -> None:
    """Print links to read and judge."""
    results = triaged(load_backlog(str(folder / "issues.jsonl.gz"), print))
    shown = [
        (result, results[link.number])
        for result in results.values()
        for link in result.related
        if link.linkable and f"#{link.number} ({link.state})" in (result.plan.comment or "")
    ]
    print(f"{len(shown)} links are shown, on {len({later.issue.number for later, _ in shown})} issues.")
    for pair in random.Random(seed).sample(shown, min(sample, len(shown))):
        print(f"\n{pair[0].identity and pair[0].identity.text}")
        for each in pair:
            print(f"  {each.issue.url}  {each.issue.title}")


if __name__ == "__main__":
    main()
