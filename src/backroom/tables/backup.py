"""Copies a database that may be in use, as it stood at one moment.

The source is never migrated, since an older Backroom may be serving it.
"""

import os
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import sqlalchemy as sa
from alembic.migration import MigrationContext

from backroom.tables import database
from backroom.tables.errors import StorageError
from backroom.tables.store import Store

_ROWS_AT_ONCE = 200


def back_up(source: sa.URL, target: Path) -> int:
    """Into a new SQLite file, which appears only once it is whole. Gives the number of tables."""
    if target.exists():
        raise StorageError(f"{target} exists already. A backup never overwrites a file.")
    if not target.parent.is_dir():
        raise StorageError(f"There is no folder {target.parent}.")
    try:
        return _write(source, target)
    except OSError as error:
        raise StorageError(f"Cannot write {target}: {error.strerror}.") from None
    except (sqlite3.Error, sa.exc.SQLAlchemyError) as error:
        place, cause = database.describe(source), database.cause(error)
        raise StorageError(f"Cannot back up {place}: {cause}.") from None


def copy(source: sa.URL, target: sa.URL) -> int:
    """Into a database of either kind that holds no tables, by way of a backup that is migrated."""
    with tempfile.TemporaryDirectory() as folder:
        count = back_up(source, Path(folder, database.FILE_NAME))
        with closing(Store(database.locate(Path(folder)))) as old, closing(Store(target)) as new:
            if new.listings():
                raise StorageError(
                    f"{new.place} holds tables already. A backup never overwrites them."
                )
            with old.reading() as reading, new.reading() as writing:
                _copy_rows(reading, writing)
    return count


def _write(source: sa.URL, target: Path) -> int:
    """Every connection is closed before the file is moved or removed, as Windows demands."""
    handle, name = tempfile.mkstemp(".partial", target.name, target.parent)  # for its owner alone
    os.close(handle)
    try:
        (_copy_sqlite if source.get_backend_name() == "sqlite" else _copy_postgres)(source, name)
        with closing(sqlite3.connect(name)) as db:
            db.execute("PRAGMA journal_mode=DELETE")  # so that it is one file
            count: int = db.execute("SELECT count(*) FROM tables").fetchone()[0]
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)
    return count


def _copy_sqlite(source: sa.URL, target: str) -> None:
    if not (path := Path(source.database or "")).is_file():
        raise StorageError(f"There is no database at {path}.")
    with closing(sqlite3.connect(path)) as live, closing(sqlite3.connect(target)) as copied:
        live.backup(copied)


def _copy_postgres(source: sa.URL, target: str) -> None:
    """The file gets the version of the schema that the source has."""
    with ExitStack() as stack:
        old = database.connect(source, schema=None)
        stack.callback(old.dispose)
        reading = stack.enter_context(old.connect())
        reading.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        if (version := MigrationContext.configure(reading).get_current_revision()) is None:
            raise StorageError(f"Backroom has never used {database.describe(source)}.")
        if not database.knows(version):
            raise database.too_new(source)
        new = database.connect(sa.URL.create("sqlite", database=target), version)
        stack.callback(new.dispose)
        with new.begin() as writing:
            _copy_rows(reading, writing)


def _copy_rows(reading: sa.Connection, writing: sa.Connection) -> None:
    """Both have the same schema. It is read from the SQLite side, which holds nothing else."""
    found = sa.MetaData()
    sqlite = writing if writing.dialect.name == "sqlite" else reading
    found.reflect(sqlite, only=lambda name, _: name != "alembic_version")
    for table in found.sorted_tables:
        rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            writing.execute(table.insert(), [dict(row) for row in some])
