"""The catalogue that ships with the package."""

from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from classifiers.compiled import CompiledFolder
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.signature import Signature

CATALOGUE_FOLDER = Path(__file__).parent.parent / "catalogue"


def _compile(data: bytes, name: str) -> list[dict[str, Any]]:
    from classifiers.signatures.loading import parse_signatures

    return [asdict(each) for each in parse_signatures(data, name, builtin=True, trusted=True)]


_CODE = [Path(__file__).with_name(f"{name}.py") for name in ("literals", "loading", "schema", "signature")]
COMPILED = CompiledFolder(CATALOGUE_FOLDER, _CODE, _compile)


@cache
def builtin_catalogue() -> Catalogue:
    place = cache(lambda name: str(CATALOGUE_FOLDER / name))
    return Catalogue(
        Signature.from_data({**each, "file": place(each["file"])})
        for file in COMPILED.load()
        for each in file
    )
