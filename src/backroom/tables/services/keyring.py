"""Keeping a browser's tokens, and copying them along a private link. Every function blocks.

A link only gives: a browser that opens one copies from it, and sends nothing back. So opening a
stranger's link cannot cost anyone a seat.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from backroom.tables.model import tokens
from backroom.tables.model.errors import Conflict, NotFound
from backroom.tables.model.keyring import Keyring, Keys
from backroom.tables.storage import keyrings
from backroom.tables.storage.store import Store


class Report(NamedTuple):
    """What a browser has to tell."""

    tables: Mapping[str, Keys] = {}
    forget: Sequence[str] = ()
    follow: str | None = None  # a private link that it has opened
    unfollow: bool = False
    wins: Sequence[str] = ()


def sync(store: Store, secret: str, report: Report, *, create: bool) -> Keyring | None:
    """Only tables that exist are kept, so a stranger, who knows none, can store nothing."""

    def edit(ring: Keyring, db: sa.Connection) -> None:
        if report.unfollow:
            ring.follows = {}
        for table in report.forget:
            ring.forget(table)
        if report.follow is not None:
            if keyrings.by_link(db, report.follow) is None:
                raise NotFound("This private link no longer works. It may have been replaced.")
            ring.follow(report.follow)
        ring.keep({x: report.tables[x] for x in keyrings.existing_tables(db, report.tables)})
        if ring.tables or ring.wins:
            ring.add_wins(report.wins)
        for link in list(ring.follows):
            if other := keyrings.by_link(db, link):
                ring.copy_from(link, other)
            else:
                del ring.follows[link]
        existing = keyrings.existing_tables(db, ring.tables)
        ring.tables = {table: keys for table, keys in ring.tables.items() if table in existing}

    return keyrings.update(store, secret, edit, create=create)


def private_link(store: Store, secret: str, *, replace: bool) -> str:
    """The secret of the keyring's link, which is made when it is first wanted."""
    new = tokens.new_token()

    def edit(ring: Keyring, _: sa.Connection) -> None:
        if not (ring.tables or ring.wins or ring.link):
            raise Conflict("The server keeps no games for this browser. Are its cookies blocked?")
        if replace or ring.link is None:
            ring.link = new

    ring = keyrings.update(store, secret, edit, create=False)
    return (ring and ring.link) or new
