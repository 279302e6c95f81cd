"""From text to a diagnosis: extract logs, match signatures, rank causes, resolve fixes."""

from collections.abc import Mapping

from classifiers.diagnosis import Diagnosis
from classifiers.environment import read_facts
from classifiers.logs.extraction import find_logs
from classifiers.ranking.explaining import explain_ranking
from classifiers.ranking.findings import word_finding
from classifiers.ranking.judging import judge
from classifiers.ranking.known_messages import with_known_messages
from classifiers.ranking.model import Model, builtin_model
from classifiers.ranking.shortlist import shortlist
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.lines import Lines


def diagnose(
    text: str | bytes | None,
    *,
    top: int | None = None,
    catalogue: Catalogue | None = None,
    facts: Mapping[str, str] | None = None,
    explain: bool = False,
) -> Diagnosis:
    """Diagnose an issue's text or a log; bytes must be UTF-8.

    `top` fills the findings up to that number with runner-up lines. `facts` are known from elsewhere,
    such as the issue that links this log; the text's own facts override them.
    """
    data = text if isinstance(text, bytes) else (text or "").encode(errors="replace")
    return diagnose_with(builtin_model(), data, top=top, catalogue=catalogue, facts=facts, explain=explain)


def diagnose_with(
    model: Model,
    data: bytes,
    *,
    top: int | None = None,
    catalogue: Catalogue | None = None,
    facts: Mapping[str, str] | None = None,
    explain: bool = False,
) -> Diagnosis:
    """Diagnose with a model other than the one that ships, so that it can be measured."""
    lines = Lines(data)
    known = {**(facts or {}), **read_facts(lines)}
    catalogue = catalogue or builtin_catalogue()
    logs = with_known_messages(lines, find_logs(lines), catalogue, known)
    if not logs:
        return Diagnosis(facts=known)
    listed = shortlist(lines, logs, catalogue, known)
    failed, verdicts = judge(listed, model, top)
    return Diagnosis(
        failed=failed,
        findings=tuple(word_finding(verdict, listed) for verdict in verdicts),
        logs=logs,
        facts=known,
        shadow_signatures=tuple(sorted({match.signature.id for match in listed.matches.shadow})),
        skipped_signatures=listed.matches.skipped,
        explanations=explain_ranking(listed, failed, verdicts) if explain else (),
    )
