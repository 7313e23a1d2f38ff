"""Table talk, and who is connected."""

import asyncio

from backroom.server.dependencies import A_MOVE, TheDesk, TheVisit
from backroom.server.responses import Json, new_router

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.get(_TABLE + "/connected")
async def connected(visit: TheVisit) -> Json:
    """The seats that have the table's WebSocket open."""
    return Json({"connected": visit.live.audience.connected})


@router.get(_TABLE + "/chat", dependencies=A_MOVE)
async def chat(visit: TheVisit, desk: TheDesk, since: int = 0) -> Json:
    """The table talk after line number `since`."""
    return Json(await asyncio.to_thread(desk.tables.works.store.chat, visit.table.id, since))
