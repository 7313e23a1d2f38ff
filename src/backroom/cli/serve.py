"""`backroom serve`. Web and database libraries load only when it runs."""

from __future__ import annotations

import gc
import logging
import os
import re
import secrets
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import SplitResult, urlsplit

import typer

from backroom.cli.arguments import BOT_SECONDS, BotSeconds
from backroom.cli.database_options import Data, Database, find_or_new
from backroom.cli.signals import graceful_shutdown
from backroom.cli.tunnel import Tunnel, find_program
from backroom.engine import SetupError
from backroom.server import network
from backroom.server.settings import (
    ADVICE_A_MINUTE,
    DEFAULT_PORT,
    MOVES_A_SECOND,
    PUBLIC_MOVES_A_SECOND,
    PUBLIC_TABLES_A_MINUTE,
    TABLES_A_MINUTE,
    UPLOADS_A_MINUTE,
    Settings,
)

if TYPE_CHECKING:
    from backroom.tables.storage.store import Store

_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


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
    tunnel: Annotated[
        bool, typer.Option("--tunnel", help="Let distant friends in, through cloudflared.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Another name that the server answers to. Repeatable."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="BACKROOM_PUBLIC_URL",
            help="Where friends reach it, behind a proxy. It may have a path.",
        ),
    ] = None,
    key: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", envvar="BACKROOM_KEY", help="A password that is needed to open a table."
        ),
    ] = None,
    move_rate: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Moves a second for each client.",
            show_default=f"{MOVES_A_SECOND}, or {PUBLIC_MOVES_A_SECOND} if public",
        ),
    ] = None,
    table_rate: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="New tables a minute for each client.",
            show_default=f"{TABLES_A_MINUTE}, or {PUBLIC_TABLES_A_MINUTE} if public",
        ),
    ] = None,
    advice_rate: Annotated[
        int, typer.Option(min=1, metavar="N", help="Advice and reviews a minute for each client.")
    ] = ADVICE_A_MINUTE,
    upload_rate: Annotated[
        int, typer.Option(min=1, metavar="N", help="Uploads of packs a minute for each client.")
    ] = UPLOADS_A_MINUTE,
    notify_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HOST",
            envvar="BACKROOM_NOTIFY_HOSTS",
            help="Another host that notifications may go to, such as your own ntfy. Repeatable.",
        ),
    ] = None,
    bot_seconds: BotSeconds = BOT_SECONDS,
) -> None:
    """Run the table, and open it in a browser."""
    from backroom.server.app import create_app, create_server
    from backroom.tables.model.catalog import installed_games
    from backroom.tables.runtime.table_registry import Tables
    from backroom.tables.storage import server_address, server_lock
    from backroom.tables.storage.database import file_of
    from backroom.tables.storage.restore import set_aside_stale_log
    from backroom.tables.storage.sqlite_file import refill_reserve
    from backroom.tables.storage.store import Store

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    public = _public(public_url) if public_url else None
    if key is not None and not key.strip():
        raise SetupError("The key is empty. Leave --key out for a server that needs none.")
    host = host or ("0.0.0.0" if share else "127.0.0.1")
    if tunnel and public:
        raise SetupError("--tunnel makes its own address, so leave --public-url out.")
    if tunnel and not (network.is_loopback(host) or host in network.EVERYWHERE):
        raise SetupError("With --tunnel, leave --host out. For the home network too, add --share.")
    program = find_program() if tunnel else None
    made_key = secrets.token_hex(10) if tunnel and not key else None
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
        port, listeners = listener.getsockname()[1], [listener]
        cloudflared = tunnel_port = None
        if program:
            listeners.append(stack.enter_context(network.listen("127.0.0.1", 0)))
            tunnel_port = listeners[-1].getsockname()[1]
            typer.echo("Asking Cloudflare for a tunnel...", err=True)
            origin = network.http_url("127.0.0.1", tunnel_port)
            cloudflared = stack.enter_context(Tunnel(program, origin))
            public = urlsplit(cloudflared.url)
        settings = Settings(
            sharing=share or not network.is_loopback(host),
            shared_url=public.geturl() if public else _shared_url(host, port),
            allowed_hosts=(host, *(allow_host or ()), *([public.hostname or ""] if public else [])),
            move_rate=move_rate or (PUBLIC_MOVES_A_SECOND if public else MOVES_A_SECOND),
            table_rate=table_rate or (PUBLIC_TABLES_A_MINUTE if public else TABLES_A_MINUTE),
            advice_rate=advice_rate,
            upload_rate=upload_rate,
            key=key.strip() if key else made_key,
            proxied=bool(public),
            local_url=network.http_url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port),
            tunnel_port=tunnel_port,
            trusted_proxies=None if tunnel else os.environ.get("FORWARDED_ALLOW_IPS"),
            notify_hosts=tuple(notify_host or ()),
        )
        tables = Tables(store, installed_games(), bot_seconds)
        server = create_server(create_app(tables, settings))
        url = settings.local_url + (settings.prefix and settings.prefix + "/")
        stop.action = lambda: setattr(server, "should_exit", True)
        if cloudflared:
            cloudflared.on_end = stop.action
            cloudflared.check()
        if lock:
            lock.record_address(f"the server at {url}")
        kept = settings.address if public else settings.local_url
        server_address.record(store, server_address.ServerAddress(kept, bool(public)))
        _announce(url, settings, store, new=new, made_key=made_key)
        if not no_browser:  # in a thread, since a text browser would not return
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        network.allow_many_sockets()
        # A full GC pauses every table, and tables make many long-lived objects and few cycles.
        gc.freeze()
        gc.set_threshold(50_000, 10, 100)
        sys.setswitchinterval(0.001)  # or a commit waits 5 ms at each step behind a thinking bot
        server.run(sockets=listeners)
        if cloudflared and not stop.asked:
            cloudflared.check()


def _public(url: str) -> SplitResult:
    with suppress(ValueError):
        parts = urlsplit(url.strip().rstrip("/"))
        site = parts.scheme in ("http", "https") and network.host_name(parts.netloc)
        if site and _PATH.fullmatch(parts.path) and not parts.query + parts.fragment:
            return parts
    raise SetupError(
        "--public-url takes an address like https://games.example.org or https://example.org/games."
        " A path may have letters, digits and - . _ ~"
    )


def _shared_url(host: str, port: int) -> str | None:
    """Where other machines find the server: never an address that it does not listen on."""
    address = network.lan_address() if host in network.EVERYWHERE else host
    return network.http_url(address, port) if address and not network.is_loopback(address) else None


def _announce(
    url: str, settings: Settings, store: Store, *, new: bool, made_key: str | None
) -> None:
    typer.echo(f"Backroom is at {url}")
    if settings.proxied:
        typer.echo(f"Invites lead to {settings.shared_url}")
        if settings.tunnel_port:
            typer.echo(
                "That address is new each time: to go on with a game, send its invite again."
            )
        if made_key:
            typer.echo(f"To open a table from another device, use the key {made_key}")
        elif not settings.key:
            typer.echo("Anyone who finds it can open tables. To prevent that, set a --key.")
    elif settings.shared_url:
        typer.echo(f"On the home network it is at {settings.shared_url}")
    elif settings.sharing:
        typer.echo("It has no home network address, so invites use the address in your browser.")
    saved = f"a new, empty database, {store.place}" if new else store.place
    typer.echo(f"Games are saved in {saved}. Press Ctrl+C to stop.")
