"""Keep where notifications go."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "destinations",
        sa.Column("table_id", sa.String(16), table, primary_key=True),
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("code", sa.String(32), nullable=False),
        sa.Column("checked", sa.Integer, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_destinations_code", "destinations", ["code"], unique=True)
