"""Fit the weights that decide whose a failure is, and print their cross-validated accuracy.

    python scripts/fit_whose.py DATA [--write]

It reads `benchmarks/labels/whose.jsonl` and the trackers in `DATA/issues/*/issues.jsonl.gz`.
"""

import json
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from bot.batch.sources.opening import read_issues
from bot.evidence.gather import gather
from bot.history.ownership import RECENT_ISSUES, is_teams_tracker
from bot.history.related.entry import index_entry
from classifiers.whose import BIAS, WEIGHTS_FILE, whose_failure
from classifiers.whose.signs import TEAMS_TRACKER, Sign, all_signs

LABELS = Path(__file__).parent.parent / "benchmarks/labels/whose.jsonl"
WEIGHED = [TEAMS_TRACKER, *(sign for sign in all_signs() if not sign.settles)]
# Three trackers cannot vouch for every sign, so each weight is drawn towards this size, and keeps its side.
PRIOR_WEIGHT = 1.0
PRIOR_STRENGTH = 1.5
# A report that shows no sign is the reporter's, although most in these trackers are the project's.
MAX_BIAS = -0.9
# Maintainers have machines to set up too, and people blame a project for their setup. None of these decides alone.
MAX_WEIGHTS = {"by-a-maintainer": 0.5, "by-a-contributor": 0.5} | dict.fromkeys(
    ("title-claims-a-bug", "title-blames-the-release", "regression", "intermittent", "test-or-crash"), 0.85
)
FOLDS = 5

Sample = tuple[dict[str, str], list[Sign]]


def load(data: Path) -> list[Sample]:
    labels = {row["url"]: row for row in map(json.loads, LABELS.read_bytes().splitlines())}
    samples = []
    for path in sorted(data.glob("issues/*/issues.jsonl.gz")):
        issues = [replace(issue, comments=()) for issue in read_issues(str(path), print)]
        # A tracker is judged once, by its middle, which spares diagnosing all of it.
        middle = issues[len(issues) // 2 :][:RECENT_ISSUES]
        teams_tracker = is_teams_tracker(index_entry(issue, gather(issue)) for issue in middle)
        print(f"{issues[0].repository} is {'' if teams_tracker else 'not '}a team's tracker")
        for issue in issues:
            if issue.url in labels and (signs := gather(issue).signs) is not None:
                row = {**labels[issue.url], "tracker": issue.repository}
                samples.append((row, [*signs, TEAMS_TRACKER] if teams_tracker else [*signs]))
    return samples


def fit(samples: list[Sample]) -> dict[str, float]:
    """Only reports that no sign settles teach anything. Both answers count equally, however common."""
    samples = [(row, signs) for row, signs in samples if not any(sign.settles for sign in signs)]
    shown = np.array([[1.0, *(sign in signs for sign in WEIGHED)] for _, signs in samples])
    truth = np.array([1.0 if row["whose"] == "project" else -1.0 for row, _ in samples])
    share = np.where(truth > 0, 0.5 / (truth > 0).mean(), 0.5 / (truth < 0).mean())
    sides = [1.0 if sign.points_to == "project" else -1.0 for sign in WEIGHED]

    def loss(weights: np.ndarray) -> float:
        straying = ((weights[1:] - PRIOR_WEIGHT * np.array(sides)) ** 2).sum()
        return float(share @ np.logaddexp(0, -truth * (shown @ weights)) + PRIOR_STRENGTH * straying)

    bounds = [
        (None, MAX_BIAS),
        *((0, MAX_WEIGHTS.get(sign.id)) if sign.points_to == "project" else (None, 0) for sign in WEIGHED),
    ]
    best = minimize(loss, np.zeros(len(bounds)), bounds=bounds).x
    return dict(zip([BIAS, *(sign.id for sign in WEIGHED)], best.round(2).tolist(), strict=True))


def main(data: Path, write: bool) -> None:
    samples = load(data)
    counts: Counter[tuple[str, str, bool]] = Counter()
    for fold in range(FOLDS):
        weights = fit([each for at, each in enumerate(samples) if at % FOLDS != fold])
        counts.update(
            (row["tracker"], row["whose"], whose_failure(signs, weights=weights).whose == row["whose"])
            for row, signs in samples[fold::FOLDS]
        )
    for tracker, whose in sorted({key[:2] for key in counts}):
        right, wrong = counts[tracker, whose, True], counts[tracker, whose, False]
        print(f"{tracker:<16} {right} of the {whose}'s {right + wrong} failures")
    if write:
        WEIGHTS_FILE.write_text(json.dumps(fit(samples), indent=2) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--write" in sys.argv[2:])
