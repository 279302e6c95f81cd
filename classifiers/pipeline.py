"""From text to a diagnosis: extract logs, match signatures, rank causes, resolve fixes."""

from collections.abc import Mapping
from dataclasses import replace

from classifiers.diagnosis import TITLE_LINE, Diagnosis
from classifiers.environment import combine_facts, read_facts
from classifiers.logs.failing_tests import find_failing_tests
from classifiers.ranking.explaining import explain_ranking
from classifiers.ranking.findings import word_finding
from classifiers.ranking.judging import judge, judge_title
from classifiers.ranking.model import Model, builtin_model
from classifiers.ranking.shortlist import Shortlist, shortlist, shortlist_title
from classifiers.ranking.topic import MAX_TITLE_CHARS
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.lines import Lines


def diagnose(
    text: str | bytes | Lines | None,
    title: str = "",
    *,
    topic: str = "",
    top: int | None = None,
    catalogue: Catalogue | None = None,
    facts: Mapping[str, str] | None = None,
    explain: bool = False,
    model: Model | None = None,
) -> Diagnosis:
    """Diagnose an issue's text or a log; bytes must be UTF-8.

    The issue's `title` says which of several errors it is about. An error that only the title states is a
    finding at line 0. For a comment or a linked log, pass the title as `topic`, which only guides the choice.

    `top` fills the findings up to that number with runner-up lines. `facts` are known from elsewhere,
    such as the issue that links this log; the text's own facts override them. A caller that has split the text
    into `Lines` has read its facts too, and passes them all.
    """
    if isinstance(text, Lines):
        lines, known = text, facts or {}
    else:
        lines = Lines(text if isinstance(text, bytes) else (text or "").encode(errors="replace"))
        known = combine_facts(facts or {}, read_facts(lines))
    catalogue, model = catalogue or builtin_catalogue(), model or builtin_model()
    title = " ".join(title[:MAX_TITLE_CHARS].split())
    listed = shortlist(lines, catalogue, known, title or topic[:MAX_TITLE_CHARS])
    diagnosis = _diagnosis(listed, model, top, explain) if listed else Diagnosis(facts=known)
    if title and (not diagnosis.cause or diagnosis.cause.cascade):
        heading = shortlist_title(title, catalogue, known)
        if heading and (verdict := judge_title(heading, model)):
            finding = replace(word_finding(verdict, heading), line=TITLE_LINE, context=())
            return replace(diagnosis, failed=True, findings=(finding, *diagnosis.findings)[:top])
    return diagnosis


def _diagnosis(listed: Shortlist, model: Model, top: int | None, explain: bool) -> Diagnosis:
    failed, verdicts = judge(listed, model, top)
    findings = tuple(word_finding(verdict, listed) for verdict in verdicts)
    return Diagnosis(
        failed=failed,
        findings=findings,
        tests=find_failing_tests(listed.lines, findings[0].line) if failed and findings else (),
        logs=listed.timeline.logs,
        facts=listed.matches.searcher.facts,
        shadow_signatures=tuple(sorted({match.signature.id for match in listed.matches.shadow})),
        skipped_signatures=listed.matches.skipped,
        explanations=explain_ranking(listed, failed, verdicts) if explain else (),
    )
