"""The routes for an evening's comforts and chores: talk, who is here, export, import, delete."""

import asyncio
from functools import partial
from typing import IO

from fastapi import Request, Response

from backroom.server.answers import Json, download, file_name, new_router
from backroom.server.desk import A_MOVE, OPENING, TheDesk, TheToken, TheVisit, client
from backroom.server.spool import Deferred
from backroom.tables import moving

router = new_router("/api")
_TABLE = "/tables/{table_id}"
_A_FILE = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get("/server")
async def about(desk: TheDesk) -> Json:
    return Json({"needs_key": desk.settings.key is not None})


@router.get(_TABLE + "/connected")
async def connected(visit: TheVisit) -> Json:
    """The seats that have the table's WebSocket open."""
    return Json({"connected": visit.live.audience.connected})


@router.get(_TABLE + "/chat", dependencies=A_MOVE)
async def chat(visit: TheVisit, desk: TheDesk, since: int = 0) -> Json:
    """The table talk after line number `since`."""
    return Json(await asyncio.to_thread(desk.tables.works.store.chat, visit.table.id, since))


@router.get(_TABLE + "/export")
async def export(request: Request, visit: TheVisit, desk: TheDesk) -> Response:
    """The game as a file for another server. While it has secrets, the table must have agreed."""
    desk.uploads.spend(asker := client(request))
    now, works = visit.live.now, desk.tables.works

    async def write(file: IO[bytes]) -> None:
        job = moving.write_export, file, works.store, now, visit.caller
        if error := await works.for_whole_log(now.table).run(now.table.id, *job):
            raise error

    like = download(b"", file_name(now.table, ".json"), "application/json")
    return Deferred(partial(desk.spool.send, asker, write, like))


@router.post("/imports", dependencies=OPENING, openapi_extra={"requestBody": _A_FILE})
async def bring_in(request: Request, desk: TheDesk) -> Json:
    """A new table from an export, or from any save. The body is the file itself."""
    desk.uploads.spend(sender := client(request))
    async with desk.spool.received(request, sender) as path, desk.reading.turn(sender):
        new, token = await desk.tables.bring_in(path)
    return Json({"id": new.id, "host_token": token, "invite": new.invite, "seats": new.seats})


@router.delete(_TABLE)
async def delete(table_id: str, token: TheToken, desk: TheDesk) -> Json:
    """Delete the table for good, with its log and its talk."""
    await desk.tables.delete(table_id, token)
    return Json({"deleted": True})
