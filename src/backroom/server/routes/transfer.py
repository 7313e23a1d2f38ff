"""Exporting a table as a file, and importing one."""

from functools import partial
from typing import IO, Annotated

from fastapi import Request, Response

from backroom.engine import Data
from backroom.server.dependencies import OPENS_TABLE, Access, Deps, client
from backroom.server.responses import JSON, OpenedTable, download, file_name, new_router
from backroom.server.temp_files import Deferred
from backroom.tables.services import export_import

router = new_router()
_TABLE = "/api/tables/{table_id}"
_A_FILE = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get(_TABLE + "/export")
async def export(request: Request, access: Access, deps: Deps) -> Annotated[Response, Data]:
    """The game as a file for another server. While it has secrets, the table must have agreed."""
    deps.uploads.spend(asker := client(request))
    now, context = access.live.now, deps.tables.context

    async def write(file: IO[bytes]) -> None:
        job = export_import.write_export, file, context.store, now, access.caller
        if error := await context.for_whole_log(now.table).run(now.table.id, *job):
            raise error

    like = download(b"", file_name(now.table, ".json"), JSON)
    return Deferred(partial(deps.spool.send, asker, write, like))


@router.post("/api/imports", dependencies=OPENS_TABLE, openapi_extra={"requestBody": _A_FILE})
async def import_save(request: Request, deps: Deps) -> OpenedTable:
    """A new table from an export, or from any save. The body is the file itself."""
    deps.uploads.spend(sender := client(request))
    async with deps.spool.received(request, sender) as path, deps.reading.turn(sender):
        new, token = await export_import.import_table(deps.tables, path)
    return OpenedTable(new.id, token, new.invite, new.seats)
