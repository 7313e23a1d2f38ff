"""Copies a database that may be in use, as it stood at one moment, and verifies the copy.

The source is never migrated, since an older Backroom may be serving it.
"""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from backroom.tables.model.errors import StorageError
from backroom.tables.storage import database, schema, sqlite_file
from backroom.tables.storage.sqlite_file import FAILURES, beside, driver
from backroom.tables.storage.store import Store, list_tables

_ROWS_AT_ONCE = 200
_COUNT = sa.select(sa.func.count()).select_from(schema.tables).where(schema.EXISTS)


def back_up(source: sa.URL, target: Path) -> int:
    """Copy to a new SQLite file, which appears only when complete. Returns the table count."""
    for path in (target, beside(target, "wal")):  # SQLite would take a stray log for the backup's
        if os.path.lexists(path):
            raise StorageError(f"{path} exists already. A backup never overwrites a file.")
    if not target.parent.is_dir():
        raise StorageError(f"There is no folder {target.parent}.")
    try:
        with verified_copy(source, target) as (copied, count):
            move(copied, target)
    except OSError as error:
        raise StorageError(f"Cannot write {target}: {error.strerror}.") from None
    except FAILURES as error:
        place, cause = database.describe(source), database.cause(error)
        raise StorageError(f"Cannot back up {place}: {cause}.") from None
    return count


def copy(source: sa.URL, target: sa.URL) -> int:
    """Into a database of either kind that holds no tables, by way of a backup that is migrated."""
    if list_tables(target):  # before it is opened, which would upgrade it
        place = database.describe(target)
        raise StorageError(f"{place} holds tables already. A backup never overwrites them.")
    with tempfile.TemporaryDirectory() as folder:
        count = back_up(source, Path(folder, database.FILE_NAME))
        with (
            closing(Store(database.locate(Path(folder)))) as old,
            closing(Store(target)) as new,
            old.reading() as reading,
            new.writing() as writing,
        ):
            writing.execute(schema.last_server.delete())  # it may have been served, with no tables
            writing.execute(schema.keyrings.delete())  # of tables that have been deleted
            _copy_rows(reading, writing)
            if not new.shared:
                _verify(writing, new.place)
    return count


@contextmanager
def verified_copy(source: sa.URL, near: Path) -> Iterator[tuple[Path, int]]:
    """A temporary SQLite file in the folder of `near`, and the number of tables in it."""
    handle, name = tempfile.mkstemp(".partial", near.name, near.parent)  # for its owner alone
    os.close(handle)
    path, place = Path(name), database.describe(source)
    try:
        (_copy_sqlite if source.get_backend_name() == "sqlite" else _copy_postgres)(source, path)
        # Every connection is closed before the file is moved or removed, as Windows demands.
        with database.connect_unmigrated(_url(path)) as db:
            driver(db).execute("PRAGMA journal_mode=DELETE")  # so that it is one file
            _verify(db, place)
            count = db.execute(_COUNT).scalar_one()
        yield path, count
    finally:
        for each in (path, *(beside(path, suffix) for suffix in ("wal", "shm", "journal"))):
            each.unlink(missing_ok=True)


def move(path: Path, target: Path) -> None:
    """Rename it durably, so that the new name survives a power cut."""
    path.replace(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _verify(db: sa.Connection, place: str) -> None:
    """Check only the file's structure: one damaged table must not prevent a backup."""
    try:
        sound = db.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
        sound = sound and not db.exec_driver_sql("PRAGMA foreign_key_check").first()
    except sa.exc.DatabaseError as error:
        if not sqlite_file.error_name(error).startswith("SQLITE_CORRUPT"):
            raise
        sound = False
    if not sound:
        raise StorageError(f"{place} is damaged: a copy of it fails SQLite’s integrity check.")


def _url(path: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(path))


@contextmanager
def _connection(url: sa.URL, version: str) -> Iterator[sa.Connection]:
    engine = database.connect(url, version)
    try:
        with engine.connect() as db:
            yield db
    finally:
        engine.dispose()


def _version(db: sa.Connection) -> str:
    if (version := database.version(db)) is None:
        raise StorageError(f"Backroom has never used {database.describe(db.engine.url)}.")
    return version


def _copy_sqlite(source: sa.URL, target: Path) -> None:
    if not database.file_of(source).is_file():
        raise StorageError(f"There is no database at {source.database}.")
    with database.connect_unmigrated(source) as live, closing(sqlite3.connect(target)) as copied:
        _version(live)
        sqlite_file.configure(copied)
        driver(live).backup(copied)


def _copy_postgres(source: sa.URL, target: Path) -> None:
    """The file gets the version of the schema that the source has."""
    with database.connect_unmigrated(source) as reading:
        reading.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        with _connection(_url(target), _version(reading)) as writing, writing.begin():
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
        count = sa.select(sa.func.count()).select_from(table)
        if reading.scalar(count) != writing.scalar(count):
            raise StorageError(f"The copy of {table.name!r} lacks some rows, so it was abandoned.")
