"""Labelled cases in the form that fitting uses, with the variants that stand in for pasted logs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classifiers.environment import read_facts
from classifiers.ranking.candidates import Candidate
from classifiers.ranking.features import Features, line_features
from classifiers.ranking.shortlist import Shortlist, shortlist
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.lines import Lines
from classifiers.training.cases import Case
from classifiers.training.variants import excerpt, steps_that_passed, without_annotations

# Labels that cover this much of a log mark a whole step, and say little about which line is the cause.
_COARSE_SHARE, _COARSE_LINES = 0.1, 50
_VARIANT_WEIGHT = 0.5


@dataclass(frozen=True, slots=True, eq=False)
class Sample:
    # The labelled case that this was made from.
    source: Case
    case: Case
    listed: Shortlist
    # In the order of the features' rows.
    candidates: tuple[Candidate, ...]
    features: Features
    weight: float
    # Whether pointing at a labelled line means having found the cause.
    is_precise: bool


def make_samples(cases: Sequence[Case], catalogue: Catalogue) -> list[Sample]:
    """A project's logs resemble each other, so the more it has, the less each one weighs."""
    sizes = Counter(case.project for case in cases)
    samples = []
    for source in cases:
        for case in (source, *_variants(source)):
            lines = Lines(case.data)
            listed = shortlist(lines, catalogue, read_facts(lines), case.title)
            if listed and listed.candidates and listed.timeline.outcome != "passed":
                weight = sizes[case.project] ** -0.5 * (1 if case is source else _VARIANT_WEIGHT)
                features, precise = line_features(listed), _is_precise(source, case)
                samples.append(
                    Sample(source, case, listed, tuple(listed.candidates), features, weight, precise)
                )
    return samples


def _is_precise(source: Case, case: Case) -> bool:
    gold = len(source.gold_lines)
    if case.failed and not case.gold_lines:
        return False
    return gold <= _COARSE_LINES or gold <= _COARSE_SHARE * source.data.count(b"\n")


def _variants(case: Case) -> Iterator[Case]:
    if case.kind == "log":
        bare = without_annotations(case)
        if bare.data != case.data:
            yield bare
        if _is_precise(case, bare):
            yield excerpt(bare)
        if passed := steps_that_passed(case):
            yield passed
