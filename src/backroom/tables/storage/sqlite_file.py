"""Writing to a SQLite file: its write lock, its write-ahead log, and its space on the disk.

Before SQLite 3.51.3, a checkpoint that overlaps another connection's write can lose committed rows
("The WAL-Reset Bug", sqlite.org/wal.html). So automatic checkpoints are off, and ours run while a
second connection holds SQLite's own write lock, which binds every process. The FULL, RESTART and
TRUNCATE modes would not do: if they cannot get that lock, they go on without it. SQLite also
checkpoints when the last connection closes, under a lock that shuts out all the others.

Deleting needs space too. So a reserve file holds enough to checkpoint what has been committed and
then to delete a little at a time, and a write that would leave less is refused.
"""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from backroom.tables.model.errors import DiskFull
from backroom.tables.storage.file_modes import create_private

log = logging.getLogger(__name__)

LONGEST_LOG = 2_000_000  # bytes of write-ahead log, past which the next write checkpoints it
RESERVE = 128 * 1024  # bytes: the log's index, and a log long enough to delete a few rows
FAILURES = (sqlite3.Error, sa.exc.SQLAlchemyError, OSError)

_RESERVE_STEP, _INDEX = 64 * 1024, 32 * 1024
_BATCHES = (250, 100, 30, 8, 2, 1)  # rows or pages in one transaction, while each finds no room
# A quota or a limit on a file's size reaches us as a failed write.
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_WRITE")
_PRAGMAS = (
    "synchronous=FULL",
    "fullfsync=ON",  # on macOS, a plain fsync leaves the data in the drive's cache
    "checkpoint_fullfsync=ON",
    "foreign_keys=ON",
    "wal_autocheckpoint=0",
    f"journal_size_limit={LONGEST_LOG}",
    "secure_delete=FAST",  # some builds zero every freed page, by way of the log
)


def configure(connection: sqlite3.Connection, _: object = None) -> None:
    """For every connection. None of it changes the file."""
    # Left to itself, sqlite3 begins no transaction for reads or for changes to the schema.
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def begin(db: sa.Connection) -> None:
    if not (connection := driver(db)).in_transaction:
        connection.execute("BEGIN")


def driver(db: sa.Connection) -> sqlite3.Connection:
    connection = db.connection.driver_connection
    assert isinstance(connection, sqlite3.Connection)
    return connection


def pragma(connection: sqlite3.Connection, name: str) -> int:
    value: int = connection.execute(f"PRAGMA {name}").fetchall()[0][0]
    return value


def error_name(error: BaseException) -> str:
    """SQLite's name for the error, such as SQLITE_BUSY. Empty for any other error."""
    return getattr(getattr(error, "orig", error), "sqlite_errorname", "")


def found_no_room(error: BaseException) -> bool:
    return error_name(error) in _NO_ROOM


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}-{suffix}")


def make_room_to_open(path: Path) -> None:
    """Even reading needs room, for the log's index. The rest of the reserve is for deleting."""
    with suppress(OSError):
        reserve = beside(path, "reserve")
        os.truncate(reserve, max(_size(reserve) - _INDEX, 0))


def refill_reserve(path: Path, *, create: bool = False) -> None:
    """Grow the reserve as far as there is room, before another program takes the space."""
    reserve = beside(path, "reserve")
    with suppress(DiskFull, OSError):
        if (create or reserve.exists()) and _size(reserve) < RESERVE:
            _resize_reserve(path, RESERVE)


