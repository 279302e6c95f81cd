"""Diagnosing, relating and planning every issue of a backlog. Nothing here writes to GitHub."""

import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, partial
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

from bot.batch.fingerprints import Fingerprint
from bot.batch.labels import Unlabelled, added_by_us, relabel
from bot.batch.pool import Pool, core_count
from bot.batch.progress import progress
from bot.batch.sources.backlog import Backlog, Fault, OnFault
from bot.evidence.gather import Diagnoser, Follow, gather, gather_all, gather_file
from bot.evidence.limits import Unreadable
from bot.evidence.report import Diagnosed, Report
from bot.github.errors import GitHubError
from bot.history.labels.habits import example_of
from bot.history.labels.model import LabelModel
from bot.history.ownership import RECENT_ISSUES, is_teams_tracker
from bot.history.related.entry import Entry, identity_of, index_entry
from bot.history.related.model import relate_all
from bot.history.related.resolution import resolution_of, with_resolutions, with_tracking
from bot.issue import Issue, RelatedIssue, Resolution
from bot.planning.actions import Plan
from bot.planning.plan import preview, skip_reason
from bot.repository.settings import RepositorySettings
from bot.settings import BadSettings
from classifiers.identity import Identity
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.signature import Signature
from classifiers.text.redaction import redact

# A task is long enough to repay sending it, and a process is started only for several.
_ISSUES_PER_TASK = 100
_LOGS_PER_TASK = 4
_TASKS_PER_PROCESS = 3
# Each process that searches builds its own index, so a search is split into a few long parts.
_MIN_ISSUES_PER_SEARCH = 3000
_MAX_SEARCHES = 4


@dataclass(frozen=True)
class Setup:
    """What every issue is triaged with. It is sent to each process."""

    signatures: tuple[Signature, ...]
    settings: RepositorySettings = field(default_factory=RepositorySettings)
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    model: LabelModel | None = None
    follow_links: bool = False

    @cached_property
    def diagnoser(self) -> Diagnoser:
        return Diagnoser(Catalogue(self.signatures))

    @cached_property
    def follow(self) -> Follow:
        from bot.batch.links import link_follower  # PyGithub is slow to import

        return link_follower()

    @cached_property
    def _without_team_labels(self) -> RepositorySettings:
        return replace(self.settings, fact_labels=False, learned_labels=False)

    def plan(
        self,
        issue: Issue,
        report: Report,
        related: tuple[RelatedIssue, ...] = (),
        teams_tracker: bool = False,
    ) -> Plan:
        """Return what the issue would get if it were new, without the writes, and without the team's labels."""
        planned = preview(
            report,
            issue=issue,
            related=related,
            repository_labels=self.labels.get(issue.repository, ()),
            teams_tracker=teams_tracker,
            settings=self._without_team_labels,
        )
        return replace(planned, actions=())


@dataclass(slots=True)
class Triaged:
    # Its title is redacted, and its other text is left behind in the process that examined it.
    issue: Issue
    fingerprint: str | None
    # The source that holds the cause, and the failure's identity.
    best: Diagnosed
    identity: Identity | None
    entry: Entry
    plan: Plan
    # False for an issue that is only history: a possible link or a closed sibling.
    selected: bool
    path: Path | None
    # Kept only while earlier issues may still change the comment.
    report: Report | None
    unlabelled: Unlabelled
    related: tuple[RelatedIssue, ...] = ()
    # The plan's links say how things stood when the issue was filed. For an open issue, these say how they stand.
    comment_today: str | None = None


class _Item(NamedTuple):
    issue: Issue
    path: Path | None
    selected: bool
    fingerprint: str | None
    our_labels: tuple[str, ...]


def _item(issue: Issue, path: Path | None, selected: bool) -> _Item:
    """Comments after the reporter's last one bear on no diagnosis, and are most of what there is to send."""
    end = max(
        (place for place, each in enumerate(issue.comments, 1) if each.author == issue.author), default=0
    )
    fingerprint = None if path else str(Fingerprint.of(issue))
    return _Item(
        replace(issue, comments=issue.comments[:end]), path, selected, fingerprint, added_by_us(issue)
    )


