"""Create the tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(16), owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("host_hash", sa.String(64), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("due", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("room", sa.LargeBinary, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "setups",
        _table_id(),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("setup", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "pages",
        _table_id(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("pages", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "checkpoints",
        _table_id(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.Column("last_moves", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "receipts",
        _table_id(),
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("digest", sa.String(32), nullable=False),
    )
