"""The response bodies (docs/http.md) that no service makes, and how each kind of body is sent."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from functools import wraps
from typing import Any, TypedDict
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from msgspec import Struct

from backroom.tables.model import states
from backroom.tables.model.table import Table
from backroom.tables.runtime.scheduling import Priority
from backroom.tables.runtime.transcript import Piece, unpacked

JSON = "application/json"


class Refusal(TypedDict):
    detail: str


class Health(Struct):
    ok: bool = True


class ServerInfo(Struct):
    needs_key: bool


class OpenedTable(Struct):
    id: str
    host_token: str
    invite: str
    seats: tuple[str, ...]


class SeatToken(Struct):
    token: str


class Invite(Struct):
    url: str
    qr: str
    sharing: bool


class Deleted(Struct):
    deleted: bool = True


class ConnectedSeats(Struct):
    connected: Sequence[str]


class UploadCheck(Struct):
    game: str | None
    name: str | None
    players: list[int]
    problems: list[str]
    warnings: list[str]
    summary: list[str]


class Guide(TypedDict):
    """A game's reference for one match. Each game has its own keys."""


class LookupAnswer(TypedDict):
    """A game's answer on one of its topics. Each topic has its own keys."""


class Presence(ConnectedSeats):
    """A WebSocket message: who is connected, and the server's time."""

    now: datetime


class SocketRefusal(Struct):
    """A WebSocket message: why the request with this id was refused, or the socket is closing."""

    id: str | int | None
    status: int
    detail: str


SOCKET_MESSAGES = states.State, states.Envelope, Presence, SocketRefusal


class StructRoute(APIRoute):
    """Encodes what its function returns with msgspec, where FastAPI would use pydantic.

    A function that sends JSON by itself names the type: `Annotated[Response, list[Event]]`.
    """

    def __init__(self, path: str, endpoint: Callable[..., Awaitable[Any]], **options: Any) -> None:
        @wraps(endpoint)
        async def respond(**arguments: object) -> Response:
            body = await endpoint(**arguments)
            if isinstance(body, Response):
                return body
            return Response(states.encode(body), media_type=JSON)

        options["response_model"] = None
        super().__init__(path, respond, **options)


def new_router(prefix: str = "", route_class: type[APIRoute] = StructRoute) -> APIRouter:
    refusal = {"description": "Refused. Nothing was changed."}
    return APIRouter(
        prefix=prefix, route_class=route_class, responses={"4XX": refusal, "5XX": refusal}
    )


def download(content: str | bytes, name: str, media_type: str) -> Response:
    return attached(Response(content, media_type=media_type), name)


def streamed(pieces: Sequence[Piece], priority: Priority, media_type: str = JSON) -> Response:
    """Sent a piece at a time, as fast as the client reads."""
    headers = {"Content-Length": str(sum(piece.size for piece in pieces))}
    return StreamingResponse(unpacked(pieces, priority), headers=headers, media_type=media_type)


def attached(response: Response, name: str) -> Response:
    response.headers["Content-Disposition"] = f'attachment; filename="{quote(name)}"'
    return response


def file_name(table: Table, suffix: str) -> str:
    return f"{table.match.game.name}-{table.room.created:%Y-%m-%d}{suffix}"
