"""Watched runs."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _create(table: str, keys: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *(sa.Column(name, sa.BigInteger, autoincrement=False) for name in ("repository_id", *keys)),
        *columns,
        sa.PrimaryKeyConstraint("repository_id", *keys, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            ["repository_id"], ["repositories.id"], name=f"fk_{table}_repositories", ondelete="CASCADE"
        ),
    )


def upgrade() -> None:
    _create(
        "run_watches",
        [],
        sa.Column("checked_at", sa.Double),
        sa.Column("due_at", sa.Double),
        sa.Column("notes", sa.Text),
    )
    _create(
        "watched_runs",
        ["id"],
        sa.Column("attempt", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("stage", "origin", "file", "sha")),
        sa.Column("finished_at", sa.Double, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("data", "passes")),
    )
    op.create_index("ix_watched_runs_finished_at", "watched_runs", ["finished_at"])
    op.create_index("ix_watched_runs_repository_id_stage", "watched_runs", ["repository_id", "stage"])
    _create("tracked_issues", ["number"], sa.Column("data", sa.Text, nullable=False))
    _create(
        "tallies",
        ["number"],
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("is_news", sa.Boolean, nullable=False),
        sa.Column("planned_at", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("reason", sa.Text),
    )
    op.create_index("ix_tallies_planned_at", "tallies", ["planned_at"])
