"""Deleting a table in small transactions, which fit on a full disk and hold up no move for long.

The first marks the table as deleted, after which nothing can see it. If the process dies before
the last, the next server to start finishes the job.
"""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from backroom.tables.model.errors import StorageError
from backroom.tables.storage import schema

_tables = schema.tables
_PARTS = (schema.checkpoints, schema.pages, schema.receipts, schema.chat)
EMPTIED = {"revision": schema.DELETED, "due": False, "room": b"", "snapshot": b""}


def mark(db: sa.Connection, table_id: str) -> bool:
    """Mark the table as deleted. False if there is no such table."""
    update = _tables.update().where(_tables.c.id == table_id, schema.EXISTS).values(EMPTIED)
    return db.execute(update).rowcount == 1


def unmark(db: sa.Connection, row: Mapping[str, Any]) -> None:
    """Make visible a table that was stored marked as deleted, unless its removal has begun."""
    found = db.execute(_tables.update().where(_tables.c.id == row["id"]).values(**row)).rowcount
    pages = sa.select(sa.func.count()).where(schema.pages.c.table_id == row["id"])
    if not found or db.scalar(pages) != row["revision"] + 1:
        raise StorageError("Another server started during an import.")


def unfinished(db: sa.Connection) -> list[str]:
    return list(db.scalars(sa.select(_tables.c.id).where(~schema.EXISTS)))


def remove_some(table_id: str, db: sa.Connection, most_rows: int) -> bool:
    """Delete some rows of a marked table. True once nothing is left."""
    marked = sa.select(_tables.c.id).where(_tables.c.id == table_id, ~schema.EXISTS)
    if db.scalar(marked.with_for_update()) is None:  # gone, or an import that has since ended
        return True
    for part in _PARTS:
        owner, key = part.primary_key
        some = sa.select(key).where(owner == table_id).order_by(key).limit(most_rows)
        most_rows -= db.execute(part.delete().where(owner == table_id, key.in_(some))).rowcount
        if not most_rows:
            return False
    db.execute(_tables.delete().where(_tables.c.id == table_id))
    return True
