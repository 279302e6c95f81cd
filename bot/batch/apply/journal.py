"""The record of each `apply` run, from which it resumes and from which `undo` takes it back.

A run is a JSON Lines file that is only appended to: a heading, then steps. A write is noted before it is
sent, so a run that is killed at any point has still recorded all that it may have done.
"""

import json
import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, Protocol

from bot.issue import Memory
from bot.triage.store import Record

FORMAT_VERSION = 1
RUNS_FOLDER = "runs"


class BadJournal(ValueError):
    pass


@dataclass(slots=True)
class Step:
    """One issue's part in a run. A later line for the same issue and key replaces an earlier one."""

    number: int
    # `Approved.key`, and the fingerprint that it was approved with.
    key: str
    fingerprint: str
    status: Literal["begun", "done", "skipped", "undone"] = "begun"
    labels: list[str] = field(default_factory=list)
    created_labels: list[str] = field(default_factory=list)
    # The digest of the comment as it was sent.
    comment: str | None = None
    # What the service knew, if it was already looking after the issue.
    record_before: dict[str, Any] | None = None
    at: float = 0
    # Triage's record of the issue, which notes each write before it is sent. The first release kept none.
    record: dict[str, Any] | None = None

    @property
    def writes(self) -> int:
        return bool(self.labels) + len(self.created_labels) + bool(self.comment)


@dataclass(slots=True)
class Run:
    path: Path
    repository: str
    repository_id: int
    login: str
    steps: dict[str, Step] = field(default_factory=dict)
    state: Literal["applying", "applied", "undoing", "undone"] = "applying"

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def standing(self) -> list[Step]:
        """The steps whose writes may be on GitHub."""
        return [step for step in self.steps.values() if step.writes and step.status != "undone"]

    def note(self, step: Step) -> None:
        step.at = time.time()
        self.steps[step.key] = step
        self._append({"step": asdict(step)})

    def enter(self, state: Literal["applied", "undoing", "undone"]) -> None:
        self.state = state
        self._append({"state": state})

    def _append(self, line: dict[str, Any]) -> None:
        is_new = not self.path.exists()
        heading = {
            "version": FORMAT_VERSION,
            "repository": self.repository,
            "repository_id": self.repository_id,
            "login": self.login,
        }
        with self.path.open("a", encoding="utf-8") as stream:
            # The line break comes first, so that a line cut short by a crash does not spoil the next.
            stream.write(json.dumps(heading) * is_new + "\n" + json.dumps(line))
            stream.flush()
            os.fsync(stream.fileno())


class Service(Protocol):
    """The service's records of one repository's issues."""

    def record(self, number: int) -> Record | None: ...

    def enrol(self, number: int, memory: Memory) -> None: ...

    def restore(self, number: int, record: Record) -> None:
        """Leave it knowing this and no more, and looking after the issue only if the record says so."""


@dataclass(frozen=True, slots=True)
class Journal:
    """All that is on record about one repository, for the run that is under way."""

    run: Run
    # Every run on the repository, this one included.
    runs: Sequence[Run]
    service: Service

    def standing(self, number: int) -> list[Step]:
        return [step for run in self.runs for step in run.standing if step.number == number]

    def record(self, number: int) -> Record | None:
        """The service's record of the issue, or else the latest step's."""
        steps = self._steps(number)
        stored = self.service.record(number) or (self.record_after(steps[-1]) if steps else None)
        return stored and self._knowing_all(stored, number)

    def record_after(self, step: Step) -> Record:
        """The step's own record, which alone knows of a write that it left unanswered."""
        record = Record.from_json(step.record) if step.record else Record(posting=bool(step.comment))
        if step.record is None and step.status == "begun":
            record = replace(record, adding_labels=tuple(step.labels))
        return self._knowing_all(record, step.number)

    def _steps(self, number: int) -> list[Step]:
        steps = (step for run in self.runs for step in run.steps.values() if step.number == number)
        return sorted((step for step in steps if step.writes), key=lambda step: step.at)

    def _knowing_all(self, record: Record, number: int) -> Record:
        """Add the label changes that other runs and the service have recorded."""
        memory = record.memory.knowing((self.service.record(number) or Record()).memory)
        unrecorded: Counter[str] = Counter()
        for step in self._steps(number):
            if step.record:
                memory = memory.knowing(Record.from_json(step.record).memory)
            else:
                changes = {"done": 1, "undone": 2}.get(step.status, 0)
                unrecorded.update(dict.fromkeys(map(str.lower, step.labels), changes))
        return replace(record, memory=memory.knowing(Memory(label_changes=unrecorded)))


def new_run(folder: Path, repository: str, repository_id: int, login: str) -> Run:
    """Runs are numbered from 1. The file appears with the first step."""
    number = max((int(path.stem) for path in _paths(folder)), default=0) + 1
    return Run(folder / f"{number}.jsonl", repository, repository_id, login)


def load_runs(folder: Path) -> list[Run]:
    """Oldest first."""
    return [
        _load(path) for path in sorted(_paths(folder), key=lambda path: int(path.stem)) if path.stat().st_size
    ]


def _paths(folder: Path) -> Iterator[Path]:
    return (path for path in folder.glob("*.jsonl") if path.stem.isdecimal())


def _load(path: Path) -> Run:
    try:
        first, *lines = path.read_bytes().splitlines()
        heading = json.loads(first)
        if heading["version"] != FORMAT_VERSION:
            raise BadJournal(f"{path} was written by a later buildmedic. Upgrade to use it.")
        run = Run(path, heading["repository"], heading["repository_id"], heading["login"])
        for line in lines:
            try:
                entry = json.loads(line)
            except ValueError:
                continue  # cut short, so the write that it announced was never sent
            if "step" in entry:
                run.steps[entry["step"]["key"]] = Step(**entry["step"])
            else:
                run.state = entry["state"]
    except BadJournal:
        raise
    except (ValueError, KeyError, TypeError):
        raise BadJournal(
            f"{path} is damaged, or is not the record of a run. Move it out of the folder."
        ) from None
    return run
