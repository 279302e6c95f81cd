"""Showing a comment as GitHub would, and the other filters that templates use."""

import re
import time
from collections.abc import Callable, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from bot.planning.labels import CATEGORY_LABELS

# The only HTML that is kept. A repository's fixes and footer may hold any other, which shows as text.
_ALLOWED_TAG = re.compile(r"&lt;(/?(?:details|summary|sub|sup|kbd|br))&gt;")
_ALERT = re.compile(r"<blockquote>\n<p>\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]<br>\n")


def _html(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return _ALLOWED_TAG.sub(r"<\1>", str(escape(tokens[index].content)))


_markdown = MarkdownIt("js-default", {"html": True, "breaks": True}).disable("image")
_markdown.add_render_rule("html_block", _html)
_markdown.add_render_rule("html_inline", _html)


def render_comment(text: str) -> Markup:
    def alert(found: re.Match[str]) -> str:
        return f'<blockquote class="alert"><p class="alert-title">{found[1].title()}</p><p>'

    return Markup(_ALERT.sub(alert, _markdown.render(text)))


def duration(seconds: float) -> str:
    """
    >>> duration(1), duration(150), duration(3 * 86400)
    ('1 second', '2 minutes', '3 days')
    """
    units = (("day", 86400), ("hour", 3600), ("minute", 60))
    unit, size = next((each for each in units if seconds >= each[1]), ("second", 1))
    number = int(max(seconds, 0) // size)
    return f"{number} {unit}{'' if number == 1 else 's'}"


def relative_time(moment: float) -> str:
    seconds = time.time() - moment
    if -1 < seconds < 10:
        return "just now"
    return f"{duration(seconds)} ago" if seconds > 0 else f"in {duration(-seconds)}"


def label_colour(name: str) -> str:
    return next((colour for category, (colour, _) in CATEGORY_LABELS.items() if category == name), "8c959f")


TEMPLATE_FILTERS: dict[str, Callable[[Any], str]] = {
    "comment": render_comment,
    "duration": duration,
    "relative_time": relative_time,
    "label_colour": label_colour,
}
