"""The FastAPI application, and the server that runs it."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError

from backroom.engine import BackroomError, limits
from backroom.server import errors, static_files, websocket_fragments
from backroom.server.dependencies import Dependencies
from backroom.server.forwarded import Forwarded, check_proxies
from backroom.server.guard import Guard
from backroom.server.moves_first import MovesFirst
from backroom.server.openapi import add_responses
from backroom.server.prefix import Prefix
from backroom.server.routes import (
    advice,
    chat,
    designer,
    games,
    generating,
    keyring,
    lookups,
    notifications,
    play,
    seals,
    seat_requests,
    status,
    transfer,
    uploads,
    websocket,
)
from backroom.server.routes import tables as table_routes
from backroom.server.settings import Settings
from backroom.tables.runtime.table_registry import Tables

_RESOURCES = (
    status,
    games,
    table_routes,
    lookups,
    play,
    advice,
    chat,
    uploads,
    designer,
    generating,
    transfer,
    seals,
    seat_requests,
    keyring,
    notifications,
    websocket,
)
ROUTERS = [*(each.router for each in _RESOURCES), designer.pack_router]


def create_app(tables: Tables, settings: Settings, web: Path = static_files.WEB) -> FastAPI:
    notifying = notifications.Notifications(tables, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with tables, notifying.sender:
            try:
                yield
            finally:
                await app.state.deps.jobs.close()

    app = FastAPI(
        title="Backroom",
        version=version("backroom"),
        lifespan=lifespan,
        docs_url=None,  # both would load their scripts from a CDN
        redoc_url=None,
        servers=[{"url": settings.prefix}] if settings.prefix else None,
    )
    app.state.notifications = notifying
    app.state.deps = Dependencies(tables, settings)
    app.add_middleware(MovesFirst, priority=tables.context.priority)
    app.add_middleware(Guard, settings=settings)
    check_proxies(settings)
    app.add_middleware(Forwarded, settings=settings)
    if settings.prefix:
        app.add_middleware(Prefix, prefix=settings.prefix)
    app.add_exception_handler(BackroomError, errors.respond)
    app.add_exception_handler(RequestValidationError, errors.respond)
    for router in ROUTERS:
        app.include_router(router)
    app.add_api_route(
        "/stop/{code}", notifications.stop_page, methods=["GET", "POST"], include_in_schema=False
    )
    app.openapi = cache(  # type: ignore[method-assign]
        lambda: add_responses(FastAPI.openapi(app), ROUTERS, tables.games)
    )
    static_files.mount(app, tables.games, web)
    return app


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn's handlers would end the process before its database is closed."""
        yield


def create_server(app: FastAPI) -> uvicorn.Server:
    """Run it with `run(sockets=[network.listen(host, port)])`. Set `should_exit` to stop it."""
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,  # forwarded.py reads them
        ws=websocket_fragments.Protocol,
        ws_max_size=limits.MOVE_BYTES,
        ws_per_message_deflate=False,  # costs memory for each socket, and sizes could tell secrets
        timeout_graceful_shutdown=3,
    )
    return _Server(config)
