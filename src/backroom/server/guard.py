"""Middleware for every route: checks of Host, Origin, size and rate, and security headers."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from backroom.engine import limits
from backroom.server import errors, network
from backroom.server.dependencies import client
from backroom.server.forwarded import through_tunnel
from backroom.server.prefix import route_path
from backroom.server.rate_limits import RateLimit, TooFast
from backroom.server.settings import (
    PUBLIC_DESCRIPTIONS_A_MINUTE,
    PUBLIC_FILES_A_MINUTE,
    REQUESTS_A_MOVE,
    Settings,
)

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
        "frame-ancestors 'none'; img-src 'self' data:"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# Enough for a script or a stylesheet, of which a page fetches many. Its route sets `inert`.
INERT_HEADERS = {k: HEADERS[k] for k in ("Cross-Origin-Resource-Policy", "X-Content-Type-Options")}

_TOOL = re.compile(r"/api/games/[^/]+/tools/[^/]+")
# These need no token and no key, and take some milliseconds each.
_DESCRIPTION = re.compile(r"/api/games/[^/]+/(seats|schema|starter)|/openapi\.json")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._names = {name.lower() for name in settings.allowed_hosts}
        self._requests = RateLimit("requests", REQUESTS_A_MOVE * settings.move_rate, period=1)
        self._files = RateLimit("requests", PUBLIC_FILES_A_MINUTE, period=60)
        self._descriptions = RateLimit("requests", PUBLIC_DESCRIPTIONS_A_MINUTE, period=60)
        self._all_descriptions = RateLimit("requests", 3 * PUBLIC_DESCRIPTIONS_A_MINUTE, period=60)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, _limited(scope, receive), send)
        elif scope["type"] == "websocket" and self._refusal(scope):
            await WebSocketClose()(scope, receive, send)  # the handshake is answered with 403
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = MutableHeaders(scope=message)
                for name, value in (INERT_HEADERS if scope.get("inert") else HEADERS).items():
                    headers.setdefault(name, value)  # a page adds its import map to the policy
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        try:
            app = self._refusal(scope) or self._app
            await app(scope, receive, send_with_headers)
        except Exception as error:
            if started:
                raise
            await errors.response(error)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._answers_to(host):
            detail = "This server does not answer to that name. Start it with --allow-host NAME."
            return JSONResponse({"detail": detail}, 400)
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return JSONResponse({"detail": "Another site’s page may not use this server."}, 403)
        try:
            self._count(scope)
        except TooFast as error:
            return errors.response(error)
        return None

    def _count(self, scope: Scope) -> None:
        path, who = route_path(scope), client(HTTPConnection(scope))
        if path.startswith("/api/"):
            self._requests.spend(who)
        elif self._settings.proxied:
            self._files.spend(who)
        if self._settings.proxied and _DESCRIPTION.fullmatch(path):
            self._descriptions.spend(who)
            if through_tunnel(scope, self._settings):  # a bound on all strangers together
                self._all_descriptions.spend("")

    def _answers_to(self, host: str) -> bool:
        """Against DNS rebinding, which needs a name that another site can hold."""
        if not (name := network.host_name(host)):
            return False
        shared = self._settings.sharing and (network.is_address(name) or network.is_home_name(name))
        return shared or name in self._names or network.is_loopback(name)


def _body_limit(path: str) -> int:
    if path == "/api/imports":
        return limits.SAVE_BYTES
    if path.startswith(("/api/uploads/", "/api/designer/")):
        return limits.UPLOAD_BYTES
    return limits.TOOL_BYTES if _TOOL.fullmatch(path) else limits.MOVE_BYTES


def _limited(scope: Scope, receive: Receive) -> Receive:
    """Refuses a body that Content-Length says is too large, and counts the bytes that arrive."""
    limit, size = _body_limit(route_path(scope)), 0

    async def receive_within_limit() -> Message:
        nonlocal size
        if not size and int(Headers(scope=scope).get("content-length", 0)) > limit:
            raise _too_large(limit)
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise _too_large(limit)
        return message

    return receive_within_limit


def _too_large(limit: int) -> HTTPException:
    most = f"{limit // 1000:,} kB" if limit % 10**6 else f"{limit // 10**6} MB"
    return HTTPException(413, f"This request is larger than the limit of {most}.")
