"""Tables in the database. Every method blocks, and may be called from any thread.

A commit writes the room, one snapshot and the log's new pages, however long the game has run. It
holds only if the stored revision is still the one that the draft was made from, so no two writers
can ever fork a game.
"""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from hashlib import blake2b
from typing import Any, NamedTuple, Self, TypeVar

import msgspec
import sqlalchemy as sa

from backroom.engine import AnyMatch, SaveError, saves
from backroom.engine.log import Mark, Pages
from backroom.engine.start import restore
from backroom.tables import database, schema, tokens
from backroom.tables.errors import Conflict, NotFound, StorageError
from backroom.tables.games import Games
from backroom.tables.room import LastMove, Room
from backroom.tables.states import encode
from backroom.tables.table import Checkpoint, Draft, Table

T = TypeVar("T")

_tables = schema.tables
_ADVANCE = _tables.update().where(
    _tables.c.id == sa.bindparam("table"), _tables.c.revision == sa.bindparam("base")
)
_RECEIPT = sa.select(schema.receipts.c.digest).where(
    schema.receipts.c.table_id == _tables.c.id, schema.receipts.c.key == sa.bindparam("key")
)
_REVISION_AND_RECEIPT = sa.select(_tables.c.revision, _RECEIPT.scalar_subquery()).where(
    _tables.c.id == sa.bindparam("table")
)


class Overtaken(Conflict):
    """The stored table is no longer the one that the draft was made from."""

    def __init__(self) -> None:
        super().__init__("The table has just changed. Try again.")


