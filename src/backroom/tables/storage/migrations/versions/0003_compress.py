"""Compress setups, logs and undo snapshots, and keep each table's rows together on SQLite."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

import sqlalchemy as sa
from alembic import op

from backroom.tables.storage.compression import compress

revision = "0003"
down_revision = "0002"

Rows = Iterable[dict[str, Any]]

_LONGEST_CHAIN = 32
_ROWS_AT_ONCE = 100


def upgrade() -> None:
    _rebuild(
        "checkpoints",
        _chained,
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("depth", sa.Integer, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    _rebuild(
        "pages",
        lambda rows: (row | {"pages": compress(row["pages"] or b"")} for row in rows),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("pages", sa.LargeBinary, nullable=False),
    )
    _rebuild(
        "setups",
        lambda rows: (row | {"setup": compress(row["setup"] or b"")} for row in rows),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("setup", sa.LargeBinary, nullable=False),
        rowid=True,
    )
    _rebuild(
        "receipts",
        iter,
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("digest", sa.String(32), nullable=False),
    )
    _rebuild(
        "chat",
        iter,
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("line", sa.LargeBinary, nullable=False),
    )


def _chained(rows: Rows) -> Iterator[dict[str, Any]]:
    table_id, depth, last = None, 0, None
    for row in rows:
        depth = (depth + 1) % _LONGEST_CHAIN if row["table_id"] == table_id else 0
        table_id = row["table_id"]
        data = b"[%b,%b]" % (row["snapshot"] or b"", row["last_moves"] or b"")
        stored, last = compress(data, like=last if depth else None), data
        yield {"table_id": table_id, "revision": row["revision"], "depth": depth, "data": stored}


def _rebuild(
    name: str, convert: Callable[[Rows], Rows], *columns: sa.Column[Any], rowid: bool = False
) -> None:
    """Nothing is parsed, so a damaged table is carried over as it is."""
    db = op.get_bind()
    old = sa.Table(name, sa.MetaData(), autoload_with=db)
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    table_id = sa.Column("table_id", sa.String(16), owner, primary_key=True)
    new = op.create_table(f"{name}_0003", table_id, *columns, sqlite_with_rowid=rowid)
    readable = [
        sa.cast(each, sa.LargeBinary) if isinstance(each.type, sa.LargeBinary) else each
        for each in old.columns
    ]
    owned = sa.exists().where(old.metadata.tables["tables"].c.id == old.c.table_id)
    query = sa.select(*readable).where(owned).order_by(*old.primary_key)
    with db.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)) as found:
        rows = iter(convert(dict(row) for row in found.mappings()))
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            db.execute(new.insert(), some)
    op.drop_table(name)
    op.rename_table(new.name, name)
