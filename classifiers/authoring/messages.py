"""Telling a tool's message from the words that a person put around it."""

import re
from enum import IntEnum

from classifiers.identity.errors import without_prefix
from classifiers.logs.prose import Look, is_complaint, look_of, mentions_failure
from classifiers.signatures.signature import plain_quotes
from classifiers.text.lines import Lines
from classifiers.text.markdown import printable

_MAX_CHARS = 600
_QUOTED = re.compile(r"`+([^`]{15,})`+|\"([^\"]{15,})\"|\*\*([^*]{15,})\*\*")
# Three or more plain words, and then what is plainly a tool's.
_LEAD_IN = re.compile(
    r"[A-Za-z][\w']*(?:,? [\w'.-]+){2,}[:,]? (?=[\w.]+[a-z](?:Error|Exception): |(?:fatal error|ERROR|FATAL): )"
)
# `tool: ...`, `MIOpen Error: ...`, `error C2039: ...`, `clBuildProgram() ...`
_TAGGED = re.compile(r"(?:[^\s`]+ ){0,2}[^\s`]+(?:: |! |\(\) )")
_HEADING = re.compile(
    r"(?i)(?:actual|expected|observed|current|note|edit|update|issue|problem|result|summary|description|the|this)\b"
)
_NARRATION = re.compile(
    r"(?i)^\d+\. |`[^`']+`|\]\(|#\d{2}|\?$|\b(?:following (?:error|message|issue)|below|above"
    r"|still|seems?|gives|giving|gets|getting|fails|crashes|happens|sometimes|frequently|anymore)\b"
)


class Trust(IntEnum):
    """Tools write sentences too, so what is known of a line decides how much like a person it may sound."""

    NONE = 0
    # Several reports have it, so it is a tool's unless it narrates.
    REPEATED = 1
    # A maintainer chose it, so it is a tool's unless it speaks as "I" or "we".
    CHOSEN = 2
    # It stands in a log.
    OUTPUT = 3


def tools_message(line: str, trust: Trust) -> str | None:
    """Return what a tool printed in the line, without its prefix, or None if the line is a person's sentence."""
    # A long line of a finding has lost its middle.
    line = plain_quotes(printable(line)).partition(" … ")[0][:_MAX_CHARS].strip()
    text = _bare(line)
    look = look_of(text)
    narrates = bool(_NARRATION.search(line))
    is_tagged = bool(_TAGGED.match(text) and not _HEADING.match(text)) or (
        is_complaint(text) and not narrates
    )
    if trust is Trust.OUTPUT or (look_of(line) is Look.OUTPUT and is_tagged):
        return text
    quotes = (found[found.lastindex or 0] for found in _QUOTED.finditer(text))
    quoted = max((each for each in quotes if " " in each), key=len, default="")
    is_sentence = look in (Look.VOICE, Look.SENTENCE)
    if 2 * len(quoted) > len(text) or (is_sentence and not is_tagged and mentions_failure(quoted)):
        return tools_message(quoted, max(trust, Trust.REPEATED) if 2 * len(quoted) > len(text) else trust)
    if lead := _LEAD_IN.match(text):
        return text[lead.end() :]
    if look is Look.VOICE:
        return None
    if is_tagged or look is Look.OUTPUT or look_of(line) is Look.OUTPUT:
        return text
    if look in (Look.SENTENCE, Look.WORDS):
        return text if trust >= (Trust.CHOSEN if narrates else Trust.REPEATED) else None
    return text


def _bare(line: str) -> str:
    """An example is cleaned again when it is checked, which may take off a further prefix."""
    while len(cleaned := without_prefix(Lines(line.encode(errors="replace"))[1]) if line else "") < len(line):
        line = cleaned
    return line
