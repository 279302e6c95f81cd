"""Working out the fixed text that every match of a pattern must hold."""

import re
import warnings
from collections.abc import Iterable
from functools import lru_cache
from re import _parser  # type: ignore[attr-defined]
from typing import Any

import regex

from classifiers.signatures.signature import Pattern, plain_quotes

MIN_LITERAL_BYTES = 4
MAX_PATTERN_CHARS = 2_000
# `regex` unrolls counted repeats as it compiles, so `(a{999}){999}` would take the machine's memory.
MAX_UNROLLED_SIZE = 10_000
_MAX_LITERAL_CHARS = 32
_MAX_COMPANIONS = 3
# Passing builds print these all the time, so they add little to a literal.
_COMMON = re.compile(
    r"https?://|error|fail(?:ed)?|warning|running|test|not found|could not|require[ds]?|needs|deprecated|optional"
)
# Cleaning a line may change its spaces and signs, but leaves its words.
_WORD = re.compile(r"[a-z0-9]{2,}")

# Texts of which every match holds at least one, each with the words that such a match holds too.
Required = dict[str, frozenset[str]]

# What only `regex` understands, and a stand-in that `re` can parse and that requires no more text.
_DIALECT = re.compile(r"(?P<set>\\[pP]\{[^}]*\}|\[:\^?[a-z]+:\])|\\.|(?P<group>\(\?P?<\w+>)", re.DOTALL)
_FUZZY = re.compile(r"(?<!\\)\{(?:\d+<=?)?\d*[deis](?:[<+,:][^}]*)?\}")


def parse_pattern(source: str, *, trusted: bool = False) -> Any:
    """Return the pattern's tree. Raise ValueError, with the remedy, if it cannot be compiled safely."""
    if len(source) > MAX_PATTERN_CHARS:
        raise ValueError(f"the pattern is over {MAX_PATTERN_CHARS:,} characters. Shorten it.")
    if _FUZZY.search(source):
        raise ValueError(r"braces such as {e} would ask for fuzzy matching. Write \{ for a literal brace.")
    try:
        tree = _parse(source)
        if trusted:
            return tree
        if _unrolled_size(tree) > MAX_UNROLLED_SIZE:
            raise ValueError("the pattern's counted repeats are too large. Use + or * instead.")
        regex.compile(source)
    except (re.error, regex.error, OverflowError, RecursionError) as error:
        raise ValueError(
            f"not a valid pattern ({error}). Put a backslash before each of ( ) [ ] + * ? that is "
            "meant literally, or use {text: ...}."
        ) from None
    return tree


@lru_cache(maxsize=256)
def make_pattern(source: str) -> Pattern:
    """Raise ValueError, with the remedy, for a pattern that cannot be used."""
    parse_pattern(plain_quotes(source))
    return trusted_pattern(source)


# Loading asks twice for each pattern: to validate it, and to build its signature.
@lru_cache(maxsize=1024)
def trusted_pattern(source: str) -> Pattern:
    """For a pattern that is known to compile safely. Finding that out takes most of the time."""
    source = plain_quotes(source)
    tree = parse_pattern(source, trusted=True)
    literals = _required(tree, ignore_case=bool(re.search(r"\(\?[a-z]*i", source)))
    if _shortest(literals) < MIN_LITERAL_BYTES:
        raise ValueError(
            f"the pattern has no required literal. Give every alternative at least {MIN_LITERAL_BYTES} "
            "characters of fixed text in a row."
        )
    anchors = _either({each[:_MAX_LITERAL_CHARS]: words} for each, words in literals.items())
    names = sorted(anchors)
    return Pattern(
        source, tuple(names), tuple(_companions(name, anchors[name]) for name in names), _rarity(names)
    )


def _rarity(literals: Iterable[str]) -> float:
    """How seldom the commonest of these texts is likely to occur in a log: the higher, the rarer."""
    return min((_length(_COMMON.sub("", each)) + _length(each) / 4 for each in literals), default=0)


def _companions(literal: str, words: frozenset[str]) -> tuple[str, ...]:
    others = [word for word in sorted(words) if word not in literal]
    return tuple(sorted(others, key=lambda word: -_rarity([word]))[:_MAX_COMPANIONS])


def nests_open_repeats(pattern: Pattern) -> bool:
    """Whether, as in `(a+)+`, an open repeat can split the same text among its rounds in many ways."""
    return _nests(_parse(pattern.source))


