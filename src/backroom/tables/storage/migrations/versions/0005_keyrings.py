"""Keep an encrypted copy of each browser's tokens."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "keyrings",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sa.Column("link_hash", sa.String(64)),
        sa.Column("link_key", sa.LargeBinary),
        sa.Column("used", sa.Integer, nullable=False),
    )
    op.create_index("ix_keyrings_link_hash", "keyrings", ["link_hash"])
    op.create_index("ix_keyrings_used", "keyrings", ["used"])
