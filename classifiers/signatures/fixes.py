"""Choosing the remedies that fit the reporter's environment, and wording them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from textwrap import indent

from classifiers.diagnosis import Advice
from classifiers.environment.facts import FACT_NAMES, LINUX_PLATFORMS, PLATFORM_NAMES, holds
from classifiers.knowledge import TABLES_KEYED_BY_FACTS, look_up
from classifiers.signatures.matching import Match, Searcher
from classifiers.signatures.platforms import fit, platform_facts
from classifiers.signatures.signature import Remedy
from classifiers.signatures.templates import fill, placeholders
from classifiers.text.redaction import quotable_part

MAX_REMEDIES = 3


@dataclass(frozen=True, slots=True)
class Fix:
    # Every remedy that fits, likeliest first.
    advice: tuple[Advice, ...]
    # Redacted.
    captures: Mapping[str, str]
    # Unknown facts that would each rule one of the remedies in or out.
    deciding_facts: tuple[str, ...]

    @property
    def markdown(self) -> str | None:
        return word_advice(self.advice)


def resolve_fix(match: Match, searcher: Searcher) -> Fix:
    facts = searcher.facts
    builtin = match.signature.builtin
    if builtin:
        facts = platform_facts(
            facts, match.signature.id, "\n".join(searcher.lines[number] for number in match.lines)
        )
    captures = _safe_captures(match, searcher)

    def word(template: str | None) -> str | None:
        return _fill(fit(template, facts) if template and builtin else template, captures, facts)

    advice = list(_version_advice(match.signature.fixed_in, facts))
    rivals: list[Remedy] = []
    tables: set[str] = set()
    for number, remedy in enumerate(match.signature.remedies, 1):
        if _may_apply(remedy, match, searcher) and (template := _for_platform(remedy, facts)):
            tables |= _tables(template) - captures.keys()
            if text := word(template):
                audience = remedy.audience or "setup"
                advice.append(Advice(audience, text, word(remedy.check), remedy.fallback, number=number))
                rivals += [] if remedy.fallback else [remedy]
    asked = {fact for table, fact in TABLES_KEYED_BY_FACTS.items() if table in tables}
    if len(rivals) > 1:
        asked.update(
            name for each in rivals[:MAX_REMEDIES] for name in (*each.when.facts, *each.unless.facts)
        )
    return Fix(tuple(advice), captures, tuple(sorted(asked - facts.keys())))


def word_advice(advice: Iterable[Advice]) -> str | None:
    """Lead with the likeliest remedy, and fold the next ones. A fallback is said only if it stands alone.

    >>> print(word_advice([Advice("setup", "Upgrade."), Advice("setup", "Ask us.", fallback=True)]))
    Upgrade.
    """
    offered = list(advice)
    releases = [each.text for each in offered if each.release]
    remedies = [each for each in offered if not each.release]
    shown = ([each for each in remedies if not each.fallback] or remedies[:1])[:MAX_REMEDIES]
    paragraphs = releases + [_with_check(each, "\n\n") for each in shown[:1]]
    if others := [_with_check(each, "\n") for each in shown[1:]]:
        items = [f"- {indent(each, '  ').lstrip()}" for each in others] if len(others) > 1 else others
        paragraphs += ["<details><summary>If that is not it</summary>", *items, "</details>"]
    return "\n\n".join(paragraphs) or None


def _with_check(advice: Advice, gap: str) -> str:
    return f"{advice.text}{gap}*How to tell:* {_sentence(advice.check)}" if advice.check else advice.text


def _tables(template: str) -> set[str]:
    return {name.partition(".")[0] for name in placeholders(template) if "." in name}


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else text + "."


def _safe_captures(match: Match, searcher: Searcher) -> dict[str, str]:
    return {name: quotable_part(value, searcher.lines, match.lines) for name, value in match.captures.items()}


def _may_apply(remedy: Remedy, match: Match, searcher: Searcher) -> bool:
    try:
        return searcher.judge(remedy.when, match.captures) is not False and not (
            remedy.unless and searcher.judge(remedy.unless, match.captures)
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


def _version_advice(fixed_in: Mapping[str, str], facts: Mapping[str, str]) -> Iterator[Advice]:
    for name, version in fixed_in.items():
        release = f"{FACT_NAMES[name]} {version}"
        if holds(name, [f">={version}"], facts):
            text = f"This was fixed in {release}, which you already have, so it may be a regression."
        else:
            text = f"This is fixed in {release}: upgrade to that version or later."
        yield Advice("known-bug", text, release=True)
