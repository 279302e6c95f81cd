"""How an earlier issue ended, from what GitHub records and what its thread says."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
from typing import TYPE_CHECKING

from bot.evidence.report import Report
from bot.github.errors import Gone, Refused
from bot.github.payloads import Json, issue_from_json, parse_time, repository_name
from bot.history.answers import find_answer
from bot.issue import MAINTAINER_ASSOCIATIONS, Comment, Issue, RelatedIssue, Resolution, is_marked
from classifiers.text.redaction import redact

if TYPE_CHECKING:  # PyGithub is slow to import, and a batch run over an export does without it
    from bot.github.issues import Issues

MAX_LINKS = 3
_MAX_TIMELINE_EVENTS = 500
# What is said of how it ended is said in the last comments before it was closed, or just after.
_LAST_COMMENTS = 3
_JUST_AFTER = timedelta(days=1)
# A pull request closes its issues as it is merged.
_AS_IT_MERGED = timedelta(minutes=1)
_NUMBER = r"(?:#|\S*/(?P<repository>[\w.-]+/[\w.-]+)/(?:issues|pull)/)(?P<number>[1-9]\d{0,9})\b"
_DUPLICATE = re.compile(
    rf"(?i)\b(?:dup(?:e|licate)?d? (?:of|to)|in favou?r of|duplicates|duplicate(?=:| #)):? (?:issue )?{_NUMBER}"
)
_FIXED = re.compile(
    r"(?i)\b(?:fixed|resolved|addressed|closed|solved) (?:\w+ ){0,2}?(?:by|in|via|with):? (?:PR |commit )?"
    rf"(?:{_NUMBER}|(?P<commit>(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{{7,40}})\b)"
)
_DOUBT = re.compile(
    r"(?i)\b(?:not|never|maybe|might|may|possibl[ey]|perhaps|part(?:ial)?ly|if|will)\b|n't\b|\?"
)


def referenced_numbers(issue: Issue) -> set[int]:
    """The issues of its own repository that a report refers to."""
    own = rf"(?:{re.escape(issue.repository)}(?:#|/issues/)|(?<![\w/&#-])(?:#|GH-))"
    # A debugger numbers its frames so too.
    found = re.findall(
        rf"(?i){own}(\d{{1,10}})\b(?! +(?:0x|\d+\.\d+ |\S+ \(.*\) at ))", f"{issue.title}\n{issue.body}"
    )
    return set(map(int, found))


def with_resolutions(
    issue: Issue,
    related: Sequence[RelatedIssue],
    look_up: Callable[[int], tuple[Issue, Resolution | None] | None],
) -> tuple[RelatedIssue, ...]:
    """Leave as links only those worth naming, each with its title and ending. `look_up` gives None if it is gone."""
    known = referenced_numbers(issue) if any(each.linkable for each in related) else set()
    named: list[int] = []
    results = []
    for each in related:
        if not each.linkable or each.number in known or len(named) == MAX_LINKS:
            results.append(replace(each, linkable=False))
        elif found := look_up(each.number):
            earlier, ending = found
            adds_nothing = (
                ending and ending.kind == "duplicate" and ending.number in (issue.number, *known, *named)
            )
            named += [] if adds_nothing else [each.number]
            results.append(
                replace(each, linkable=not adds_nothing, title=redact(earlier.title), resolution=ending)
            )
    return tuple(results)


def with_tracking(
    issue: Issue,
    report: Report,
    related: Sequence[RelatedIssue],
    look_up: Callable[[int], tuple[Issue, Resolution | None] | None],
) -> tuple[RelatedIssue, ...]:
    """Add the tracking issue that the cause's signature names, with its title and how it stands."""
    cause = report.best.diagnosis.cause
    if not (cause and cause.issue and cause.issue != issue.number and (found := look_up(cause.issue))):
        return tuple(related)
    tracking = RelatedIssue(
        cause.issue, 1, True, title=redact(found[0].title), resolution=found[1], tracks=True
    )
    return (*related, tracking)