class Receipt(NamedTuple):
    """Proof that a request has taken effect."""

    key: str  # who sent it, and under which id
    digest: str  # what it asked for

    @classmethod
    def of(cls, token_hash: str, request_id: str | int, content: object) -> Self:
        key, digest = (
            blake2b(ascii(part).encode(), digest_size=16).hexdigest()
            for part in ((token_hash, request_id), content)
        )
        return cls(key, digest)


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
        # SQLite has one writer at a time, and its own way of waiting is to sleep and try again.
        self._write_turn: AbstractContextManager[object] = (
            threading.Lock() if self.engine.dialect.name == "sqlite" else nullcontext()
        )

    def close(self) -> None:
        self.engine.dispose()

    # Writing

    def create(self, table: Table, host_hash: str, *, due: bool) -> None:
        match, owner = table.match, {"table_id": table.id}
        fixed = {"id": table.id, "game": match.game.name, "host_hash": host_hash}
        setup = {"format": saves.FORMAT, "setup": encode(saves.setup(match))}
        with self._writing() as db:
            db.execute(_tables.insert(), fixed | _standing(table, due=due))
            db.execute(schema.setups.insert(), owner | setup)
            db.execute(schema.pages.insert(), _new_pages(table, Mark()))

    def commit(self, draft: Draft, receipt: Receipt | None, *, due: bool) -> None:
        base, owner = draft.base, {"table_id": draft.id}
        standing = _standing(draft, due=due) | {"table": draft.id, "base": base.revision}
        inserts = []
        if draft.played:
            inserts.append((schema.pages, _new_pages(draft, draft.log_from)))
        if draft.undoable:
            checkpoint = {
                "revision": draft.revision,
                "snapshot": encode(saves.snapshot(base.match)),
                "last_moves": encode(base.room.last_moves),
            }
            inserts.append((schema.checkpoints, owner | checkpoint))
        if receipt:
            inserts.append((schema.receipts, owner | receipt._asdict()))
        with self._writing() as db:
            if db.execute(_ADVANCE, standing).rowcount != 1:
                raise Overtaken
            if draft.undoes is not None:
                for history in (schema.pages, schema.checkpoints):
                    undone = history.c.table_id == draft.id, history.c.revision >= draft.undoes
                    db.execute(history.delete().where(*undone))
            for target, row in inserts:
                db.execute(target.insert(), row)

    def new_host_token(self, table_id: str) -> str:
        """Replace the host's token. A running server takes the new one at once."""
        token = tokens.new_token()
        update = _tables.update().where(_is(table_id)).values(host_hash=tokens.hash_token(token))
        with self._writing() as db:
            if db.execute(update).rowcount != 1:
                raise _no_table()
        return token

    # Reading

    def load(self, table_id: str, games: Games) -> Table:
        with self._reading() as db:
            row = db.execute(_tables.select().where(_is(table_id))).first()
            if row is None:
                raise _no_table()
            match = _match(db, table_id, row.snapshot, row.revision + 1, games)
        return Table(table_id, row.revision, _decode(row.room, Room), match)

    def checkpoint(self, table: Table, revision: int) -> Checkpoint:
        """How the table stood before the person's move that this revision holds."""
        kept, game = schema.checkpoints, table.match.game
        query = kept.select().where(kept.c.table_id == table.id, kept.c.revision == revision)
        with self._reading() as db:
            if (row := db.execute(query).first()) is None:
                raise Overtaken
            match = _match(db, table.id, row.snapshot, revision, {game.name: game})
        return Checkpoint(match, _decode(row.last_moves, dict[str, LastMove]))

    def has_taken_effect(self, table: Table, receipt: Receipt) -> bool:
        """Whether this table already holds the request's effect."""
        with self._reading() as db:
            found = db.execute(_REVISION_AND_RECEIPT, {"table": table.id, "key": receipt.key})
            revision, digest = found.one()
        if revision != table.revision:
            raise Overtaken
        if digest not in (None, receipt.digest):
            raise Conflict("That id has been used for another request. Give each its own.")
        return digest is not None

    def is_host(self, table_id: str, token_hash: str) -> bool:
        query = sa.select(_tables.c.id).where(_is(table_id), _tables.c.host_hash == token_hash)
        with self._reading() as db:
            return db.scalar(query) is not None

    def due(self) -> list[str]:
        """The ids of the tables that have something to do without waiting for anyone."""
        with self._reading() as db:
            return list(db.scalars(sa.select(_tables.c.id).where(_tables.c.due)))

    def listings(self) -> list[Listing]:
        query = sa.select(_tables.c.id, _tables.c.game, _tables.c.finished, _tables.c.room)
        with self._reading() as db:
            rows = db.execute(query).all()
        return [Listing(row.id, row.game, row.finished, _room_if_whole(row.room)) for row in rows]

    @contextmanager
    def _reading(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as db:
                yield db
        except sa.exc.SQLAlchemyError as error:
            raise StorageError(f"The database failed: {database.cause(error)}.") from error

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with self._write_turn, self._reading() as db:
            yield db


def _is(table_id: str) -> sa.ColumnElement[bool]:
    return _tables.c.id == table_id if tokens.is_table_id(table_id) else sa.false()


def _no_table() -> NotFound:
    return NotFound("There is no such table here.")


def _standing(table: Table, *, due: bool) -> dict[str, Any]:
    return {
        "revision": table.revision,
        "due": due,
        "finished": table.match.result is not None,
        "room": encode(table.room),
        "snapshot": encode(saves.snapshot(table.match)),
    }


def _new_pages(table: Table, since: Mark) -> dict[str, Any]:
    pages = encode(table.match.log.pages(since))
    return {"table_id": table.id, "revision": table.revision, "pages": pages}


def _match(
    db: sa.Connection, table_id: str, snapshot: bytes, before: int, games: Games
) -> AnyMatch:
    """The match at this snapshot, with the log of every revision before the given one."""
    row = db.execute(schema.setups.select().where(schema.setups.c.table_id == table_id)).one()
    if row.format > saves.FORMAT:
        raise SaveError("This table is from a newer Backroom. Upgrade Backroom to open it.")
    setup = _decode(row.setup, saves.Setup)
    if setup.game not in games:
        raise SaveError(f"This table plays {setup.game!r}, which is not installed.")
    pages = schema.pages.c
    query = sa.select(pages.pages).where(pages.table_id == table_id, pages.revision < before)
    log = [_decode(each, Pages) for each in db.scalars(query.order_by(pages.revision))]
    return restore(setup, _decode(snapshot, saves.Snapshot), log, games[setup.game])


def _decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.DecodeError as error:
        raise SaveError(f"This table is damaged: {error}.") from None


def _room_if_whole(data: bytes) -> Room | None:
    try:
        return _decode(data, Room)
    except SaveError:
        return None
