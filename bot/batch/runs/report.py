"""`runs.json`, and `report.html`, which shows the same in one offline file."""

import base64
import hashlib
import json
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, date, datetime
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from bot.batch.runs.past import WouldFile
from bot.display import asset
from bot.display.failure import RUN_STATES, describe_failure
from bot.display.markdown import render_markdown, render_title
from bot.github.payloads import format_time
from bot.history.runs.ledger import Failure, Ledger
from bot.history.runs.rates import rates_of
from bot.planning.runs.filing import reason_not_to_file
from bot.planning.runs.issue_text import report_of, summary_of, write_body, write_title
from bot.planning.runs.tally import plan_tallies, write_tally
from classifiers.whose import Ownership

REPORT_NAME = "report.html"
_MAX_SHOWN = 300
_MAX_BARS = 60


def results_of(repository: str, since: date, ledger: Ledger, filed: Sequence[WouldFile]) -> dict[str, Any]:
    now, rates = time.time(), rates_of(ledger)
    jobs = [each.job for each in ledger.results()]
    failures = sorted(ledger.failures, key=lambda each: (-len(each.hits), -each.last_seen))
    return {
        "repository": repository,
        "since": since.isoformat(),
        "runs": len(ledger.runs),
        "jobs": len(jobs),
        "failed_jobs": sum(job.failed for job in jobs),
        "unread_logs": dict(Counter(job.unread for job in jobs if job.unread).most_common()),
        "failures": [_failure(each, now) for each in failures],
        "flakes": {
            kind: [
                {**asdict(each), "flake_rate": round(each.flake_rate, 4)} for each in listed if each.flakes
            ]
            for kind, listed in (("tests", rates.tests), ("jobs", rates.jobs), ("runners", rates.runners))
        },
        "suspect_runners": [
            {**asdict(each), "expected": round(each.expected, 1)} for each in rates.suspect_runners
        ],
        "would_open": [
            {"at": _time(each.at), "title": write_title(each.filing), "body": write_body(each.filing)}
            for each in filed
        ],
        "would_tally": [
            {"issue": number, "text": write_tally(each, now)}
            for number, each in sorted(plan_tallies(ledger).items())
        ],
    }


def write_results(folder: Path, results: dict[str, Any], web_url: str) -> None:
    (folder / "runs.json").write_text(json.dumps(results, indent=1) + "\n", "utf-8", newline="\n")
    script = '"use strict";\n' + asset("failure.js")
    style = asset("display.css") + (files(__package__) / "report.css").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    environment.filters |= {"markdown": render_markdown, "with_code": render_title, "count": "{:,}".format}
    days = [day for each in results["failures"] for day in each["hits_by_day"]]
    last = max(days, default=results["since"])
    page = environment.from_string((files(__package__) / "report.html").read_text("utf-8")).render(
        **results,
        last_day=last,
        shown=[
            (each, _bars(each["hits_by_day"], results["since"], last))
            for each in results["failures"][:_MAX_SHOWN]
        ],
        url=f"{web_url}/{results['repository']}",
        states=RUN_STATES,
        script=script,
        script_hash=_hash(script),
        style=style,
        style_hash=_hash(style),
    )
    (folder / REPORT_NAME).write_text(page, "utf-8", errors="replace", newline="\n")


def _failure(failure: Failure, now: float) -> dict[str, Any]:
    issue = failure.open_issue
    return {
        "identity": failure.key,
        "error": failure.cause.identity.text,
        "summary": summary_of(failure),
        "state": failure.state,
        "hits": len(failure.hits),
        "flaky_hits": len(failure.flaky_hits),
        "runs": len({hit.run.id for hit in failure.hits}),
        "first_seen": _time(failure.first_seen),
        "last_seen": _time(failure.last_seen),
        "hits_by_day": dict(sorted(Counter(_time(hit.job.at)[:10] for hit in failure.hits).items())),
        "jobs": dict(Counter(f"{hit.run.workflow} / {hit.job.name}" for hit in failure.hits).most_common()),
        "runners": dict(Counter(hit.job.runner for hit in failure.hits if hit.job.runner).most_common()),
        "job_urls": [hit.url for hit in failure.hits],
        "issue": issue and issue.number,
        "closed_issues": [each.number for each in failure.issues if each.closed_at is not None],
        "not_filed_because": reason_not_to_file(failure, now),
        "cause": describe_failure(report_of(failure), Ownership()) if failure.cause.text else None,
    }


def _time(seconds: float) -> str:
    return format_time(datetime.fromtimestamp(seconds, UTC))


def _bars(hits_by_day: dict[str, int], first: str, last: str) -> list[int]:
    """Hits in equal spans of days, the same spans for every failure."""
    start = date.fromisoformat(first)
    days = max((date.fromisoformat(last) - start).days + 1, 1)
    width = -(-days // _MAX_BARS)
    spans: Counter[int] = Counter()
    for day, hits in hits_by_day.items():
        spans[max((date.fromisoformat(day) - start).days, 0) // width] += hits
    return [spans[at] for at in range(-(-days // width))]


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
