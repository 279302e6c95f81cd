"""The JSON that the report draws. Whatever is empty or false is left out, which halves the file."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from bot.batch.clusters import Cluster
from bot.batch.decisions import Decision, Twin, Wait, decide, own_fix
from bot.batch.results import DECISIONS_NAME, FORMULA, LIST_SEPARATOR
from bot.batch.run import Triaged
from bot.batch.sources.backlog import Backlog
from bot.display.failure import describe_failure
from bot.display.markdown import render_markdown
from bot.evidence.report import Report
from bot.history.related.resolution import resolution_of
from bot.issue import Issue, Resolution
from bot.planning.repeats import word_likeness
from bot.repository.settings import RepositorySettings
from classifiers.environment.facts import LINUX_PLATFORMS, PLATFORM_NAMES
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact

_MAX_TITLE_CHARS = 256
# A log may show only the family of a system. These families go by the name of the system that heads them.
_FAMILY_NAMES = PLATFORM_NAMES | {"arch": "Arch Linux"}


class _Texts(dict[tuple[str, str], int]):
    """Fixes and comments by their place, from 1, so that each is rendered and stored once."""

    def place(self, markdown: str | None, issue: Issue) -> int | None:
        repository_url = issue.url.rpartition("/issues/")[0]
        return self.setdefault((markdown, repository_url), len(self) + 1) if markdown else None


def report_data(
    backlog: Backlog, results: Sequence[Triaged], clusters: Sequence[Cluster], settings: RepositorySettings
) -> dict[str, Any]:
    places = {id(each): place for place, cluster in enumerate(clusters, 1) for each, _ in cluster.members}
    repositories = sorted({each.issue.repository for each in results})
    texts, endings = _Texts(), _siblings_endings(backlog, clusters)
    issues = [
        _without_blanks(
            {
                **_issue(each, texts),
                **_decision(each, decision, texts),
                **endings.get((each.issue.repository, each.issue.number), {}),
                "cluster": places.get(id(each)),
                "repository": repositories.index(each.issue.repository),
            }
        )
        for each, decision in zip(results, decide(results, backlog.issues, settings), strict=True)
        if each.selected or id(each) in places
    ]
    return {
        "logs": bool(backlog.files),
        "hasComments": any(issue.comments for issue in backlog.issues),
        "repositories": repositories,
        "labels": sorted({name for names in backlog.labels.values() for name in names}, key=str.lower),
        "issues": issues,
        "clusters": [_cluster(cluster) for cluster in clusters],
        "texts": [{"markdown": text, "html": render_markdown(text, url)} for text, url in texts],
        "file": {"name": DECISIONS_NAME, "formula": FORMULA.pattern, "separator": LIST_SEPARATOR},
    }


def _siblings_endings(backlog: Backlog, clusters: Sequence[Cluster]) -> dict[tuple[str, int], dict[str, str]]:
    """How each closed issue ended, where an open one has its error."""
    wanted = {
        (each.issue.repository, each.issue.number)
        for cluster in clusters
        if cluster.open_count
        for each, _ in cluster.members
    }
    endings = {}
    for issue in backlog.issues:
        if issue.state == "closed" and (key := (issue.repository, issue.number)) in wanted:
            ending = resolution_of(issue)
            endings[key] = {
                "ending": _ending(issue, ending),
                "endingKind": ending.kind,
                "answerUrl": ending.answer_url,
            }
    return endings


def _issue(result: Triaged, texts: _Texts) -> dict[str, Any]:
    issue, plan, diagnosis = result.issue, result.plan, result.best.diagnosis
    is_open = issue.state == "open"
    return {
        "number": issue.number,
        "title": printable(issue.title[:_MAX_TITLE_CHARS]),
        "url": issue.url,
        "open": is_open,
        "day": _day(issue.created_at),
        "history": not result.selected,
        "failure": describe_failure(Report((result.best,)), plan.ownership, context=is_open),
        "fix": texts.place(own_fix(result), issue),
        "reason": result.selected and diagnosis.cause and not plan.comment and plan.reason,
        "systems": _systems(diagnosis.facts),
        "gpu": diagnosis.facts.get("gfx"),
        "labels": [name for name in plan.labels if not (is_open and issue.has_label(name))],
    }


def _decision(result: Triaged, decision: Decision, texts: _Texts) -> dict[str, Any]:
    """Only what `apply` could act on: an open issue that has a row in the results."""
    if not (result.selected and result.fingerprint and result.issue.state == "open"):
        return {}
    return {
        "fingerprint": not decision.skipped and result.fingerprint,
        "skipped": decision.skipped,
        "comment": texts.place(_comment(result, decision.fixed_in), result.issue),
        "silence": decision.skipped or decision.silence,
        "repeats": decision.repeats and _twin(decision.repeats),
        "fixedIn": decision.fixed_in and _twin(decision.fixed_in),
        "answeredIn": decision.answered_in and _twin(decision.answered_in),
        "release": decision.fixed_by_release,
        "waits": decision.waits and _wait(decision.waits),
    }


def _comment(result: Triaged, fixed_in: Twin | None) -> str | None:
    """A plan names no later issue, and none that the report links. One that settles the issue is worth naming."""
    planned = result.comment_today or result.plan.comment
    if fixed_in is None or re.search(rf"(?m)^- #{fixed_in.issue.number}\b", planned or ""):
        return planned
    news = (
        f"#{fixed_in.issue.number} looks like the same failure, and {_ending(fixed_in.issue, fixed_in.ending)}. "
        "Does that settle it for you too?"
    )
    return f"{news}\n\n{planned}" if planned else news


def _twin(twin: Twin) -> dict[str, Any]:
    fields = {
        "number": twin.issue.number,
        "title": printable(redact(twin.issue.title)[:_MAX_TITLE_CHARS]),
        "url": twin.issue.url,
        "ending": _ending(twin.issue, twin.ending),
        "answerUrl": twin.ending.answer_url,
        "before": twin.was_before,
        "isFixed": twin.ending.kind == "fixed",
        "why": word_likeness(twin.link),
    }
    return _without_blanks(fields)


def _ending(issue: Issue, ending: Resolution) -> str:
    day = _day(ending.at)
    if ending.kind == "open":
        return f"has been open since {day}" if day else "is still open"
    other = f"#{ending.number}" if ending.number else ending.commit
    words = {
        "fixed": f"was fixed by {other}",
        "duplicate": f"was closed as a duplicate of {other}" if other else "was closed as a duplicate",
        "answered": "was answered and closed",
        "not planned": "was closed as not planned",
        "closed": "was closed as completed" if issue.state_reason == "completed" else "was closed",
    }[ending.kind]
    return f"{words} on {day}" if day else words


def _wait(wait: Wait) -> dict[str, Any]:
    fields = {
        "label": printable(wait.label),
        "question": printable(wait.question),
        "since": _day(wait.since),
        "url": wait.url,
        "unasked": not (wait.label or wait.question),
    }
    return _without_blanks(fields)


def _cluster(cluster: Cluster) -> dict[str, Any]:
    """It has no fix, title or category of its own, because its members' may differ."""
    identity = cluster.identity
    return _without_blanks(
        {
            "error": printable(identity.text),
            "generic": identity.key is None,
            "draft": cluster.draft,
            "solvedIn": cluster.solved_in,
        }
    )


def _systems(facts: Mapping[str, str]) -> list[str]:
    """From the narrowest name to the widest, such as Ubuntu, WSL and Linux. A filter accepts any of them."""
    platform = facts.get("platform", "")
    names = (
        re.sub(r"\s+\d.*", "", facts.get("os", "")) or _FAMILY_NAMES.get(platform),
        "wsl" in facts and "WSL",
        "Linux" if platform in (*LINUX_PLATFORMS, "linux") else platform == "windows" and "Windows",
    )
    return list(dict.fromkeys(name for name in names if name))


def _day(moment: datetime | None) -> str | None:
    return moment.date().isoformat() if moment else None


def _without_blanks(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
