"""What every built-in signature must meet, beyond the checks that a repository's own get.

To try some files alone: python -m tests.classifiers.signatures.contract classifiers/catalogue/native/cc.yml
"""

import sys
from pathlib import Path

from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.checks import check_signatures


def faults_of_file(path):
    name = path.name
    catalogue = builtin_catalogue()
    signatures = [each for each in catalogue.signatures.values() if each.file == str(path)]
    faults = [str(fault) for fault in check_signatures(signatures, catalogue)]
    for each in signatures:
        faults += [f"{name}:{each.line}: {each.id}: {message}" for message in _faults(each)]
    return faults


def _faults(signature):
    if not all(remedy.audience for remedy in signature.remedies):
        yield "a remedy has no audience."


if __name__ == "__main__":
    for path in sys.argv[1:]:
        print(*faults_of_file(Path(path).resolve()), sep="\n")
