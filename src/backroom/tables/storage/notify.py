"""Notifications between processes that share a database.

A change is announced in its own transaction, and the notification carries no game data. So losing
one is harmless: after reconnecting, a listener checks every table.

PostgreSQL has LISTEN and NOTIFY. A SQLite file has one server, but commands may write beside it:
they count their commits in the file's `user_version`, which the server polls.
"""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import msgspec
import sqlalchemy as sa

from backroom.tables.storage.sqlite_file import FAILURES, driver, pragma

log = logging.getLogger(__name__)

CHANNEL = "backroom"
RETRY, PULSE = 0.5, 0.5  # seconds: before connecting again, and between checks for a stop
_PULSES_A_PING = 10
_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', news) FROM unnest(CAST(:all AS text[])) AS news")


class Changed(msgspec.Struct, tag="changed", array_like=True):
    table: str
    revision: int | None  # None if it was deleted


class Presence(msgspec.Struct, tag="here", array_like=True):
    """The seats that have the table open through one process."""

    table: str
    process: str
    seats: list[str]
    asking: bool  # the sender has just subscribed, so the others should report their seats
    idle: list[str] = []  # those of the seats that nobody is looking at


Notification = Changed | Presence
_DECODER: msgspec.json.Decoder[Notification] = msgspec.json.Decoder(Notification)


def send(db: sa.Connection, news: Sequence[Notification]) -> None:
    db.execute(_NOTIFY, {"all": [msgspec.json.encode(each).decode() for each in news]})


def count_commit(db: sa.Connection) -> None:
    count = (pragma(driver(db), "user_version") + 1) % 2**31
    driver(db).execute(f"PRAGMA user_version={count}")


class Listener(threading.Thread):
    """Calls `hear` with each notification, and with None whenever it has reconnected.

    It is a thread, since psycopg cannot use the event loop that Windows has by default.
    """

    def __init__(self, engine: sa.Engine, hear: Callable[[Notification | None], object]) -> None:
        super().__init__(name="listen", daemon=True)
        self._engine, self._hear, self._stopping = engine, hear, threading.Event()

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        import psycopg

        warned = False
        while not self._stopping.is_set():
            try:
                places, keywords = self._engine.dialect.create_connect_args(self._engine.url)
                with psycopg.connect(*places, **keywords, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    warned = False
                    self._listen(connection)
            except psycopg.Error:
                if not warned:
                    log.warning("The database is unreachable. Play will resume when it is back.")
                warned = True
                self._stopping.wait(RETRY)

    def _listen(self, connection: Any) -> None:
        self._tell(None)
        while not self._stopping.is_set():
            for _ in range(_PULSES_A_PING):
                for notice in connection.notifies(timeout=PULSE):
                    self._receive(notice)
                if self._stopping.is_set():
                    return
            connection.execute("SELECT 1")  # or a connection that died silently would seem idle

    def _receive(self, notice: Any) -> None:
        with suppress(msgspec.DecodeError):  # from a newer Backroom
            self._tell(_DECODER.decode(notice.payload))

    def _tell(self, news: Notification | None) -> None:
        if not self._stopping.is_set():
            self._hear(news)


class SqliteListener(Listener):
    """Calls `hear` with None whenever another process has committed."""

    def start(self) -> None:
        self._count = self._read_count()
        super().start()

    def stop(self) -> None:
        super().stop()
        self.join()  # so that it opens no connection once the store has closed

    def run(self) -> None:
        while not self._stopping.wait(PULSE):
            if (count := self._read_count()) not in (None, self._count):
                self._count = count
                self._tell(None)

    def _read_count(self) -> int | None:
        with suppress(*FAILURES), self._engine.connect() as db:
            return pragma(driver(db), "user_version")
        return None
