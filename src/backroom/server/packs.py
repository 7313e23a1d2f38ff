"""The routes for writing a pack: its schema, checking an upload, and a table with one."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import Request, Response

from backroom.engine import SetupError, schemas
from backroom.engine.packs import starter
from backroom.server import bodies
from backroom.server.answers import Json, download, new_router
from backroom.server.desk import OPENING, Desk, TheDesk, client
from backroom.server.routes import game_named, opened
from backroom.tables import uploads
from backroom.tables.errors import NotFound

T = TypeVar("T")

router = new_router("/api")


@router.get("/games/{name}/schema")
def schema(name: str, desk: TheDesk, kind: str = "pack") -> Json:
    """The JSON Schema of the game's packs, or of another kind of its files."""
    try:
        return Json(schemas.schema(game_named(desk, name), kind))
    except SetupError as error:
        raise NotFound(str(error)) from None


@router.get("/games/{name}/starter", response_class=Response)
def starter_pack(name: str, desk: TheDesk) -> Response:
    """A pack to start from, as a download."""
    game = game_named(desk, name)
    return download(starter(game), f"my-{game.name}.yaml", "application/yaml")


@router.post("/uploads/check", dependencies=OPENING)
async def check(body: bodies.Upload, request: Request, desk: TheDesk) -> Json:
    """Every problem in a pack, as `backroom check` finds them."""
    verdict = await _read(request, desk, uploads.check, body.contents(), desk.tables.games)
    return Json(
        {
            "game": verdict.game and verdict.game.name,
            "name": verdict.name or None,
            "players": verdict.players,
            "problems": verdict.problems,
            "warnings": verdict.warnings,
            "summary": verdict.summary,
        }
    )


@router.post("/uploads/tables", dependencies=OPENING)
async def open_table(body: bodies.UploadedTable, request: Request, desk: TheDesk) -> Json:
    """A new table with an uploaded pack."""
    games = desk.tables.games
    pack = await _read(request, desk, uploads.playable, body.contents(), games, body.game)
    return await opened(desk, body, pack)


async def _read(request: Request, desk: Desk, work: Callable[..., T], *args: Any) -> T:
    desk.uploads.spend(client(request))
    async with desk.reading:
        return await asyncio.to_thread(work, *args)
