"""Where the latest server was reached, for links that are made outside it."""

from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from backroom.tables.model.errors import StorageError
from backroom.tables.storage import schema
from backroom.tables.storage.store import Store


class ServerAddress(NamedTuple):
    url: str  # with the path prefix, and no final slash
    public: bool


def read(store: Store) -> ServerAddress | None:
    with store.reading() as db:
        row = db.execute(sa.select(schema.last_server.c.url, schema.last_server.c.public)).first()
    return ServerAddress(*row) if row else None


def record(store: Store, address: ServerAddress) -> None:
    """A full disk, or another process that starts at the same moment, must not stop a server."""
    with suppress(StorageError):
        if read(store) != address:
            with store.writing() as db:
                db.execute(schema.last_server.delete())
                db.execute(schema.last_server.insert().values(id=1, **address._asdict()))
