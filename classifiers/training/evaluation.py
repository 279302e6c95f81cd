"""Measuring diagnoses against labels."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import get_args

from classifiers.diagnosis import CATEGORIES, Diagnosis, Finding
from classifiers.logs.extraction import not_prose
from classifiers.pipeline import diagnose
from classifiers.ranking.categories import Basis, basis_of
from classifiers.ranking.model import Model
from classifiers.signatures.catalogue import Catalogue
from classifiers.training.cases import Case, LabelledSet, RatedText
from classifiers.training.variants import without_annotations, without_exit_markers

TOP = 3
# The default of `min_confidence`, below which no label is applied.
_LABELLED_CONFIDENCE = 0.6
CONFIDENCE_BANDS = ((0.9, "0.9 or more"), (0.6, "0.6 to 0.9"), (0.0, "below 0.6"))
_PASTED = {"without exit markers": without_exit_markers, "without any ##[error] line": without_annotations}
MEASURES = (
    "first finding right",
    f"right within top {TOP}",
    "category right",
    "category right where it is sure",
    *(f"{category} right, with {basis}" for category in CATEGORIES for basis in get_args(Basis)),
    "baseline: last line with 'error' right",
    *(
        f"{measure}{suffix}"
        for suffix in ("", *(f", {name}" for name in _PASTED))
        for measure in ("failures seen", "false alarms")
    ),
    *(f"right at confidence {band}" for _, band in CONFIDENCE_BANDS),
    "not prose: precision",
    "not prose: recall",
    "not prose: F1",
)


@dataclass(slots=True)
class Tally:
    count: int = 0
    total: int = 0
    # The cases that went wrong.
    misses: list[str] = field(default_factory=list)


Report = dict[str, Tally]
# Gives the model for a case: under cross-validation, one that has not seen its project.
Models = Callable[[Case], Model]


def evaluate(labelled: LabelledSet, models: Models, catalogue: Catalogue) -> Report:
    """Measures that the set's labels cannot give are left out."""
    report: Report = defaultdict(Tally)
    for case in labelled.cases:
        for measure, counted in _observe(case, models(case), catalogue):
            tally = report[measure]
            tally.count += counted
            tally.total += 1
            if counted == measure.startswith("false alarms"):
                tally.misses.append(case.id)
    report.update(_prose_measures(labelled.rated))
    return {measure: report[measure] for measure in MEASURES if report[measure].total}


def _observe(case: Case, model: Model, catalogue: Catalogue) -> Iterator[tuple[str, bool]]:
    verdict = "failures seen" if case.failed else "false alarms"
    diagnosis = diagnose(case.data, case.title, model=model, top=TOP, catalogue=catalogue)
    yield verdict, diagnosis.failed
    yield from _observe_findings(case, diagnosis)
    if diagnosis.cause and (case.categories or not case.failed):
        yield from _observe_label(case, diagnosis.cause, catalogue)
    if case.kind == "log":
        verdicts = {case.data: diagnosis.failed}
        for name, paste in _PASTED.items():
            data = paste(case).data
            if data not in verdicts:
                verdicts[data] = diagnose(data, model=model, catalogue=catalogue).failed
            yield f"{verdict}, {name}", verdicts[data]


def _observe_label(case: Case, cause: Finding, catalogue: Catalogue) -> Iterator[tuple[str, bool]]:
    """A category given to a run that passed counts as wrong."""
    if cause.confidence >= _LABELLED_CONFIDENCE and not cause.cascade:
        right = cause.category in case.categories
        basis = basis_of(catalogue.signatures.get(cause.signature or ""))
        yield f"{cause.category} right, with {basis}", right
        if cause.category_sure:
            yield "category right where it is sure", right


def _observe_findings(case: Case, diagnosis: Diagnosis) -> Iterator[tuple[str, bool]]:
    """To abstain is to miss: a runner-up counts only within the top three."""
    cause = diagnosis.cause
    if case.gold_lines:
        yield "first finding right", cause is not None and cause.line in case.gold_lines
        yield f"right within top {TOP}", any(each.line in case.gold_lines for each in diagnosis.findings)
        last_error = case.data.lower().rfind(b"error")
        line = case.data.count(b"\n", 0, last_error) + 1
        yield "baseline: last line with 'error' right", last_error >= 0 and line in case.gold_lines
    if case.categories:
        yield "category right", cause is not None and cause.category in case.categories
    if case.gold_lines or not case.failed:
        for finding in diagnosis.findings:
            if not finding.runner_up:
                band = next(band for least, band in CONFIDENCE_BANDS if finding.confidence >= least)
                yield f"right at confidence {band}", finding.line in case.gold_lines


def _prose_measures(texts: Sequence[RatedText]) -> Report:
    """Lines that both raters labelled are scored, once against each rater."""
    found = claimed = labelled = 0
    for text in texts:
        for line, guess in zip(text.lines, not_prose([line.text for line in text.lines]), strict=True):
            if line.rater1 and line.rater2:
                votes = (line.rater1, line.rater2).count("artifact")
                found += guess * votes
                claimed += guess * 2
                labelled += votes
    return {
        "not prose: precision": Tally(found, claimed),
        "not prose: recall": Tally(found, labelled),
        "not prose: F1": Tally(2 * found, claimed + labelled),
    }
