"""Asking whose failure an issue reports."""

from bot.evidence.report import Report
from bot.issue import MAINTAINER_ASSOCIATIONS, Issue
from classifiers.whose import Ownership, whose_failure
from classifiers.whose.signs import Author, Case


def case_of(issue: Issue, report: Report) -> Case | None:
    """The signs are read in the opening post, wherever the cause was found."""
    cause = report.best.diagnosis.cause
    if cause is None:
        return None
    logs = next((each.diagnosis.logs for each in report.diagnosed if each.source.kind == "body"), ())
    by_maintainer = issue.author_association in MAINTAINER_ASSOCIATIONS
    author: Author = "bot" if issue.author.endswith("[bot]") else "maintainer" if by_maintainer else "other"
    return Case(cause, issue.title, issue.body, logs, issue.repository, author)


def ownership_of(issue: Issue, report: Report) -> Ownership:
    case = case_of(issue, report)
    return whose_failure(case) if case else Ownership()
