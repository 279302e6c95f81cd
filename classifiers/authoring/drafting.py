"""Drafting a signature from a log, for a maintainer to review."""

import hashlib
import re
from collections.abc import Collection
from dataclasses import dataclass

import yaml

from classifiers.authoring.generalising import Generalised, generalise, personal_names
from classifiers.diagnosis import Category
from classifiers.pipeline import diagnose
from classifiers.signatures.literals import make_pattern
from classifiers.signatures.ordinary import ORDINARY_LINES
from classifiers.signatures.signature import plain_quotes
from classifiers.signatures.templates import escape
from classifiers.text.lines import Lines
from classifiers.text.markdown import printable
from classifiers.text.markup import Place, places_of
from classifiers.text.redaction import quotable_lines, redact, redact_secrets

_MAX_FIX_CHARS = 4_000
_MAX_ANSWER_CHARS = 2_000
_MAX_EXAMPLE_CHARS = 600
_FILLER = re.compile(r"error|fatal|the|an?|of|in|to|is|at|for|on|with|e|s")
# Words that any failure prints, and that so identify none.
_COMMON = re.compile(
    rf"{_FILLER.pattern}|errors|fail\w*|exception|assertionerror|exit|code|status|build|warning|tests?"
)
_GREETING = re.compile(
    r"(?i)^\s*(?:(?:hi|hello|hey)\b)?(?:[ ,]*@[\w-]+)+[\s,.!:]*|^\s*(?:hi|hello|hey)[,!.]\s*"
)
_CODE_OR_MENTION = re.compile(r"(?s)(```.*?```|`[^`\n]+`)|(?<![\w`/])@[A-Za-z][\w-]*(?![\w/-])[,:]? ?")
_SYSTEM_ERRORS = (
    "x: No such file or directory",
    "x: Permission denied",
    "x: command not found",
    "Segmentation fault (core dumped)",
    "Aborted (core dumped)",
)


class NoDraft(ValueError):
    """The message tells a person why, and what to try."""


@dataclass(frozen=True, slots=True)
class Draft:
    id: str
    yaml: str
    line: int


def draft_signature(
    text: str | bytes,
    *,
    line: int | None = None,
    fix: str | None = None,
    answer: str | None = None,
    group: str = "local",
    category: Category | None = None,
) -> Draft:
    """Draft from the given line, or else from the cause that a diagnosis finds.

    A `fix` was written for the signature, and keeps its words. Failing that, an `answer` to one person is tidied.
    """
    fix = escape(_plain(fix) if fix else _as_advice(answer or ""))
    if len(fix) > _MAX_FIX_CHARS:
        raise NoDraft(f"the fix is over {_MAX_FIX_CHARS:,} characters. Shorten it, and link to the rest.")
    data = text if isinstance(text, bytes) else text.encode(errors="replace")
    lines = Lines(data)
    if line is not None and not 1 <= line <= len(lines):
        raise NoDraft(f"there is no line {line}: the text has {len(lines)}.")
    if line is None:
        cause = diagnose(data).cause
        if cause is None:
            raise NoDraft("no failure was found in the text, so there is no line to draft from.")
        line, category = cause.line, category or cause.category
    names = personal_names(data[:200_000].decode(errors="ignore") + "\n" + lines[line])
    steps = _steps(lines, line, names)
    example = "\n".join(each.example for each in steps)
    if category is None:
        guesses = diagnose(f"```\n{example}\n```", top=1).findings
        category = guesses[0].category if guesses else "configuration"
    message = " ".join(each.message for each in steps)
    words = [word for word in re.findall(r"[a-z0-9]+", message.lower()) if not _FILLER.fullmatch(word)]
    # The digest keeps apart two errors that start with the same words.
    digest = hashlib.sha256(steps[-1].pattern.encode()).hexdigest()[:4]
    name = f"{_slug(group) or 'local'}.{_slug('-'.join(words[:5])) or 'error'}-{digest}"
    signature = {
        "id": name,
        "title": _title(message),
        "category": category,
        "match": steps[0].pattern if len(steps) == 1 else [each.pattern for each in steps],
        **({"fix": fix} if fix else {}),
        "examples": {"match": [example]},
    }
    return Draft(
        name, yaml.dump([signature], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=4_000), line
    )


def _steps(lines: Lines, line: int, names: Collection[str]) -> list[Generalised]:
    """A line that only announces a message, or says too little, is joined by its neighbour."""
    shown = quotable_lines(lines, line, min(line + 3, len(lines)))
    text = shown.get(line, "").strip()
    # An error quoted within a sentence.
    quoted = re.fullmatch(r"[A-Z]?[a-z]+(?: [\w',-]+)+:? `([^`]{25,})`[^`]*", text)
    step = _generalise(quoted[1] if quoted and 2 * len(quoted[1]) > len(text) else text, names)
    if not _is_usable(step):
        raise NoDraft(f"line {line} has too little fixed text to recognise it by. Choose another line.")
    if text.endswith(":") or text.startswith("terminate called") or not _is_telling(step):
        following = (_generalise(each.strip(), names) for number, each in shown.items() if number > line)
        if second := next((each for each in following if _is_usable(each) and _is_telling(each)), None):
            return [step, second]
    if not _is_telling(step):
        raise NoDraft(f"line {line} is too general: it would match unrelated failures. Choose another line.")
    return [step]


def _generalise(line: str, names: Collection[str]) -> Generalised:
    line = plain_quotes(printable(line))[:_MAX_EXAMPLE_CHARS]
    # The example will be cleaned again when it is checked, which may take off a further prefix.
    while (cleaned := _cleaned(line)) != line and len(cleaned) < len(line):
        line = cleaned
    return generalise(line, names)


def _cleaned(line: str) -> str:
    return Lines(line.encode())[1]


def _is_usable(step: Generalised) -> bool:
    try:
        return bool(make_pattern(step.pattern).compiled.search(_cleaned(step.example)))
    except ValueError:
        return False


def _is_telling(step: Generalised) -> bool:
    pattern = make_pattern(step.pattern).compiled
    words = [word for word in re.findall(r"[^\W\d]{2,}", step.message.lower()) if not _COMMON.fullmatch(word)]
    return len("".join(words)) >= 10 and not any(map(pattern.search, (*ORDINARY_LINES, *_SYSTEM_ERRORS)))


def _slug(text: str) -> str:
    slug = re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")
    return slug if len(slug) <= 45 else slug[:46].rpartition("-")[0]


def _title(message: str) -> str:
    """The title is posted as prose, and comes from a stranger's log, so it goes in as code."""
    text = re.sub(r"(?i)^(?:(?:fatal )?error|fatal|e)\s*:\s*|`", "", message).strip(" :")
    return f"`{text if len(text) <= 80 else text[:79].rpartition(' ')[0] or text[:79]}`"


def _plain(text: str) -> str:
    return "\n".join(printable(line.rstrip()) for line in redact_secrets(text).split("\n")).strip()


def _as_advice(answer: str) -> str:
    """An answer to one person becomes advice for all, which must greet and mention nobody. Code stays as it is."""
    lines = redact(_plain(answer)).split("\n")
    placed = zip(lines, places_of(lines), strict=True)
    own = (line for line, place in placed if not line.startswith(">") or place is Place.FENCED)
    text = _CODE_OR_MENTION.sub(r"\1", _GREETING.sub("", "\n".join(own)))
    return text.strip()[:_MAX_ANSWER_CHARS].strip()


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(str, _Dumper.represent_text)
