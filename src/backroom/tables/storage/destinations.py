"""Destinations in the database. Every method blocks. No move reads or writes these rows."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from backroom.tables.model.destinations import Destination
from backroom.tables.model.states import encode
from backroom.tables.storage import schema
from backroom.tables.storage.records import decode
from backroom.tables.storage.store import Store

UNCHECKED = 0  # no table has this revision

_rows, _tables = schema.destinations, schema.tables
_DATA = schema.as_bytes(_rows.c.data)


class Stored(NamedTuple):
    destination: Destination  # a copy to edit
    data: bytes  # as it was read
    checked: int  # the revision of its table that its waits were derived from


class DestinationStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def tables_to_check(self, now: float) -> list[str]:
        """Those with a destination that have changed, or have a message due."""
        wanted = (_rows.c.checked != _tables.c.revision) | (_rows.c.due <= now)
        query = sa.select(_rows.c.table_id).join(_tables).where(schema.EXISTS, wanted).distinct()
        with self._store.reading() as db:
            return list(db.scalars(query))

    def of_table(self, table_id: str) -> list[Stored]:
        """The table's own comes first."""
        query = sa.select(_DATA, _rows.c.checked).where(_rows.c.table_id == table_id)
        with self._store.reading() as db:
            rows = db.execute(query.order_by(_rows.c.owner)).all()
        return [Stored(decode(data, Destination), data, checked) for data, checked in rows]

    def find(self, code: str) -> Destination | None:
        with self._store.reading() as db:
            data = db.scalar(sa.select(_DATA).where(_rows.c.code == code))
        return None if data is None else decode(data, Destination)

    def put(self, new: Destination) -> None:
        """It replaces any that its owner has."""
        with self._store.writing() as db:
            db.execute(_rows.delete().where(_is_owners(new)))
            db.execute(_rows.insert().values(_columns(new, UNCHECKED)))

    def save(self, edited: Sequence[Stored]) -> set[str]:
        """Write each unless its row has changed since it was read. Gives the codes written.

        So of several processes that take a lease on a destination, one gets it.
        """
        written = set()
        with self._store.writing() as db:
            for each, data, checked in sorted(edited, key=lambda x: x.destination.code):
                unchanged = _rows.update().where(_rows.c.code == each.code, _rows.c.data == data)
                if db.execute(unchanged.values(_columns(each, checked))).rowcount:
                    written.add(each.code)
        return written

    def edit(self, code: str, change: Callable[[Destination], None]) -> None:
        """Change it as it now stands, if it still exists. It is then checked again."""
        with self._store.writing() as db:
            this = _rows.c.code == code
            if data := db.scalar(sa.select(_DATA).where(this).with_for_update()):
                change(found := decode(data, Destination))
                db.execute(_rows.update().where(this).values(_columns(found, UNCHECKED)))

    def move(self, moved: Destination) -> None:
        """To the table that it now names, unless that is gone or its owner has one there."""
        with self._store.writing() as db:
            found = db.execute(_rows.delete().where(_rows.c.code == moved.code)).rowcount
            table = sa.select(_tables.c.id).where(_tables.c.id == moved.table, schema.EXISTS)
            taken = sa.select(_rows.c.code).where(_is_owners(moved))
            if found and db.scalar(table) and not db.scalar(taken):
                db.execute(_rows.insert().values(_columns(moved, UNCHECKED)))

    def remove(self, table_id: str, codes: Sequence[str]) -> None:
        """The table's others are checked again, since one may have had the same URL."""
        with self._store.writing() as db:
            db.execute(_rows.delete().where(_rows.c.code.in_(codes)))
            db.execute(_rows.update().where(_rows.c.table_id == table_id).values(checked=UNCHECKED))


def _is_owners(each: Destination) -> sa.ColumnElement[bool]:
    return (_rows.c.table_id == each.table) & (_rows.c.owner == each.owner)


def _columns(each: Destination, checked: int) -> dict[str, Any]:
    return {
        "table_id": each.table,
        "owner": each.owner,
        "code": each.code,
        "checked": checked,
        "due": each.due,
        "data": encode(each),
    }
