"""Tables in the database. Every method blocks, and may be called from any thread."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import NamedTuple, TypeVar

import msgspec
import sqlalchemy as sa

from backroom.engine import AnyMatch, SaveError, saves
from backroom.engine.log import Pages
from backroom.engine.start import restore, resume
from backroom.tables import database, relay, schema, tokens, writes
from backroom.tables.errors import Conflict, NotFound, StorageError
from backroom.tables.games import Games
from backroom.tables.room import SPECTATORS, LastMove, Line, Room
from backroom.tables.table import Checkpoint, NewTable, Table
from backroom.tables.writes import Overtaken, Receipt, Write

T = TypeVar("T")

_tables = schema.tables
# SQLite lets damage turn bytes into text, and its driver fails a whole query on text that is bad.
_ROOM, _SNAPSHOT = (sa.cast(_tables.c[name], sa.LargeBinary) for name in ("room", "snapshot"))
_STANDING = sa.select(_tables.c.revision, _ROOM, _SNAPSHOT)
_RECEIPT = sa.select(schema.receipts.c.digest).where(
    schema.receipts.c.table_id == _tables.c.id, schema.receipts.c.key == sa.bindparam("key")
)
_REVISION_AND_RECEIPT = sa.select(_tables.c.revision, _RECEIPT.scalar_subquery()).where(
    _tables.c.id == sa.bindparam("table")
)


class Listing(NamedTuple):
    """A table, as far as it can be told without its game. `room` is None if it is damaged."""

    id: str
    game: str
    finished: bool
    room: Room | None


class Store:
    def __init__(self, url: sa.URL) -> None:
        self.engine = database.connect(url)
        self.place = database.describe(url)
        self.shared = self.engine.dialect.name == "postgresql"  # other processes may serve it too
        # SQLite has one writer at a time, and its own way of waiting is to sleep and try again.
        self._write_turn: AbstractContextManager[object] = (
            nullcontext() if self.shared else threading.Lock()
        )

    def close(self) -> None:
        self.engine.dispose()

    # Writing

    def create(self, new: NewTable) -> None:
        rows = writes.first_rows(new)
        with self._writing() as db:
            writes.insert(db, rows)

    def commit(self, group: Sequence[Write]) -> None:
        """All or nothing, with one wait for the disk."""
        with self._writing() as db:
            writes.execute(db, group)
            if self.shared:
                relay.send(db, [relay.Changed(each.table, each.revision) for each in group])

    def delete(self, table_id: str) -> None:
        with self._writing() as db:
            if db.execute(_tables.delete().where(_is(table_id))).rowcount != 1:
                raise _no_table()
            if self.shared:
                relay.send(db, [relay.Changed(table_id, None)])

    def tidy(self) -> None:
        """Fold SQLite's write-ahead log into its file, which would otherwise hold up a commit."""
        if self.shared:
            return
        # If it fails, the disk is full or failing, and the next commit will say so.
        with suppress(sqlite3.Error, sa.exc.SQLAlchemyError), self.engine.connect() as db:
            # The log starts afresh only if all of it is folded. Each pass leaves less to do.
            for turn in (nullcontext(), nullcontext(), self._write_turn):
                with turn:
                    db.connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def announce(self, news: Sequence[relay.News]) -> None:
        with self._writing() as db:
            relay.send(db, news)

    def new_host_token(self, table_id: str) -> str:
        """Replace the host's token. A running server takes the new one at once."""
        token = tokens.new_token()
        update = _tables.update().where(_is(table_id)).values(host_hash=tokens.hash_token(token))
        with self._writing() as db:
            if db.execute(update).rowcount != 1:
                raise _no_table()
        return token

    # Reading

    def load(self, table_id: str, games: Games, known: Table | None = None) -> Table:
        """The table as it is stored. Of its log, only what is newer than `known` is read."""
        with self.reading() as db:
            row = db.execute(_STANDING.where(_is(table_id))).first()
            if row is None:
                raise _no_table()
            if known and known.revision == row.revision:
                return known
            room, snapshot = _room(row.room), _decode(row.snapshot, saves.Snapshot)
            if known and room.rewound <= known.revision < row.revision:
                news = _pages(db, table_id, known.revision + 1, row.revision + 1)
                match = resume(known.match, snapshot, news)
            else:
                match = _match(db, table_id, snapshot, row.revision + 1, games)
        if tuple(room.seats) != match.seats:
            raise SaveError("This table is damaged: its seats are not those of its game.")
        return Table(table_id, row.revision, room, match)

    def checkpoint(self, table: Table, revision: int) -> Checkpoint:
        """How the table stood before the person's move that this revision holds."""
        kept, game = schema.checkpoints, table.match.game
        query = kept.select().where(kept.c.table_id == table.id, kept.c.revision == revision)
        with self.reading() as db:
            if (row := db.execute(query).first()) is None:
                raise Overtaken
            snapshot = _decode(row.snapshot, saves.Snapshot)
            match = _match(db, table.id, snapshot, revision, {game.name: game})
        return Checkpoint(match, _decode(row.last_moves, dict[str, LastMove]))

    def has_taken_effect(self, table: Table, receipt: Receipt | None) -> bool:
        """Whether this table already holds the request's effect. It must be the stored table."""
        key, asked_for = receipt or ("", "")
        with self.reading() as db:
            found = db.execute(_REVISION_AND_RECEIPT, {"table": table.id, "key": key}).first()
        if found is None or found[0] != table.revision:
            raise Overtaken
        if found[1] not in (None, asked_for):
            raise Conflict("That id has been used for another request. Give each its own.")
        return found[1] is not None

    def revision(self, table_id: str) -> int | None:
        with self.reading() as db:
            found: int | None = db.scalar(sa.select(_tables.c.revision).where(_is(table_id)))
        return found

    def chat(self, table_id: str, since: int) -> list[Line]:
        chat, since = schema.chat.c, min(max(since, 0), 2**31 - 1)
        query = sa.select(chat.line).where(chat.table_id == table_id, chat.number > since)
        with self.reading() as db:
            return [_decode(each, Line) for each in db.scalars(query.order_by(chat.number))]

    def host_hash(self, table_id: str) -> str:
        with self.reading() as db:
            found: str | None = db.scalar(sa.select(_tables.c.host_hash).where(_is(table_id)))
        if found is None:
            raise _no_table()
        return found

    def due(self) -> list[str]:
        """The ids of the tables that have something to do without waiting for anyone."""
        with self.reading() as db:
            return list(db.scalars(sa.select(_tables.c.id).where(_tables.c.due)))

    def listings(self) -> list[Listing]:
        query = sa.select(_tables.c.id, _tables.c.game, _tables.c.finished, _ROOM)
        with self.reading() as db:
            rows = db.execute(query).all()
        return [Listing(row.id, row.game, row.finished, _room_if_whole(row.room)) for row in rows]

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """All that is read in it is of one moment."""
        with _explained(), self.engine.connect() as db:
            if self.shared:
                db.execution_options(isolation_level="REPEATABLE READ")
            with db.begin():
                yield db

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with self._write_turn, _explained(), self.engine.begin() as db:
            yield db


