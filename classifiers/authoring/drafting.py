"""Drafting a signature from the reports of one failure."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import yaml

from classifiers.authoring.generalising import personal_names, split_line
from classifiers.authoring.merging import Line, Merged, merge
from classifiers.authoring.messages import Trust, tools_message
from classifiers.authoring.wording import FILLER, as_advice, as_fix, name_for, title_for
from classifiers.diagnosis import TITLE_LINE, Category, Finding
from classifiers.pipeline import diagnose
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.literals import make_pattern
from classifiers.signatures.loading import parse_signatures
from classifiers.signatures.ordinary import ORDINARY_LINES
from classifiers.signatures.signature import Signature
from classifiers.signatures.templates import escape
from classifiers.text.lines import Lines
from classifiers.text.markup import Place, places_of
from classifiers.text.redaction import quotable_lines

_MAX_FIX_CHARS = 4_000
_MAX_REPORTS = 200
_FOLLOWING_LINES = 3
_LOG_LINES = 100
_ISSUE_LINES = 5_000
# Words that any failure prints, and that so identify none.
_COMMON = re.compile(
    rf"{FILLER.pattern}|errors|fail\w*|exception|assertionerror|exit|code|status|build|warning|tests?"
)
_SYSTEM_ERRORS = (
    "x: No such file or directory",
    "x: Permission denied",
    "x: command not found",
    "Segmentation fault (core dumped)",
    "Aborted (core dumped)",
)


class NoDraft(ValueError):
    """The message tells a person why, and what to try."""


@dataclass(frozen=True)
class Draft:
    id: str
    title: str
    yaml: str
    # The line of the text that it was drafted from, if it was given one.
    line: int = 0

    @cached_property
    def signature(self) -> Signature:
        return parse_signatures(self.yaml.encode(), "draft.yml")[0]

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue([self.signature])

    def matches(self, text: str) -> bool:
        return bool(self._catalogue.match(Lines(text.encode(errors="replace")), {}).by_line)


def excerpt_of(cause: Finding) -> str:
    """All that drafting needs of a report: the line of its cause, and the few that follow."""
    return "\n".join([cause.text, *(text for number, text in cause.context if number > cause.line)])


def draft_signature(
    text: str | bytes,
    *,
    line: int | None = None,
    alike: Sequence[str] = (),
    fix: str | None = None,
    answer: str | None = None,
    source: str = "",
    group: str = "local",
    category: Category | None = None,
    chosen: bool = True,
) -> Draft:
    """Draft from the given line, or else from the cause that a diagnosis finds. Raise NoDraft.

    `alike` holds an excerpt of each other report of the failure. A `line` is taken to be `chosen` by a person.
    A `fix` was written for the signature, and keeps its words. Failing that, an `answer` to one person is tidied,
    and its `source` is noted above the signature.
    """
    data = text if isinstance(text, bytes) else text.encode(errors="replace")
    lines = Lines(data)
    if line is not None and not 1 <= line <= len(lines):
        raise NoDraft(f"there is no line {line}: the text has {len(lines)}.")
    if line is None:
        cause = diagnose(data).cause
        if cause is None or cause.line == TITLE_LINE:
            raise NoDraft("no failure was found in the text, so there is no line to draft from.")
        line, category, chosen = cause.line, category or cause.category, False
    advice = escape(as_fix(fix) if fix else as_advice(answer or ""))
    if len(advice) > _MAX_FIX_CHARS:
        raise NoDraft(f"the fix is over {_MAX_FIX_CHARS:,} characters. Shorten it, and link to the rest.")

    names = personal_names(data[:200_000].decode(errors="ignore") + "\n" + lines[line])
    shown = quotable_lines(lines, line, min(line + _FOLLOWING_LINES, len(lines)), line)
    own = [shown.get(number, "") for number in range(line, line + _FOLLOWING_LINES + 1)]
    trust = Trust.CHOSEN if chosen else Trust.REPEATED if alike else Trust.NONE
    trust = Trust.OUTPUT if _is_output(lines, line) else trust
    if (lead := _report(own, names, trust)) is None:
        raise NoDraft(
            f"line {line} is a person's sentence, and not what a tool printed. Choose another line."
        )
    others = (_report(each.split("\n"), names, trust) for each in list(dict.fromkeys(alike))[:_MAX_REPORTS])
    steps, example = _steps(lead, [each for each in others if each], line)

    if category is None:
        guesses = diagnose(f"```\n{example}\n```", top=1).findings
        category = guesses[0].category if guesses else "configuration"
    message = " ".join(each.message for each in steps)
    name = name_for(group, message, steps[-1].pattern)
    title = title_for(message if _is_telling(steps[0]) else steps[-1].message, category)
    signature = {
        "id": name,
        "title": title,
        "category": category,
        "match": steps[0].pattern if len(steps) == 1 else [each.pattern for each in steps],
        **({"fix": advice} if advice else {}),
        "examples": {"match": [example]},
    }
    note = f"# The fix is taken from {' '.join(source.split())}\n" if source and advice and not fix else ""
    written = yaml.dump([signature], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=4_000)
    return Draft(name, title, note + written, line)


def draft_from_excerpts(
    excerpts: Sequence[str],
    *,
    answer: str | None = None,
    source: str = "",
    group: str = "local",
    category: Category | None = None,
) -> Draft:
    """Draft from several reports, of which the most typical leads. Raise NoDraft."""
    shapes = [
        tuple(
            piece.pattern
            for piece in split_line(tools_message(each.partition("\n")[0], Trust.REPEATED) or "")
        )
        for each in excerpts[-_MAX_REPORTS:]
    ]
    counts = Counter(filter(None, shapes))
    lead = max(range(-len(shapes), 0), key=lambda at: (counts[shapes[at]], len(shapes[at]))) % len(excerpts)
    return draft_signature(
        excerpts[lead],
        line=1,
        chosen=False,
        alike=[*excerpts[:lead], *excerpts[lead + 1 :]],
        answer=answer,
        source=source,
        group=group,
        category=category,
    )


def _is_output(lines: Lines, line: int) -> bool:
    """Whether it stands in a fenced block, or in a text that has none and is too long to be anybody's prose."""
    if len(lines) > _ISSUE_LINES or b"```" not in lines.data:
        return len(lines) > _LOG_LINES
    places = places_of([lines.raw(number) for number in range(1, len(lines) + 1)])
    return list(places)[line - 1] is Place.FENCED


