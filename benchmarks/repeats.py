"""Fit and measure the model of "the same failure".

python -m benchmarks.repeats fit FOLDER [--cache FILE]        # writes bot/history/related/model.json
python -m benchmarks.repeats measure FOLDER [--cache FILE] [--held-out]

FOLDER holds therock, rocm and rust, each with issues.jsonl.gz, and the last two with duplicates.jsonl. Issues are
read without their comments, which name the duplicates. One whose number is divisible by 5 is held out: no pair
with it is fitted on, and `--held-out` measures the links that such issues get.
"""

import json
import pickle
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from bot.batch.sources.opening import load_backlog
from bot.evidence.gather import gather
from bot.history.related import model
from bot.history.related.candidates import replay
from bot.history.related.entry import Entry, index_entry
from bot.history.related.features import describe

Pair = tuple[int, int]
Array = NDArray[np.float64]

LABELS = Path(__file__).parent / "labels" / "repeats.jsonl"
# How much a pair counts. TheRock has the fewest issues, and the fullest labels.
TRACKERS = {"therock": 2.0, "rocm": 1.0, "rust": 1.0}
# These can only count against a pair, and the others only for it, so that no quirk of a tracker is learned.
AGAINST = ("other ", "how common", "same author", "age", "was closed", "behind", "many are", "a symptom")
# Few of the labelled issues name tests. These weights move only as far as they show.
EXPECTED = {
    "tests": 2,
    "other tests": -1,
    "other tests and errors": -2,
    "same identity": 1.5,
    "same error": 1,
}
# Of the pairs that have next to nothing in common, one in so many stands for the rest.
THINNING = 20

folder_argument = click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
cache_option = click.option("--cache", type=click.Path(path_type=Path), help="Keeps the diagnosed issues.")


@click.group(help=__doc__)
def main() -> None:
    pass


def load_entries(folder: Path, cache: Path | None) -> dict[str, list[Entry]]:
    if cache and cache.exists():
        return dict(pickle.loads(cache.read_bytes()))
    entries = {}
    for tracker in TRACKERS:
        issues = load_backlog(str(folder / tracker / "issues.jsonl.gz"), print).issues
        bare = (
            replace(each, comments=(), labels=()) for each in sorted(issues, key=lambda each: each.number)
        )
        entries[tracker] = [index_entry(each, gather(each)) for each in bare]
    if cache:
        cache.write_bytes(pickle.dumps(entries))
    return entries


def duplicates(folder: Path, tracker: str) -> Iterator[tuple[Pair, bool]]:
    """Each marked pair, the later issue first, and whether it is a later duplicate with a log."""
    path = folder / tracker / "duplicates.jsonl"
    for row in map(json.loads, path.read_text().splitlines() if path.exists() else ()):
        pair = row["number"], row["duplicate_of"]
        yield (max(pair), min(pair)), row["has_log"] and pair[0] > pair[1]


def truths(folder: Path, tracker: str) -> dict[Pair, float]:
    """1 for the same failure and a half for an unsure pair. Any other is taken for two failures."""
    known = {pair: 1.0 for pair, _ in duplicates(folder, tracker)}
    for row in map(json.loads, LABELS.read_text().splitlines()):
        for earlier, later in combinations(row["issues"], 2) if row["tracker"] == tracker else ():
            known[later, earlier] = max(
                known.get((later, earlier), 0), 1 if row["verdict"] == "same" else 0.5
            )
    return known


@main.command()
@folder_argument
@cache_option
def fit(folder: Path, cache: Path | None) -> None:
    weights = fitted(folder, load_entries(folder, cache))
    Path(model.__file__).with_suffix(".json").write_text(json.dumps(weights, indent=1) + "\n")


