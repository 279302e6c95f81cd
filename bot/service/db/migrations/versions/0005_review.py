"""Review mode, and what an issue's page shows."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _of_repository(table: str) -> tuple[sa.Column[int], sa.ForeignKeyConstraint]:
    return sa.Column("repository_id", sa.BigInteger, nullable=False), sa.ForeignKeyConstraint(
        ["repository_id"], ["repositories.id"], name=f"fk_{table}_repositories", ondelete="CASCADE"
    )


def upgrade() -> None:
    op.add_column("issues", sa.Column("later", sa.Text, nullable=False, server_default=""))
    for name in ("failure", "identity"):
        op.add_column("issues", sa.Column(name, sa.JSON(none_as_null=True)))
    for name in ("approved", "edited", "rejected"):
        op.add_column("hits", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "reviews",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite")),
        *_of_repository("reviews"),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("proposal", sa.JSON, nullable=False),
        sa.Column("edit", sa.Text),
        sa.Column("edited_title", sa.Text),
        sa.Column("note", sa.Text, nullable=False, server_default=""),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reviews"),
        sa.UniqueConstraint("repository_id", "key", name="uq_reviews_repository_id_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_reviews_state_repository_id", "reviews", ["state", "repository_id"])
    op.create_table(
        "trusted_signatures",
        *_of_repository("trusted_signatures"),
        sa.Column("signature", sa.Text),
        sa.PrimaryKeyConstraint("repository_id", "signature", name="pk_trusted_signatures"),
    )
