"""The routes for writing a pack: its schema, checking an upload, and a table with one."""

from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import Request, Response

from backroom.engine import SetupError
from backroom.engine.packs import json_schema
from backroom.engine.packs.loader import starter
from backroom.server import requests
from backroom.server.dependencies import OPENS_TABLE, Dependencies, Deps
from backroom.server.responses import Json, download, new_router
from backroom.server.routes.games import game_named
from backroom.server.routes.tables import opened
from backroom.server.upload_route import UploadRoute
from backroom.tables.commands.new_table import OwnPack
from backroom.tables.model.errors import NotFound
from backroom.tables.services import uploads

T = TypeVar("T")

_LARGE = 100_000  # bytes of an upload, after which its worker ends, to give back the memory

router = new_router("/api")
_uploading = new_router()
_uploading.route_class = UploadRoute


@router.get("/games/{name}/schema")
async def schema(name: str, request: Request, deps: Deps, kind: str = "pack") -> Json:
    """The JSON Schema of the game's packs, or of another kind of its files."""
    try:
        return Json(await deps.briefly(request, json_schema.schema, game_named(deps, name), kind))
    except SetupError as error:
        raise NotFound(str(error)) from None


@router.get("/games/{name}/starter", response_class=Response)
async def starter_pack(name: str, request: Request, deps: Deps) -> Response:
    """A pack to start from, as a download."""
    game = game_named(deps, name)
    return download(
        await deps.briefly(request, starter, game), f"my-{game.name}.yaml", "application/yaml"
    )


@_uploading.post("/uploads/check", dependencies=OPENS_TABLE)
async def check(body: requests.Upload, request: Request, deps: Deps) -> Json:
    """Every problem in a pack, as `backroom check` finds them."""
    verdict = await _read(request, deps, uploads.check, body.contents(), deps.tables.games)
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


@_uploading.post("/uploads/tables", dependencies=OPENS_TABLE)
async def open_table(body: requests.UploadedTable, request: Request, deps: Deps) -> Json:
    """A new table with an uploaded pack."""
    games = deps.tables.games
    pack = await _read(request, deps, uploads.playable, body.contents(), games, body.game)
    return await opened(deps, body, OwnPack(*pack))


async def _read(request: Request, deps: Dependencies, work: Callable[..., T], *args: Any) -> T:
    large = int(request.headers.get("content-length", _LARGE)) >= _LARGE
    return await deps.tables.context.workers.run(work, *args, fresh=large)


router.include_router(_uploading)