def fitted(folder: Path, trackers: Mapping[str, list[Entry]]) -> dict[str, float]:
    random = np.random.default_rng(0)
    tables, names = [], []
    for tracker, entries in trackers.items():
        known = truths(folder, tracker)
        for entry, candidates, background in replay(entries):
            if not (entry.number % 5 and entry.is_failure and candidates):
                continue
            features = describe(entry, candidates, background)
            names, ones = list(features), np.ones(len(candidates))
            same = np.array([known.get((entry.number, each.number), 0) for each in candidates])
            is_far = (same == 0) & (features["words"] + features["word pairs"] + features["title"] < 0.65)
            is_kept = np.array([each.number % 5 > 0 for each in candidates])
            is_kept &= ~is_far | (random.random(len(candidates)) < 1 / THINNING)
            # People mark few repeats, and fewer of a failure that is back. Weights that do not ship absorb that.
            unmarked = np.array([ones, features["was closed with this error"]]) * (tracker == "rust")
            counts = np.where(is_far, THINNING, 1) * TRACKERS[tracker]
            tables.append(np.column_stack((*features.values(), ones, *unmarked, same, counts))[is_kept])
    table = np.concatenate(tables)
    signs = [-1 if name.startswith(AGAINST) else 1 for name in names]
    expected = [EXPECTED.get(name, 0) for name in names]
    pull = np.array([2.0] * len(names) + [0.001] * 3)
    found = _solve(table, np.array([*signs, 0, 0, 0]), np.array([*expected, 0, 0, 0], float), pull)
    return {name: round(float(weight), 2) for name, weight in zip([*names, "bias"], found, strict=False)}


def _solve(table: Array, signs: Array, expected: Array, pull: Array) -> Array:
    """Newton's method for a logistic model with a Gaussian prior. A weight of the wrong sign is held at zero."""
    features, same, counts = table[:, :-2], table[:, -2], table[:, -1]
    weights, free = np.zeros(len(signs)), np.ones(len(signs), bool)
    while True:
        chances, used = 1 / (1 + np.exp(-features @ weights)), features[:, free]
        slope = used.T @ (counts * (chances - same)) + (pull * (weights - expected))[free]
        curve = used.T @ (used * (counts * chances * (1 - chances))[:, None]) + np.diag(pull[free])
        step = np.linalg.solve(curve, slope)
        weights[free] -= step / max(1, np.abs(step).max() / 2)
        if np.abs(step).max() < 1e-4:
            if not (wrong := weights * signs < 0).any():
                return weights
            free &= ~wrong
            weights[wrong] = 0


@main.command()
@folder_argument
@cache_option
@click.option("--held-out", is_flag=True)
def measure(folder: Path, cache: Path | None, held_out: bool) -> None:
    def counts(pair: Pair) -> bool:
        return pair[0] % 5 == 0 if held_out else bool(pair[0] % 5 and pair[1] % 5)

    for tracker, entries in load_entries(folder, cache).items():
        known = truths(folder, tracker)
        results = dict(zip((each.number for each in entries), model.relate_all(entries), strict=True))
        found = {
            (number, link.number): link
            for number, related in results.items()
            for link in related[:3]
            if counts((number, link.number))
        }
        links = {pair for pair, link in found.items() if link.linkable}
        # This needs no label, so a link to a held-out issue counts too.
        linked = [any(each.linkable for each in results[number]) for number in results if counts((number, 1))]
        print(f"{tracker}: {_share('issues with a link', sum(linked), len(linked))}")
        if logged := {pair for pair, has_log in duplicates(folder, tracker) if has_log and counts(pair)}:
            print(
                " ", _share("duplicates with a log whose original is named", len(logged & links), len(logged))
            )
            print(" ", _share("... or among the closest three", len(logged & found.keys()), len(logged)))
        if tracker == "rust":
            continue
        repeats = {pair[0] for pair, same in known.items() if same == 1 and counts(pair)}
        named = {pair[0] for pair in links if known.get(pair) == 1}
        print(" ", _share("repeats with a right link", len(named), len(repeats)))
        print(
            " ",
            _share(
                "links right, an unsure one as a half", sum(known.get(each, 0) for each in links), len(links)
            ),
        )
        for low, high in ((0.1, 0.25), (0.25, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.01)):
            band = [known.get(pair, 0) for pair, link in found.items() if low <= link.score < high]
            print(" ", _share(f"  right at a chance of {low} to {min(high, 1)}", sum(band), len(band)))


def _share(name: str, part: float, whole: int) -> str:
    return f"{name}: {part:g} of {whole} ({part / max(whole, 1):.1%})"


if __name__ == "__main__":
    main()
