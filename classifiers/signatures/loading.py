"""Turning signature files into signatures."""

import time
from collections.abc import Iterator
from pathlib import Path

from pydantic import TypeAdapter

from classifiers.knowledge import TABLES, TABLES_KEYED_BY_FACTS
from classifiers.signatures.literals import trusted_pattern
from classifiers.signatures.schema import (
    KNOWN_KEYS,
    TRUSTED,
    ConditionsSpec,
    ExampleSpec,
    SignatureSpec,
    any_of,
)
from classifiers.signatures.signature import Conditions, Example, Remedy, Signature, Step
from classifiers.signatures.templates import placeholders
from classifiers.text.yamlfile import MAX_FILE_BYTES, Document, Fault, FileFaults, suggestion

FILE_ADAPTER = TypeAdapter(list[SignatureSpec])


def parse_signatures(
    data: bytes,
    file: str,
    *,
    builtin: bool = False,
    trusted: bool = False,
    budget_seconds: float = float("inf"),
) -> list[Signature]:
    """Read one file's signatures, or raise FileFaults. Their examples are not run.

    The patterns of a `trusted` file are not compiled until they are used.
    """
    document = Document(data, file)
    if document.value is None:
        return []
    if not isinstance(document.value, list):
        raise FileFaults([Fault(file, 1, "a signature file is a list. Start each signature with '- id:'.")])
    try:
        deadline = TRUSTED if trusted else time.thread_time() + budget_seconds
        specs = document.validate(FILE_ADAPTER, KNOWN_KEYS, deadline)
    except TimeoutError:
        message = f"reading its patterns took over {budget_seconds:g} seconds. Use fewer, or split the file."
        raise FileFaults([Fault(file, 1, message)]) from None
    signatures = [_build(spec, document, index, builtin) for index, spec in enumerate(specs)]
    faults = [
        Fault(file, document.line_of((index, "fix")), f"{signature.id}: {message}")
        for index, signature in enumerate(signatures)
        for message in _placeholder_faults(signature)
    ]
    if faults:
        raise FileFaults(faults)
    return signatures


def signature_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(each for each in path.rglob("*") if each.suffix.lower() in (".yml", ".yaml"))


def read_limited(path: Path) -> bytes:
    """Read just enough of a file for `Document` to accept or refuse it."""
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileFaults([Fault(str(path), 1, f"cannot read it: {error.strerror}.")]) from None


def load_signatures(path: Path, *, builtin: bool = False) -> list[Signature]:
    """Read a file, or every YAML file under a folder. Raise FileFaults with the faults of them all."""
    signatures: list[Signature] = []
    faults: list[Fault] = []
    for file in signature_files(path):
        try:
            signatures += parse_signatures(read_limited(file), str(file), builtin=builtin)
        except FileFaults as error:
            faults += error.faults
    if faults:
        raise FileFaults(faults)
    return signatures


def _build(spec: SignatureSpec, document: Document, index: int, builtin: bool) -> Signature:
    def examples(key: str, specs: list[ExampleSpec]) -> tuple[Example, ...]:
        return tuple(
            Example(each.log, each.facts, document.line_of((index, "examples", key, position)))
            for position, each in enumerate(specs)
        )

    return Signature(
        id=spec.id,
        title=" ".join(spec.title.split()),
        category=spec.category,
        steps=tuple(Step(trusted_pattern(step.source), step.within) for step in spec.match),
        cause_step=next((at for at, step in enumerate(spec.match) if step.cause), len(spec.match) - 1),
        when=_conditions(spec.when),
        remedies=tuple(
            Remedy(
                {platform: text.strip() for platform, text in each.fix.items()},
                each.check and each.check.strip(),
                _conditions(each.when),
                _conditions(each.unless),
                each.fallback,
                each.audience or spec.audience,
            )
            for each in spec.fix
        ),
        labels=tuple(spec.labels),
        links=tuple(spec.links),
        priority=spec.priority,
        supersedes=tuple(spec.supersedes),
        fixed_in=spec.fixed_in,
        issue=spec.issue,
        role=spec.role,
        status=spec.status,
        examples=examples("match", spec.examples.match),
        near_misses=examples("no_match", spec.examples.no_match),
        builtin=builtin,
        file=document.file,
        line=document.line_of((index,)),
    )


def _conditions(spec: ConditionsSpec) -> Conditions:
    return Conditions(
        tuple(map(trusted_pattern, spec.present)),
        tuple(map(trusted_pattern, spec.absent)),
        spec.facts,
        {name: any_of(sources) for name, sources in spec.captures.items()},
    )


def _placeholder_faults(signature: Signature) -> Iterator[str]:
    captures = {name for step in signature.steps for name in step.pattern.compiled.groupindex}
    for name in sorted({name for each in signature.conditions for name in each.captures} - captures):
        remedy = suggestion(name, captures) or f"Capture it with (?P<{name}>...)."
        yield f"a condition tests the capture {name!r}, which no pattern makes. {remedy}"
    known = captures | {
        f"{table}.{field}"
        for table, (_, fields) in TABLES.items()
        if table in captures or table in TABLES_KEYED_BY_FACTS
        for field in fields
    }
    texts = [text for remedy in signature.remedies for text in (*remedy.texts.values(), remedy.check or "")]
    for name in sorted({name for text in texts for name in placeholders(text)} - known):
        remedy = (
            suggestion(name, known, "{{{}}}") or f"Capture it, or write {{{{{name}}}}} for literal braces."
        )
        yield f"the fix uses {{{name}}}, which nothing captures. {remedy}"
