"""Putting names, titles and lines from logs into Markdown, short and inert."""

import re
from collections.abc import Sequence

from classifiers.text.markdown import code_block, code_span
from classifiers.text.redaction import redact

MAX_QUOTE_CHARS = 300
MAX_LISTED = 3


def link_target(url: str) -> str:
    return re.sub(r"[()<>`\\\[\]\"']", lambda found: f"%{ord(found[0]):02X}", url)


def as_written(title: str) -> str:
    """A title may hold `<cstdint>` or `__device__` outside code."""
    return re.sub(
        r"(?<!`)((`+)(?!`).+?(?<!`)\2(?!`))|([<*_\[])", lambda found: found[1] or "\\" + found[3], title
    )


def listed(names: Sequence[str], limit: int = MAX_LISTED) -> str:
    more = len(names) - limit
    return ", ".join(map(name, names[:limit])) + (f" and {more} more" if more > 0 else "")


def name(text: str) -> str:
    return code_span(shorten(redact(text), 80))


def shorten(text: str, limit: int = MAX_QUOTE_CHARS) -> str:
    """Long paths go first, since the message is what matters."""
    if len(text) > limit:
        text = re.sub(r"(?<![\w.:/-])(?:/[\w.+@-]+){3,}((?:/[\w.+@-]+){2})", r"…\1", text)
    return text if len(text) <= limit else f"{text[: limit * 2 // 3]} … {text[-limit // 3 :]}"


def numbered_lines(context: Sequence[tuple[int, str]], marked: int) -> str:
    width = len(str(context[-1][0]))
    rows = (
        f"{'>' if number == marked else ' '} {number:>{width}} | {shorten(text)}".rstrip()
        for number, text in context
    )
    return code_block("\n".join(rows))
