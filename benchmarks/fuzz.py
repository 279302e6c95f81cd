"""Feed our parsers mutated input, and report each one that crashes, breaks a promise or takes too long.

Usage: python benchmarks/fuzz.py [SECONDS [TARGET...]]

SECONDS is the CPU time for each target. Exits 1 if anything is found. Keep what it finds as a test.
"""

import random
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.evidence.gather import gather
from bot.evidence.links import find_links
from bot.issue import Comment, Issue, Memory
from bot.planning import marker
from classifiers.logs.extraction import find_logs
from classifiers.logs.forms import form_fields
from classifiers.signatures.loading import parse_signatures
from classifiers.text.lines import Lines
from classifiers.text.redaction import quotable_lines, redact
from classifiers.text.yamlfile import FileFaults

ROOT = Path(__file__).parent.parent
MAX_CHARS = 65_536
SLOW_SECONDS = 2
PIECES = [
    *"\n\r\t\0 `~<>[](){}*&#|:'\"\\/@%-=!?.,\x1b\ufeff\u2028\ud800😀٣²İ",
    *("```", "\n\n### A\n\n", "<pre>", "</pre>", "<!--", "-->", "&lt;", "\x1b[0m", "\x1b]8;;", "> ", "\r\n"),
    *(
        "error: ",
        "9" * 30,
        "://",
        "(?P<a>",
        "{a}",
        "&a ",
        "*a",
        "!!set ",
        "<<: ",
        "- ",
        "null",
        "[]",
        "1e999",
    ),
]
POSTS = [path.read_text("utf-8") for path in sorted(ROOT.glob("bot/service/web/examples/*.md"))]
FORM = "### OS\n\nUbuntu 24.04\n\n### GPU\n\n_No response_\n\n### Log\n\n```shell\nerror: no\n```\n"
LINKS = (
    "https://github.com/a/b/actions/runs/1/attempts/2/job/3 https://gist.github.com/a/0123456789abcdef0123/raw "
    "[a](https://github.com/user-attachments/files/1/a%20b.log) https://ghe.example.com:8443/gist/a/12"
)
SECRETS = (
    "PASS=a1 ['--password', 'b'] -u a -p b ci:c@db.corp /home/ann/a/b/c ann@a.com ghp_aB3dE5\nfG7hJ9kL2mN4"
)
SIGNATURES = [
    "- id:" + each
    for path in sorted(ROOT.glob("classifiers/catalogue/**/*.yml"))
    for each in path.read_text("utf-8").split("\n- id:")[1:3]
]


def logs(text: str) -> None:
    lines, last = Lines(text.encode(errors="replace")), 0
    for span in find_logs(lines):
        assert last < span.start <= span.end <= len(lines)
        last = span.end


def forms(text: str) -> None:
    assert all(heading and answer for heading, answer in form_fields(text).items())


def markers(text: str) -> None:
    marker.recall(Issue(comments=(Comment(1, "bot", text),)), "bot")
    written = Comment(1, "bot", marker.mark("text", Memory(labels=(text,))))
    assert marker.recall(Issue(comments=(written,)), "bot").labels == (text,)


def links(text: str) -> None:
    assert all(link.source.url.startswith("http") for link in find_links(Issue(body=text)))


def signatures(text: str) -> None:
    with suppress(FileFaults):
        parse_signatures(text.encode(errors="replace"), "a.yml", budget_seconds=1)


def redaction(text: str) -> None:
    assert redact(text).count("\n") == text.count("\n")
    quotable_lines(Lines(text.encode(errors="replace")), 1, 1)


def threads(text: str) -> None:
    comments = (Comment(1, "maintainer", text), Comment(2, "ann", text))
    assert gather(Issue(title=text[:256], body=text, author="ann", comments=comments)).best


TARGETS: dict[str, tuple[Callable[[str], None], list[str]]] = {
    "logs": (logs, [*POSTS, FORM, LINKS]),
    "forms": (forms, [FORM, *POSTS]),
    "markers": (markers, [marker.mark("text", Memory(labels=("a",), muted=True, asked=("log",)))]),
    "links": (links, [LINKS]),
    "signatures": (signatures, SIGNATURES),
    "redaction": (redaction, [SECRETS, LINKS]),
    "threads": (threads, [*POSTS, FORM, SECRETS]),
}


def mutated(text: str, chance: random.Random) -> str:
    for _ in range(chance.randint(1, 6)):
        start = chance.randint(0, len(text))
        end = start + chance.choice((0, 0, 1, 3, 10, 80))
        piece = chance.choice(("", text[start:end] * 2, *chance.choices(PIECES, k=3)))
        # A long repetition finds patterns whose time is not linear.
        text = text[:start] + piece * (20_000 if chance.random() < 0.01 else 1) + text[end:]
    return text[:MAX_CHARS]


def fuzz(name: str, seconds: float) -> int:
    (check, seeds), chance = TARGETS[name], random.Random(name)
    check(seeds[0])  # loads and compiles what it needs
    found: dict[str, str] = {}
    count, deadline = 0, time.process_time() + seconds
    while (started := time.process_time()) < deadline:
        text, count = mutated(chance.choice(seeds), chance), count + 1
        try:
            check(text)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            found[fault] = min(found.get(fault, text), text, key=len)
        if (taken := time.process_time() - started) > SLOW_SECONDS:
            found[f"{taken:.0f} seconds"] = text
    print(f"{name}: {count:,} inputs, {len(found)} faults", flush=True)
    for fault, text in found.items():
        print(f"  {fault}: {text[:700]!r}", flush=True)
    return len(found)


if __name__ == "__main__":
    allowed = float(sys.argv[1]) if sys.argv[1:] else 60
    raise SystemExit(int(sum(fuzz(name, allowed) for name in sys.argv[2:] or TARGETS) > 0))
