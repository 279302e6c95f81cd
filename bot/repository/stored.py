"""What is kept of a repository's files, so that a broken push or a restart changes nothing."""

import base64
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Protocol, Self

from classifiers.text.yamlfile import Fault


@dataclass(frozen=True, slots=True)
class StoredFiles:
    # The last good version of each file, by path. Those from `extends` are named `owner/name:path`.
    good: Mapping[str, bytes] = field(default_factory=dict)
    # What is wrong with the versions on the default branch now.
    faults: tuple[Fault, ...] = ()
    # The files from `extends` came from a repository that is not public.
    shared_privately: bool = False

    def to_json(self) -> dict[str, Any]:
        return {
            "version": 1,
            "good": {name: base64.b64encode(data).decode() for name, data in self.good.items()},
            "faults": [asdict(fault) for fault in self.faults],
            "shared_privately": self.shared_privately,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            {name: base64.b64decode(text) for name, text in data["good"].items()},
            tuple(Fault(**fault) for fault in data["faults"]),
            data["shared_privately"],
        )


class FileStore(Protocol):
    def load_files(self, repository_id: int) -> StoredFiles | None: ...

    def save_files(self, repository_id: int, files: StoredFiles) -> None:
        """Called only when something changed."""
