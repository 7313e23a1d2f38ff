"""One server for a SQLite file. A second would honour revoked tokens and deleted tables.

The lock is the operating system's, so it ends with its process, however that ends.
"""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import sqlalchemy as sa

from backroom.tables.model.errors import StorageError
from backroom.tables.storage import database
from backroom.tables.storage.file_modes import PRIVATE, create_private
from backroom.tables.storage.sqlite_file import FAILURES, beside


class InUse(StorageError):
    """Another process holds the lock."""


class ServerLock:
    def __init__(self, path: Path) -> None:
        self._path, self._note = path, beside(path, "server")
        self._owner = path if path.exists() else path.parent

    def record_address(self, where: str) -> None:
        """Record who holds the lock. Others show it after the words "in use by"."""
        holder = f"{where} (process {os.getpid()} on {socket.gethostname()})"
        with suppress(OSError):  # a full disk
            create_private(self._note, like=self._owner)
            self._note.write_text(holder, "utf-8")

    @contextmanager
    def held(self, by: str) -> Iterator["ServerLock"]:
        lock = filelock.FileLock(beside(self._path, "lock"), timeout=0, mode=PRIVATE)
        try:
            create_private(Path(lock.lock_file), like=self._owner)
            lock.acquire()
        except filelock.Timeout:
            raise InUse(f"{self._path} is in use by {self._holder()}. Stop that first.") from None
        except OSError as error:
            raise StorageError(
                f"Cannot lock the database {self._path}: {error.strerror}."
            ) from None
        try:
            self.record_address(by)
            yield self
        finally:
            with suppress(OSError):
                self._note.unlink()
            lock.release()

    def _holder(self) -> str:
        with suppress(OSError):
            if note := self._note.read_text("utf-8", errors="replace"):
                return note
        return "another Backroom server"


@contextmanager
def locked(url: sa.URL, by: str) -> Iterator[ServerLock]:
    path = database.file_of(url)
    with ServerLock(path).held(by) as lock:
        if path.is_file() and path.stat().st_nlink > 1:  # under another name, it has another lock
            with suppress(*FAILURES), database.exclusive_connection(url):
                pass
        yield lock