def read_resolution(issues: "Issues", number: int) -> tuple[Issue, Resolution] | None:
    """Ask GitHub. None if the issue was deleted or transferred."""
    try:
        issue = issue_from_json(issues.get(number), repository=issues.repository)
        if issue.state == "open":
            return issue, resolution_of(issue)
        issue = replace(issue, comments=issues.comments(number))
    except Gone:
        return None
    if issue.state_reason in ("", "completed"):
        with suppress(Gone, Refused):
            timeline = issues.client.items(f"{issues.path}/issues/{number}/timeline", follow=False)
            if fix := _recorded_fix(issue, list(islice(timeline, _MAX_TIMELINE_EVENTS))):
                return issue, fix
    return issue, resolution_of(issue)


def resolution_of(issue: Issue, as_of: datetime | None = None) -> Resolution:
    """From the issue and its comments alone. With `as_of`, nothing that happened later counts."""
    closed_at = issue.closed_at
    if issue.state == "open" or (as_of and closed_at and closed_at > as_of):
        return Resolution("open", issue.created_at, as_of=as_of)
    comments = tuple(_until(issue.comments, as_of))
    for comment in _closing_words(issue, comments):
        if found := _stated(_DUPLICATE, comment, issue):
            return Resolution("duplicate", closed_at, int(found["number"]))
        if issue.state_reason in ("", "completed") and (found := _stated(_FIXED, comment, issue)):
            return Resolution("fixed", closed_at, int(found["number"] or 0) or None, found["commit"] or "")
    if issue.state_reason == "duplicate":
        return Resolution("duplicate", closed_at)
    if answer := find_answer(replace(issue, comments=comments)):
        place, comment = next(each for each in enumerate(comments, 1) if each[1].body == answer)
        return Resolution("answered", closed_at, place, answer_url=comment.url)
    return Resolution("not planned" if issue.state_reason == "not_planned" else "closed", closed_at)


def _until(comments: Iterable[Comment], moment: datetime | None) -> Iterator[Comment]:
    return (each for each in comments if not (moment and each.created_at and each.created_at > moment))


def _closing_words(issue: Issue, comments: Sequence[Comment]) -> list[Comment]:
    """The last comments, latest first, of those who can know: the reporter, the team and its contributors."""
    roles_known = any(each.author_association != "NONE" for each in comments)
    return [
        each
        for each in _until(comments, issue.closed_at and issue.closed_at + _JUST_AFTER)
        if (not is_marked(each.body) or " duplicate -->" in each.body[:80])
        and (
            not roles_known
            or each.author == issue.author
            or each.author_is_bot
            or each.author_association in (*MAINTAINER_ASSOCIATIONS, "CONTRIBUTOR")
        )
    ][: -_LAST_COMMENTS - 1 : -1]


def _stated(pattern: re.Pattern[str], comment: Comment, issue: Issue) -> re.Match[str] | None:
    """A plain statement, outside quotations, about something else in this repository."""
    own_words = re.sub(r"(?m)^\s*>.*", "", comment.body[:5000])
    for sentence in re.split(r"(?<=[.!?])\s|\n", own_words):
        if (found := pattern.search(sentence[:500])) and not _DOUBT.search(sentence):
            is_here = (found["repository"] or issue.repository).lower() == issue.repository.lower()
            if is_here and found["number"] != str(issue.number):
                return found
    return None


def _recorded_fix(issue: Issue, timeline: Sequence[Json]) -> Resolution | None:
    """Our token may see other repositories that the issue's readers cannot, so their fixes are left out."""
    closed_at = issue.closed_at
    for event in reversed(timeline):
        source = (event.get("source") or {}).get("issue") or {}
        merged_at = parse_time((source.get("pull_request") or {}).get("merged_at"))
        closed_it = merged_at and closed_at and abs(closed_at - merged_at) <= _AS_IT_MERGED
        if closed_it and repository_name(source).lower() == issue.repository.lower():
            return Resolution("fixed", closed_at, source["number"])
    closing = next((each for each in reversed(timeline) if each.get("event") == "closed"), {})
    if f"/repos/{issue.repository}/commits/".lower() in (closing.get("commit_url") or "").lower():
        return Resolution("fixed", closed_at, commit=closing["commit_id"])
    return None
