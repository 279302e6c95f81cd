"""What triage keeps between runs. The service has a database for it; the others keep it for one process."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, Protocol, Self

from bot.issue import Issue, Memory
from bot.planning.marker import our_comments
from bot.repository.stored import FileStore, StoredFiles

if TYPE_CHECKING:
    from bot.github.issues import Issues


@dataclass(frozen=True, slots=True)
class Record:
    """All that is kept about one issue. It holds none of the issue's text."""

    enrolled: bool = False
    memory: Memory = field(default_factory=Memory)
    # Writes are noted before they are sent, because their answer may never come.
    adding_labels: tuple[str, ...] = ()
    removing_labels: tuple[str, ...] = ()
    events_before: int = 0  # how long the issue's history was before those label changes
    posting: bool = False
    # Ids of the comments whose commands were run or ignored.
    handled_commands: tuple[int, ...] = ()
    # The signature behind our comment and labels, and each that a maintainer called wrong here.
    signature: str | None = None
    wrong_signatures: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"version": 1, **asdict(self)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{**_fields(data), "memory": Memory(**_fields(data["memory"]))})


def _fields(data: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in data.items()
        if name != "version"
    }


class Store(FileStore, Protocol):
    """Each method commits before it returns. The caller runs one job per issue at a time."""

    def load_record(self, repository_id: int, number: int) -> Record | None: ...

    def save_record(self, repository_id: int, number: int, record: Record) -> None: ...

    def claim_comment(self, repository_id: int, number: int, per_hour: int) -> bool:
        """Count a first comment on this issue, unless `per_hour` other issues got one in the last hour."""

    def muted_signatures(self, repository_id: int) -> frozenset[str]:
        """The built-in signatures that the repository's maintainers have rejected too often."""

    def unmute(self, repository_id: int, signature: str) -> bool:
        """Returns whether it was muted."""


class TransientStore:
    """A store without a database. What must outlive the process is read back from our comments' markers."""

    def __init__(self) -> None:
        self.records: dict[tuple[int, int], Record] = {}
        self.files: dict[int, StoredFiles] = {}

    def load_record(self, repository_id: int, number: int) -> Record | None:
        return self.records.get((repository_id, number))

    def save_record(self, repository_id: int, number: int, record: Record) -> None:
        self.records[repository_id, number] = record

    def load_files(self, repository_id: int) -> StoredFiles | None:
        return self.files.get(repository_id)

    def save_files(self, repository_id: int, files: StoredFiles) -> None:
        self.files[repository_id] = files

    def claim_comment(self, repository_id: int, number: int, per_hour: int) -> bool:
        return per_hour > 0

    def muted_signatures(self, repository_id: int) -> frozenset[str]:
        return frozenset()

    def unmute(self, repository_id: int, signature: str) -> bool:
        return False


def recent_comments(issues: "Issues") -> list[float]:
    """When we posted first comments in the last hour, oldest first, for stores that must count on GitHub."""
    since = datetime.now(UTC) - timedelta(hours=1)
    ours = our_comments(Issue(comments=issues.comments_since(since)), issues.client.github.login())
    times = (each.created_at or datetime.now(UTC) for each in ours)
    return sorted(each.timestamp() for each in times if each >= since)
