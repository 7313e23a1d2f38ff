"""`backroom serve` and `backroom tables`. Web and database libraries load only when they run."""

from __future__ import annotations

import gc
import logging
import re
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import SplitResult, urlsplit

import typer

from backroom.cli.columns import columns
from backroom.cli.database_options import Data, Database, find_existing, find_or_new, open_store
from backroom.cli.signals import graceful_shutdown
from backroom.engine import SetupError
from backroom.server import network
from backroom.server.settings import (
    ADVICE_A_MINUTE,
    DEFAULT_PORT,
    MOVES_A_SECOND,
    TABLES_A_MINUTE,
    UPLOADS_A_MINUTE,
    Settings,
)

if TYPE_CHECKING:
    from backroom.tables.storage.store import Listing, Store


def serve(
    host: Annotated[
        str | None, typer.Option(metavar="H", help="The address to listen on. Default: 127.0.0.1.")
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port, or 0 for any free one.")
    ] = DEFAULT_PORT,
    data: Data = None,
    database: Database = None,
    share: Annotated[
        bool, typer.Option("--share", help="Open the table to the home network.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Another name that the server answers to. Repeatable."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where friends reach it, behind a proxy. For invites."),
    ] = None,
    key: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", envvar="BACKROOM_KEY", help="A password that is needed to open a table."
        ),
    ] = None,
    move_rate: Annotated[
        int, typer.Option(min=1, metavar="N", help="Moves a second for each client.")
    ] = MOVES_A_SECOND,
    table_rate: Annotated[
        int, typer.Option(min=1, metavar="N", help="New tables a minute for each client.")
    ] = TABLES_A_MINUTE,
    advice_rate: Annotated[
        int, typer.Option(min=1, metavar="N", help="Advice and reviews a minute for each client.")
    ] = ADVICE_A_MINUTE,
    upload_rate: Annotated[
        int, typer.Option(min=1, metavar="N", help="Uploads of packs a minute for each client.")
    ] = UPLOADS_A_MINUTE,
) -> None:
    """Run the table, and open it in a browser."""
    from backroom.server.app import create_app, create_server
    from backroom.tables.model.catalog import installed_games
    from backroom.tables.runtime.table_registry import Tables
    from backroom.tables.storage import server_lock
    from backroom.tables.storage.database import file_of
    from backroom.tables.storage.restore import set_aside_stale_log
    from backroom.tables.storage.sqlite_file import refill_reserve
    from backroom.tables.storage.store import Store

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    public = _public(public_url) if public_url else None
    if key is not None and not key.strip():
        raise SetupError("The key is empty. Leave --key out for a server that needs none.")
    host = host or ("0.0.0.0" if share else "127.0.0.1")
    with suppress(KeyboardInterrupt), graceful_shutdown() as stop, ExitStack() as stack:
        place, lock, new = find_or_new(data, database), None, False
        if place.get_backend_name() == "sqlite":
            # Before the port is taken, or a second server would be told only to choose another.
            lock = stack.enter_context(server_lock.locked(place, by="a server that is starting"))
            path = file_of(place)
            set_aside_stale_log(path)
            new = not path.exists() or not path.stat().st_size
        listener = stack.enter_context(network.listen(host, port))
        store = stack.enter_context(closing(Store(place)))
        store.finish_deletions()
        if lock:
            refill_reserve(file_of(place), create=True)
        port = listener.getsockname()[1]
        sharing = share or not network.is_loopback(host)
        names = (host, *(allow_host or ()), *([public.hostname or ""] if public else []))
        shared_url = (
            f"{public.scheme}://{public.netloc}{public.path}" if public else _shared_url(host, port)
        )
        rates = move_rate, table_rate, advice_rate, upload_rate
        url = network.http_url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        settings = Settings(
            sharing, shared_url, names, *rates, key and key.strip(), bool(public), url
        )
        url += settings.prefix and settings.prefix + "/"
        server = create_server(create_app(Tables(store, installed_games()), settings))
        stop.action = lambda: setattr(server, "should_exit", True)
        if lock:
            lock.record_address(f"the server at {url}")
        _announce(url, settings, store, new=new)
        if not no_browser:  # in a thread, since a text browser would not return
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        network.allow_many_sockets()
        # A full GC pauses every table, and tables make many long-lived objects and few cycles.
        gc.freeze()
        gc.set_threshold(50_000, 10, 100)
        sys.setswitchinterval(0.001)  # or a commit waits 5 ms at each step behind a thinking bot
        server.run(sockets=[listener])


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
        int, typer.Option(min=1, max=65535, metavar="N", help="The server's port, for the link.")
    ] = DEFAULT_PORT,
) -> None:
    """List every table, or issue a new host link for one. The server may be running."""
    from backroom.tables.storage.database import describe
    from backroom.tables.storage.store import list_tables

    if host_link is not None:
        with closing(open_store(data, database)) as store:
            token = store.new_host_token(host_link)
        typer.echo(f"{network.http_url('127.0.0.1', port)}/t/{host_link}#host={token}")
    elif listings := list_tables(url := find_existing(data, database, or_unused=True)):
        rows = sorted(map(_row, listings), key=lambda row: row[2], reverse=True)
        for line in columns([("ID", "Game", "Changed", "Status", "Seats"), *rows], "<<<<<"):
            typer.echo(line)
        typer.echo("\nFor a new host link: backroom tables --host-link ID")
    else:
        typer.echo(f"There are no tables yet in {describe(url)}. Open one with `backroom serve`.")


def _public(url: str) -> SplitResult:
    with suppress(ValueError):
        parts = urlsplit(url.strip().rstrip("/"))
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and not any(parts[3:])
            and re.fullmatch(r"(/[\w~-][\w.~-]*)*", parts.path, re.ASCII)
        ):
            return parts
    raise SetupError("--public-url takes an address like https://games.example.org/path.")


def _shared_url(host: str, port: int) -> str | None:
    """Where other machines find the server: never an address that it does not listen on."""
    address = network.lan_address() if host in network.EVERYWHERE else host
    return network.http_url(address, port) if address and not network.is_loopback(address) else None


def _announce(url: str, settings: Settings, store: Store, *, new: bool) -> None:
    typer.echo(f"Backroom is at {url}")
    if settings.proxied:
        typer.echo(f"Invites lead to {settings.shared_url}")
    elif settings.shared_url:
        typer.echo(f"On the home network it is at {settings.shared_url}")
    elif settings.sharing:
        typer.echo("It has no home network address, so invites use the address in your browser.")
    saved = f"a new, empty database, {store.place}" if new else store.place
    typer.echo(f"Games are saved in {saved}. Press Ctrl+C to stop.")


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
