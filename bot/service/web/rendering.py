"""What routes and templates share: filters, addresses, and telling the reader what an action did."""

import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from bot.display.markdown import render_markdown, render_post, render_title
from bot.planning.labels import CATEGORY_LABELS

# A route's converter for a number that the database can hold.
ID = f"int(max={2**63 - 1})"


def tell(message: str, endpoint: str, /, *, ok: bool = True, **values: Any) -> ResponseReturnValue:
    """End an action by going to a page that says what happened, so that a reload repeats nothing."""
    flash(message, "good" if ok else "bad")
    return redirect(url_for(endpoint, **values), 303)


def repository_url(repository: str, endpoint: str = "show", **values: Any) -> str:
    owner, _, name = repository.partition("/")
    return url_for(f"repository.{endpoint}", owner=owner, name=name, **values)


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    """
    >>> duration(1), duration(150), duration(3 * 86400)
    ('1 second', '2 minutes', '3 days')
    """
    units = (("day", 86400), ("hour", 3600), ("minute", 60))
    unit, size = next((each for each in units if seconds >= each[1]), ("second", 1))
    return plural(int(max(seconds, 0) // size), unit)


def relative_time(moment: float) -> Markup:
    seconds = time.time() - moment
    text = (
        "just now"
        if -1 < seconds < 10
        else f"{duration(seconds)} ago"
        if seconds > 0
        else f"in {duration(-seconds)}"
    )
    exact = datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")
    return Markup('<time datetime="{0}" title="{0}">{1}</time>').format(exact, text)


def label_colour(name: str) -> str:
    return next((colour for category, (colour, _) in CATEGORY_LABELS.items() if category == name), "8c959f")


TEMPLATE_FILTERS: dict[str, Callable[..., str]] = {
    "comment": lambda text, url="": Markup(render_markdown(text, url)),
    "post": lambda text: Markup(render_post(text)),
    "due": lambda moment: relative_time(moment) if moment > time.time() + 1 else "at its turn",
    "duration": duration,
    "label_colour": label_colour,
    "percent": lambda share: f"{share:.0%}",
    "plural": plural,
    "relative_time": relative_time,
    "with_code": lambda text: Markup(render_title(text)),
}
