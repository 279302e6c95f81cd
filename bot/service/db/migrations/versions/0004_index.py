"""The version of each index entry, so that the index can rebuild itself, and when its issue was closed."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("index_entries", sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.add_column("index_entries", sa.Column("closed_at", sa.Double, nullable=False, server_default="0"))
    op.create_index("ix_index_entries_repository_id_version", "index_entries", ["repository_id", "version"])
