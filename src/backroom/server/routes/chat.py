"""Chat, and who is connected."""

import asyncio

from backroom.server.dependencies import COUNTS_AS_MOVE, Access, Deps
from backroom.server.responses import ConnectedSeats, new_router
from backroom.tables.model.room import Line

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.get(_TABLE + "/connected")
async def connected(access: Access) -> ConnectedSeats:
    """The seats that have the table's WebSocket open."""
    return ConnectedSeats(access.live.subscribers.connected)


@router.get(_TABLE + "/chat", dependencies=COUNTS_AS_MOVE)
async def chat(access: Access, deps: Deps, since: int = 0) -> list[Line]:
    """The chat after line number `since`."""
    return await asyncio.to_thread(deps.tables.context.store.chat, access.table.id, since)
