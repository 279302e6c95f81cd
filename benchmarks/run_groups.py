"""How well failed jobs are grouped: each project's labelled logs are replayed as its runs.

python -m benchmarks.run_groups FOLDER

FOLDER holds `logchunks` and `logsage`, each with its logs as PROJECT-NUMBER.log.gz.
"""

import argparse
import json
from collections import Counter
from itertools import combinations
from pathlib import Path

from bot.evidence.gather import Diagnoser
from bot.evidence.report import Source
from bot.evidence.watched import cause_of
from bot.history.runs.ledger import Ledger
from bot.workflow import JobResult, WorkflowRun
from classifiers.text.reading import read_log

LABELS = Path(__file__).parent / "labels" / "run-groups.jsonl"


def as_run(path, build):
    """Every log is the same job and step of a new commit, so that only the log can tell failures apart."""
    with path.open("rb") as stream:
        diagnosis = Diagnoser().source(Source("job", "build"), read_log(stream)).diagnosis
    cause = cause_of(diagnosis, "build", "Run")
    job = JobResult(build, "build", build, failed=True, cause=cause.identity.key, line=cause.line)
    fields = {"stage": "done", "jobs": (job,), "causes": {job.cause: cause}}
    return WorkflowRun(build, "CI", "ci.yml", str(build), "", "default", "failure", build, build, **fields)


def pairs(groups):
    return {pair for each in groups for pair in combinations(sorted(each), 2)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--set", choices=["logchunks", "logsage"], action="append")
    parser.add_argument("--mistakes", action="store_true", help="print the groups of projects that have any")
    arguments, totals = parser.parse_args(), {}
    for row in map(json.loads, LABELS.read_text().splitlines()):
        part = row["set"]
        if arguments.set and part not in arguments.set:
            continue
        truth = {build: place for place, builds in enumerate(row["failures"]) for build in builds}
        runs = [
            as_run(arguments.folder / part / f"{row['project']}-{build}.log.gz", build) for build in truth
        ]
        failures = Ledger(runs).failures
        same, together = pairs(row["failures"]), pairs([hit.run.id for hit in each.hits] for each in failures)
        counts = Counter(logs=len(runs), same=len(same), together=len(together), right=len(same & together))
        totals[part] = totals.get(part, Counter()) + counts
        if arguments.mistakes and same != together:
            print(f"{row['project']}: {len(together - same)} wrongly together, {len(same - together)} missed")
            for each in failures:
                print(f"  {[truth[hit.run.id] for hit in each.hits]} {each.cause.identity.text[:170]}")
    for part, count in totals.items():
        print(
            f"{part}: {count['logs']} logs. Of {count['together']} pairs put together, "
            f"{count['right'] / count['together']:.1%} are the same. Of {count['same']} pairs that are the same, "
            f"{count['right'] / count['same']:.1%} are put together."
        )


if __name__ == "__main__":
    main()
