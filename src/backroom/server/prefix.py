"""Serving under a path, such as `/games`, which a proxy passes on unchanged."""

from urllib.parse import quote

from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


def route_path(scope: Scope) -> str:
    """A request's path without the prefix. Middleware matches on this, never on `scope["path"]`."""
    path: str = scope["path"]
    return path.removeprefix(scope.get("root_path", ""))


class Prefix:
    """Middleware that sets ASGI's `root_path`, and answers whatever lies outside it."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app, self._prefix = app, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan":
            if scope["path"] == "/healthz":  # so that a health check need not know the prefix
                scope["path"] = self._prefix + "/healthz"
            if scope["path"].startswith(self._prefix + "/"):
                scope["root_path"] = self._prefix
            else:
                app = self._outside(scope) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    def _outside(self, scope: Scope) -> Response:
        path = "/" if scope["path"] == self._prefix else scope["path"]
        if path == "/" or path.startswith("/t/"):  # a page, as an older bookmark names it
            query = scope["query_string"].decode("latin-1")
            response: Response = RedirectResponse(
                self._prefix + quote(path) + (query and f"?{query}")
            )
        else:
            detail = f"This server is under {self._prefix}/. A proxy must pass that path on."
            response = JSONResponse({"detail": detail}, 404)
        response.headers.update({"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"})
        return response
