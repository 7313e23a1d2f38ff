"""The database's tables. A change here needs a migration in `migrations/versions/`."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# Where each table stands now. Every commit replaces its row, on condition of its revision.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(16), primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("host_hash", sa.String(64), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("due", sa.Boolean, nullable=False, index=True),  # bots are to go on after a restart
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("room", sa.LargeBinary, nullable=False),
    sa.Column("snapshot", sa.LargeBinary, nullable=False),
)

# Written once. It holds the whole pack, so it is kept out of the row that each move rewrites.
setups = sa.Table(
    "setups",
    metadata,
    _table_id(),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("setup", sa.LargeBinary, nullable=False),
)

# What each revision added to the log.
pages = sa.Table(
    "pages",
    metadata,
    _table_id(),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("pages", sa.LargeBinary, nullable=False),
)

# How things stood before each revision that holds a person's move, for undo.
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    _table_id(),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("snapshot", sa.LargeBinary, nullable=False),
    sa.Column("last_moves", sa.LargeBinary, nullable=False),
)

# The requests that have taken effect. They outlive an undo, so a late retry cannot redo a move.
receipts = sa.Table(
    "receipts",
    metadata,
    _table_id(),
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("digest", sa.String(32), nullable=False),
)

# The latest lines of table talk.
chat = sa.Table(
    "chat",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("line", sa.LargeBinary, nullable=False),
)
