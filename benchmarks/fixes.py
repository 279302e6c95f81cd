"""How often a failure gets a fix.

    python benchmarks/fixes.py DATA

In `DATA/cases/*.jsonl`, a fix is right if one of the case's `fix_patterns` matches it. In
`DATA/issues/*/causes.jsonl`, a failure counts if its first finding is on a labelled line and has a fix.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from bot.batch.sources.opening import read_issues
from classifiers import diagnose


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def main(data: Path) -> None:
    for path in sorted(data.glob("cases/*.jsonl")):
        cases = [case for case in rows(path) if case["error"]]
        fixes = [(cause.fix if (cause := diagnose(case["body"]).cause) else None) or "" for case in cases]
        right = sum(
            any(re.search(pattern, fix, re.IGNORECASE) for pattern in case["fix_patterns"])
            for case, fix in zip(cases, fixes, strict=True)
        )
        print(f"{path.name}: {right} of {len(cases)} failures get a matching fix")
    for path in sorted(data.glob("issues/*/causes.jsonl")):
        bodies = {
            issue.number: issue.body for issue in read_issues(str(path.with_name("issues.jsonl.gz")), print)
        }
        failures = [
            (diagnose(bodies[row["number"]]).cause, row["gold_lines"]) for row in rows(path) if row["failed"]
        ]
        fixed = sum(bool(cause and cause.fix and cause.line in gold) for cause, gold in failures)
        print(f"{path.parent.name}: {fixed} of {len(failures)} failures get a fix on a labelled line")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
