"""Reads a table's log: the latest pages when it is loaded, and the earlier ones on demand."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

import sqlalchemy as sa

from backroom.engine import SaveError
from backroom.engine.log import Log, LogPage
from backroom.engine.progress import progress
from backroom.engine.saves.deferred_log import deferred
from backroom.tables.commands.drafts import NeedsDatabase
from backroom.tables.model.bookmarks import START, Bookmark, advanced
from backroom.tables.model.room import Room
from backroom.tables.storage import schema
from backroom.tables.storage.compression import decompress
from backroom.tables.storage.records import decode
from backroom.tables.storage.writes import StaleRevision

Reading = Callable[[], AbstractContextManager[sa.Connection]]

_may_read = ContextVar("may_read", default=True)


@contextmanager
def without_reading() -> Iterator[None]:
    """Within it, walking back into pages that are not loaded raises `NeedsDatabase`."""
    token = _may_read.set(False)
    try:
        yield
    finally:
        _may_read.reset(token)


def between(db: sa.Connection, table_id: str, first: int, before: int) -> Iterator[LogPage]:
    return (page for _, page in _numbered(db, table_id, first, before))


def load(db: sa.Connection, reading: Reading, table_id: str, revision: int, room: Room) -> Log:
    """The log as of this revision. Reading all of it gives the room bookmarks for next time."""
    start = room.bookmarks[0] if room.bookmarks else START
    log = deferred(
        start.mark, start.last_secrets, lambda: _up_to(reading, table_id, revision, start)
    )
    here, found = start, list[Bookmark]()
    for number, page in _numbered(db, table_id, start.revision + 1, revision + 1):
        _extend(log, page)
        if start == START:
            found = advanced(found, here := here.after(number, page))
    if found and found[0] != START:
        room.bookmarks = found
    return log


def _up_to(reading: Reading, table_id: str, loaded_at: int, end: Bookmark) -> Log:
    """Pages are deleted but never replaced, so if these add up, they are those that were there."""
    if not _may_read.get():
        raise NeedsDatabase("That needs the database.")
    tables, log = schema.tables.c, Log()
    with reading() as db:
        revision = db.scalar(sa.select(tables.revision).where(tables.id == table_id))
        pages = between(db, table_id, 0, end.revision + 1)
    for page in pages:
        _extend(log, page)
    if Bookmark.of(end.revision, log) == end:
        return log
    if revision != loaded_at:  # it may have been deleted, or another process has undone them
        raise StaleRevision
    raise SaveError("This table is damaged: a part of its log is missing.")


def _extend(log: Log, page: LogPage) -> None:
    try:
        log.extend(page)
    except TypeError:
        raise SaveError("This table is damaged: its log has an empty input.") from None
    progress()


def _numbered(
    db: sa.Connection, table_id: str, first: int, before: int
) -> Iterator[tuple[int, LogPage]]:
    pages = schema.pages.c
    span = pages.table_id == table_id, pages.revision >= first, pages.revision < before
    query = sa.select(pages.revision, schema.as_bytes(pages.pages)).where(*span)
    # Fetched at once, so that the database's failures are not taken for damage.
    rows = db.execute(query.order_by(pages.revision)).all()
    return ((revision, decode(decompress(data), LogPage)) for revision, data in rows)
