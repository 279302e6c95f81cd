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


def reply(body, login="ada", role="MEMBER", day="2024-01-20"):
    return {
        "user": {"login": login},
        "author_association": role,
        "body": body,
        "created_at": f"{day}T00:00:00Z",
    }


def closed(*comments, day="2024-01-20", reason="completed"):
    """The fields of a row that was closed after these comments."""
    return {
        "state": "closed",
        "state_reason": reason,
        "closed_at": f"{day}T01:00:00Z",
        "comments": [reply(body, day=day) for body in comments],
    }


def decided_backlog():
    """Issue 2 repeats 1, issue 4 was fixed with 3, and issue 5 waits for a log."""
    other = fenced("$ ninja", "lib/gear.c:7:1: error: sprocket registry rejects the flange descriptor")
    return [
        row(1, unknown_failure(), "Widget table overflows"),
        row(2, unknown_failure(), "The widget table overflows"),
        row(3, other, "Flange descriptor rejected", **closed("Fixed by #77.")),
        row(4, other, "The flange descriptor is rejected"),
        row(5, "It is slow.", comments=[reply("Thanks. Could you attach the whole log?")]),
    ]
