"""The rows that one change writes, prepared in advance, and the SQL that writes a group.

A change writes the room, one snapshot and the log's new pages, however long the game has run. It
holds only if the stored revision is still the one that its draft was made from, so no two writers
can ever fork a game.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import islice
from typing import Any, NamedTuple, Self

import sqlalchemy as sa

from backroom.engine import save_format
from backroom.engine.log import Mark
from backroom.tables.model.errors import Conflict
from backroom.tables.model.states import encode
from backroom.tables.model.table import Draft, NewTable, Table
from backroom.tables.storage import schema, undo_snapshots
from backroom.tables.storage.compression import compress

Row = dict[str, Any]
Inserts = list[tuple[sa.Table, Row]]

CHAT_KEPT = 1_000  # lines at one table
_PAGES_AT_ONCE = 4  # of an imported log

_ADVANCE = schema.tables.update().where(
    schema.tables.c.id == sa.bindparam("table"), schema.tables.c.revision == sa.bindparam("base")
)
# Python's driver gives up the GIL for each row of an `executemany`, and then waits to get it back
# from the event loop. So SQLite gets many rows in one statement. `UPDATE ... FROM` came with 3.33.
_ROWS_A_STATEMENT = 64 if sqlite3.sqlite_version_info >= (3, 33) else 1
_INSERTS = {each: each.insert() for each in schema.metadata.sorted_tables}


class StaleRevision(Conflict):
    """The stored table is no longer the one that the draft was made from."""

    def __init__(self) -> None:
        super().__init__("The table has just changed. Try again.")


class Receipt(NamedTuple):
    """Proof that a request has taken effect."""

    key: str  # who sent it, and under which id
    digest: str  # what it asked for

    @classmethod
    def of(cls, token_hash: str, request_id: str | int, content: object) -> Self:
        key, digest = (
            blake2b(ascii(part).encode(), digest_size=16).hexdigest()
            for part in ((token_hash, request_id), content)
        )
        return cls(key, digest)


class Write(NamedTuple):
    table: str
    revision: int
    standing: Row
    inserts: Inserts
    undoes: int | None
    checkpoint: bytes | None  # it is compressed once the one before it is at hand

    @classmethod
    def of(cls, draft: Draft, receipt: Receipt | None, *, due: bool) -> Self:
        base, owner = draft.base, {"table_id": draft.id}
        inserts = first_rows(draft.opens) if draft.opens else []
        if draft.played:
            inserts.append((schema.pages, _new_pages(draft, draft.log_from)))
        checkpoint = None
        if draft.checkpointed:
            checkpoint = encode((base.match.snapshot(), base.room.last_moves))
        if draft.said:
            line = {"number": draft.said.n, "line": encode(draft.said)}
            inserts.append((schema.chat, owner | line))
        if receipt:
            inserts.append((schema.receipts, owner | receipt._asdict()))
        changed = _changing_columns(draft, due=due) | {"table": draft.id, "base": base.revision}
        return cls(draft.id, draft.revision, changed, inserts, draft.undoes, checkpoint)


def first_rows(new: NewTable) -> Inserts:
    table, match = new.table, new.table.match
    fixed = {"id": table.id, "game": match.game.name, "host_hash": new.host_hash}
    setup = compress(encode(match.setup()))
    return [
        (schema.tables, fixed | _changing_columns(table, due=new.due)),
        (schema.setups, {"table_id": table.id, "format": save_format.FORMAT, "setup": setup}),
        (schema.pages, _new_pages(table, Mark())),
    ]


def earlier_rows(table_id: str, pages: Iterable[bytes]) -> Iterator[Inserts]:
    rows = ((schema.pages, _pages(table_id, n, each)) for n, each in enumerate(pages))
    while some := list(islice(rows, _PAGES_AT_ONCE)):
        yield some


def execute(
    db: sa.Connection, writes: Sequence[Write], cache: undo_snapshots.Cache
) -> dict[str, undo_snapshots.Entry | None]:
    """One write per table. They go in order of id, so that two processes cannot deadlock.

    Gives each table's newest checkpoint, where it is known, to be cached after the commit.
    """
    writes = sorted(writes, key=lambda each: each.table)
    if _run(db, _ADVANCE, [each.standing for each in writes]) != len(writes):
        raise StaleRevision
    inserts, newest = [each for write in writes for each in write.inserts], {}
    for write in writes:
        for history in (schema.pages, schema.checkpoints) if write.undoes is not None else ():
            undone = history.c.table_id == write.table, history.c.revision >= write.undoes
            db.execute(history.delete().where(*undone))
        for line in (row for into, row in write.inserts if into is schema.chat):
            chat = schema.chat.c
            old = chat.table_id == write.table, chat.number <= line["number"] - CHAT_KEPT
            db.execute(schema.chat.delete().where(*old))
        last = cache.get(write.table, write.standing["base"]) if write.undoes is None else None
        if write.checkpoint is not None:
            last, row = undo_snapshots.append(
                db, write.table, write.revision, write.checkpoint, last
            )
            inserts.append((schema.checkpoints, row))
        newest[write.table] = last
    insert(db, inserts)
    return newest


def insert(db: sa.Connection, inserts: Inserts) -> None:
    for table, statement in _INSERTS.items():
        if rows := [row for into, row in inserts if into is table]:
            _run(db, statement, rows)


def _run(db: sa.Connection, statement: sa.UpdateBase, rows: list[Row]) -> int:
    """Gives the number of rows changed. `db.execute` would cost more than SQLite's own work."""
    columns = tuple(rows[0])
    sql, order = _compiled(statement, db.dialect, columns)
    if order is None:
        return db.exec_driver_sql(sql, rows).rowcount
    changed = 0
    while rows:
        # Powers of two, so that the driver's cache of prepared statements can hold them all.
        count = min(_ROWS_A_STATEMENT, 1 << len(rows).bit_length() - 1)
        values = tuple([row[name] for row in rows[:count] for name in order])
        many = sql if count == 1 else _for_many(statement, sql, order, count)
        changed += db.exec_driver_sql(many, values).rowcount
        rows = rows[count:]
    return changed


@lru_cache(maxsize=64)
def _for_many(statement: sa.UpdateBase, sql: str, order: tuple[str, ...], count: int) -> str:
    """SQLite's statement for `count` rows, from its `sql` for one."""
    row = f"({', '.join('?' * len(order))})"
    if statement is not _ADVANCE:
        return sql + f", {row}" * (count - 1)
    named = sql.replace("?", "new.column{}").format(*range(1, len(order) + 1))
    return named.replace(" WHERE ", f" FROM (VALUES {', '.join([row] * count)}) AS new WHERE ")


@lru_cache(maxsize=32)
def _compiled(
    statement: sa.UpdateBase, dialect: sa.Dialect, columns: tuple[str, ...]
) -> tuple[str, tuple[str, ...] | None]:
    """Its SQL, and the order of its parameters if the driver takes them by position."""
    compiled = statement.compile(dialect=dialect, column_keys=list(columns))
    return str(compiled), tuple(compiled.positiontup) if compiled.positiontup else None


def _changing_columns(table: Table, *, due: bool) -> Row:
    return {
        "revision": table.revision,
        "due": due,
        "finished": table.match.result is not None,
        "room": encode(table.room),
        "snapshot": encode(table.match.snapshot()),
    }


def _new_pages(table: Table, since: Mark) -> Row:
    return _pages(table.id, table.revision, encode(table.match.log.page_since(since)))


def _pages(table_id: str, revision: int, pages: bytes) -> Row:
    return {"table_id": table_id, "revision": revision, "pages": compress(pages)}
