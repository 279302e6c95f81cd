"""The examples in docstrings. Only the modules that have any are imported."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("bot", "classifiers")
    for path in (ROOT / package).rglob("*.py")
    if b"    >>> " in path.read_bytes()
)


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_give_what_they_show(name):
    failed, attempted = doctest.testmod(import_module(name))

    assert (failed, attempted > 0) == (0, True)
