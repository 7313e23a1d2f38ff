"""Playing again: a finished table gets one successor, with the same people in the same seats.

The server knows only the hashes of tokens, so it can hand nobody a new one unasked. The successor
takes over the invite and the host's hash instead, and keeps each person's seat for their token.
That token opens it only once it has been shown at the old table, so one revoked there is no use.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec

from backroom.engine import AnyMatch
from backroom.engine.start import begin
from backroom.tables.commands import seating
from backroom.tables.model.errors import Conflict, Forbidden, NotFound
from backroom.tables.model.room import Again, Seat
from backroom.tables.model.table import Draft, NewTable
from backroom.tables.model.tokens import Caller, Role
from backroom.tables.runtime import changes
from backroom.tables.runtime.changes import Plan
from backroom.tables.runtime.live_table import LiveTable
from backroom.tables.runtime.table_registry import Tables


class Place(msgspec.Struct):
    """What the caller's token is at the successor. A spectator needs the invite there."""

    id: str
    invite: str
    role: Role
    seat: str | None = None


async def join(tables: Tables, old: LiveTable, caller: Caller, charge: Callable[[], None]) -> Place:
    """Go on to the successor. If it has to be opened, `charge` is called first, and may refuse."""
    store, standing = tables.context.store, old.now.table.room.again
    new = None
    with suppress(NotFound):  # its host has deleted it
        new = await tables.find(standing.id) if standing else None
    if new is None:
        if caller.role == "spectator":
            raise Forbidden("There is no next game to watch. A player or the host can open one.")
        charge()
        host_hash = await asyncio.to_thread(store.host_hash, old.now.table.id)
        now = await old.act(caller, lambda draft: _open(draft, caller, host_hash, standing))
        assert now.table.room.again is not None
        new = await tables.find(now.table.room.again.id)

    table, seat = new.now.table, caller.seat
    if seat in table.room.seats and table.seat(seat).kept_for == caller.token_hash:
        changes.check_seated(old.now.table, caller)
        guest = caller._replace(role="spectator", seat=None)
        table = (await new.act(guest, lambda d: seating.arrive(d, seat, caller.token_hash))).table
    if seat in table.room.seats and table.seat(seat).token_hash == caller.token_hash:
        return Place(table.id, table.room.invite, "seat", seat)
    hosting = await asyncio.to_thread(store.host_hash, table.id) == caller.token_hash
    return Place(table.id, table.room.invite, "host" if hosting else "spectator")


def _open(draft: Draft, caller: Caller, host_hash: str, replacing: Again | None) -> None:
    """It is stored in the draft's own commit, so of two that race only one is ever stored."""
    old = draft.room
    if old.again != replacing:
        return
    if not draft.match.result:
        raise Conflict("A game can be played again once it is over.")

    def carry_over(new: Draft) -> None:
        new.room.invite = old.invite
        for name in new.room.seats.keys() & old.seats.keys():
            seat = old.seats[name]
            new.room.seats[name] = Seat(
                person=seat.person,
                kept_for=seat.token_hash or seat.kept_for,
                bot=seat.bot,
                away=seat.away,
                interrupts=seat.interrupts,
            )

    first = changes.first_snapshot(_rematch(draft.match), Plan.like(old), carry_over)
    draft.opens = NewTable(first.table, host_hash, first.due)
    old.again = Again(first.table.id, draft.seat(caller.seat).person if caller.seat else None)


def _rematch(m: AnyMatch) -> AnyMatch:
    """Seats that were added in play are there from the start, as far as the game allows."""
    added = len(m.seats) - len(m.game.seats(m.players, m.options))
    players = max(count for count in m.game.player_counts if count <= m.players + added)
    return begin(m.game, players, m.options, m.pack, None)
