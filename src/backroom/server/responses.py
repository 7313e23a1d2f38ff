"""Response types: JSON, downloads and streams."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from backroom.tables.model import states
from backroom.tables.model.table import Table
from backroom.tables.runtime.scheduling import Priority
from backroom.tables.runtime.transcript import Piece, unpacked


class Refusal(BaseModel):
    detail: str


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return states.encode(content)


def new_router(prefix: str = "") -> APIRouter:
    """A router whose routes document their error responses."""
    return APIRouter(
        prefix=prefix, responses={"4XX": {"model": Refusal}, "5XX": {"model": Refusal}}
    )


def download(content: str | bytes, name: str, media_type: str) -> Response:
    return attached(Response(content, media_type=media_type), name)


def streamed(
    pieces: Sequence[Piece], priority: Priority, media_type: str = "application/json"
) -> Response:
    """Sent a piece at a time, as fast as the client reads."""
    headers = {"Content-Length": str(sum(piece.size for piece in pieces))}
    return StreamingResponse(unpacked(pieces, priority), headers=headers, media_type=media_type)


def attached(response: Response, name: str) -> Response:
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def file_name(table: Table, suffix: str) -> str:
    return f"{table.match.game.name}-{table.room.created:%Y-%m-%d}{suffix}"
