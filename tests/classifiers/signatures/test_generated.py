import json

import jsonschema
import pytest
import yaml

from classifiers.signatures.builtin import CATALOGUE_FOLDER
from scripts.generate import GENERATED, ROOT
from tests.helpers import ACME


@pytest.mark.parametrize("name", GENERATED)
def test_generated_files_are_current(name):
    is_current = (ROOT / name).read_text(encoding="utf-8") == GENERATED[name]()

    assert is_current, "run scripts/generate.py"


def test_an_editor_accepts_every_builtin_file_and_flags_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(json.loads((ROOT / "schemas/signatures.json").read_bytes()))

    for path in CATALOGUE_FOLDER.rglob("*.yml"):
        validator.validate(yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid([ACME | {"prioroty": 3}])
