"""The parts of a draft that people read: its id, its title and its fix."""

import hashlib
import re

from classifiers.diagnosis import Category
from classifiers.text.markdown import printable
from classifiers.text.markup import Place, places_of
from classifiers.text.redaction import redact, redact_secrets

FILLER = re.compile(r"error|fatal|the|an?|of|in|to|is|at|for|on|with|e|s")

_MAX_ANSWER_CHARS = 2_000
_MAX_TITLE_MESSAGE_CHARS = 72
_LEADS: dict[Category, str] = {
    "compile-error": "Compiling fails",
    "link-error": "Linking fails",
    "test-failure": "A test fails",
    "crash": "The program crashes",
    "ci-infrastructure": "The CI job fails",
}
_SEVERITY = re.compile(r"(?i)^(?:(?:fatal )?error|fatal|e|what\(\))\s*[:!]\s*|`")
_GREETING = re.compile(
    r"(?i)^\s*(?:(?:hi|hello|hey|thanks)\b)?(?:[ ,]*@[\w-]+)+[\s,.!:]*|^\s*(?:hi|hello|hey)[,!.]\s*"
)
_COURTESY = re.compile(
    r"(?im)(?:^|(?<=[.!] ))(?:(?:thanks?|thank you|for reaching|hope this helps)\b[^.!\n`]{0,40}(?:[.!]+ ?|$))+"
)
_CODE_OR_MENTION = re.compile(r"(?s)(```.*?```|`[^`\n]+`)|(?<![\w`/])@[A-Za-z][\w-]*(?![\w/-])[,:]? ?")


def name_for(group: str, message: str, pattern: str) -> str:
    words = [word for word in re.findall(r"[a-z0-9]+", message.lower()) if not FILLER.fullmatch(word)]
    # The digest keeps apart two errors that start with the same words.
    digest = hashlib.sha256(pattern.encode()).hexdigest()[:4]
    return f"{_slug(group) or 'local'}.{_slug('-'.join(words[:5])) or 'error'}-{digest}"


def title_for(message: str, category: Category) -> str:
    """The message comes from a stranger's log, so it goes in as code. A long one ends with a whole clause.

    >>> title_for("error: 'Widget' has no member named 'spin'", "compile-error")
    "Compiling fails with `'Widget' has no member named 'spin'`"
    """
    text = re.sub(r"…(?:\W*…)+", "…", _SEVERITY.sub("", message)).strip(" :…")
    if len(text) > _MAX_TITLE_MESSAGE_CHARS:
        head = text[: _MAX_TITLE_MESSAGE_CHARS + 2]
        clause = re.match(r"(.{25,}?)\. |(.{30,})(?:[,;:] | \()", head)
        text = (
            clause[clause.lastindex or 0] if clause else f"{(head.rpartition(' ')[0] or head).rstrip(' …')} …"
        )
    return f"{_LEADS.get(category, 'It fails')} with `{text}`"


def as_fix(text: str) -> str:
    """For what a maintainer wrote for the signature, which keeps its words."""
    return "\n".join(printable(line.rstrip()) for line in redact_secrets(text).split("\n")).strip()


def as_advice(answer: str) -> str:
    """An answer to one person becomes advice for all, which must greet and mention nobody. Code stays as it is."""
    lines = redact(as_fix(re.split(r"(?m)^On .{5,120}wrote:", answer)[0])).split("\n")
    placed = zip(lines, places_of(lines), strict=True)
    own = (line for line, place in placed if not line.startswith(">") or place is Place.FENCED)
    text = _COURTESY.sub("", _CODE_OR_MENTION.sub(r"\1", _GREETING.sub("", "\n".join(own)))).strip()
    if len(text) > _MAX_ANSWER_CHARS:
        text = text[:_MAX_ANSWER_CHARS].rpartition("\n")[0] or text[:_MAX_ANSWER_CHARS]
    return text + "\n```" * (text.count("```") % 2)


def _slug(text: str) -> str:
    slug = re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")
    return slug if len(slug) <= 45 else slug[:46].rpartition("-")[0]
