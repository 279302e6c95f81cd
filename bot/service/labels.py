"""What the service has learned of each repository's own labels: training it, using it and showing it."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from sqlalchemy import Connection, select, update

from bot.history.labels.habits import Example, Habits
from bot.history.labels.meanings import is_learnable
from bot.history.labels.model import BadModel, LabelModel, LabelTest, counted_in
from bot.history.labels.summary import LabelRecord, summarise
from bot.history.related.entry import Entry
from bot.service.db.database import Database
from bot.service.db.label_tables import histories, label_examples
from bot.service.db.tables import index_entries

# Labelling habits change, so older issues would add little but memory.
MAX_TRAINING_ISSUES = 20_000

log = logging.getLogger(__name__)


def note_label_change(connection: Connection, repository_id: int) -> None:
    connection.execute(update(histories).filter_by(repository_id=repository_id).values(is_stale=True))


def train_labels(database: Database, repository_id: int, name: str) -> Callable[[Connection], object]:
    """Learn from the stored examples, and return what saves the result."""
    from bot.history.labels import training  # SciPy is slow to import, and the web server does not need it

    newest = (
        select(label_examples.c.example, index_entries.c.data)
        .join_from(label_examples, index_entries)
        .where(label_examples.c.repository_id == repository_id)
        .order_by(label_examples.c.number.desc())
        .limit(MAX_TRAINING_ISSUES)
    )
    with database.read() as connection:
        rows = connection.execute(newest).all()
        existing = connection.scalar(select(histories.c.labels).filter_by(repository_id=repository_id)) or ()
    habits, lessons = Habits(), []
    for stored, data in reversed(rows):
        example = Example(**stored)
        habits.observe(example)
        with suppress(ValueError):  # one unreadable entry should not cost the repository its labels
            lessons.append(training.Lesson(counted_in(Entry.from_bytes(data)), example.given, example.ours))
    labels = training.learnable_labels(
        (each.labels for each in lessons), lambda label: label in existing and is_learnable(label)
    )
    values: dict[str, Any] = {"habits": habits.records, "tests": [], "model": None, "needs_training": False}
    with suppress(training.TooLittleHistory):
        result = training.train(lessons, labels, repository=name)
        values["tests"] = [asdict(each) for each in result.tests]
        values["model"] = result.model.to_bytes() if result.model.labels else None
    this = update(histories).filter_by(repository_id=repository_id)
    return lambda connection: connection.execute(this.values(**values, trained_at=time.time()))


def learned_of(database: Database, repository_id: int) -> tuple[Habits, LabelModel | None]:
    columns = histories.c
    query = select(columns.habits, columns.tests, columns.trained_at).filter_by(repository_id=repository_id)
    with database.read() as connection:
        row = connection.execute(query).first()
    if row is None or row.trained_at is None:
        return Habits(), None
    habits = Habits(row.habits, frozenset(each["label"] for each in row.tests))
    return habits, _stored_model(database, repository_id, row.trained_at)


def label_records(connection: Connection, repository_id: int) -> list[LabelRecord] | None:
    """Return the labels that there is something to say of, enabled ones first. None until the history is read."""
    columns = histories.c
    query = select(columns.labels, columns.habits, columns.tests).filter_by(repository_id=repository_id)
    row = connection.execute(query.where(columns.trained_at.is_not(None))).first()
    if row is None:
        return None
    return summarise(row.labels, Habits(row.habits), [LabelTest(**each) for each in row.tests])


def operators_model(models_dir: Path | None, repository: str) -> LabelModel | None:
    for name in (repository, repository.lower()):
        if models_dir and (path := models_dir / f"{name}.npz").is_file():
            return _model_file(path, path.stat().st_mtime_ns)
    return None


@cached(LRUCache(maxsize=16), lock=Lock())
def _stored_model(database: Database, repository_id: int, _trained_at: float) -> LabelModel | None:
    with database.read() as connection:
        data = connection.scalar(select(histories.c.model).filter_by(repository_id=repository_id))
    return _usable(lambda: LabelModel.from_bytes(data)) if data else None


@lru_cache(maxsize=16)
def _model_file(path: Path, _modified_ns: int) -> LabelModel | None:
    return _usable(lambda: LabelModel.load(path))


def _usable(load: Callable[[], LabelModel]) -> LabelModel | None:
    try:
        return load()
    except BadModel as error:
        log.error("a label model is not used", extra={"error": str(error)})
        return None
