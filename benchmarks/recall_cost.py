"""What it costs the service to find an issue's repeats, in a small index and in one ten times as large.

python -m benchmarks.recall_cost [--issues 50000] [--database-url URL]

The issues are made up, with words as unevenly spread as in real text and errors that recur. Without a URL, the
database is a temporary SQLite file. With one, it must be empty, and its server's time is counted too.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence

import click
import numpy as np
from sqlalchemy import insert

from bot.history.related.entry import CAUSE, COUNT_BITS, NAMES, Entry
from bot.history.related.terms import ERROR, HASH_BITS, PAIRS, TITLE, WORDS
from bot.service.db.database import Database, open_database
from bot.service.db.tables import index_entries, index_keys
from bot.service.enrolment import remember_repository
from bot.service.index import related_to

TERMS = {WORDS: 200, PAIRS: 200, TITLE: 9, ERROR: 30, CAUSE: 15, NAMES: 2}
PROBES = 40


def made_up(count: int) -> Iterator[Entry]:
    random = np.random.default_rng(0)
    fields = np.repeat(list(TERMS), list(TERMS.values())) << HASH_BITS
    for number in range(1, count + 1):
        terms = np.unique(random.zipf(1.2, len(fields)) % 999_983 * 7919 % (1 << HASH_BITS) | fields)
        error = int(random.zipf(1.1))
        counted = (terms << COUNT_BITS | 1).astype(np.uint32)
        yield Entry(
            number, counted, (error,), True, is_failure=True, identity=error, created_at=number * 3600
        )


def fill(database: Database, repository: int, entries: Sequence[Entry]) -> None:
    """Write the rows that indexing would, in bulk."""
    with database.write() as connection:
        remember_repository(connection, repository, f"acme/part{repository}")
        for start in range(0, len(entries), 1000):
            part = [
                ({"repository_id": repository, "number": each.number}, each)
                for each in entries[start : start + 1000]
            ]
            connection.execute(
                insert(index_entries), [{**key, "data": each.to_bytes()} for key, each in part]
            )
            connection.execute(
                insert(index_keys), [{**key, "key": text} for key, each in part for text in each.keys]
            )


@click.command(help=__doc__)
@click.option("--issues", default=50_000)
@click.option("--database-url")
def main(issues: int, database_url: str | None) -> None:
    entries, clock = list(made_up(issues)), time.perf_counter if database_url else time.process_time
    sizes = {1: issues // 10, 2: issues}
    seconds: dict[int, list[float]] = {repository: [] for repository in sizes}
    with (
        tempfile.TemporaryDirectory() as folder,
        open_database(database_url or f"sqlite:///{folder}/index.db", create=True) as database,
    ):
        for repository, size in sizes.items():
            fill(database, repository, entries[:size])
        for probe in range(1, PROBES + 1):
            for repository, size in sizes.items():
                started = clock()
                related_to(database, repository, entries[size - probe])
                seconds[repository].append(clock() - started)
    small, large = map(statistics.median, seconds.values())
    print(f"Issue {sizes[1]:,}: {small * 1000:.1f} ms. Issue {issues:,}: {large * 1000:.1f} ms.")
    print(f"Ratio of the medians: {large / small:.2f}")


if __name__ == "__main__":
    main()
