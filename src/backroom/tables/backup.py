"""Copies a database that may be in use, as it stood at one moment."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from backroom.tables import database, schema
from backroom.tables.errors import StorageError
from backroom.tables.store import Store

_ROWS_AT_ONCE = 200


def back_up(source: sa.URL, target: Path) -> int:
    """Into a new SQLite file, which appears only once it is whole. Gives the number of tables."""
    if target.exists():
        raise StorageError(f"{target} exists already. A backup never overwrites a file.")
    if not target.parent.is_dir():
        raise StorageError(f"There is no folder {target.parent}.")
    handle, name = tempfile.mkstemp(".partial", target.name, target.parent)  # for its owner alone
    os.close(handle)
    try:
        if source.get_backend_name() == "sqlite":
            _copy_file(Path(source.database or ""), name)
        else:
            copy(source, sa.URL.create("sqlite", database=name))
        with closing(sqlite3.connect(name)) as db:
            db.execute("PRAGMA journal_mode=DELETE")  # so that it is one file
            count: int = db.execute("SELECT count(*) FROM tables").fetchone()[0]
        Path(name).replace(target)
    except sqlite3.Error as error:
        raise StorageError(f"Cannot back up {database.describe(source)}: {error}.") from None
    finally:
        Path(name).unlink(missing_ok=True)
    return count


def _copy_file(source: Path, target: str) -> None:
    """Page by page and without migrating it, since an older Backroom may be serving it."""
    if not source.is_file():
        raise StorageError(f"There is no database at {source}.")
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copied:
        live.backup(copied)


def copy(source: sa.URL, target: sa.URL) -> int:
    """Row by row, into a database of either kind that holds no tables."""
    if source.get_backend_name() == "sqlite" and not Path(source.database or "").is_file():
        raise StorageError(f"There is no database at {source.database}.")
    with closing(Store(source)) as old, closing(Store(target)) as new:
        if new.listings():
            raise StorageError(f"{new.place} holds tables already. A backup never overwrites them.")
        with old.reading() as reading, new.reading() as writing:
            for table in schema.metadata.sorted_tables:
                rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    writing.execute(table.insert(), [dict(row) for row in some])
        return len(new.listings())
