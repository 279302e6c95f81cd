"""How the report's page copes with 15,000 issues, and whether its search finds an issue by its own error.

python benchmarks/batch_report.py REPORT [--export FILE]

REPORT is a report.html from `batch`. Its issues are repeated to make 1,500 and 15,000, and Chromium's CPU time is
compared between the two. With the export that it was made from, each error line is searched for as it was posted.
"""

import json
import re
import shutil
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import click
from playwright.sync_api import Browser, sync_playwright

from bot.batch.report import REPORT_NAME, write_report
from bot.batch.sources.backlog import Selection
from bot.batch.sources.export import read_export

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_SMALL, _LARGE = 1_500, 15_000
_STEPS = {
    "list all issues": 'go("#view=issues")',
    "first search": 'go("#view=issues&q=error")',
    "later search": 'go("#view=issues&q=cannot+open")',
    "search that finds nothing": 'go("#view=issues&q=no+such+words+stand+anywhere+here")',
    "filter the overview": 'go("#platform=Linux")',
    "tick all": 'go("#view=issues"); document.querySelector("#tools input").click()',
}
_FINDS = """(lines) => lines.map(([number, q]) =>
    matching({ q, diagnosis: "" }).passing.some((issue) => issue.number === number))"""


@click.command(help=__doc__)
@click.argument("report", type=_FILE)
@click.option("--export", type=_FILE)
def main(report: Path, export: Path | None) -> None:
    data = json.loads(re.findall(r'<script id="data"[^>]*>(.*?)</script>', report.read_text("utf-8"))[0])
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        path, seconds = Path(scratch, REPORT_NAME), {}
        for size in (_SMALL, _LARGE):
            write_report(path.parent, "benchmark", Selection(), _repeated(data, size))
            runs = [_cpu_seconds(browser, path) for _ in range(3)]
            seconds[size] = {step: median(each[step] for each in runs) for step in runs[0]}
            print(f"{size:,} issues: {path.stat().st_size / 1e6:.1f} MB")
        for step, large in seconds[_LARGE].items():
            print(f"{step}: {large * 1000:.0f} ms, {large / seconds[_SMALL][step]:.1f} times that of a tenth")
        if export:
            write_report(path.parent, "benchmark", Selection(), data)
            _search_own_errors(browser, path, data, export)


def _repeated(data: dict[str, Any], size: int) -> dict[str, Any]:
    """Each copy of the backlog has clusters of its own."""
    issues = []
    for place, issue in enumerate(islice(cycle(data["issues"]), size)):
        offset = place // len(data["issues"]) * len(data["clusters"])
        cluster = {"cluster": issue["cluster"] + offset} if "cluster" in issue else {}
        issues.append(issue | cluster | {"number": place + 1})
    return data | {"issues": issues, "clusters": data["clusters"] * (size // len(data["issues"]) + 1)}


def _cpu_seconds(browser: Browser, path: Path) -> dict[str, float]:
    """The page's main thread, layout included."""
    page = browser.new_page()
    session = page.context.new_cdp_session(page)
    page.goto(path.as_uri())
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def used() -> float:
        page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    seconds = {}
    for step in ("open", *_STEPS):
        before = used()
        if step == "open":
            page.reload()
        else:
            page.evaluate(f"() => {{ {_STEPS[step]} }}")
        seconds[step] = used() - before
    page.close()
    return seconds


def _search_own_errors(browser: Browser, path: Path, data: dict[str, Any], export: Path) -> None:
    bodies = {issue.number: issue.body.split("\n") for issue in read_export(export, print)}
    failures = [(each["number"], each["failure"]) for each in data["issues"] if "failure" in each]
    queries = {
        "as shown": [(number, dict(each["lines"])[each.get("line", 0)]) for number, each in failures],
        "as posted in the body": [
            (number, bodies[number][each["line"] - 1])
            for number, each in failures
            if "line" in each and "source" not in each
        ],
    }
    page = browser.new_page()
    page.goto(path.as_uri())
    for name, lines in queries.items():
        found = page.evaluate(_FINDS, [list(each) for each in lines])
        missed = [number for (number, _), is_found in zip(lines, found, strict=True) if not is_found]
        print(f"found by its error line {name}: {sum(found):,} of {len(lines):,}. Missed: {missed[:20]}")


if __name__ == "__main__":
    main()
