"""The database's tables. A change here needs a migration in `migrations/versions/`.

Without a rowid, SQLite keeps the rows of one game together and needs no index beside them, so
deleting the game frees whole pages.
"""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def as_bytes(column: sa.Column[Any]) -> sa.Cast[bytes]:
    """SQLite lets damage turn bytes into text, and its driver fails a whole query on bad text."""
    return sa.cast(column, sa.LargeBinary)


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

DELETED = -1  # the revision of a table whose rows are still being removed
EXISTS = tables.c.revision != DELETED

# Written once, compressed. It holds the whole pack, so it is apart from the row that moves rewrite.
setups = sa.Table(
    "setups",
    metadata,
    _table_id(),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("setup", sa.LargeBinary, nullable=False),
)

# What each revision added to the log, compressed.
pages = sa.Table(
    "pages",
    metadata,
    _table_id(),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("pages", sa.LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# How things stood before each revision that holds a person's move, for undo (undo_snapshots.py).
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    _table_id(),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("depth", sa.Integer, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),  # the snapshot and the room's `last_moves`
    sqlite_with_rowid=False,
)

# The requests that have taken effect. They outlive an undo, so a late retry cannot redo a move.
receipts = sa.Table(
    "receipts",
    metadata,
    _table_id(),
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("digest", sa.String(32), nullable=False),
    sqlite_with_rowid=False,
)

# The latest lines of chat.
chat = sa.Table(
    "chat",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("line", sa.LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# One row: where the latest server was reached (server_address.py).
last_server = sa.Table(
    "last_server",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("url", sa.Text, nullable=False),
    sa.Column("public", sa.Boolean, nullable=False),
)

# Each browser's tokens, encrypted (keyrings.py).
keyrings = sa.Table(
    "keyrings",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),  # the hash of its cookie
    sa.Column("data", sa.LargeBinary, nullable=False),
    sa.Column("link_hash", sa.String(64), index=True),
    sa.Column("link_key", sa.LargeBinary),
    sa.Column("used", sa.Integer, nullable=False, index=True),  # the day of the last visit
)

# Where notifications go (destinations.py).
destinations = sa.Table(
    "destinations",
    metadata,
    _table_id(),
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("code", sa.String(32), nullable=False, index=True, unique=True),
    sa.Column("checked", sa.Integer, nullable=False),
    sa.Column("due", sa.Double),
    sa.Column("data", sa.LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)