class SqliteFile:
    def __init__(self, engine: sa.Engine, path: Path) -> None:
        self._engine, self._path = engine, path
        self._log, self._reserve = beside(path, "wal"), beside(path, "reserve")
        # SQLite's own way of waiting for its write lock is to sleep and try again.
        self._turn = threading.Lock()
        self._pages_covered = 0  # the database may grow to this before the reserve must

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self._turn:
            if _size(self._log) > LONGEST_LOG:
                self._try_checkpoint()
            with self._transaction() as db:
                yield db
                self._keep_reserve(driver(db))

    def checkpoint(self) -> None:
        """Copy the write-ahead log into the file."""
        with self._turn:
            self._try_checkpoint()

    def write_even_if_full(self, batch: Callable[[sa.Connection, int], bool]) -> None:
        """Commit `batch(db, most_rows)` until it says that it is done, using the reserve."""

        def step(rows: int) -> bool:
            with self._transaction() as db:
                return batch(db, rows)

        self._in_steps(step)

    def shrink(self) -> None:
        """Give the file's free pages and its log back to the disk, and renew the reserve."""

        def step(pages: int) -> bool:
            with self._engine.connect() as db:
                before = pragma(driver(db), "freelist_count")
                # `execute` would stop after one page.
                driver(db).executescript(f"PRAGMA incremental_vacuum({pages})")
                return pragma(driver(db), "freelist_count") in (0, before)

        self._in_steps(step)
        with self._turn:
            self._try_checkpoint()
            self._cut_log()
            with self._transaction() as db, suppress(DiskFull):
                self._keep_reserve(driver(db))

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        with self._engine.connect() as db:
            driver(db).execute("BEGIN IMMEDIATE")
            with db.begin():
                yield db

    def _in_steps(self, step: Callable[[int], bool]) -> None:
        sizes = iter(_BATCHES)
        size, done = next(sizes), False
        while not done:
            with self._turn:
                if _size(self._log) > LONGEST_LOG:
                    self._try_checkpoint()
                while True:
                    try:
                        done = self._with_reserve(step, size)
                        break
                    except FAILURES as error:
                        if not found_no_room(error) or not (size := next(sizes, 0)):
                            raise
            time.sleep(0.001)  # or this thread would take the lock again before a waiting move

    def _with_reserve(self, step: Callable[[int], bool], size: int) -> bool:
        try:
            return step(size)
        except FAILURES as error:
            if not found_no_room(error):
                raise
        with suppress(FileNotFoundError):
            os.truncate(self._reserve, 0)
        self._try_checkpoint()  # so that the log is written again from its start
        return step(size)

    def _try_checkpoint(self) -> None:
        """If it fails, everything is still in the log."""
        self._pages_covered = 0
        try:
            with self._transaction(), closing(self._connect()) as other:
                if _size(self._reserve) > RESERVE:  # the rest was kept for this
                    _resize_reserve(self._path, RESERVE)
                other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        except (*FAILURES, DiskFull) as error:
            log.info("The write-ahead log could not be checkpointed: %s", error)

    def _cut_log(self) -> None:
        """The first write after a whole checkpoint cuts the log to its connection's limit."""
        with closing(self._connect()) as other:
            other.execute("PRAGMA journal_size_limit=0")
            other.execute("BEGIN IMMEDIATE")
            other.execute(f"PRAGMA user_version={pragma(other, 'user_version')}")
            other.execute("COMMIT")

    def _connect(self) -> sqlite3.Connection:
        """A connection outside the pool, which readers may have exhausted."""
        connection = sqlite3.connect(f"{self._path.as_uri()}?mode=rw", uri=True)
        configure(connection)
        return connection

    def _keep_reserve(self, connection: sqlite3.Connection) -> None:
        if (pages := pragma(connection, "page_count")) <= self._pages_covered:
            return
        page, stored = pragma(connection, "page_size"), _size(self._path)
        growth = max(pages * page - stored, 0)
        growth += -growth % _RESERVE_STEP
        if _size(self._reserve) < RESERVE + growth:
            _resize_reserve(self._path, RESERVE + growth)
        self._pages_covered = (stored + growth) // page


def _resize_reserve(path: Path, size: int) -> None:
    """If it does not fit, as much of the part for deleting is kept as does."""
    reserve = beside(path, "reserve")
    least = max(_size(reserve), RESERVE)
    try:
        create_private(reserve, like=path)
        with reserve.open("ab", buffering=0) as file:
            try:
                while (lacking := size - file.tell()) > 0:
                    file.write(bytes(min(lacking, 1 << 20)))
            except OSError:
                file.truncate(min(file.tell(), least))
                raise
            file.truncate(size)
    except OSError as error:
        if error.errno in DiskFull.ERRNOS:
            raise DiskFull from error
        raise


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
