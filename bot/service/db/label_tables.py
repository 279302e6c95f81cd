"""The tables from which a repository's own labels are learned. They hold label names, and no issue's text."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    LargeBinary,
    Table,
    Text,
    false,
)

from bot.service.db.tables import metadata

histories = Table(
    "histories",
    metadata,
    Column(
        "repository_id",
        BigInteger,
        ForeignKey("repositories.id", ondelete="CASCADE"),
        primary_key=True,
        autoincrement=False,
    ),
    # The repository's labels, when its issues were last read.
    Column("labels", JSON(none_as_null=True)),
    # Every issue last updated before this time of GitHub's has been read.
    Column("reached", Text),
    # When a reading last came to its end, and whether a label has changed since that one began.
    Column("read_at", Double),
    Column("is_stale", Boolean, nullable=False, server_default=false()),
    Column("needs_training", Boolean, nullable=False, server_default=false()),
    # What was learned: the `Habits`, each label's test, and the `LabelModel` if any label is enabled.
    Column("trained_at", Double),
    Column("habits", JSON(none_as_null=True)),
    Column("tests", JSON(none_as_null=True)),
    Column("model", LargeBinary),
)

label_examples = Table(
    "label_examples",
    metadata,
    Column("repository_id", BigInteger, primary_key=True, autoincrement=False),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("example", JSON, nullable=False),
    ForeignKeyConstraint(
        ["repository_id", "number"],
        ["index_entries.repository_id", "index_entries.number"],
        ondelete="CASCADE",
    ),
)
