"""The tables of watched runs."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from bot.service.db.tables import metadata


def _keys(*names: str) -> list[Column[int]]:
    parent = ForeignKey("repositories.id", ondelete="CASCADE")
    return [
        Column("repository_id", BigInteger, parent, primary_key=True, autoincrement=False),
        *(Column(name, BigInteger, primary_key=True, autoincrement=False) for name in names),
    ]


run_watches = Table(
    "run_watches",
    metadata,
    *_keys(),
    # When its runs were last listed, or its settings last seen to watch none.
    Column("checked_at", Double),
    # While they watch none: when to read them again, unless a push comes first.
    Column("due_at", Double),
    # The `Notes`, as JSON.
    Column("notes", Text),
)

watched_runs = Table(
    "watched_runs",
    metadata,
    *_keys("id"),
    Column("attempt", Integer, nullable=False),
    Column("stage", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("file", Text, nullable=False),
    Column("sha", Text, nullable=False),
    Column("finished_at", Double, nullable=False, index=True),
    # The `WorkflowRun` as JSON, and apart from it the jobs that passed, which are many and seldom needed.
    Column("data", Text, nullable=False),
    Column("passes", Text, nullable=False),
    Index(None, "repository_id", "stage"),
)

# Each is a `TrackedIssue`, as JSON.
tracked_issues = Table("tracked_issues", metadata, *_keys("number"), Column("data", Text, nullable=False))

# What our comment on an issue or a pull request should say of runs.
tallies = Table(
    "tallies",
    metadata,
    *_keys("number"),
    Column("text", Text, nullable=False),
    # Whether it is worth a first comment.
    Column("is_news", Boolean, nullable=False),
    Column("planned_at", Double, nullable=False, index=True),
    # What came of it and why, once its job has run.
    Column("outcome", Text),
    Column("reason", Text),
)
