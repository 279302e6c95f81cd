"""The one way from an issue to its report."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.evidence.report import Diagnosed, Report, Source, reporter_posts
from bot.issue import Issue
from classifiers import diagnose
from classifiers.environment import read_facts
from classifiers.logs.forms import form_fields
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.lines import Lines
from classifiers.text.redaction import find_credentials


@dataclass(frozen=True, slots=True)
class Diagnoser:
    """The options of `classifiers.diagnose`, to apply alike to every source."""

    catalogue: Catalogue | None = None
    top: int | None = None
    explain: bool = False

    def source(
        self, source: Source, data: bytes, facts: Mapping[str, str] | None = None, title: str = ""
    ) -> Diagnosed:
        """The issue's title guides the choice in every source, but an error in it counts only for the body."""
        diagnosis = diagnose(
            data,
            title if source.kind == "body" else "",
            topic=title,
            top=self.top,
            catalogue=self.catalogue,
            facts=facts,
            explain=self.explain,
        )
        return Diagnosed(source, diagnosis, find_credentials(data))


def gather(
    issue: Issue,
    diagnoser: Diagnoser | None = None,
    follow: Callable[[Issue, Report], Report] | None = None,
) -> Report:
    """Diagnose the body and the reporter's comments, then let `follow` add the logs that they link.

    A fact given in one post serves all of them.
    """
    diagnoser = diagnoser or Diagnoser()
    posts = [(source, text.encode(errors="replace")) for source, text in reporter_posts(issue)]
    facts = read_facts(Lines(issue.title.encode(errors="replace"))) if issue.title else {}
    for _, data in posts if len(posts) > 1 else ():
        facts = {**facts, **read_facts(Lines(data))}
    diagnosed = tuple(diagnoser.source(source, data, facts, issue.title) for source, data in posts)
    report = Report(diagnosed, title=issue.title, fields=form_fields(issue.body))
    return follow(issue, report) if follow else report
