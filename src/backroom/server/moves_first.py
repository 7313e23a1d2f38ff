"""Middleware that admits requests other than moves one at a time, so a burst delays no move."""

import re

from starlette.types import ASGIApp, Receive, Scope, Send

from backroom.server.prefix import route_path
from backroom.tables.runtime.scheduling import Priority

_MOVE = re.compile(r"/api/tables/[^/]+/(moves|forms|actions|host)")


class MovesFirst:
    def __init__(self, app: ASGIApp, priority: Priority) -> None:
        self._app, self._priority = app, priority

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not _MOVE.fullmatch(route_path(scope)):
            await self._priority.wait()
        await self._app(scope, receive, send)
