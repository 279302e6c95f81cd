"""The catalogue that ships with the package.

Validating its YAML takes far longer than a diagnosis, so a wheel carries the result. A checkout keeps it in the
user's cache folder, which is safe to delete. Each file's result is keyed by its content and by the code that read it.
"""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.signature import Signature

CATALOGUE_FOLDER = Path(__file__).parent.parent / "catalogue"
SHIPPED = CATALOGUE_FOLDER / "compiled.json"

# The signatures of each file as plain data, by the file's key.
Compiled = dict[str, list[dict[str, Any]]]


@cache
def builtin_catalogue() -> Catalogue:
    installation = hashlib.sha256(os.fsencode(CATALOGUE_FOLDER)).hexdigest()[:12]
    cached = user_cache_path("buildmedic") / f"catalogue-{installation}.json"
    known = _read(SHIPPED) | _read(cached)
    compiled = compile_catalogue(known)
    if not compiled.keys() <= known.keys():
        with suppress(OSError):
            cached.parent.mkdir(parents=True, exist_ok=True)
            draft = cached.with_suffix(f".{os.getpid()}")
            draft.write_text(json.dumps(compiled))
            draft.replace(cached)
    return Catalogue(
        Signature.from_data({**each, "file": os.path.join(CATALOGUE_FOLDER, each["file"])})
        for signatures in compiled.values()
        for each in signatures
    )


def compile_catalogue(known: Compiled) -> Compiled:
    """Compile the files that are not known yet."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    code = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()
    compiled = {}
    for path in sorted(CATALOGUE_FOLDER.rglob("*.yml")):
        name, data = path.relative_to(CATALOGUE_FOLDER).as_posix(), path.read_bytes()
        key = f"{name} {hashlib.sha256(code + data).hexdigest()}"
        compiled[key] = known[key] if key in known else _compile(data, name)
    return compiled


def _compile(data: bytes, name: str) -> list[dict[str, Any]]:
    from classifiers.signatures.loading import parse_signatures

    return [asdict(each) for each in parse_signatures(data, name, builtin=True)]


def _read(path: Path) -> Compiled:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError):
        return {}
