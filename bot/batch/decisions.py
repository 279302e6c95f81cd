"""What a backlog is read for: issues that repeat another, were fixed elsewhere, or wait for information.

These describe the tracker as it stands today, so an issue may be settled by a later one. Only links that are sure
enough for a comment count, since sharing an error is not enough to share its cause.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from itertools import takewhile

from bot.batch.run import Triaged
from bot.history.related.resolution import resolution_of
from bot.issue import MAINTAINER_ASSOCIATIONS, Issue, RelatedIssue, Resolution, is_marked
from bot.planning.plan import Context, silence_reason, skip_reason
from bot.repository.settings import RepositorySettings
from classifiers.text.redaction import redact

_MAX_QUESTION_CHARS = 240
# After more comments than these, the thread has moved on without the answer.
_LAST_COMMENTS = 3
_TEAM_ROLES = (*MAINTAINER_ASSOCIATIONS, "CONTRIBUTOR")
_TEAM_THREADS, _TEAM_SHARE = 10, 0.02
_WAITING_LABEL = re.compile(
    r"(?i)(?:need|more|missing|waiting|awaiting|requir)[\w\s:-]*?"
    r"(?:info|detail|repro|author|reporter|user|response|reply)|info[\s-]*(?:needed|required)"
)
_QUESTION = re.compile(
    r"(?i)\b(?:(?:could|can|would) you(?: also| please| kindly)*|please(?: also)?|(?:do|would) you mind) "
    r"(?:provid|shar|attach|post|past|send|upload|confirm|verify|clarify|specify|tell|check (?:if|whether))"
    r"|\b(?:is this|do you|are you|does this) still\b"
)
# Of several issues with its failure, the one that tells most comes first.
_ENDINGS = ("fixed", "answered", "closed", "open", "duplicate", "not planned")


@dataclass(frozen=True, slots=True)
class Twin:
    """Another issue with the same failure, and how it stands today."""

    issue: Issue
    link: RelatedIssue
    ending: Resolution
    # It was closed before this one was opened, so whatever closed it may not help here.
    was_before: bool


@dataclass(frozen=True, slots=True)
class Wait:
    """Neither is set if nobody has asked yet, and our comment would."""

    label: str = ""
    question: str = ""
    since: datetime | None = None
    url: str = ""


@dataclass(frozen=True, slots=True)
class Decision:
    repeats: Twin | None = None
    fixed_in: Twin | None = None
    # Its thread names a fix or holds an answer, whenever that was.
    answered_in: Twin | None = None
    # Its fix names the release that mends an upstream bug.
    fixed_by_release: bool = False
    waits: Wait | None = None
    # Why `apply` would leave it alone, and why it would post no comment on it.
    skipped: str | None = None
    silence: str | None = None


def decide(
    results: Sequence[Triaged], issues: Sequence[Issue], settings: RepositorySettings
) -> Iterator[Decision]:
    """Yield one for each result. `issues` still have their comments."""
    by_number = {(issue.repository, issue.number): issue for issue in issues}
    links: dict[tuple[str, int], list[RelatedIssue]] = defaultdict(list)
    for each in results:
        repository, cause = each.issue.repository, each.best.diagnosis.cause
        for link in (link for link in each.related if link.linkable):
            links[repository, each.issue.number].append(link)
            links[repository, link.number].append(replace(link, number=each.issue.number))
        if cause and cause.issue and cause.issue != each.issue.number:
            links[repository, each.issue.number].append(RelatedIssue(cause.issue, 1.0, same_error=True))

    team = _team(issues)

    @cache
    def ending(repository: str, number: int) -> Resolution:
        return resolution_of(by_number[repository, number])

    for each in results:
        issue = by_number[each.issue.repository, each.issue.number]
        if issue.state == "closed" or each.path or not each.selected:
            yield Decision()
            continue
        twins = [
            _twin(issue, other, link, ending(other.repository, other.number))
            for link in links[issue.repository, issue.number]
            if (other := by_number.get((issue.repository, link.number)))
        ]
        twins.sort(key=lambda twin: (_ENDINGS.index(twin.ending.kind), -twin.link.score))
        # An open original is where the work goes on, so it is named before one that was closed.
        originals = sorted(
            (twin for twin in twins if _is_original(twin, issue)), key=lambda twin: twin.ending.kind != "open"
        )
        fixed_in = next((twin for twin in twins if _settles(twin, issue)), None)
        yield Decision(
            repeats=next((twin for twin in originals if twin.ending.kind == "open" or not fixed_in), None),
            fixed_in=fixed_in,
            answered_in=next((twin for twin in twins if twin.ending.kind in ("fixed", "answered")), None),
            fixed_by_release=_names_a_release(each),
            waits=_wait(issue, each, team, settings),
            skipped=skip_reason(issue, settings),
            silence=silence_reason(issue, None, settings, Context()),
        )


def own_fix(result: Triaged) -> str | None:
    """The fix that this issue's comment would hold. A signature may know others that are not worth posting."""
    return result.plan.fix if result.plan.comment else None


