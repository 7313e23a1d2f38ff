"""`backroom tables`. The database libraries load only when it runs."""

from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli.columns import columns
from backroom.cli.database_options import Data, Database, find_existing, open_store
from backroom.server import network
from backroom.server.settings import DEFAULT_PORT

if TYPE_CHECKING:
    from backroom.tables.storage.store import Listing, Store


def tables(
    data: Data = None,
    database: Database = None,
    host_link: Annotated[
        str | None,
        typer.Option(
            metavar="ID", help="Issue a new host link for this table. The old link stops working."
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=1, max=65535, metavar="N", help="The link's port, if the server is not public."
        ),
    ] = None,
) -> None:
    """List every table, or issue a new host link for one. The server may be running."""
    from backroom.tables.storage.database import describe
    from backroom.tables.storage.store import list_tables

    if host_link is not None:
        with closing(open_store(data, database)) as store:
            address = _address(store, port)
            token = store.new_host_token(host_link)
        typer.echo(f"{address}/t/{host_link}#host={token}")
    elif listings := list_tables(url := find_existing(data, database, or_unused=True)):
        rows = sorted(map(_row, listings), key=lambda row: row[2], reverse=True)
        for line in columns([("ID", "Game", "Changed", "Status", "Seats"), *rows], "<<<<<"):
            typer.echo(line)
        typer.echo("\nFor a new host link: backroom tables --host-link ID")
    else:
        typer.echo(f"There are no tables yet in {describe(url)}. Open one with `backroom serve`.")


def _address(store: Store, port: int | None) -> str:
    """That of the running server, or of the last one."""
    from backroom.tables.storage import server_address

    last = server_address.read(store)
    if last and (last.public or port is None):
        return last.url
    return network.http_url("127.0.0.1", port or DEFAULT_PORT)


def _row(listing: Listing) -> tuple[str, ...]:
    if (room := listing.room) is None:
        return listing.id, listing.game, "", "damaged", ""
    changed = max(seen.at for seen in room.seen.values()).astimezone()
    status = "finished" if listing.finished else "playing" if room.begun else "waiting"
    seats = ", ".join(
        f"{name}: {seat.person or (f'{seat.bot} bot' if seat.bot else 'empty')}"
        for name, seat in room.seats.items()
    )
    return listing.id, listing.game, f"{changed:%Y-%m-%d %H:%M}", status, seats