class Repeated(StorageError):
    """A write broke a constraint. Nearly always, its request had already taken effect."""


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sa.exc.SQLAlchemyError as error:
        kind = Repeated if isinstance(error, sa.exc.IntegrityError) else StorageError
        raise kind(f"The database failed: {database.cause(error)}.") from error


def _is(table_id: str) -> sa.ColumnElement[bool]:
    return _tables.c.id == table_id if tokens.is_table_id(table_id) else sa.false()


def _no_table() -> NotFound:
    return NotFound("There is no such table here.")


def _pages(db: sa.Connection, table_id: str, first: int, before: int) -> list[Pages]:
    pages = schema.pages.c
    span = pages.table_id == table_id, pages.revision >= first, pages.revision < before
    query = sa.select(pages.pages).where(*span).order_by(pages.revision)
    return [_decode(each, Pages) for each in db.scalars(query)]


def _match(
    db: sa.Connection, table_id: str, snapshot: saves.Snapshot, before: int, games: Games
) -> AnyMatch:
    """The match at this snapshot, with the log of every revision before the given one."""
    row = db.execute(schema.setups.select().where(schema.setups.c.table_id == table_id)).first()
    if row is None:
        raise SaveError("This table is damaged: its setup is missing.")
    if row.format > saves.FORMAT:
        raise SaveError("This table is from a newer Backroom. Upgrade Backroom to open it.")
    setup = _decode(row.setup, saves.Setup)
    if setup.game not in games:
        raise SaveError(f"This table plays {setup.game!r}, which is not installed.")
    return restore(setup, snapshot, _pages(db, table_id, 0, before), games[setup.game])


def _decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        raise SaveError(f"This table is damaged: {error}.") from None


def _room(data: bytes) -> Room:
    room = _decode(data, Room)
    if SPECTATORS not in room.seen:
        raise SaveError("This table is damaged: its versions are missing.")
    return room


def _room_if_whole(data: bytes) -> Room | None:
    try:
        return _room(data)
    except SaveError:
        return None
