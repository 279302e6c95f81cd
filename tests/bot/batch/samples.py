"""Small backlogs, written for these tests."""

import json
import random
from datetime import UTC, datetime, timedelta

from tests.helpers import fenced

START = datetime(2024, 1, 1, tzinfo=UTC)
HEADER = "{}:3:10: fatal error: zlib.h: No such file or directory"
MISSING_HEADER = fenced("$ make", HEADER.format("src/io.c"), "compilation terminated.")
UNKNOWN = "{}:{}:5: error: widget table overflowed its gizmo quota"
TOPICS = {
    "area: docs": "manual tutorial typo chapter wording paragraph",
    "area: network": "socket proxy handshake packet timeout resolver",
}
FILLER = "please when after release small thing notice today version using quite really another think"


def unknown_failure(path="src/table.c", line=12):
    return fenced("$ make", UNKNOWN.format(path, line), "make: *** [Makefile:9: all] Error 1")


def row(number, body="A question, and no failure.", title=None, repository="acme/widgets", **fields):
    return {
        "number": number,
        "title": f"Report {number}" if title is None else title,
        "body": body,
        "state": "open",
        "user": {"login": "reporter"},
        "labels": [],
        "comments": [],
        "created_at": (START + timedelta(days=number)).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "html_url": f"https://github.com/{repository}/issues/{number}",
        **fields,
    }


def labelled_history(count=240):
    """Two topics that words reveal, one label given at random, and a workflow label that words reveal too."""
    chance = random.Random(0)
    rows = []
    for number in range(1, count + 1):
        topic = [*TOPICS, None][number % 3]
        words = chance.sample(FILLER.split(), 6) + (chance.sample(TOPICS[topic].split(), 3) if topic else [])
        chance.shuffle(words)
        labels = [topic or "status: triage", *(["lottery"] if chance.random() < 0.25 else [])]
        rows.append(
            row(number, " ".join(words), " ".join(words[:3]), labels=[{"name": name} for name in labels])
        )
    return rows


def json_lines(rows):
    return "".join(json.dumps(each) + "\n" for each in rows)


def read_results(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()]
