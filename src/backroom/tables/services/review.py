"""Reviewing a finished game: turning points, past positions, and playing on from one.

The end of a game opens no secrets. Each caller is shown what its own seat knew at the time, and a
table that plays on is made from that alone, since its host can then sit in any seat.
"""

from collections.abc import Callable
from typing import cast

import msgspec

from backroom.bots.own.errors import STAND_IN
from backroom.bots.own.installed import is_known
from backroom.bots.review import Review, ReviewPlan
from backroom.engine import AnyMatch, Event, Result
from backroom.engine.saves.history import History, ReplayError, branch, history
from backroom.tables.commands import seals
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.new_table import Plan
from backroom.tables.model import tokens
from backroom.tables.model.errors import Conflict, NotFound
from backroom.tables.model.room import Seat
from backroom.tables.model.states import View
from backroom.tables.model.table import Table
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime import changes
from backroom.tables.runtime.async_cache import AsyncCache
from backroom.tables.runtime.context import LONG_LOG, Context
from backroom.tables.runtime.scheduling import FairQueue

_REVIEWS_KEPT, _HISTORIES_KEPT, _LONG_HISTORIES_KEPT = 200, 16, 2


class Position(msgspec.Struct):
    position: int
    last: int
    seat: str | None
    view: View
    result: Result | None
    log_length: int
    events: list[Event]  # since the position before


class ContinuedTable(msgspec.Struct):
    """A table that plays on. `token` is for `seat`, if the caller has one there."""

    id: str
    host_token: str
    invite: str
    seats: tuple[str, ...]
    seat: str | None
    token: str | None


class ReviewService:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._reviews = AsyncCache[Review](context, _REVIEWS_KEPT)
        self._histories = AsyncCache[History](context, _HISTORIES_KEPT)
        self._long_histories = AsyncCache[History](
            context, _LONG_HISTORIES_KEPT
        )  # each holds its log
        self._one_at_a_time = FairQueue()  # so that the search pool has room for games in play

    async def review(
        self, now: TableSnapshot, caller: Caller, rate_limit: Callable[[], None]
    ) -> Review:
        """`rate_limit` is called unless the answer is cached, and may refuse it."""
        await self._history(now, caller)
        key = _cache_key(now), caller.seat
        if key not in self._reviews:
            rate_limit()
        return await self._reviews.get(key, lambda: self._compute_review(now, caller))

    async def position(self, now: TableSnapshot, caller: Caller, number: int) -> Position:
        past = await self._history(now, caller)
        return await self._context.brief.run(
            now.table.id, _position, now.table, past, caller.seat, number
        )

    async def play_on(self, now: TableSnapshot, caller: Caller, number: int) -> ContinuedTable:
        """Store a new table with the same bots and settings, and other people's seats empty."""
        past, room = await self._history(now, caller), now.table.room
        then = await self._context.brief.run(now.table.id, _at, past, number)
        seat = seals.viewer(now.table, then, caller.seat)
        played = f"{room.created.day} {room.created:%B %Y}"
        note, queue = (
            f"Played on from step {number} of the game of {played}.",
            self._context.for_whole_log(now.table),
        )
        match = await queue.run(now.table.id, branch, then, seat, note)
        bots = {name: level for name in match.seats if (level := room.seats[name].bot)}
        bots = {name: x if is_known(match.game.name, x) else STAND_IN for name, x in bots.items()}
        plan = Plan.like(room)._replace(bots=bots)
        host, token = tokens.new_token(), tokens.new_token() if seat else None
        if seat and token:
            old = room.seats[seat]
            own = Seat(old.person or seat, tokens.hash_token(token), interrupts=old.interrupts)
            plan = plan._replace(seats={seat: own})
        job = changes.create_table, self._context.store, match, plan, tokens.hash_token(host)
        made = await queue.run(now.table.id, *job)
        return ContinuedTable(made.table.id, host, made.table.room.invite, match.seats, seat, token)

    async def _history(self, now: TableSnapshot, caller: Caller) -> History:
        if not now.state(caller).result:
            raise Conflict("A game can be looked back on once it is over.")
        table, queue = now.table, self._context.for_whole_log(now.table)
        kept = self._long_histories if table.log_length > LONG_LOG else self._histories
        past = await kept.get(_cache_key(now), lambda: queue.run(table.id, history, table.match))
        try:
            past.check_whole()
        except ReplayError as error:
            raise Conflict(str(error)) from None
        return past

    async def _compute_review(self, now: TableSnapshot, caller: Caller) -> Review:
        """The history stays here, and a worker is sent one position at a time."""
        table, search_pool = now.table, self._context.search_pool
        queue = self._context.for_whole_log(table)
        async with self._one_at_a_time.turn(table.id):
            past = await self._history(now, caller)
            plan = await queue.run(table.id, ReviewPlan, past, caller.seat)
            for number, work, state, arguments in plan.jobs():
                plan.add(number, await search_pool.run(work, state, *arguments))
            return await queue.run(table.id, plan.review)


def _cache_key(now: TableSnapshot) -> tuple[str, int]:
    """An undo can take the ending back, and the game may then end in another way."""
    return now.table.id, now.states[None].version


def _position(table: Table, past: History, seat: str | None, number: int) -> Position:
    then = _at(past, number)
    seat = seals.viewer(table, then, seat)
    view, events = cast("View", then.view(seat)), then.events(seat, past.events_before(number))
    return Position(number, past.last, seat, view, then.result, then.log.mark.events, events)


def _at(past: History, number: int) -> AnyMatch:
    if not 0 <= number <= past.last:
        raise NotFound(f"This game’s steps run from 0 to {past.last}.")
    return past.positions[number]
