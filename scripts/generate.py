"""Write the files that follow from the catalogue and the code. A test fails while one is out of date.

python scripts/generate.py
"""

import inspect
import json
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from bot.cli import COMMANDS, main
from bot.repository.settings_file import settings_schema
from classifiers.signatures.builtin import CATALOGUE_FOLDER, builtin_catalogue
from classifiers.signatures.loading import FILE_ADAPTER
from classifiers.signatures.signature import Signature

ROOT = Path(__file__).resolve().parent.parent


def signature_schema() -> str:
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "buildmedic signatures"}
    return json.dumps(head | FILE_ADAPTER.json_schema(), indent=2) + "\n"


def proven_remedies() -> set[tuple[str, int]]:
    sources = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "proofs").glob("test_*.py"))
    marks = re.findall(r"mark\.proves\(([^)]*)\)", sources)
    names = (name.partition(":") for mark in marks for name in re.findall(r'"([^"]+)"', mark))
    return {(name, int(number or 1)) for name, _, number in names}


def signature_reference() -> str:
    live = (each for each in builtin_catalogue().signatures.values() if each.status != "retired")
    signatures = sorted(live, key=lambda each: (_file(each), each.id))
    proven = proven_remedies()
    remedies = {(each.id, number) for each in signatures for number, _ in enumerate(each.remedies, 1)}
    if unknown := proven - remedies:
        raise SystemExit(f"proofs name remedies that do not exist: {sorted(unknown)}")
    causes = [each for each in signatures if each.role == "cause"]
    lines = [
        "# Signature reference",
        "",
        "<!-- Written by scripts/generate.py. -->",
        "",
        f"There are {len(signatures)} built-in signatures. {len(causes)} name a cause, and "
        f"{sum(bool(each.remedies) for each in causes)} of those give a fix. The rest mark lines that only follow "
        "from another error (cascade) or mean nothing (harmless).",
        "",
        f"{len(proven)} of the {len(remedies)} remedies are **proven**: a test breaks a small project with the real "
        "tool, diagnoses its output, applies that remedy and sees it pass. See "
        "[proofs](../internals/knowledge.md#proofs).",
    ]
    for file, group in groupby(signatures, key=_file):
        lines += ["", f"## [{file.removesuffix('.yml')}](../../classifiers/catalogue/{file})", ""]
        lines += ["| Id | Diagnosis | Category | Gives |", "|---|---|---|---|"]
        for each in group:
            title = each.title.replace("|", r"\|")
            lines.append(f"| `{each.id}` | {title} | {each.category} | {_gives(each, proven)} |")
    return "\n".join(lines) + "\n"


def _gives(signature: Signature, proven: set[tuple[str, int]]) -> str:
    count = len(signature.remedies)
    if signature.role != "cause" or not count:
        return "label only" if signature.role == "cause" else signature.role
    numbers = ", ".join(str(number) for name, number in sorted(proven) if name == signature.id)
    if count == 1:
        return "fix, **proven**" if numbers else "fix"
    return f"{count} remedies, **proven**: number {numbers}" if numbers else f"{count} remedies"


def _file(signature: Signature) -> str:
    return Path(signature.file).relative_to(CATALOGUE_FOLDER).as_posix()


# The page that explains each command, from docs/reference/.
COMMAND_PAGES = {
    "diagnose": "diagnose.md",
    "serve": "../guides/service.md",
    "worker": "../guides/deploy.md#many-processes",
    "signatures": "../guides/signatures.md",
    "batch": "../guides/batch.md",
    "runs": "../guides/runs.md#try-it-on-past-runs",
    "apply": "../guides/batch-apply.md",
    "undo": "../guides/batch-apply.md#undoing",
    "train": "learned-labels.md#training-by-hand",
    "index": "related-issues.md#the-services-index",
    "review": "../guides/review.md#on-the-command-line",
    "jobs": "../guides/operations.md#retries-and-parked-jobs",
    "setup": "../guides/github-app.md#registering-an-app",
    "doctor": "../guides/github-app.md#checking-it",
    "action": "../guides/action.md",
    "evaluate": "../internals/measuring.md",
    "refit": "../internals/ranking.md#the-model",
}


def command_reference() -> str:
    lines = [
        "# Command-line reference",
        "",
        "<!-- Written by scripts/generate.py, from the commands' own help. -->",
        "",
        "Every command takes `--help`, and `buildmedic --version` prints the version. In a clone, "
        "`python3 scripts/run.py COMMAND` does the same as `buildmedic COMMAND`. Credentials and the database come "
        "from the [`BUILDMEDIC_` settings](service.md#settings). The `/buildmedic` commands that you write in an "
        "issue have [their own page](commands.md).",
        "",
        "| Command | What it does |",
        "|---|---|",
        *(f"| [`{name}`](#{name}) | {summary} |" for name, summary in COMMANDS.items()),
    ]
    top = click.Context(main, info_name="buildmedic")
    for name in COMMANDS:
        lines += _describe(top, name, f"[The manual]({COMMAND_PAGES[name]}) says more.")
    return "\n".join(lines) + "\n"


def _describe(parent: click.Context, name: str, note: str = "") -> Iterator[str]:
    command = parent.command.get_command(parent, name)
    context = click.Context(command, parent, name)
    _, *words = context.command_path.split()
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    yield from ["", f"#{'#' * len(words)} {' '.join(words)}", "", f"```text\n{usage}\n```", ""]
    yield f"{_as_markdown(inspect.cleandoc(command.help))} {note}".rstrip()
    options = [each.get_help_record(context) for each in command.params if isinstance(each, click.Option)]
    if rows := [row for row in options if row]:
        yield from ["", "| Option | Meaning |", "|---|---|"]
        for flags, meaning in rows:
            cells = f"`{flags}`", _as_markdown(" ".join(meaning.split()))
            yield "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
    for child in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from _describe(context, child)


def _as_markdown(text: str) -> str:
    return re.sub(r"[*<]", r"\\\g<0>", text)


GENERATED = {
    "schemas/settings.json": lambda: json.dumps(settings_schema(), indent=2) + "\n",
    "schemas/signatures.json": signature_schema,
    "docs/reference/signature-reference.md": signature_reference,
    "docs/reference/cli.md": command_reference,
}

if __name__ == "__main__":
    for name, write in GENERATED.items():
        (ROOT / name).write_text(write(), encoding="utf-8")