def _twin(issue: Issue, other: Issue, link: RelatedIssue, ending: Resolution) -> Twin:
    closed_at = ending.at if ending.kind != "open" else None
    return Twin(other, link, ending, bool(closed_at and issue.created_at and closed_at < issue.created_at))


def _settles(twin: Twin, issue: Issue) -> bool:
    """A named fix always counts. An answer or a bare closing counts if it came while this issue was open."""
    other, kind = twin.issue, twin.ending.kind
    if other.number < issue.number:
        came_after = twin.ending.at is not None and not twin.was_before
        return kind == "fixed" or (kind in ("answered", "closed") and came_after)
    # A later issue is often closed only because this one exists.
    points_here = any(re.search(rf"[#/]{issue.number}\b", each.body) for each in other.comments)
    is_done = kind == "answered" or (kind == "closed" and other.state_reason == "completed")
    return kind == "fixed" or (is_done and not points_here)


def _is_original(twin: Twin, issue: Issue) -> bool:
    """An issue that was closed in favour of this one makes this one the original."""
    gave_way = twin.ending.kind == "duplicate" and twin.ending.number == issue.number
    return twin.issue.number < issue.number and not gave_way


def _names_a_release(result: Triaged) -> bool:
    """A reporter who has that release already is told of a regression, which settles nothing."""
    cause, fix = result.best.diagnosis.cause, own_fix(result) or ""
    releases = [each.text for each in cause.advice if each.release] if cause else []
    return any(text in fix and "regression" not in text for text in releases)


def _team(issues: Sequence[Issue]) -> set[str]:
    """Those who speak for the project. Some exports give no roles, and then it is those who reply to many."""
    replies = [(each, issue) for issue in issues for each in issue.comments if each.author != issue.author]
    if any(each.author_association != "NONE" for each, _ in replies):
        return {each.author for each, _ in replies if each.author_association in _TEAM_ROLES}
    threads = Counter(author for author, _ in {(each.author, issue.number) for each, issue in replies})
    enough = min(_TEAM_THREADS, len(issues) * _TEAM_SHARE)
    return {author for author, number in threads.items() if number >= enough}


def _wait(issue: Issue, result: Triaged, team: set[str], settings: RepositorySettings) -> Wait | None:
    unanswered = list(takewhile(lambda each: each.author != issue.author, reversed(issue.comments)))
    for comment in unanswered[:_LAST_COMMENTS]:
        is_teams = comment.author in team and not is_marked(comment.body)
        if is_teams and (question := _question_in(comment.body, issue.author)):
            return Wait(question=question, since=comment.created_at, url=comment.url)
    if unanswered or not issue.comments:
        for name in issue.labels:
            if name.lower() == (settings.needs_info_label or "").lower() or _WAITING_LABEL.search(name):
                return Wait(label=name, since=unanswered[-1].created_at if unanswered else None)
    return Wait() if result.plan.comment and result.plan.memory.asked else None


def _question_in(comment: str, reporter: str) -> str | None:
    """The sentence that asks for something, unless it is addressed to others."""
    own_words = re.sub(r"(?m)^[ \t]*>.*", "", comment[:5000])
    if not _QUESTION.search(own_words):
        return None
    sentences = re.split(r"(?<=[.!?])\s|\n", redact(own_words))
    question = next(filter(_QUESTION.search, sentences), "").strip()
    mentioned = re.findall(r"(?<!\w)@([\w-]+)", question.lower())
    if mentioned and reporter.lower() not in mentioned:
        return None
    return question if len(question) <= _MAX_QUESTION_CHARS else question[: _MAX_QUESTION_CHARS - 1] + "…"
