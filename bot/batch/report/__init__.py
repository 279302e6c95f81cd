"""`report.html`: one file that holds its data as JSON, and draws a page of it at a time.

Issue text reaches the page only as text nodes. Fixes are our own Markdown, rendered without raw HTML or
images, and a content security policy allows no script but ours and no request at all.
"""

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from bot.batch.clusters import Cluster
from bot.batch.run import Triaged
from bot.batch.sources.backlog import Backlog, Selection
from bot.display.markdown import render_markdown
from classifiers.environment.facts import PLATFORM_NAMES
from classifiers.text.markdown import printable

REPORT_NAME = "report.html"
_MAX_TITLE_CHARS = 256
_MAX_EXAMPLE_CHARS = 400
_SCRIPTS = ("elements.js", "charts.js", "lists.js", "page.js")


def write_report(
    folder: Path,
    backlog: Backlog,
    selection: Selection,
    results: Sequence[Triaged],
    clusters: Sequence[Cluster],
    fault_count: int,
) -> None:
    assets = files(__name__)
    script = '"use strict";\n' + "".join((assets / name).read_text("utf-8") for name in _SCRIPTS)
    style = (assets / "report.css").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    page = environment.from_string((assets / "report.html").read_text("utf-8")).render(
        name=backlog.name,
        filters=_describe(selection),
        fault_count=fault_count,
        today=date.today().isoformat(),
        data={"logs": bool(backlog.files), **_data(results, clusters)},
        script=script,
        script_hash=_hash(script),
        style=style,
        style_hash=_hash(style),
    )
    (folder / REPORT_NAME).write_text(page, "utf-8", errors="replace", newline="\n")


def _data(results: Sequence[Triaged], clusters: Sequence[Cluster]) -> dict[str, Any]:
    places = {id(each): place for place, cluster in enumerate(clusters) for each, _ in cluster.members}
    shown = [each for each in results if each.selected or id(each) in places]
    several = len({each.issue.repository for each in shown}) > 1
    fixes: dict[str, int] = {}
    return {
        "issues": [_issue(each, places.get(id(each)), several) for each in shown],
        "clusters": [_cluster(cluster, fixes) for cluster in clusters],
        "fixes": [render_markdown(fix) for fix in fixes],
    }


def _issue(result: Triaged, cluster: int | None, with_repository: bool) -> dict[str, Any]:
    """Whatever is empty or false is left out, which halves the file."""
    issue, diagnosis = result.issue, result.best.diagnosis
    cause = diagnosis.cause
    fields = {
        "name": f"{issue.repository if with_repository else ''}#{issue.number}",
        "title": printable(issue.title[:_MAX_TITLE_CHARS]),
        "url": issue.url,
        "open": issue.state == "open",
        "day": issue.created_at and issue.created_at.date().isoformat(),
        "history": not result.selected,
        "category": cause and cause.category,
        "signature": cause and cause.signature,
        "fixed": bool(cause and cause.fix),
        "platforms": _platforms(diagnosis.facts),
        "labels": result.plan.labels,
        "links": [each.number for each in result.related if each.linkable],
    }
    kept: dict[str, Any] = {name: value for name, value in fields.items() if value}
    return kept if cluster is None else {**kept, "cluster": cluster}


def _cluster(cluster: Cluster, fixes: dict[str, int]) -> dict[str, Any]:
    typical = cluster.typical
    return {
        "error": printable(cluster.identity.text),
        "specific": cluster.identity.key is not None,
        "example": printable(typical.text[:_MAX_EXAMPLE_CHARS]),
        "category": typical.category,
        "signature": typical.signature,
        "title": typical.title,
        "fix": fixes.setdefault(typical.fix, len(fixes)) if typical.fix else None,
        "draft": cluster.draft,
    }


def _platforms(facts: Mapping[str, str]) -> list[str]:
    """The system without its version, then the GPU target."""
    system = re.sub(r"\s+\d.*", "", facts.get("os", "")) or PLATFORM_NAMES.get(facts.get("platform", ""))
    return [name for name in (system, "WSL" if "wsl" in facts else None, facts.get("gfx")) if name]


def _describe(selection: Selection) -> list[str]:
    return [
        *([f"{selection.state} only"] if selection.state != "all" else []),
        *(f"labelled {name}" for name in selection.labels),
        *([f"since {selection.since}"] if selection.since else []),
        *([f"until {selection.until}"] if selection.until else []),
    ]


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
