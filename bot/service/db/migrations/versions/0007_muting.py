"""Muted signatures, what became of a signature's comment, and the answer that solved an issue."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("issues", sa.Column("answer", sa.JSON(none_as_null=True)))
    op.add_column("hits", sa.Column("dismissed", sa.Integer, nullable=False, server_default="0"))
    for name in ("advised", "forgiven"):
        op.add_column("hits", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "muted_signatures",
        sa.Column("repository_id", sa.BigInteger, nullable=False),
        sa.Column("signature", sa.Text),
        sa.Column("since", sa.Double, nullable=False, server_default="0"),
        sa.Column("numbers", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("repository_id", "signature", name="pk_muted_signatures"),
        sa.ForeignKeyConstraint(
            ["repository_id"],
            ["repositories.id"],
            name="fk_muted_signatures_repositories",
            ondelete="CASCADE",
        ),
    )
