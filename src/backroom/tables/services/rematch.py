"""Rematches: a finished table gets one successor, with the same people in the same seats.

The server knows only the hashes of tokens, so it can hand nobody a new one unasked. The successor
takes over the invite and the host's hash instead, and keeps each person's seat for their token.
That token opens it only once it has been shown at the old table, so one revoked there is no use.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec

from backroom.tables.commands.types import JoinRematch, NextGame, OpenRematch
from backroom.tables.model.errors import Forbidden, NotFound
from backroom.tables.model.tokens import Caller, Role
from backroom.tables.runtime.live_table import LiveTable
from backroom.tables.runtime.table_registry import Tables


class RematchPlace(msgspec.Struct):
    """What the caller's token is at the successor. A spectator needs the invite there."""

    id: str
    invite: str
    role: Role
    seat: str | None = None


async def join(
    tables: Tables,
    old: LiveTable,
    caller: Caller,
    rate_limit: Callable[[], None],
    choose: Callable[[], Awaitable[NextGame]] | None = None,
) -> RematchPlace:
    """Go on to the successor. Before opening it, this calls the last two, which may refuse."""
    store, standing = tables.context.store, old.now.table.room.again
    new = None
    with suppress(NotFound):  # its host has deleted it
        new = await tables.find(standing.id) if standing else None
    if new is None:
        if caller.role == "spectator":
            raise Forbidden("There is no next game to watch. A player or the host can open one.")
        rate_limit()
        next_game = await choose() if choose else None
        host_hash = await asyncio.to_thread(store.host_hash, old.now.table.id)
        now = await old.act(caller, OpenRematch(host_hash, standing, next_game))
        assert now.table.room.again is not None
        new = await tables.find(now.table.room.again.id)

    table, seat = new.now.table, caller.seat
    if seat in table.room.seats and table.seat(seat).kept_for == caller.token_hash:
        old.now.table.check_seated(caller)
        guest = caller._replace(role="spectator", seat=None)
        table = (await new.act(guest, JoinRematch(seat, caller.token_hash))).table
    if seat in table.room.seats and table.seat(seat).token_hash == caller.token_hash:
        return RematchPlace(table.id, table.room.invite, "seat", seat)
    hosting = await asyncio.to_thread(store.host_hash, table.id) == caller.token_hash
    return RematchPlace(table.id, table.room.invite, "host" if hosting else "spectator")
