"""What makes a well-formed signature unfit for use: failing examples, or a pattern too wide or too slow."""

import time
from collections.abc import Iterator, Sequence
from itertools import takewhile

from classifiers.environment import read_facts
from classifiers.signatures.catalogue import Catalogue, Matches
from classifiers.signatures.fixes import resolve_fix
from classifiers.signatures.literals import nests_open_repeats
from classifiers.signatures.ordinary import ORDINARY_LINES
from classifiers.signatures.signature import Example, Pattern, Signature
from classifiers.text.lines import MAX_LINE_CHARS, Lines
from classifiers.text.yamlfile import Fault, suggestion

MAX_FIX_CHARS = 800
# A sound pattern takes a few milliseconds on the worst line; one that backtracks takes seconds or years.
SLOW_SECONDS = 0.25


def check_signatures(
    signatures: Sequence[Signature], others: Catalogue, *, budget_seconds: float = float("inf")
) -> list[Fault]:
    """Check signatures as they would behave once added to the catalogue, within a budget of CPU time."""
    deadline = time.thread_time() + budget_seconds
    catalogue = others.extended(signatures)
    faults = duplicate_ids(signatures)
    for signature in {each.id: each for each in signatures}.values():
        found = list(_pattern_faults(signature, deadline)) or list(
            _catalogue_faults(signature, catalogue, deadline)
        )
        if time.thread_time() > deadline:
            message = (
                f"checking took over {budget_seconds:g} seconds. Simplify the patterns, or split the file."
            )
            return [*faults, Fault(signature.file, signature.line, message)]
        faults += [Fault(signature.file, line, f"{signature.id}: {message}") for line, message in found]
    return faults


def duplicate_ids(signatures: Sequence[Signature]) -> list[Fault]:
    seen: dict[str, Signature] = {}
    return [
        Fault(
            each.file,
            each.line,
            f"{each.id}: this id is already used at {first.file}:{first.line}. Rename one.",
        )
        for each in signatures
        if (first := seen.setdefault(each.id, each)) is not each
    ]


def match_example(example: Example, catalogue: Catalogue) -> Matches:
    lines = Lines(example.log.encode(errors="replace"))
    return catalogue.match(lines, {**read_facts(lines), **example.facts})


def _pattern_faults(signature: Signature, deadline: float) -> Iterator[tuple[int, str]]:
    examples = [line for example in signature.examples for line in example.log.split("\n")]
    for pattern in signature.patterns:
        if nests_open_repeats(pattern) or _backtracks(pattern, examples, deadline):
            yield signature.line, (
                f"the pattern {pattern.source[:80]!r} backtracks badly on long lines. Do not nest or chain "
                r"open repeats such as (\w+\s*)+ or .*.*; put fixed text between them, "
                "or bound them like .{0,80}."
            )  # fmt: skip
            return
    if signature.role == "cause" and len(signature.steps) == 1 and not signature.when:
        wide = [line for line in ORDINARY_LINES if signature.steps[0].pattern.compiled.search(line)]
        if wide:
            yield signature.line, (
                f"the pattern matches almost anything, such as {wide[0]!r}. "
                "Add words that only this failure prints."
            )  # fmt: skip


def _backtracks(pattern: Pattern, examples: list[str], deadline: float) -> bool:
    for line in _hard_lines(pattern, examples):
        started = time.thread_time()
        if started > deadline:
            return True
        try:
            pattern.compiled.search(line, timeout=4 * SLOW_SECONDS)
        except TimeoutError:
            return True
        if time.thread_time() - started > SLOW_SECONDS:
            return True
    return False


def _hard_lines(pattern: Pattern, examples: list[str]) -> Iterator[str]:
    """Lines that get past the prefilter, go a long way towards a match, and then fail."""
    fitting = [line for line in examples if any(literal in line.lower() for literal in pattern.literals)]
    for sample in [line[:300] for line in fitting[:2]] or pattern.literals[:2]:
        cuts = sorted({0, len(sample), *(at + 1 for at, character in enumerate(sample) if character == " ")})
        for cut in cuts[:: max(1, len(cuts) // 6)] + cuts[-1:]:
            head = sample[:cut]
            for filler in {"a", "1", " ", "a ", "a/", "1.", sample[cut : cut + 1] or "a", sample[:-1]}:
                padding = (filler * MAX_LINE_CHARS)[: MAX_LINE_CHARS - len(sample) - 1]
                yield f"{head}{padding}\0{sample[cut:]}"


def _catalogue_faults(
    signature: Signature, catalogue: Catalogue, deadline: float
) -> Iterator[tuple[int, str]]:
    for name in signature.supersedes:
        if name not in catalogue.signatures or name == signature.id:
            remedy = suggestion(name, catalogue.signatures.keys() - {signature.id}) or "Remove it."
            yield signature.line, f"it supersedes {name!r}, which is no other signature. {remedy}"
    if signature.builtin and not signature.near_misses:
        yield signature.line, "a built-in signature needs a near miss. Add examples.no_match."
    if signature.status == "retired":
        return
    for example in _in_time(signature.examples, deadline):
        if message := _example_fault(signature, match_example(example, catalogue)):
            yield example.line, message
    alone = Catalogue([signature])
    for example in _in_time(signature.near_misses, deadline):
        matches = match_example(example, alone)
        if matches.by_line or matches.shadow:
            yield (
                example.line,
                "it matches this near miss. Narrow the pattern, or add a condition under when.",
            )


def _in_time(examples: Sequence[Example], deadline: float) -> Iterator[Example]:
    return takewhile(lambda _: time.thread_time() <= deadline, examples)


def _example_fault(signature: Signature, matches: Matches) -> str | None:
    won = [each for each in (*matches.by_line.values(), *matches.shadow) if each.signature is signature]
    if not won:
        for match, winner in matches.beaten:
            if match.signature is signature:
                return f"this example is won by {winner}. Raise the priority, or supersede that signature."
        return (
            "it does not match this example. Compare the pattern with the line as `diagnose` cleans it, "
            "and give the example any facts that `when` asks for."
        )
    fix = resolve_fix(won[0], matches.searcher).markdown
    if signature.builtin and fix and len(fix) >= MAX_FIX_CHARS:
        return f"the fix for this example has {len(fix)} characters. Keep it under {MAX_FIX_CHARS}."
    return None
