"""From text to a diagnosis: extract logs, match signatures, rank causes, resolve fixes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from classifiers.diagnosis import TITLE_LINE, Diagnosis
from classifiers.environment import combine_facts, read_facts
from classifiers.logs.extraction import find_logs
from classifiers.logs.failing_tests import find_failing_tests
from classifiers.ranking.explaining import explain_ranking
from classifiers.ranking.findings import Verdict, word_finding
from classifiers.ranking.judging import judge, judge_title, may_have_failed
from classifiers.ranking.model import Model, builtin_model
from classifiers.ranking.shortlist import Shortlist, shortlist_logs, shortlist_title, with_known_messages
from classifiers.ranking.topic import MAX_TITLE_CHARS
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.lines import Lines


class Text(NamedTuple):
    """What `diagnose` takes of one text, with all its facts read."""

    lines: Lines
    facts: Mapping[str, str]
    title: str = ""
    topic: str = ""


def diagnose(
    text: str | bytes | None,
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
    such as the issue that links this log; the text's own facts override them.
    """
    lines = Lines(text if isinstance(text, bytes) else (text or "").encode(errors="replace"))
    texts = [Text(lines, combine_facts(facts or {}, read_facts(lines)), title, topic)]
    return diagnose_all(texts, top=top, catalogue=catalogue, explain=explain, model=model)[0]


def diagnose_all(
    texts: Sequence[Text],
    *,
    top: int | None = None,
    catalogue: Catalogue | None = None,
    explain: bool = False,
    model: Model | None = None,
) -> list[Diagnosis]:
    """One step at a time for all the texts, which keeps that step in the processor's cache."""
    catalogue, model = catalogue or builtin_catalogue(), model or builtin_model()
    titles = [" ".join(each.title[:MAX_TITLE_CHARS].split()) for each in texts]
    logs = [find_logs(each.lines) for each in texts]
    logs = [
        with_known_messages(each.lines, found, catalogue, each.facts)
        for each, found in zip(texts, logs, strict=True)
    ]
    lists = [
        shortlist_logs(each.lines, found, catalogue, each.facts, title or each.topic[:MAX_TITLE_CHARS])
        for each, found, title in zip(texts, logs, titles, strict=True)
    ]
    judged = [
        judge(each, model, top) if each and (explain or may_have_failed(each)) else (False, [])
        for each in lists
    ]
    diagnoses = [
        _diagnosis(listed, *judgement, explain) if listed else Diagnosis(facts=each.facts)
        for each, listed, judgement in zip(texts, lists, judged, strict=True)
    ]
    for place, (each, title, diagnosis) in enumerate(zip(texts, titles, diagnoses, strict=True)):
        if title and (not diagnosis.cause or diagnosis.cause.cascade):
            heading = shortlist_title(title, catalogue, each.facts)
            if heading and (verdict := judge_title(heading, model)):
                finding = replace(word_finding(verdict, heading), line=TITLE_LINE, context=())
                diagnoses[place] = replace(
                    diagnosis, failed=True, findings=(finding, *diagnosis.findings)[:top]
                )
    return diagnoses


def _diagnosis(listed: Shortlist, failed: bool, verdicts: list[Verdict], explain: bool) -> Diagnosis:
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
