"""A finished table, looked back on: its review, any position of it, and playing on from one.

The end of a game opens no secrets. Each caller is shown what its own seat knew at the time, and a
table that plays on is made from that alone, since its host can then sit in any seat.
"""

import asyncio
from collections.abc import Callable

import msgspec

from backroom.bots.review import Review, review
from backroom.engine import AnyMatch, Event, Result
from backroom.engine.history import History, ReplayError, branch, history, seat_at
from backroom.engine.log import Data
from backroom.tables import changes, seating, tokens
from backroom.tables.changes import Moment, Plan
from backroom.tables.errors import Conflict, NotFound
from backroom.tables.memo import Memo
from backroom.tables.table import Draft
from backroom.tables.tokens import Caller
from backroom.tables.works import Works

_REVIEWS_KEPT, _HISTORIES_KEPT = 200, 16


class Position(msgspec.Struct):
    position: int
    last: int
    seat: str | None
    view: Data
    result: Result | None
    log_length: int
    events: list[Event]  # since the position before


class Sequel(msgspec.Struct):
    """A table that plays on. `token` is for `seat`, if the caller has one there."""

    id: str
    host_token: str
    invite: str
    seats: tuple[str, ...]
    seat: str | None
    token: str | None


class Hindsight:
    def __init__(self, works: Works) -> None:
        self._works = works
        self._reviews = Memo[Review](works, _REVIEWS_KEPT)
        self._histories = Memo[History](works, _HISTORIES_KEPT)
        self._one_at_a_time = asyncio.Lock()  # so that the study has room for games in play

    async def review(self, now: Moment, caller: Caller, charge: Callable[[], None]) -> Review:
        """`charge` is called before any new thinking, and may refuse it."""
        await self._history(now, caller)
        key = _edition(now), caller.seat
        if key not in self._reviews:
            charge()
        return await self._reviews.get(key, lambda: self._think(now.table.match, caller.seat))

    async def position(self, now: Moment, caller: Caller, number: int) -> Position:
        past = await self._history(now, caller)
        then = _at(past, number)
        seat = seat_at(then, caller.seat)
        view = await self._works.by_the_rules(then.view, seat)
        events = then.events(seat, past.told_at(number))
        return Position(number, past.last, seat, view, then.result, then.log.mark.events, events)

    async def play_on(self, now: Moment, caller: Caller, number: int) -> Sequel:
        """Store a new table with the same bots and settings, and other people's seats empty."""
        then, room = _at(await self._history(now, caller), number), now.table.room
        seat = seat_at(then, caller.seat)
        played = f"{room.created.day} {room.created:%B %Y}"
        match = branch(then, seat, f"Played on from step {number} of the game of {played}.")
        bots = {name: level for name in match.seats if (level := room.seats[name].bot)}
        plan = Plan.like(room)._replace(bots=bots)
        host, token = tokens.new_token(), tokens.new_token() if seat else None

        def settle_in(draft: Draft) -> None:
            if seat and token:
                old = room.seats[seat]
                seating.sit(draft, seat, old.person or seat, tokens.hash_token(token))
                draft.seat(seat).interrupts = old.interrupts

        made = await self._works.by_the_rules(
            changes.lay, self._works.store, match, plan, tokens.hash_token(host), settle_in
        )
        return Sequel(made.table.id, host, made.table.room.invite, match.seats, seat, token)

    async def _history(self, now: Moment, caller: Caller) -> History:
        if not now.state(caller).result:
            raise Conflict("A game can be looked back on once it is over.")
        match = now.table.match
        past = await self._histories.get(_edition(now), lambda: asyncio.to_thread(history, match))
        try:
            past.check_whole()
        except ReplayError as error:
            raise Conflict(str(error)) from None
        return past

    async def _think(self, match: AnyMatch, seat: str | None) -> Review:
        async with self._one_at_a_time:
            return await self._works.study.run(review, match, seat)


def _edition(now: Moment) -> tuple[str, int]:
    """An undo can take the ending back, and the game may then end in another way."""
    return now.table.id, now.states[None].version


def _at(past: History, number: int) -> AnyMatch:
    if not 0 <= number <= past.last:
        raise NotFound(f"This game’s steps run from 0 to {past.last}.")
    return past.positions[number]
