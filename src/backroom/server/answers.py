"""The forms that an answer takes."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel

from backroom.tables import states
from backroom.tables.table import Table


class Refusal(BaseModel):
    detail: str


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return states.encode(content)


def new_router(prefix: str = "") -> APIRouter:
    """One whose routes describe their refusals."""
    return APIRouter(
        prefix=prefix, responses={"4XX": {"model": Refusal}, "5XX": {"model": Refusal}}
    )


def download(content: str | bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


def file_name(table: Table, suffix: str) -> str:
    return f"{table.match.game.name}-{table.room.created:%Y-%m-%d}{suffix}"
