"""SQLite's WAL-reset bug itself (sqlite.org/wal.html), met by a write in the midst of a checkpoint.

A checkpoint reads the log's header and then acts on it. In between, a connection whose view is out
of date unmaps the file. So replacing SQLite's `munmap` lets a test write at just that point.
"""

import _sqlite3
import ctypes
import sqlite3
import sys
from contextlib import closing, contextmanager, suppress
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_size_t, c_void_p

import pytest

from backroom.tables.storage.database import FILE_NAME, locate
from backroom.tables.storage.store import Store
from tests.databases import sqlite_only

pytestmark = sqlite_only

SET_SYSTEM_CALL = 18  # the place of xSetSystemCall in a sqlite3_vfs, in 64-bit words


@contextmanager
def on_unmapping(action):
    library = ctypes.CDLL(getattr(_sqlite3, "__file__", None))
    if sys.platform != "linux" or sys.maxsize < 2**32 or not hasattr(library, "sqlite3_vfs_find"):
        pytest.skip("needs SQLite's C interface, on 64-bit Linux")
    library.sqlite3_vfs_find.restype = POINTER(c_void_p)
    vfs = library.sqlite3_vfs_find(None)
    replace = CFUNCTYPE(c_int, c_void_p, c_char_p, c_void_p)(vfs[SET_SYSTEM_CALL])

    @CFUNCTYPE(c_int, c_void_p, c_size_t)
    def munmap(address, length):
        replace(vfs, b"munmap", None)
        action()
        return ctypes.CDLL(None).munmap(c_void_p(address), c_size_t(length))

    assert replace(vfs, b"munmap", ctypes.cast(munmap, c_void_p)) == sqlite3.SQLITE_OK
    try:
        yield
    finally:
        replace(vfs, b"munmap", None)


def race(folder, checkpoint):
    """How many writes were tried and acknowledged, and how many are stored (None if corrupt)."""
    store, outcomes = Store(locate(folder)), []
    writer, stale = (
        sqlite3.connect(folder / FILE_NAME, timeout=0, isolation_level=None) for _ in range(2)
    )

    def write(times=1):
        for _ in range(times):
            outcomes.append(False)
            with suppress(sqlite3.OperationalError):
                writer.execute("INSERT INTO moves VALUES (zeroblob(3000))")
                outcomes[-1] = True

    with closing(store), closing(writer), closing(stale):
        writer.executescript("PRAGMA synchronous=OFF; CREATE TABLE moves (move)")
        store.tidy()
        stale.executescript("PRAGMA mmap_size=10000000; SELECT * FROM moves")
        write(100)
        store.tidy()  # the next write starts the log afresh
        with on_unmapping(write):
            checkpoint(store, stale)
        write(50)
    stored = None
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, suppress(sqlite3.DatabaseError):
        (stored,) = db.execute("SELECT count(*) FROM moves").fetchone()
    return len(outcomes), sum(outcomes), stored


def test_a_write_in_the_midst_of_a_checkpoint_loses_nothing(tmp_path, monkeypatch):
    def unguarded(_, connection):
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def ours(store, connection):
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", lambda *_, **__: connection)
            store.tidy()

    _, acknowledged, stored = race(tmp_path / "unguarded", unguarded)
    if stored == acknowledged:
        pytest.skip("this SQLite does not have the bug")
    assert race(tmp_path / "ours", ours) == (151, 150, 150)
