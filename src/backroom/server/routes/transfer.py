"""Exporting a table as a file, and importing one."""

from functools import partial
from typing import IO

from fastapi import Request, Response

from backroom.server.dependencies import OPENING, TheDesk, TheVisit, client
from backroom.server.responses import Json, download, file_name, new_router
from backroom.server.temp_files import Deferred
from backroom.tables.services import export_import

router = new_router()
_TABLE = "/api/tables/{table_id}"
_A_FILE = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get(_TABLE + "/export")
async def export(request: Request, visit: TheVisit, desk: TheDesk) -> Response:
    """The game as a file for another server. While it has secrets, the table must have agreed."""
    desk.uploads.spend(asker := client(request))
    now, works = visit.live.now, desk.tables.works

    async def write(file: IO[bytes]) -> None:
        job = export_import.write_export, file, works.store, now, visit.caller
        if error := await works.for_whole_log(now.table).run(now.table.id, *job):
            raise error

    like = download(b"", file_name(now.table, ".json"), "application/json")
    return Deferred(partial(desk.spool.send, asker, write, like))


@router.post("/api/imports", dependencies=OPENING, openapi_extra={"requestBody": _A_FILE})
async def bring_in(request: Request, desk: TheDesk) -> Json:
    """A new table from an export, or from any save. The body is the file itself."""
    desk.uploads.spend(sender := client(request))
    async with desk.spool.received(request, sender) as path, desk.reading.turn(sender):
        new, token = await export_import.import_table(desk.tables, path)
    return Json({"id": new.id, "host_token": token, "invite": new.invite, "seats": new.seats})
