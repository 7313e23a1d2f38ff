"""The WebSocket (docs/http.md): states go out as they change, and a seat's requests come in."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec import UNSET, UnsetType
from pydantic import TypeAdapter
from starlette.websockets import WebSocketState

from backroom.engine import BackroomError
from backroom.server import errors, requests, websocket_fragments
from backroom.server.dependencies import Dependencies, Deps, TableAccess, client
from backroom.server.responses import Presence, SocketRefusal
from backroom.tables.commands.types import FormRequest, MoveRequest, SeatAction, SeatCommand
from backroom.tables.model import states
from backroom.tables.model.errors import UnknownToken
from backroom.tables.model.states import Envelope, State
from backroom.tables.runtime import transcript
from backroom.tables.runtime.feed import Connected, Feed, Update

SECONDS_FOR_TOKEN = 10.0
SECONDS_TO_READ = 30.0

router = APIRouter()
_ACTION: TypeAdapter[SeatAction] = TypeAdapter(SeatAction)


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, deps: Deps, run: str | None = None) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            access = await deps.admit(table_id, hello.token)
            # Between two runs of the server, a backup may have been restored.
            this_run = deps.tables.context.process
            since = hello.since if run in (None, this_run) else 0
            feed = Feed(access.caller, since, hello.epoch, presence=hello.presence)
            with access.live.watched(feed):
                await _Connection(socket, deps, access, feed, hello).run(
                    UNSET if run is None else this_run
                )
        except WebSocketDisconnect:
            raise
        except Exception as error:
            await _close_with_error(socket, error)


class _Connection:
    def __init__(
        self,
        socket: WebSocket,
        deps: Dependencies,
        access: TableAccess,
        feed: Feed,
        hello: requests.Hello,
    ) -> None:
        self._socket, self._deps, self._access, self._feed = socket, deps, access, feed
        self._hello = hello
        self._sent: State | None = None  # the latest, if the next is to be a patch
        self._acknowledged = asyncio.Event()
        self._mid_message = asyncio.Lock()  # nothing may come between a message's fragments

    async def run(self, run: str | UnsetType) -> None:
        """Send and receive until either raises. `run` goes with the first state."""
        tasks = [
            asyncio.create_task(self._send_updates(run)),
            asyncio.create_task(self._listen()),
        ]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _send_updates(self, run: str | UnsetType) -> None:
        await self._send_update(await self._feed.next(), run)
        while True:
            # No local variable, so that an idle socket holds nothing that it sent.
            await self._send_update(await self._feed.next())

    async def _send_update(self, update: Update | Connected, run: str | UnsetType = UNSET) -> None:
        if isinstance(update, Connected):
            await _send(self._socket, states.encode(Presence(update.seats, datetime.now(UTC))))
            return
        if self._hello.recent and update.afresh:
            since = await self._access.live.transcript.recent_since(update.table, update.since)
            update = update._replace(since=since)
        envelope = Envelope(update.state.version, [], update.ack.id if update.ack else UNSET, run)
        if update.table.log_length - update.since <= transcript.SHORT:
            envelope.events = update.events
            await _send(self._socket, update.state.message(envelope, self._sent))
        else:
            await self._send_fragmented(update, update.state.message(envelope, self._sent))
        if self._hello.patches:
            self._sent = update.state
        if update.ack:
            self._acknowledged.set()

    async def _send_fragmented(self, update: Update, state: bytes) -> None:
        live, caller = self._access
        events = await live.transcript.events(update.table, caller.seat, update.since)
        before, after = state.split(b"[]", 1)  # the envelope's events, which come before any text
        send = websocket_fragments.sender(self._socket)
        async with self._mid_message:
            await _in_time(send(before, False))
            async for piece in transcript.unpacked(events, self._deps.tables.context.priority):
                await _in_time(send(piece, False))
            await _in_time(send(after, True))

    async def _listen(self) -> None:
        while True:
            data, message = await _receive(self._socket), {}
            self._acknowledged.clear()
            try:
                message = _parse(data)
                self._deps.moves.spend(client(self._socket))
                if message.keys() == {"looking"} and isinstance(message["looking"], bool):
                    self._access.live.subscribers.set_looking(self._feed, message["looking"])
                    continue
                if message.keys() == {"ping"} and message["ping"] is True:
                    async with self._mid_message:
                        await _send(self._socket, b'{"pong":true}')
                    continue
                await self._access.request(_request(message), self._feed)
            except Exception as error:
                sent_id = message.get("id")
                sent_id = sent_id if type(sent_id) in (str, int) else None
                async with self._mid_message:
                    await _refuse(self._socket, sent_id, error)
            else:
                await self._acknowledged.wait()  # so that answers keep their requests' order


async def _hello(socket: WebSocket) -> requests.Hello:
    try:
        async with asyncio.timeout(SECONDS_FOR_TOKEN):
            message = _parse(await _receive(socket))
    except TimeoutError:
        raise errors.TooSlow("No token came in time.") from None
    if not isinstance(message.get("token"), str):
        raise UnknownToken('Send {"token": TOKEN} first.')
    return requests.Hello.model_validate(message)


def _parse(data: str | bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(data, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise BackroomError("Each message must be a JSON object.") from None


def _request(message: dict[str, Any]) -> SeatCommand:
    if "action" in message:
        return _ACTION.validate_python(message)
    return (FormRequest if "form" in message else MoveRequest).model_validate(message)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


async def _send(socket: WebSocket, message: bytes) -> None:
    if WebSocketState.DISCONNECTED in (socket.client_state, socket.application_state):
        raise WebSocketDisconnect
    sending = websocket_fragments.sender(socket)(message, True)
    await (sending if websocket_fragments.is_writable(socket) else _in_time(sending))


async def _in_time(sending: Awaitable[None]) -> None:
    try:
        async with asyncio.timeout(SECONDS_TO_READ):
            await sending
    except TimeoutError:  # it has stopped reading, so there is no way to tell it why
        raise WebSocketDisconnect from None


async def _refuse(socket: WebSocket, request_id: str | int | None, error: Exception) -> int:
    status, detail = errors.explain(error)
    await _send(socket, states.encode(SocketRefusal(request_id, status, detail)))
    return status


async def _close_with_error(socket: WebSocket, error: Exception) -> None:
    await socket.close(4000 + await _refuse(socket, None, error))
