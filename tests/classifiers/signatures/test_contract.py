from dataclasses import replace

import pytest

from classifiers.signatures.builtin import CATALOGUE_FOLDER, COMPILED, builtin_catalogue
from classifiers.signatures.loading import load_signatures
from tests.classifiers.signatures.contract import contract_faults, faults_of_file
from tests.helpers import ACME_LINE, signatures

SOUND = {"audience": "setup", "examples": {"match": ACME_LINE, "no_match": ACME_LINE[:-1] + "x"}}


@pytest.mark.parametrize(
    "path", sorted(CATALOGUE_FOLDER.rglob("*.yml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_every_builtin_signature_meets_the_contract(path):
    load_signatures(path)  # at run time its patterns are trusted to compile

    assert faults_of_file(path) == []


def test_no_id_is_used_in_two_files():
    assert sum(map(len, COMPILED.load())) == len(builtin_catalogue().signatures)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"audience": None}, "no audience"),
        ({"fix": "Run `sudo apt remove {abi}`."}, "destroys"),
        ({"fix": "Delete the old {abi} first."}, "destroys"),
        ({"fix": "Delete the file that the message names."}, "destroys"),
        ({"examples": {"match": ACME_LINE, "no_match": "something else"}}, "no near miss"),
        ({"fix": "Run `export A=1`."}, "advises `export A=1`"),
        ({"fix": "Install `jax[cuda12]`."}, "'amd'} it advises"),
    ],
)
def test_the_contract_catches(change, fault):
    """A repository's own signature is not fitted to platforms, so its text shows what the check would see."""
    [sound], [unsound] = signatures(SOUND), signatures(SOUND | change)

    assert not list(contract_faults(replace(sound, builtin=True)))
    assert fault in " ".join(contract_faults(unsound))