def _parse(source: str) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return _parser.parse(_DIALECT.sub(_stand_in, source))


def _nests(node: Any) -> bool:
    if _is_open_repeat(node) and _can_be_one_repeat(node[1][2]):
        return True
    return isinstance(node, tuple | list | _parser.SubPattern) and any(map(_nests, node))


def _is_open_repeat(node: Any) -> bool:
    return _operation(node) in ("MAX_REPEAT", "MIN_REPEAT") and node[1][1] == _parser.MAXREPEAT


def _can_be_one_repeat(tree: Any) -> bool:
    needed = [node for node in tree if not (_operation(node).endswith("_REPEAT") and node[1][0] == 0)]
    return len(needed) <= 1 and any(
        _is_open_repeat(node)
        or (_operation(node) == "SUBPATTERN" and _can_be_one_repeat(node[1][3]))
        or (_operation(node) == "BRANCH" and any(map(_can_be_one_repeat, node[1][1])))
        for node in needed or tree
    )


def _stand_in(found: re.Match[str]) -> str:
    return r"\w" if found["set"] else "(" if found["group"] else found[0]


def _length(text: str) -> int:
    return len(text.encode())


def _shortest(literals: Iterable[str]) -> int:
    return min(map(_length, literals), default=0)


def _required(tree: Any, ignore_case: bool) -> Required:
    """Return the most telling set of texts of which every match holds at least one."""
    choices: list[Required] = []
    run = ""
    for operation, argument in tree:
        name = str(operation)
        if name == "LITERAL" and _searchable(chr(argument), ignore_case):
            run += chr(argument).encode().lower().decode()
            continue
        if name == "SUBPATTERN":
            choices.append(_required(argument[3], ignore_case))
        elif name == "ATOMIC_GROUP":
            choices.append(_required(argument, ignore_case))
        elif name.endswith("_REPEAT") and argument[0] > 0:
            choices.append(_required(argument[2], ignore_case))
        elif name == "BRANCH":
            branches = [_required(branch, ignore_case) for branch in argument[1]]
            choices.append(_either(branches) if all(branches) else {})
            # The parser lifts a shared prefix out of the alternatives, so put it back.
            choices.append(
                _either(
                    {run + _prefix(branch, ignore_case): _certain_words(inner)}
                    for branch, inner in zip(argument[1], branches, strict=True)
                )
            )
        choices.append({run: frozenset()})
        run = ""
    choices.append({run: frozenset()})
    best = max(choices, key=lambda each: (min(_shortest(each), MIN_LITERAL_BYTES), _rarity(each)))
    words = frozenset[str]().union(*map(_certain_words, choices))
    return {text: words | own for text, own in best.items()} if _shortest(best) else {}


def _either(alternatives: Iterable[Required]) -> Required:
    merged: Required = {}
    for alternative in alternatives:
        for text, words in alternative.items():
            merged[text] = merged.get(text, words) & words
    return merged


def _certain_words(required: Required) -> frozenset[str]:
    """The words that a match holds whichever of the texts it holds."""
    options = [words.union(_WORD.findall(text)) for text, words in required.items()]
    return frozenset.intersection(*options) if options else frozenset()


def _prefix(tree: Any, ignore_case: bool) -> str:
    text = ""
    for operation, argument in tree:
        if str(operation) != "LITERAL" or not _searchable(chr(argument), ignore_case):
            break
        text += chr(argument)
    return text.encode().lower().decode()


def _searchable(character: str, ignore_case: bool) -> bool:
    """The prefilter sees quotes as they were typed, and folds the case of ASCII alone."""
    if character.isascii():
        return character not in "'\""
    return character.isprintable() and not (ignore_case and character.lower() != character.upper())


def _unrolled_size(node: Any) -> int:
    if _operation(node).endswith("_REPEAT"):
        least: int = node[1][0]
        return max(least, 1) * _unrolled_size(node[1][2])
    if _operation(node) in ("IN", "LITERAL"):
        return 1
    if isinstance(node, tuple | list | _parser.SubPattern):
        return max(1, sum(map(_unrolled_size, node)))
    return 0


def _operation(node: Any) -> str:
    return getattr(node[0], "name", "") if isinstance(node, tuple) and node else ""
