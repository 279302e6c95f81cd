"""Whom the service serves, sessions that can be ended, and what purging and backing off need."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("installations", sa.Column("limits_hit", sa.Integer, nullable=False, server_default="0"))
    op.add_column("repositories", sa.Column("swept_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("issues", sa.Column("sources", sa.JSON(none_as_null=True)))
    op.create_index("ix_jobs_lease_until", "jobs", ["lease_until"])
    op.create_table(
        "forgotten",
        sa.Column("repository_id", sa.BigInteger, autoincrement=False),
        sa.Column("name_hash", sa.Text, nullable=False, server_default=""),
        sa.Column("at", sa.Double, nullable=False, server_default="0"),
        sa.PrimaryKeyConstraint("repository_id", name="pk_forgotten"),
    )
    op.create_table(
        "sessions",
        sa.Column("id", sa.Text),
        sa.Column("expires_at", sa.Double, nullable=False, server_default="0"),
        sa.PrimaryKeyConstraint("id", name="pk_sessions"),
    )
    served = op.create_table(
        "served_owners",
        sa.Column("login", sa.Text),
        sa.PrimaryKeyConstraint("login", name="pk_served_owners"),
    )
    names = op.get_bind().scalars(sa.text("SELECT name FROM repositories WHERE watched_since IS NOT NULL"))
    op.bulk_insert(served, [{"login": each} for each in {name.partition("/")[0].lower() for name in names}])
