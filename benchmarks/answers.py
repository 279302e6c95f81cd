"""How often the comment that `find_answer` names is one that solved the issue.

    python benchmarks/answers.py EXPORT...

`labels/answers.csv` is model-labelled: for each issue, the place of the comment that was named when it was
labelled, and whether that was right. Another comment of those issues counts as unjudged.
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from bot.batch.sources.opening import read_issues
from bot.history.answers import answering_comment

if __name__ == "__main__":
    with (Path(__file__).parent / "labels/answers.csv").open(encoding="utf-8") as stream:
        labels = {row["url"]: row for row in csv.DictReader(stream)}
    for export in sys.argv[1:]:
        counts: Counter[str] = Counter()
        for issue in read_issues(export, print):
            if row := labels.get(issue.url):
                named = answering_comment(issue)
                is_judged = named is issue.comments[int(row["comment"]) - 1]
                counts[row["verdict"] if is_judged else "unjudged" if named else "abstained"] += 1
        print(export, dict(counts))
