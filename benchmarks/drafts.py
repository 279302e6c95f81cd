"""How well unedited drafts generalise.

    python benchmarks/drafts.py DATA [SEED]

DATA holds `logs/*/cases.jsonl` and `issues/*/issues.jsonl.gz`. Fifty distinct causes are drawn, half from
failed logs and half from issues. Each draft must pass `check`, match its log once the directories and line
numbers in it are changed, and match no passing log.
"""

import gzip
import json
import random
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from bot.batch.sources.opening import read_issues
from classifiers import diagnose
from classifiers.authoring.drafting import NoDraft, draft_signature
from classifiers.identity import error_key
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.checks import check_signatures
from classifiers.signatures.loading import parse_signatures
from classifiers.text.lines import Lines


def moved(text: str) -> str:
    """The same output, from another machine and another revision."""
    text = re.sub(r"(?<![\w:/.<-])/(?!dev/|proc/|sys/)(?:[\w.+@-]+/)+", "/srv/other/tree-2/", text)
    text = re.sub(r"\b[A-Z]:\\(?:[\w. -]+\\)+", r"E:\\other\\tree-2\\", text)
    return re.sub(
        r"(\.[a-z]{1,4}[:(]|\bline:? ?)(\d{1,9})", lambda found: f"{found[1]}{int(found[2]) + 137}", text
    )


def distinct_failures(texts: Iterable[str], seen: set[str]) -> Iterator[str]:
    for text in texts:
        cause = diagnose(text).cause
        if cause and cause.confidence >= 0.6 and not cause.cascade and error_key(cause).text not in seen:
            seen.add(error_key(cause).text)
            yield text


def main(data: Path, seed: int) -> None:
    logs = [
        (cases.parent / row["file"], row["failed"])
        for cases in sorted(data.glob("logs/*/cases.jsonl"))
        for row in map(json.loads, cases.read_text().splitlines())
    ]
    exports = sorted(data.glob("issues/*/issues.jsonl.gz"))
    bodies = [issue.body for export in exports for issue in read_issues(str(export), print)]
    random.Random(seed).shuffle(logs)
    random.Random(seed).shuffle(bodies)
    failed = (gzip.decompress(path.read_bytes()).decode(errors="replace") for path, failed in logs if failed)
    seen: set[str] = set()
    texts = [text for source in (failed, bodies) for text in islice(distinct_failures(source, seen), 25)]

    drafts, sound, general = [], 0, 0
    for text in texts:
        try:
            draft = draft_signature(text)
        except NoDraft as error:
            print(f"no draft: {error}")
            continue
        found = parse_signatures(draft.yaml.encode(), "draft.yml")
        drafts += found
        faults = check_signatures(found, builtin_catalogue())
        sound += not faults
        if faults:
            print(*faults, draft.yaml, sep="\n")
        matches = bool(Catalogue(found).match(Lines(moved(text).encode()), {}).by_line)
        general += matches
        if not matches:
            print(f"too narrow: {found[0].steps[0].pattern.source}")
    together = Catalogue(drafts)
    passing = [path for path, failed in logs if not failed]
    wide = {
        match.signature.steps[0].pattern.source
        for path in passing
        for match in together.match(Lines(gzip.decompress(path.read_bytes())), {}).by_line.values()
    }
    print(f"{len(texts)} causes, {len(drafts)} drafts, {sound} pass check, {general} match elsewhere")
    print(f"{len(wide)} match one of {len(passing)} passing logs", *sorted(wide), sep="\n  ")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
