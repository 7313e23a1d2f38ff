"""Uploaded packs: checking one, and opening a table with one."""

from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import Request

from backroom.server import requests
from backroom.server.dependencies import OPENS_TABLE, Dependencies, Deps
from backroom.server.responses import OpenedTable, UploadCheck, new_router
from backroom.server.routes.tables import opened
from backroom.server.upload_route import UploadRoute
from backroom.tables.commands.new_table import OwnPack
from backroom.tables.services import uploads

T = TypeVar("T")

_LARGE = 100_000  # bytes of an upload, after which its worker ends, to give back the memory

router = new_router("/api", UploadRoute)


@router.post("/uploads/check", dependencies=OPENS_TABLE)
async def check(body: requests.Upload, request: Request, deps: Deps) -> UploadCheck:
    """Every problem in a pack, as `backroom check` finds them."""
    verdict = await read_upload(request, deps, uploads.check, body.contents(), deps.tables.games)
    game = verdict.game.name if verdict.game else None
    return UploadCheck(
        game,
        verdict.name or None,
        verdict.players,
        verdict.problems,
        verdict.warnings,
        verdict.summary,
    )


@router.post("/uploads/tables", dependencies=OPENS_TABLE)
async def open_table(body: requests.UploadedTable, request: Request, deps: Deps) -> OpenedTable:
    """A new table with an uploaded pack."""
    games = deps.tables.games
    pack = await read_upload(request, deps, uploads.playable, body.contents(), games, body.game)
    return await opened(deps, body, OwnPack(*pack))


async def read_upload(
    request: Request, deps: Dependencies, work: Callable[..., T], *args: Any
) -> T:
    """`work(*args)`, in a worker process."""
    large = int(request.headers.get("content-length", _LARGE)) >= _LARGE
    return await deps.tables.context.workers.run(work, *args, fresh=large)
