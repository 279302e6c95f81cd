"""The comments and issues that wait for a maintainer, and the signatures that need none."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from bot.service.db.tables import metadata

_REPOSITORY = "repositories.id"

# Each row is a `review.Draft`, which explains the columns.
reviews = Table(
    "reviews",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("repository_id", BigInteger, ForeignKey(_REPOSITORY, ondelete="CASCADE"), nullable=False),
    Column("key", Text, nullable=False),
    Column("number", BigInteger),
    Column("state", Text, nullable=False),
    Column("proposal", JSON, nullable=False),
    Column("edit", Text),
    Column("edited_title", Text),
    Column("note", Text, nullable=False, server_default=""),
    Column("created_at", Double, nullable=False),
    UniqueConstraint("repository_id", "key"),
    Index(None, "state", "repository_id"),
    # People name a new issue's draft by its id, so SQLite must not hand that to another.
    sqlite_autoincrement=True,
)

trusted_signatures = Table(
    "trusted_signatures",
    metadata,
    Column("repository_id", BigInteger, ForeignKey(_REPOSITORY, ondelete="CASCADE"), primary_key=True),
    Column("signature", Text, primary_key=True),
)
