"""The application, put together, and the server that runs it."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.metadata import version
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError

from backroom.engine import BackroomError, limits
from backroom.server import (
    counsel,
    errors,
    files,
    fragments,
    housekeeping,
    packs,
    routes,
    seals,
    sockets,
)
from backroom.server.desk import Desk
from backroom.server.guard import Guard
from backroom.server.moves_first import MovesFirst
from backroom.server.settings import Settings
from backroom.tables.service import Tables


def create_app(tables: Tables, settings: Settings, web: Path = files.WEB) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with tables:
            yield

    app = FastAPI(
        title="Backroom",
        version=version("backroom"),
        lifespan=lifespan,
        docs_url=None,  # both would load their scripts from a CDN
        redoc_url=None,
    )
    app.state.desk = Desk(tables, settings)
    app.add_middleware(MovesFirst, priority=tables.works.priority)
    app.add_middleware(Guard, settings=settings)
    app.add_exception_handler(BackroomError, errors.respond)
    app.add_exception_handler(RequestValidationError, errors.respond)
    app.include_router(routes.router)
    app.include_router(counsel.router)
    app.include_router(packs.router)
    app.include_router(housekeeping.router)
    app.include_router(seals.router)
    app.include_router(sockets.router)
    files.mount(app, tables.games, web)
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
        ws=fragments.Protocol,
        ws_max_size=limits.MOVE_BYTES,
        ws_per_message_deflate=False,  # costs memory for each socket, and sizes could tell secrets
        timeout_graceful_shutdown=3,
    )
    return _Server(config)
