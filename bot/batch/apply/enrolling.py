"""Telling the service, if there is one, about the issues that `apply` and `undo` touch."""

from dataclasses import dataclass

from bot.batch.apply.journal import Step
from bot.issue import Memory
from bot.service import enrolment
from bot.service.db.database import Database
from bot.triage.store import Record


@dataclass(frozen=True, slots=True)
class Enrolments:
    database: Database | None
    repository: str
    repository_id: int

    def record(self, number: int) -> Record | None:
        if self.database is None:
            return None
        with self.database.read() as connection:
            return enrolment.load_record(connection, self.repository_id, number)

    def enrol(self, number: int, memory: Memory) -> None:
        if self.database:
            enrolment.enrol(self.database, self.repository_id, self.repository, number, memory)

    def take_back(self, step: Step) -> None:
        """Leave the service knowing what it knew before the step."""
        if step.record_before:
            self.enrol(step.number, Record.from_json(step.record_before).memory)
        elif self.database:
            enrolment.unenrol(self.database, self.repository_id, step.number)
