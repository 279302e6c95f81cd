"""`report.html`: one offline file that holds its data as JSON, and draws a page of it at a time.

`data` makes the JSON. The scripts filter and search it, keep the view in the address, and save the rows that the
reader ticks as a file for `apply`. Issue text reaches the page only as text nodes. Fixes and comments are rendered
without raw HTML or images, and a content security policy allows no script but ours and no request at all.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from bot.batch.sources.backlog import Selection
from bot.display import asset

REPORT_NAME = "report.html"
_SCRIPTS = ("elements.js", "address.js", "search.js", "charts.js", "ticks.js", "lists.js", "page.js")


def write_report(
    folder: Path, name: str, selection: Selection, data: Mapping[str, Any], fault_count: int = 0
) -> None:
    script = '"use strict";\n' + asset("failure.js") + "".join(map(_own_asset, _SCRIPTS))
    style = asset("display.css") + _own_asset("report.css")
    # With no `<` in it, nothing in the data can end its script element.
    embedded = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(_own_asset("report.html"))
    page = template.render(
        name=name,
        logs=data["logs"],
        filters=_describe(selection),
        fault_count=fault_count,
        today=date.today().isoformat(),
        data=embedded,
        data_hash=_hash(embedded),
        script=script,
        script_hash=_hash(script),
        style=style,
        style_hash=_hash(style),
    )
    (folder / REPORT_NAME).write_text(page, "utf-8", errors="replace", newline="\n")


def _own_asset(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")


def _describe(selection: Selection) -> list[str]:
    return [
        *([f"{selection.state} only"] if selection.state != "all" else []),
        *(f"labelled {name}" for name in selection.labels),
        *([f"since {selection.since}"] if selection.since else []),
        *([f"until {selection.until}"] if selection.until else []),
    ]


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
