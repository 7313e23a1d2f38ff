"""Tables in the database. Every method blocks, and may be called from any thread."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from backroom.engine import AnyMatch, SaveError, save_format
from backroom.engine.log import Log
from backroom.engine.saves.load import restore, resume
from backroom.engine.saves.log_parts import without
from backroom.tables.model import tokens
from backroom.tables.model.catalog import Games
from backroom.tables.model.errors import Conflict, DiskFull, NotFound, StorageError
from backroom.tables.model.room import SPECTATORS, LastMove, Line, Room
from backroom.tables.model.table import Checkpoint, NewTable, Table
from backroom.tables.storage import (
    database,
    deletion,
    log_pages,
    notify,
    schema,
    undo_snapshots,
    writes,
)
from backroom.tables.storage.compression import decompress
from backroom.tables.storage.records import decode
from backroom.tables.storage.sqlite_file import FAILURES, SqliteFile, refill_reserve
from backroom.tables.storage.writes import Receipt, StaleRevision, Write

log = logging.getLogger(__name__)

_ROWS_AT_ONCE = 1_000
_tables = schema.tables
_ROOM, _SNAPSHOT = schema.as_bytes(_tables.c.room), schema.as_bytes(_tables.c.snapshot)
_STANDING = sa.select(_tables.c.revision, _ROOM, _SNAPSHOT)
_RECEIPT = sa.select(schema.receipts.c.digest).where(
    schema.receipts.c.table_id == _tables.c.id, schema.receipts.c.key == sa.bindparam("key")
)
_REVISION_AND_RECEIPT = sa.select(_tables.c.revision, _RECEIPT.scalar_subquery()).where(
    _tables.c.id == sa.bindparam("table")
)


class Listing(NamedTuple):
    """What is known of a table without loading its game. `room` is None if it is damaged."""

    id: str
    game: str
    finished: bool
    room: Room | None


class Store:
    def __init__(self, url: sa.URL) -> None:
        self.engine = database.connect(url)
        self.place = database.describe(url)
        self.shared = self.engine.dialect.name == "postgresql"  # other processes may serve it too
        self._file = None if self.shared else SqliteFile(self.engine, database.file_of(url))
        self._checkpoints = undo_snapshots.Cache()
        self._listening = False

    def close(self) -> None:
        """Afterwards a SQLite file holds everything by itself."""
        self.tidy()  # SQLite does this only if no other process has the file open
        self.engine.dispose()
        if self._file:
            refill_reserve(database.file_of(self.engine.url))

    def listen(self, hear: Callable[[notify.Notification | None], object]) -> notify.Listener:
        """Start a thread that tells of other processes' commits, until it is stopped."""
        kind = notify.Listener if self.shared else notify.SqliteListener
        listener = kind(self.engine, hear)
        listener.start()
        self._listening = True
        return listener

    # Writing

    def create(self, new: NewTable, earlier: Iterable[bytes] = ()) -> None:
        """`earlier` has the JSON of the log's `LogPage` for each revision before the table's own.

        Those go in by small transactions, which hold up no move for long. Until the last, the table
        is marked as deleted, so nothing sees a part of it and a crash leaves nothing behind.
        """
        (_, head), *rest = rows = writes.first_rows(new)
        batches = writes.earlier_rows(new.table.id, earlier)
        if (first := next(batches, None)) is None:
            with self.writing() as db:
                writes.insert(db, rows)
            return
        try:
            hidden: writes.Inserts = [(_tables, head | deletion.EMPTIED), *rest]
            for some in chain([hidden, first], batches):
                with self.writing() as db:
                    writes.insert(db, some)
            with self.writing() as db:
                deletion.unmark(db, head)
        except BaseException:
            self._remove(new.table.id)
            raise

    def commit(self, group: Sequence[Write]) -> None:
        """One transaction and one fsync. A running server is notified."""
        with self.writing() as db:
            newest = writes.execute(db, group, self._checkpoints)
            if self.shared:
                notify.send(db, [notify.Changed(each.table, each.revision) for each in group])
            elif not self._listening:
                notify.count_commit(db)
        for each in group:
            self._checkpoints.put(each.table, each.revision, newest[each.table])

    def delete(self, table_id: str) -> None:
        def mark(db: sa.Connection, _: int) -> bool:
            if not tokens.is_table_id(table_id) or not deletion.mark(db, table_id):
                raise _no_table()
            if self.shared:
                notify.send(db, [notify.Changed(table_id, None)])
            return True

        self._write_even_if_full(mark)
        self._checkpoints.put(table_id, schema.DELETED, None)
        self._remove(table_id)

    def finish_deletions(self) -> None:
        """Finish the deletions that a killed process left half done. Call it at startup."""
        with self.reading() as db:
            unfinished = deletion.unfinished(db)
        for table_id in unfinished:
            self._remove(table_id)

    def tidy(self) -> None:
        """Checkpoint SQLite's write-ahead log now. Writes do so whenever it has grown long."""
        if self._file:
            self._file.checkpoint()

    def announce(self, news: Sequence[notify.Notification]) -> None:
        with self.writing() as db:
            notify.send(db, news)

    def _remove(self, table_id: str) -> None:
        """Delete the rows of a table that is marked as deleted."""
        try:
            self._write_even_if_full(partial(deletion.remove_some, table_id))
            if self._file:
                with _explained():
                    self._file.shrink()
        except StorageError as error:
            log.warning("Table %s is deleted, but its space is not yet free. %s", table_id, error)

    def _write_even_if_full(self, batch: Callable[[sa.Connection, int], bool]) -> None:
        if self._file:
            with _explained():
                self._file.write_even_if_full(batch)
            return
        done = False
        while not done:
            with self.writing() as db:
                done = batch(db, _ROWS_AT_ONCE)

    def new_host_token(self, table_id: str) -> str:
        """Replace the host's token. A running server takes the new one at once."""
        token = tokens.new_token()
        update = (
            _tables.update().where(_has_id(table_id)).values(host_hash=tokens.hash_token(token))
        )

        def replace(db: sa.Connection, _: int) -> bool:
            if db.execute(update).rowcount != 1:
                raise _no_table()
            return True

        self._write_even_if_full(replace)  # deleting a table needs its host's token
        return token

    # Reading

    def load(self, table_id: str, games: Games, known: Table | None = None) -> Table:
        """The table as it is stored. Of its log, it reads only the end, or what `known` lacks."""
        with self.reading() as db:
            row = db.execute(_STANDING.where(_has_id(table_id))).first()
            if row is None:
                raise _no_table()
            if known and known.revision == row.revision:
                return known
            room, snapshot = _room(row.room), decode(row.snapshot, save_format.Snapshot)
            if known and room.rewound <= known.revision < row.revision:
                news = log_pages.between(db, table_id, known.revision + 1, row.revision + 1)
                match = resume(known.match, snapshot, news)
            else:
                log = log_pages.load(db, self.reading, table_id, row.revision, room)
                match = _match(db, table_id, snapshot, log, games)
        if tuple(room.seats) != match.seats:
            raise SaveError("This table is damaged: its seats are not those of its game.")
        return Table(table_id, row.revision, room, match)

    def checkpoint(self, table: Table, revision: int) -> Checkpoint:
        """How the table stood before the person's move that this revision holds."""
        with self.reading() as db:
            kept = undo_snapshots.latest(db, table.id, revision)
            if kept is None or kept.revision != revision:
                raise StaleRevision
            snapshot, last_moves = decode(
                kept.data, tuple[save_format.Snapshot, dict[str, LastMove]]
            )
            # Only the pages since are read, so that an undo costs the same however long the game.
            row = db.execute(_STANDING.where(_has_id(table.id))).one()
            if _room(row.room).rewound > table.revision:  # which has deleted some of them
                raise StaleRevision
            log = without(
                table.match.log, log_pages.between(db, table.id, revision, table.revision + 1)
            )
        earlier = msgspec.structs.replace(table.match, log=log)
        return Checkpoint(resume(earlier, snapshot, []), last_moves)

    def has_taken_effect(self, table: Table, receipt: Receipt | None) -> bool:
        """Whether this table already holds the request's effect. It must be the stored table."""
        key, asked_for = receipt or ("", "")
        with self.reading() as db:
            found = db.execute(_REVISION_AND_RECEIPT, {"table": table.id, "key": key}).first()
        if found is None or found[0] != table.revision:
            raise StaleRevision
        if found[1] not in (None, asked_for):
            raise Conflict("That id has been used for another request. Give each its own.")
        return found[1] is not None

    def revision(self, table_id: str) -> int | None:
        with self.reading() as db:
            found: int | None = db.scalar(sa.select(_tables.c.revision).where(_has_id(table_id)))
        return found

    def chat(self, table_id: str, since: int) -> list[Line]:
        chat, since = schema.chat.c, min(max(since, 0), 2**31 - 1)
        query = sa.select(chat.line).where(chat.table_id == table_id, chat.number > since)
        with self.reading() as db:
            return [decode(each, Line) for each in db.scalars(query.order_by(chat.number))]

    def host_hash(self, table_id: str) -> str:
        with self.reading() as db:
            found: str | None = db.scalar(sa.select(_tables.c.host_hash).where(_has_id(table_id)))
        if found is None:
            raise _no_table()
        return found

    def due(self) -> list[str]:
        """The ids of the tables that have something to do without waiting for anyone."""
        with self.reading() as db:
            return list(db.scalars(sa.select(_tables.c.id).where(_tables.c.due)))

    def listings(self) -> list[Listing]:
        with self.reading() as db:
            return _listings(db)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A read transaction: all its reads see one snapshot."""
        with _explained(), self.engine.connect() as db:
            if self.shared:
                db.execution_options(isolation_level="REPEATABLE READ")
            with db.begin():
                yield db

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with _explained(), self._file.writing() if self._file else self.engine.begin() as db:
            yield db


def list_tables(url: sa.URL) -> list[Listing]:
    """List the tables, in any version of the schema, without creating or migrating it."""
    if url.get_backend_name() == "sqlite" and not database.file_of(url).exists():
        return []
    try:
        with database.connect_unmigrated(url) as db:
            return _listings(db) if database.version(db) else []
    except FAILURES as error:
        raise database.cannot_open(url, error) from None


def _listings(db: sa.Connection) -> list[Listing]:
    query = sa.select(_tables.c.id, _tables.c.game, _tables.c.finished, _ROOM)
    rows = db.execute(query.where(schema.EXISTS)).all()
    return [Listing(row.id, row.game, row.finished, _room_if_whole(row.room)) for row in rows]


class DuplicateWrite(StorageError):
    """A write broke a constraint. Nearly always, its request had already taken effect."""


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        if database.is_full(error):
            raise DiskFull from error
        kind = DuplicateWrite if isinstance(error, sa.exc.IntegrityError) else StorageError
        raise kind(f"The database failed: {database.cause(error)}.") from error


def _has_id(table_id: str) -> sa.ColumnElement[bool]:
    return (
        (_tables.c.id == table_id) & schema.EXISTS if tokens.is_table_id(table_id) else sa.false()
    )


def _no_table() -> NotFound:
    return NotFound("There is no such table here.")


def _match(
    db: sa.Connection, table_id: str, snapshot: save_format.Snapshot, log: Log, games: Games
) -> AnyMatch:
    setups = schema.setups.c
    query = sa.select(setups.format, schema.as_bytes(setups.setup))
    row = db.execute(query.where(setups.table_id == table_id)).first()
    if row is None:
        raise SaveError("This table is damaged: its setup is missing.")
    if row.format > save_format.FORMAT:
        raise SaveError("This table is from a newer Backroom. Upgrade Backroom to open it.")
    setup = decode(decompress(row.setup), save_format.Setup)
    if setup.game not in games:
        raise SaveError(f"This table plays {setup.game!r}, which is not installed.")
    return restore(setup, snapshot, [], games[setup.game], log)


def _room(data: bytes) -> Room:
    room = decode(data, Room)
    if SPECTATORS not in room.seen:
        raise SaveError("This table is damaged: its versions are missing.")
    return room


def _room_if_whole(data: bytes) -> Room | None:
    try:
        return _room(data)
    except SaveError:
        return None
