"""Finding the signs of `signs.toml` in a report."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal

from classifiers.diagnosis import Finding, LogSpan

# The signs stand where a report starts and ends, and the middle of a long one is seldom prose.
MAX_PART_CHARS = 12_000

# The project's CI or release; a crash of its own program; a report that gives the cause or the patch.
Ground = Literal["pipeline", "crash", "explained"]
Author = Literal["maintainer", "contributor", "bot", "other"]

_CODE_OR_COMMENT = re.compile(
    r"^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE
)
# A form's heading says nothing unless it was answered.
_UNANSWERED = re.compile(r"^###[^\n]*\n\s{0,4}_no response_", re.MULTILINE)
_SENTENCE = re.compile(r"\b(?:[a-z']{1,20},? ){5}[a-z]")
_NEVER = r"(?!)"
_MIN_QUOTED_WORDS = 4


@dataclass(frozen=True)
class Case:
    """A failure, the report that it stands in, and what GitHub says of that report."""

    cause: Finding
    title: str = ""
    body: str = ""
    logs: Sequence[LogSpan] = ()
    repository: str = ""  # owner/name
    author: Author = "other"

    @cached_property
    def parts(self) -> Mapping[str, str]:
        """The texts that a sign can look `in`, in lower case."""
        lines = self.body.split("\n")
        for span in self.logs:
            # A log's first line may be a sentence that quotes it, and fences must stay in pairs.
            for at in range(span.start, min(span.end, len(lines))):
                if not lines[at].lstrip().startswith(("```", "~~~")):
                    lines[at] = ""
        prose = _CODE_OR_COMMENT.sub("", "\n".join(filter(None, map(str.rstrip, lines))))
        cause = self.cause
        title = _less_the_error(self.title[:300].lower().strip(), cause.text[:1000].lower())
        prose = _UNANSWERED.sub("", _ends(prose).lower())
        return {
            "title": title,
            "prose": prose,
            "words": f"{title}\n{prose}",
            "body": _ends(self.body).lower(),
            "error": f"{cause.text}\n{cause.title or ''}".lower(),
            "kind": f"{cause.category} {'broad' if cause.broad else 'specific' if cause.signature else 'unknown'}",
            "author": self.author,
        }

    @property
    def is_report(self) -> bool:
        """A bare log has no title, and no sentence that a person put around it."""
        return bool(self.title or _SENTENCE.search(self.parts["prose"]))


@dataclass(frozen=True, slots=True)
class Sign:
    id: str
    reason: str
    # The part of the report, and the pattern to find there. All must be found.
    patterns: tuple[tuple[str, str], ...]
    points_to: Literal["reporter", "project"] = "project"
    settles: Ground | None = None


# The one sign that stands in the repository's history, and not in the report.
TEAMS_TRACKER = Sign("teams-tracker", "most failures in this tracker are the project's own", ())


def signs_in(case: Case) -> tuple[Sign, ...] | None:
    """Return None for a bare log. Where any sign settles the question, those that are only weighed are not sought."""
    if not case.is_report:
        return None
    return _found(case, settling=True) or _found(case, settling=False)


def _found(case: Case, *, settling: bool) -> tuple[Sign, ...]:
    return tuple(
        sign
        for sign, patterns in _compiled(case.repository.lower())
        if bool(sign.settles) is settling
        and all(pattern.search(case.parts[part]) for part, pattern in patterns)
    )


@cache
def all_signs() -> tuple[Sign, ...]:
    rows = tomllib.loads(Path(__file__).with_name("signs.toml").read_text(encoding="utf-8"))
    return tuple(
        Sign(
            name, row["reason"], tuple(row["in"].items()), row.get("points_to", "project"), row.get("settles")
        )
        for name, row in rows.items()
    )


@lru_cache(maxsize=256)
def _compiled(repository: str) -> list[tuple[Sign, list[tuple[str, re.Pattern[str]]]]]:
    owner, _, name = repository.partition("/")
    # A program is named like its repository, less a suffix: `llvm-project` makes `llvm`.
    program = re.sub(r"[-_.](?:project|lang|core|cli|js|py|rs)$", "", name)
    names = {
        # Where the repository is not known, a CI run that a report links is taken for the project's.
        "owner": re.escape(owner) or r"[\w-]+",
        "name": re.escape(name) or _NEVER,
        "program": re.escape(program) or _NEVER,
    }

    def compiled(pattern: str) -> re.Pattern[str]:
        filled = re.sub(r"<(owner|name|program)>", lambda found: names[found[1]], pattern)
        return re.compile(filled, re.MULTILINE | re.VERBOSE)

    return [(sign, [(part, compiled(pattern)) for part, pattern in sign.patterns]) for sign in all_signs()]


def _less_the_error(title: str, error: str) -> str:
    """What a title quotes of the error is the tool's wording, and says nothing of what the reporter thinks."""
    words = list(re.finditer(r"\w+", title))
    matcher = SequenceMatcher(None, [word[0] for word in words], re.findall(r"\w+", error), autojunk=False)
    first, _, size = matcher.find_longest_match()
    if size < _MIN_QUOTED_WORDS:
        return title
    return f"{title[: words[first].start()]}…{title[words[first + size - 1].end() :]}"


def _ends(text: str) -> str:
    half = MAX_PART_CHARS // 2
    return text if len(text) <= MAX_PART_CHARS else f"{text[:half]}\n{text[-half:]}"
