"""The one way from an issue to its report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bot.evidence.archives import read_logs
from bot.evidence.limits import Unreadable
from bot.evidence.report import NO_PROBLEM, Diagnosed, Report, Source, reporter_posts
from bot.evidence.stances import Stance, is_marked_solved, stance_of
from bot.issue import MAINTAINER_ASSOCIATIONS, Issue
from classifiers.environment import combine_facts, read_facts, read_title_facts
from classifiers.logs.forms import form_fields
from classifiers.pipeline import Text, diagnose_all
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.credentials import find_credentials
from classifiers.text.lines import Lines
from classifiers.text.terminal import MAX_ISSUE_BYTES
from classifiers.whose.signs import Author, Case, signs_in


class _Post(NamedTuple):
    source: Source
    lines: Lines
    facts: Mapping[str, str]
    # The issue's.
    title: str


@dataclass(frozen=True, slots=True)
class Diagnoser:
    """The options of `classifiers.diagnose`, to apply alike to every source."""

    catalogue: Catalogue | None = None
    top: int | None = None
    explain: bool = False

    def source(
        self, source: Source, data: bytes, facts: Mapping[str, str] | None = None, title: str = ""
    ) -> Diagnosed:
        """Diagnose one text, with the `facts` that are known from elsewhere."""
        lines = Lines(data)
        return self.diagnose([_Post(source, lines, combine_facts(facts or {}, read_facts(lines)), title)])[0]

    def diagnose(self, posts: Sequence[_Post]) -> list[Diagnosed]:
        """The issue's title guides the choice in every source, but an error in it counts only for the body."""
        texts = [
            Text(lines, facts, title if source.kind == "body" else "", topic=title)
            for source, lines, facts, title in posts
        ]
        diagnoses = diagnose_all(texts, top=self.top, catalogue=self.catalogue, explain=self.explain)
        return [
            Diagnosed(post.source, diagnosis, find_credentials(post.lines.data))
            for post, diagnosis in zip(posts, diagnoses, strict=True)
        ]


# Adds the logs that an issue links to its report. `Follower.through` makes one.
Follow = Callable[[Issue, Report, Diagnoser], Report]


def gather(issue: Issue, diagnoser: Diagnoser | None = None, follow: Follow | None = None) -> Report:
    """Diagnose the body and the reporter's comments, then let `follow` add the logs that they link.

    A fact given in one post serves all of them.
    """
    return gather_all([issue], diagnoser or Diagnoser(), follow)[0]


def gather_all(issues: Sequence[Issue], diagnoser: Diagnoser, follow: Follow | None = None) -> list[Report]:
    """One step at a time for all the issues, which keeps that step in the processor's cache."""
    threads = [_Thread(issue) for issue in issues]
    diagnosed = iter(diagnoser.diagnose([post for thread in threads for post in thread.posts]))
    reports = [
        thread.report(tuple(islice(diagnosed, len(thread.posts))), diagnoser, follow) for thread in threads
    ]
    return list(map(with_signs, issues, reports))


class _Thread:
    """What the reporter has written in one issue."""

    def __init__(self, issue: Issue) -> None:
        self._issue, self._fields = issue, form_fields(issue.body)
        sources, self._texts = zip(*reporter_posts(issue), strict=True)
        posts = [Lines(text.encode(errors="replace")) for text in self._texts]
        own_facts = [read_facts(posts[0], self._fields), *map(read_facts, posts[1:])]
        shared = reduce(combine_facts, own_facts, read_title_facts(issue.title))
        self.posts = [
            _Post(source, lines, combine_facts(shared, facts), issue.title)
            for source, lines, facts in zip(sources, posts, own_facts, strict=True)
        ]

    def report(self, diagnosed: tuple[Diagnosed, ...], diagnoser: Diagnoser, follow: Follow | None) -> Report:
        issue = self._issue
        stances = {
            post.source.post: stance_of(issue, text, post)
            for post, text in zip(diagnosed[1:], self._texts[1:], strict=True)
        }
        report = _weighed(
            Report(diagnosed, title=issue.title, fields=self._fields, solved=is_marked_solved(issue)), stances
        )
        return _weighed(follow(issue, report, diagnoser), stances) if follow else report


def with_signs(issue: Issue, report: Report) -> Report:
    """The signs of whose failure it is are read in the opening post, wherever the cause was found."""
    cause = report.best.diagnosis.cause
    if cause is None:
        return report
    logs = report.diagnosed[0].diagnosis.logs
    return replace(
        report, signs=signs_in(Case(cause, issue.title, issue.body, logs, issue.repository, _author(issue)))
    )


def _author(issue: Issue) -> Author:
    if issue.author.endswith("[bot]"):
        return "bot"
    if issue.author_association in MAINTAINER_ASSOCIATIONS:
        return "maintainer"
    return "contributor" if issue.author_association == "CONTRIBUTOR" else "other"


def gather_file(path: str | Path, diagnoser: Diagnoser, issue: Issue | None = None) -> tuple[Issue, Report]:
    """Take a file as the body of an issue, and an archive's logs as its attachments. Raise Unreadable."""
    issue, diagnosed = issue or Issue(), []
    for member, data in read_logs(path):
        if not member and len(data) <= MAX_ISSUE_BYTES:
            # The title of a file's issue is only its name.
            return replace(issue, body=data.decode()), gather(Issue(body=data.decode()), diagnoser)
        diagnosed.append(diagnoser.source(Source("attachment", member) if member else Source(), data))
        issue = replace(issue, body=data[-MAX_ISSUE_BYTES:].decode(errors="ignore"))
    if not diagnosed:
        raise Unreadable("the archive holds no log")
    return issue, Report(tuple(diagnosed))


def _weighed(report: Report, stances: Mapping[int, Stance]) -> Report:
    """Note which problem each follow-up is about, and drop the findings of those that are about none."""
    problems, problem, solved = {}, 0, report.solved
    for post, stance in stances.items():
        presents = stance in (Stance.NEW_PROBLEM, Stance.SAME_PROBLEM)
        if stance is Stance.NEW_PROBLEM and any(
            each.is_believed for each in report.diagnosed if each.source.post == post
        ):
            problem = post
        problems[post] = problem if presents else NO_PROBLEM
        solved = stance is Stance.SOLVED or (solved and not presents)
    diagnosed = tuple(
        replace(each, diagnosis=replace(each.diagnosis, failed=False, findings=()))
        if stances.get(each.source.post) in (Stance.ASIDE, Stance.SOLVED)
        else each
        for each in report.diagnosed
    )
    return replace(report, diagnosed=diagnosed, problems=problems, solved=solved)
