"""Putting a backup in place of a SQLite database."""

import logging
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from backroom.tables.model.errors import StorageError
from backroom.tables.storage import backup, database, server_lock
from backroom.tables.storage.file_modes import give_to_owner, make_private
from backroom.tables.storage.sqlite_file import FAILURES, beside

log = logging.getLogger(__name__)

_NOT_WAL_MODE = b"\x01\x01"  # bytes 18 and 19 of a SQLite file


class Restored(NamedTuple):
    tables: int
    replaced: Path | None  # where the database that was there is now


def restore(file: Path, target: sa.URL) -> Restored:
    """Nothing is moved until a verified copy of the file lies beside the database."""
    path = database.file_of(target)
    if not file.is_file():
        raise StorageError(f"There is no backup at {file}.")
    if path.is_dir():
        raise StorageError(f"{path} is a folder, not a database.")
    if path.exists() and path.samefile(file):
        raise StorageError(f"{file} is the database itself. Name a backup of it.")
    source = sa.URL.create("sqlite", database=str(file))
    try:
        with server_lock.locked(target, by="`backroom restore`"):
            for each in (path, database.file_of(source)):
                set_aside_stale_log(each)
            with backup.verified_copy(source, path) as (copied, tables):
                give_to_owner(copied, like=path if path.exists() else path.parent)
                replaced = _set_aside(target)
                backup.move(copied, path)
    except FAILURES as error:
        raise StorageError(f"Cannot restore {file}: {database.cause(error)}.") from None
    return Restored(tables, replaced)


def set_aside_stale_log(path: Path) -> None:
    """For a backup that was copied over the database of a killed server.

    SQLite would apply the old write-ahead log to it, and ruin it. A backup is never in WAL mode,
    so no log is its own. Call this before the process has a connection to the file.
    """
    stale = beside(path, "wal")
    if not (path.is_file() and stale.is_file() and stale.stat().st_size):
        return
    with path.open("rb") as file:
        mode = file.read(20)[18:]
    if mode == _NOT_WAL_MODE:
        kept = _unused_name(path, "stale-log")
        stale.replace(kept)
        make_private(kept)
        beside(path, "shm").unlink(missing_ok=True)
        log.warning("%s was left by an earlier database, and is now %s.", stale, kept.name)


def _set_aside(url: sa.URL) -> Path | None:
    path = database.file_of(url)
    if path.exists():
        # This refuses a server that takes no lock, and checkpoints the log of a killed one.
        with suppress(*FAILURES), database.exclusive_connection(url):  # it may well be damaged
            pass
    kept = _unused_name(path, "replaced")
    logs = [(beside(path, each), beside(kept, each)) for each in ("wal", "journal")]
    for old, new in (*logs, (path, kept)):
        with suppress(FileNotFoundError):
            old.replace(new)
            make_private(new)
    beside(path, "shm").unlink(missing_ok=True)
    return kept if kept.exists() else None


def _unused_name(path: Path, word: str) -> Path:
    stem = f"{path.stem}-{word}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_name(f"{stem}{f'-{n}' if n > 1 else ''}{path.suffix}") for n in count(1))
    return next(each for each in names if not each.exists() and not beside(each, "wal").exists())
