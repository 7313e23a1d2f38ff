"""A route whose JSON body is large. FastAPI reads a body before any dependency can refuse it."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from starlette.types import Message

from backroom.server.dependencies import Dependencies, client
from backroom.server.key import check_key
from backroom.server.rate_limits import RateLimit
from backroom.server.responses import StructRoute


class UploadRoute(StructRoute):
    """It counts as an upload, its body waits on disk, and it runs in the uploads' turn."""

    needing_key = "Opening a table"

    def rate(self, deps: Dependencies) -> RateLimit:
        return deps.uploads

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def in_turn(request: Request) -> Response:
            deps: Dependencies = request.app.state.deps
            sender = client(request)
            # Both come before the body is read.
            check_key(request, deps.settings, deps.new_tables, sender, self.needing_key)
            self.rate(deps).spend(sender)
            async with deps.spool.received(request, sender) as path, deps.reading.turn(sender):

                async def from_disk() -> Message:
                    return {"type": "http.request", "body": path.read_bytes()}

                return await handle(Request(request.scope, from_disk))

        return in_turn


class DesignerRoute(UploadRoute):
    """The editor sends its pack at each pause in typing, so it has a higher rate."""

    needing_key = "Working on a pack"

    def rate(self, deps: Dependencies) -> RateLimit:
        return deps.previews
