"""The filters that templates use."""

import time
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from bot.display.markdown import render_markdown
from bot.planning.labels import CATEGORY_LABELS


def render_comment(text: str) -> Markup:
    return Markup(render_markdown(text))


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