@dataclass(frozen=True, slots=True)
class _Report:
    first: Line
    # The next line that says something, if there is one.
    second: Line | None
    # The first line only announces it.
    announces: bool


def _report(lines: Sequence[str], names: Collection[str], trust: Trust) -> _Report | None:
    message = tools_message(lines[0], trust)
    if message is None:
        return None
    messages = (tools_message(each, max(trust, Trust.REPEATED)) for each in lines[1 : _FOLLOWING_LINES + 1])
    following = (split_line(each, names) for each in messages if each)
    second = next((each for each in following if _is_telling(merge([each], _is_telling))), None)
    announces = message.endswith(":") or message.startswith("terminate called")
    return _Report(split_line(message, names), second, announces)


def _steps(lead: _Report, others: Sequence[_Report], line: int) -> tuple[list[Merged], str]:
    """Return the patterns and their example. A line that announces a message, or says too little, needs the next."""
    alone = merge([lead.first], _is_telling)
    if not _fits(alone, lead.first):
        raise NoDraft(f"line {line} has too little fixed text to recognise it by. Choose another line.")
    is_sound = _is_telling if _is_telling(alone) else lambda step: _fits(step, lead.first)
    first = merge([lead.first, *(each.first for each in others)], is_sound)
    if lead.second and (lead.announces or not _is_telling(first)):
        second = merge([lead.second, *(each.second for each in others if each.second)], _is_telling)
        shared = all(each.second and _fits(second, each.second) for each in others)
        if shared or not _is_telling(first):
            return [first, second], f"{_example(lead.first)}\n{_example(lead.second)}"
    if not _is_telling(first):
        raise NoDraft(f"line {line} is too general: it would match unrelated failures. Choose another line.")
    return [first], _example(lead.first)


def _example(line: Line) -> str:
    return "".join(piece.example for piece in line)


def _fits(step: Merged, line: Line) -> bool:
    try:
        return bool(make_pattern(step.pattern).compiled.search(Lines(f"{_example(line)}\n".encode())[1]))
    except ValueError:
        return False


def _is_telling(step: Merged) -> bool:
    try:
        pattern = make_pattern(step.pattern).compiled
    except ValueError:
        return False
    words = [word for word in re.findall(r"[^\W\d]{2,}", step.message.lower()) if not _COMMON.fullmatch(word)]
    return len("".join(words)) >= 10 and not any(map(pattern.search, (*ORDINARY_LINES, *_SYSTEM_ERRORS)))


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(str, _Dumper.represent_text)
