import pytest

from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue


@pytest.fixture(params=["built-in signatures", "no signatures"])
def catalogue(request):
    """The ranking must hold for tools that no signature knows."""
    return builtin_catalogue() if request.param == "built-in signatures" else Catalogue([])
