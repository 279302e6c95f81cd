"""Writing untrusted text into Markdown so that it stays text."""

import re

# Controls, line separators, and the marks that reorder text on screen.
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Return the text as one line, without control characters."""
    return _UNPRINTABLE.sub(" ", text)


def code_span(text: str) -> str:
    """Inline code, in which GitHub neither mentions nor links."""
    text = printable(text).strip() or " "
    ticks = "`" * (_longest_ticks(text) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def code_block(text: str, language: str = "text") -> str:
    """A fenced block that nothing in the text can close."""
    body = "\n".join(printable(line) for line in text.split("\n"))
    fence = "`" * max(3, _longest_ticks(body) + 1)
    return f"{fence}{language}\n{body}\n{fence}"


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
