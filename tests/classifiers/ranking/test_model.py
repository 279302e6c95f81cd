import gzip
from pathlib import Path

import pytest

from classifiers import diagnose
from classifiers.ranking.model import Model
from classifiers.signatures.catalogue import Catalogue

# Written by `buildmedic refit` of release 0.1, on logs whose cause is always the zorblax line.
RELEASED = Path(__file__).parents[2] / "fixtures/release-0.1/ranking-model.npz.gz"
LOG = "frob: error: telemetry is switched off\n\n\n\n\nzorblax: error: quota of widgets\n\n\n\nmake: *** [all] Error 1"


def test_a_model_refitted_with_release_0_1_gives_the_answers_that_it_gave_then(tmp_path):
    """The scores hold only while words, rules and traits hash as they did, and the signs keep their places."""
    (tmp_path / "model.npz").write_bytes(gzip.decompress(RELEASED.read_bytes()))

    diagnosis = diagnose(LOG, model=Model.load(tmp_path / "model.npz"), catalogue=Catalogue([]), explain=True)

    cause = diagnosis.cause
    assert (cause.line, cause.category, cause.confidence) == (6, "resources", pytest.approx(0.994, abs=0.001))
    assert [(each.line, each.score) for each in diagnosis.explanations] == [(6, 6.98), (1, 1.83), (10, 0.54)]
