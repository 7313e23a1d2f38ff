"""The routes for an evening's comforts and chores: talk, who is here, export, import, delete."""

import asyncio

from fastapi import APIRouter, Request, Response

from backroom.server.desk import OPENING, TheDesk, TheVisit, client
from backroom.server.routes import Json, newly_opened
from backroom.server.routes import router as main
from backroom.tables import moving
from backroom.tables.errors import Forbidden

router = APIRouter(prefix="/api", responses=main.responses)
_TABLE = "/tables/{table_id}"
_A_FILE = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get("/server")
async def about(desk: TheDesk) -> Json:
    return Json({"needs_key": desk.settings.key is not None})


@router.get(_TABLE + "/connected")
async def connected(visit: TheVisit) -> Json:
    """The seats that have the table's WebSocket open."""
    return Json({"connected": visit.live.audience.connected})


@router.get(_TABLE + "/chat")
async def chat(request: Request, visit: TheVisit, desk: TheDesk, since: int = 0) -> Json:
    """The table talk after line number `since`."""
    desk.moves.spend(client(request))
    return Json(await asyncio.to_thread(desk.tables.works.store.chat, visit.state.table.id, since))


@router.get(_TABLE + "/export")
async def export(request: Request, visit: TheVisit, desk: TheDesk) -> Response:
    """The game as a file for another server. While it has secrets, the table must have agreed."""
    desk.uploads.spend(client(request))
    now = visit.live.now
    data = await asyncio.to_thread(moving.export, desk.tables.works.store, now, visit.caller)
    name = f"{now.table.match.game.name}-{now.table.room.created:%Y-%m-%d}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, headers=headers, media_type="application/json")


@router.post("/imports", dependencies=OPENING, openapi_extra={"requestBody": _A_FILE})
async def bring_in(request: Request, desk: TheDesk) -> Json:
    """A new table from an export, or from any save. The body is the file itself."""
    desk.uploads.spend(client(request))
    data = await request.body()
    async with desk.reading:
        return newly_opened(*await desk.tables.bring_in(data))


@router.delete(_TABLE)
async def delete(visit: TheVisit) -> Json:
    """Delete the table for good, with its log and its talk."""
    if visit.caller.role != "host":
        raise Forbidden("Only the host can do that.")
    await visit.live.delete()
    return Json({"deleted": True})
