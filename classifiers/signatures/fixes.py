"""Choosing the remedies that fit the reporter's environment, and wording them."""

from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import indent

from classifiers.environment.facts import FACT_NAMES, LINUX_PLATFORMS, PLATFORM_NAMES, holds
from classifiers.knowledge import TABLES_KEYED_BY_FACTS, look_up
from classifiers.signatures.matching import Match, Searcher
from classifiers.signatures.signature import Remedy, plain_quotes
from classifiers.signatures.templates import fill, placeholders
from classifiers.text.redaction import redact

MAX_REMEDIES = 3


@dataclass(frozen=True, slots=True)
class Fix:
    markdown: str | None
    # Unknown facts that would each rule one of the remedies in or out.
    deciding_facts: tuple[str, ...] = ()


def resolve_fix(match: Match, searcher: Searcher) -> Fix:
    facts = searcher.facts
    captures = _safe_captures(match, searcher)
    possible = [
        (remedy, template)
        for remedy in match.signature.remedies
        if _may_apply(remedy, searcher) and (template := _for_platform(remedy, facts))
    ]
    worded = [(remedy, text) for remedy, template in possible if (text := _fill(template, captures, facts))]
    chosen = ([each for each in worded if not each[0].fallback] or worded[:1])[:MAX_REMEDIES]
    checks = [_fill(remedy.check, captures, facts) for remedy, _ in chosen]
    paragraphs = [_version_advice(match.signature.fixed_in, facts)]
    if len(chosen) == 1:
        paragraphs += [chosen[0][1], checks[0] and f"*How to tell:* {_sentence(checks[0])}"]
    elif chosen:
        paragraphs.append("Several things can cause this. Likeliest first:")
        for rank, ((_, text), check) in enumerate(zip(chosen, checks, strict=True), 1):
            item = f"{text}\n*How to tell:* {_sentence(check)}" if check else text
            paragraphs.append(f"{rank}. {indent(item, '   ').lstrip()}")
    asked = {
        name for remedy, _ in chosen for name in (*remedy.when.facts, *remedy.unless.facts) if len(chosen) > 1
    }
    tables = {table for _, template in possible for table in _tables(template)} - captures.keys()
    asked |= {fact for table, fact in TABLES_KEYED_BY_FACTS.items() if table in tables}
    return Fix("\n\n".join(filter(None, paragraphs)) or None, tuple(sorted(asked - facts.keys())))


def _tables(template: str) -> set[str]:
    return {name.partition(".")[0] for name in placeholders(template) if "." in name}


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else text + "."


def _safe_captures(match: Match, searcher: Searcher) -> dict[str, str]:
    """A secret is recognised by its surroundings, so keep only captures that survive their line's redaction."""
    redacted = "\n".join(redact(plain_quotes(searcher.lines[number])) for number in match.lines)
    return {name: value if value in redacted else "[redacted]" for name, value in match.captures.items()}


def _may_apply(remedy: Remedy, searcher: Searcher) -> bool:
    try:
        return searcher.judge(remedy.when) is not False and not (
            remedy.unless and searcher.judge(remedy.unless)
        )
    except TimeoutError:
        return False


def _for_platform(remedy: Remedy, facts: Mapping[str, str]) -> str | None:
    texts, platform = remedy.texts, facts.get("platform", "")
    for key in (platform, "linux" if platform in LINUX_PLATFORMS else "", "default"):
        if key in texts:
            return texts[key]
    possible = [key for key in texts if holds("platform", [key], facts) is not False]
    return (
        "\n".join(f"- {PLATFORM_NAMES[key]}: {indent(texts[key], '  ').lstrip()}" for key in possible) or None
    )


def _fill(template: str | None, captures: Mapping[str, str], facts: Mapping[str, str]) -> str | None:
    if template is None:
        return None
    trusted = {
        f"{table}.{field}": value
        for table in _tables(template)
        for field, value in look_up(table, captures.get(table), facts).items()
    }
    return fill(template, captures, trusted)


def _version_advice(fixed_in: Mapping[str, str], facts: Mapping[str, str]) -> str | None:
    for name, version in fixed_in.items():
        release = f"{FACT_NAMES[name]} {version}"
        if holds(name, [f">={version}"], facts):
            return f"This was fixed in {release}, which you already have, so it may be a regression."
        return f"This is fixed in {release}: upgrade to that version or later."
    return None
