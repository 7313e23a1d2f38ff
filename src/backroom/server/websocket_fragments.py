"""Sends WebSocket messages in fragments (RFC 6455, 5.4), for which ASGI has no call.

Whole, a long log would be copied four times on the event loop, and would stay in memory for as long
as a slow client takes. Clients put the fragments together by themselves. A short message
is a single fragment, which spares decoding its JSON for ASGI to encode again.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState

_EXTENSION = "backroom.fragments"


class Protocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[_EXTENSION] = {"send": self._send_fragment, "writable": self.writable}
        await super().run_asgi()

    async def _send_fragment(self, data: bytes, last: bool) -> None:
        await self.writable.wait()
        if self.transport.is_closing():
            raise WebSocketDisconnect
        begun = self.conn.expect_continuation_frame
        try:
            (self.conn.send_continuation if begun else self.conn.send_text)(data, fin=last)
        except InvalidState:
            raise WebSocketDisconnect from None
        self.transport.write(b"".join(self.conn.data_to_send()))


def sender(socket: WebSocket) -> Callable[[bytes, bool], Awaitable[None]]:
    """It takes part of a text as UTF-8, and whether that is the last."""
    send: Callable[[bytes, bool], Awaitable[None]] = socket.scope["extensions"][_EXTENSION]["send"]
    return send


def is_writable(socket: WebSocket) -> bool:
    """Whether the next send will return without waiting for the client to read."""
    return bool(socket.scope["extensions"][_EXTENSION]["writable"].is_set())
