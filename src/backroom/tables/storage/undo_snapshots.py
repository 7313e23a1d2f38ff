"""Undo snapshots, each stored as its differences from the one before.

Every 32nd is stored whole, so reading or adding one costs the same however long the game has run.
An undo deletes only the newest, so it never breaks a chain.
"""

import threading
from collections import OrderedDict
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from backroom.engine import SaveError
from backroom.tables.storage import schema
from backroom.tables.storage.compression import compress, decompress

LONGEST_CHAIN = 32
CACHE_BYTES = 8_000_000

_kept = schema.checkpoints.c
_CHAIN = (
    sa.select(_kept.revision, _kept.depth, schema.as_bytes(_kept.data))
    .where(_kept.table_id == sa.bindparam("table"), _kept.revision <= sa.bindparam("revision"))
    .order_by(_kept.revision.desc())
    .limit(LONGEST_CHAIN)
)


class Entry(NamedTuple):
    revision: int
    depth: int  # how many come before it in its chain
    data: bytes  # decompressed


def latest(db: sa.Connection, table_id: str, revision: int) -> Entry | None:
    """The newest checkpoint up to and including that revision."""
    rows = db.execute(_CHAIN, {"table": table_id, "revision": revision}).all()
    if not rows:
        return None
    newest, data = rows[0], None
    if newest.depth not in range(len(rows)):
        raise SaveError("This table is damaged: some of its undo history is missing.")
    for row in rows[newest.depth :: -1]:
        data = decompress(row.data, like=data)
    assert data is not None
    return Entry(newest.revision, newest.depth, data)


def append(
    db: sa.Connection, table_id: str, revision: int, data: bytes, last: Entry | None
) -> tuple[Entry, dict[str, Any]]:
    """A new checkpoint, and its row. `last` saves reading the one before it."""
    if last is None:
        with suppress(SaveError):  # damage to the history need not stop the game
            last = latest(db, table_id, revision)
    depth = (last.depth + 1) % LONGEST_CHAIN if last else 0
    stored = compress(data, like=last.data if last and depth else None)
    row = {"table_id": table_id, "revision": revision, "depth": depth, "data": stored}
    return Entry(revision, depth, data), row


class Cache:
    """The newest checkpoint of each table that was lately played, as of one of its revisions."""

    def __init__(self) -> None:
        self._entries: OrderedDict[str, tuple[int, Entry]] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def get(self, table_id: str, revision: int) -> Entry | None:
        as_of, entry = self._entries.get(table_id, (None, None))
        return entry if as_of == revision else None

    def put(self, table_id: str, revision: int, entry: Entry | None) -> None:
        with self._lock:
            if old := self._entries.pop(table_id, None):
                self._bytes -= len(old[1].data)
            if entry:
                self._entries[table_id] = revision, entry
                self._bytes += len(entry.data)
            while self._bytes > CACHE_BYTES:
                _, (_, oldest) = self._entries.popitem(last=False)
                self._bytes -= len(oldest.data)