def triage(
    backlog: Backlog,
    setup: Setup,
    on_fault: OnFault,
    *,
    admits: Callable[[Issue], bool] = lambda issue: True,
    jobs: int | None = None,
    relate: bool = True,
) -> list[Triaged]:
    """Every issue is examined, admitted or not, because links and siblings come from the whole history."""
    total, size = len(backlog.issues), _LOGS_PER_TASK if backlog.files else _ISSUES_PER_TASK
    # Made as they are sent, while the processes start.
    tasks = (
        [
            _item(issue, backlog.files.get(issue.number), admits(issue))
            for issue in backlog.issues[start : start + size]
        ]
        for start in range(0, total, size)
    )
    results = []
    with Pool(setup, min(jobs or core_count(), max(1, total // (size * _TASKS_PER_PROCESS)))) as pool:
        with progress("Diagnosing", total) as advance:
            for outcome in chain.from_iterable(pool.map(_examine_all, tasks)):
                if isinstance(outcome, Fault):
                    on_fault(outcome)
                else:
                    results.append(outcome)
                advance(1)
        histories = _by_repository(results)
        rows = [[(each.unlabelled, each.entry) for each in history] for history in histories]
        # This process would only wait for the searches, so it learns the labels meanwhile.
        with ThreadPoolExecutor(1) as learner:
            relabelled = learner.map(partial(relabel, settings=setup.settings), rows)
            if relate:
                _relate(histories, pool)
    issues = {(issue.repository, issue.number): issue for issue in backlog.issues}
    for history, changes in zip(histories, relabelled, strict=True):
        for place, (each, change) in enumerate(zip(history, changes, strict=True)):
            _plan_with_history(each, history[max(0, place - RECENT_ISSUES) : place], issues, setup)
            if change.added or change.withheld:
                each.plan = replace(each.plan, labels=change.applied_to(each.plan.labels))
    return results


def _plan_with_history(
    result: Triaged, recent: Sequence[Triaged], issues: Mapping[tuple[str, int], Issue], setup: Setup
) -> None:
    """Plan again where earlier issues may change the comment."""
    report, result.report = result.report, None
    is_linked = _names_an_issue(result.best) or any(link.linkable for link in result.related)
    if report is None or not (is_linked or result.plan.ownership.whose == "reporter"):
        return
    issue = issues[result.issue.repository, result.issue.number]
    teams_tracker = is_teams_tracker(each.entry for each in recent)

    def plan_as_of(moment: datetime | None) -> Plan:
        links = with_resolutions(issue, result.related, partial(_as_it_stood, issues, issue, moment))
        links = with_tracking(issue, report, links, partial(_as_it_stands, issues, issue))
        return setup.plan(issue, report, links, teams_tracker)

    if is_linked or teams_tracker:
        result.plan = plan_as_of(issue.created_at)
    if is_linked and issue.state == "open":
        result.comment_today = plan_as_of(None).comment


def _as_it_stood(
    issues: Mapping[tuple[str, int], Issue], later: Issue, moment: datetime | None, number: int
) -> tuple[Issue, Resolution]:
    earlier = issues[later.repository, number]
    return earlier, resolution_of(earlier, as_of=moment)


def _as_it_stands(
    issues: Mapping[tuple[str, int], Issue], issue: Issue, number: int
) -> tuple[Issue, Resolution] | None:
    """A tracking issue is named for what is to be done now, and may be later than the issue."""
    tracking = issues.get((issue.repository, number))
    return (tracking, resolution_of(tracking)) if tracking else None


def _names_an_issue(best: Diagnosed) -> bool:
    return bool(best.diagnosis.cause and best.diagnosis.cause.issue)


def _examine_all(setup: Setup, items: Sequence[_Item]) -> list[Triaged | Fault]:
    try:
        return [*_examine(setup, items)]
    except (GitHubError, BadSettings):
        raise
    except Exception as error:  # one unreadable log, or a fault of ours, should not cost the other thousands
        if len(items) > 1:
            return [outcome for item in items for outcome in _examine_all(setup, [item])]
        issue, path, *_ = items[0]
        return [Fault(str(path or f"{issue.repository}#{issue.number}"), None, _reason(error))]


def _reason(error: Exception) -> str:
    if isinstance(error, Unreadable):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}:{frame.lineno}"
    return f"buildmedic failed on it ({type(error).__name__} at {place}). Please report this."


def _examine(setup: Setup, items: Sequence[_Item]) -> Iterator[Triaged]:
    """One step at a time for all the issues, which keeps that step in the processor's cache."""
    if setup.follow_links or any(item.path for item in items):
        gathered = [_gather(setup, item.issue, item.path, item.selected) for item in items]
    else:
        issues = [item.issue for item in items]
        gathered = list(zip(issues, gather_all(issues, setup.diagnoser), strict=True))
    entries = [index_entry(issue, report) for issue, report in gathered]
    plans = [
        setup.plan(*each) if item.selected else Plan("it is not selected")
        for item, each in zip(items, gathered, strict=True)
    ]
    rows = [
        _unlabelled(setup, *each, item.our_labels, item.selected)
        for item, each in zip(items, gathered, strict=True)
    ]
    for (_, path, selected, fingerprint, _), (issue, report), entry, planned, unlabelled in zip(
        items, gathered, entries, plans, rows, strict=True
    ):
        best = report.best
        # A log's number is its place in the folder, which a comment cannot refer to.
        may_link = selected and path is None and entry.is_failure
        yield Triaged(
            issue=replace(issue, title=redact(issue.title), body="", comments=()),
            fingerprint=fingerprint,
            best=best,
            identity=identity_of(best),
            entry=entry,
            plan=planned,
            selected=selected,
            path=path,
            report=report if may_link else None,
            unlabelled=unlabelled,
        )


def _unlabelled(
    setup: Setup, issue: Issue, report: Report, ours: tuple[str, ...], selected: bool
) -> Unlabelled:
    removed = [name for name in ours if not issue.has_label(name)]
    labels = setup.labels.get(issue.repository, ())
    example = example_of(labels, issue, report, ours, removed)
    learned = None
    if setup.model:
        learned = tuple(each for each in setup.model.labels_for(issue) if not labels or each in labels)
    is_skipped = skip_reason(replace(issue, state="open", locked=False, labels=()), setup.settings)
    return Unlabelled(example, selected and setup.settings.label and not is_skipped, learned)


def _gather(setup: Setup, issue: Issue, path: Path | None, selected: bool) -> tuple[Issue, Report]:
    if path:
        return gather_file(path, setup.diagnoser, issue)
    return issue, gather(issue, setup.diagnoser, setup.follow if setup.follow_links and selected else None)


def _by_repository(results: Sequence[Triaged]) -> list[list[Triaged]]:
    repositories: dict[str, list[Triaged]] = defaultdict(list)
    for each in sorted(results, key=lambda each: each.issue.number):
        repositories[each.issue.repository].append(each)
    return list(repositories.values())


def _relate(histories: Sequence[list[Triaged]], pool: Pool[Setup]) -> None:
    parts = [part for history in histories for part in _parts(history, pool.jobs)]
    tasks = (([each.entry for each in history], first) for history, first in parts)
    with progress("Relating", sum(map(len, histories))) as advance:
        for (history, first), found in zip(parts, pool.map(_search, tasks), strict=True):
            for each, related in zip(history[first:], found, strict=True):
                each.related = related
            advance(len(found))


def _parts(history: list[Triaged], jobs: int) -> Iterator[tuple[list[Triaged], int]]:
    """Yield the history up to the end of each part, and where the part starts."""
    count = max(1, min(jobs, _MAX_SEARCHES, len(history) // _MIN_ISSUES_PER_SEARCH))
    for first, end in pairwise(len(history) * part // count for part in range(count + 1)):
        yield history[:end], first


def _search(_: Setup, task: tuple[list[Entry], int]) -> list[tuple[RelatedIssue, ...]]:
    return list(relate_all(*task))
