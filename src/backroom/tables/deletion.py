"""Deleting a table in small transactions, which fit on a full disk and hold up no move for long.

The first marks the table as deleted, after which nothing can see it. If the process dies before
the last, the next server to start finishes the job.
"""

import sqlalchemy as sa

from backroom.tables import schema

_tables = schema.tables
_PARTS = (schema.checkpoints, schema.pages, schema.receipts, schema.chat)


def mark(db: sa.Connection, table_id: str) -> bool:
    """False if there is no such table."""
    emptied = {"revision": schema.DELETED, "due": False, "room": b"", "snapshot": b""}
    update = _tables.update().where(_tables.c.id == table_id, schema.EXISTS).values(emptied)
    return db.execute(update).rowcount == 1


def unfinished(db: sa.Connection) -> list[str]:
    return list(db.scalars(sa.select(_tables.c.id).where(~schema.EXISTS)))


def remove_some(table_id: str, db: sa.Connection, most_rows: int) -> bool:
    """Of a marked table. True once nothing is left."""
    for part in _PARTS:
        owner, key = part.primary_key
        some = sa.select(key).where(owner == table_id).order_by(key).limit(most_rows)
        most_rows -= db.execute(part.delete().where(owner == table_id, key.in_(some))).rowcount
        if not most_rows:
            return False
    db.execute(_tables.delete().where(_tables.c.id == table_id))
    return True
