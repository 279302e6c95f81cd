"""What is learned of each repository's own labels. Those already served are read as new ones are."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "histories",
        sa.Column("repository_id", sa.BigInteger, autoincrement=False),
        sa.Column("labels", sa.JSON(none_as_null=True)),
        sa.Column("reached", sa.Text),
        sa.Column("read_at", sa.Double),
        sa.Column("is_stale", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("needs_training", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("trained_at", sa.Double),
        sa.Column("habits", sa.JSON(none_as_null=True)),
        sa.Column("tests", sa.JSON(none_as_null=True)),
        sa.Column("model", sa.LargeBinary),
        sa.PrimaryKeyConstraint("repository_id", name="pk_histories"),
        sa.ForeignKeyConstraint(
            ["repository_id"], ["repositories.id"], name="fk_histories_repositories", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "label_examples",
        sa.Column("repository_id", sa.BigInteger, autoincrement=False),
        sa.Column("number", sa.BigInteger, autoincrement=False),
        sa.Column("example", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("repository_id", "number", name="pk_label_examples"),
        sa.ForeignKeyConstraint(
            ["repository_id", "number"],
            ["index_entries.repository_id", "index_entries.number"],
            name="fk_label_examples_index_entries",
            ondelete="CASCADE",
        ),
    )
