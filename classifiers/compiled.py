"""Folders of YAML that ship with the package, kept as JSON because validating them takes far longer than a diagnosis.

A wheel carries the result. A checkout keeps it in the user's cache folder, which is safe to delete.
"""

import hashlib
import json
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path


@dataclass(frozen=True, slots=True)
class CompiledFolder:
    folder: Path
    # The modules whose change outdates every result.
    code: Sequence[Path]
    # From a file's content and its path within the folder, to data that JSON can hold.
    compile_file: Callable[[bytes, str], Any]

    @property
    def shipped(self) -> Path:
        """Where the wheel's build hook puts the results."""
        return self.folder / "compiled.json"

    def load(self) -> list[Any]:
        """Return the result of each file, in the order of their paths."""
        installation = hashlib.sha256(os.fsencode(self.folder)).hexdigest()[:12]
        cached = user_cache_path("buildmedic") / f"{self.folder.name}-{installation}.json"
        known = _read(self.shipped) or _read(cached)
        results = self.compile(known)
        if not results.keys() <= known.keys():
            with suppress(OSError):
                cached.parent.mkdir(parents=True, exist_ok=True)
                draft = cached.with_suffix(f".{os.getpid()}")
                draft.write_text(json.dumps(results))
                draft.replace(cached)
        return list(results.values())

    def compile(self, known: Mapping[str, Any]) -> dict[str, Any]:
        """Return each file's result under a digest of the file and the code, and reuse those that are known."""
        code = hashlib.sha256(b"".join(path.read_bytes() for path in self.code)).digest()
        results = {}
        for path in sorted(self.folder.rglob("*.y*ml")):
            name, data = path.relative_to(self.folder).as_posix(), path.read_bytes()
            key = f"{name} {hashlib.sha256(code + data).hexdigest()}"
            results[key] = (
                known[key] if key in known else json.loads(json.dumps(self.compile_file(data, name)))
            )
        return results


def _read(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}
