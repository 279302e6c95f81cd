"""From text to a diagnosis: extract logs, match signatures, rank causes, resolve fixes."""

from collections.abc import Mapping
from dataclasses import replace

from classifiers.diagnosis import TITLE_LINE, Diagnosis
from classifiers.environment import combine_facts, read_facts
from classifiers.logs.extraction import find_logs
from classifiers.logs.failing_tests import find_failing_tests
from classifiers.ranking.explaining import explain_ranking
from classifiers.ranking.findings import word_finding
from classifiers.ranking.judging import judge
from classifiers.ranking.model import Model, builtin_model
from classifiers.ranking.shortlist import shortlist, with_known_messages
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
    diagnosis = _diagnose(lines, known, catalogue, model, top, explain)
    if title and not diagnosis.cause:
        heading = Lines(" ".join(title.split()).encode(errors="replace"))
        if (cause := _diagnose(heading, known, catalogue, model, 1, False).cause) and cause.signature:
            findings = (replace(cause, line=TITLE_LINE, context=()), *diagnosis.findings)
            return replace(diagnosis, failed=True, findings=findings[:top])
    return diagnosis


def _diagnose(
    lines: Lines, facts: Mapping[str, str], catalogue: Catalogue, model: Model, top: int | None, explain: bool
) -> Diagnosis:
    logs = with_known_messages(lines, find_logs(lines), catalogue, facts)
    if not logs:
        return Diagnosis(facts=facts)
    listed = shortlist(lines, logs, catalogue, facts)
    failed, verdicts = judge(listed, model, top)
    findings = tuple(word_finding(verdict, listed) for verdict in verdicts)
    return Diagnosis(
        failed=failed,
        findings=findings,
        tests=find_failing_tests(lines, findings[0].line) if failed and findings else (),
        logs=logs,
        facts=facts,
        shadow_signatures=tuple(sorted({match.signature.id for match in listed.matches.shadow})),
        skipped_signatures=listed.matches.skipped,
        explanations=explain_ranking(listed, failed, verdicts) if explain else (),
    )
