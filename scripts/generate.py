"""Write the files that follow from the catalogue and the code. A test fails while one is out of date.

python scripts/generate.py
"""

import json
import re
from itertools import groupby
from pathlib import Path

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


GENERATED = {
    "schemas/settings.json": lambda: json.dumps(settings_schema(), indent=2) + "\n",
    "schemas/signatures.json": signature_schema,
    "docs/reference/signature-reference.md": signature_reference,
}

if __name__ == "__main__":
    for name, write in GENERATED.items():
        (ROOT / name).write_text(write(), encoding="utf-8")
