"""Advice for a seat that is asked. It changes nothing at the table, so nobody else is notified."""

import time
from collections.abc import Callable

import msgspec

from backroom.bots import Advice, Milestone, Tip
from backroom.engine import AnyMatch
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.model.errors import Conflict, Forbidden
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime.async_cache import AsyncCache
from backroom.tables.runtime.context import Context
from backroom.tables.runtime.live_table import LiveTable
from backroom.tables.runtime.worker_jobs import give_advice

SECONDS = 1.5  # from the request, so that a queue of them does not add up
_LEAST_SHARE = 0.2  # of that, for one that has had to wait
_KEPT = 1_000


class SeatAdvice(msgspec.Struct):
    question: int
    aim: str
    tips: list[Tip]
    milestone: Milestone | None


class AdviceService:
    def __init__(self, context: Context) -> None:
        self._search_pool = context.search_pool
        self._cache = AsyncCache[Advice](context, _KEPT)

    async def advise(
        self, live: LiveTable, caller: Caller, rate_limit: Callable[[], None]
    ) -> SeatAdvice:
        """`rate_limit` is called unless the answer is cached, and may refuse it."""
        now = live.now
        seat, question = _asked(now, caller)
        # A shared question keeps its id while others act, so the id alone is not enough.
        moves = tuple(move.text for move in now.states[seat].moves)
        key = now.table.id, seat, question, now.table.log_length, moves
        if key not in self._cache:
            rate_limit()
        advice = await self._cache.get(key, lambda: self._compute(now.table.match, seat))
        if _asked(live.now, caller) != (seat, question):
            raise Conflict("Play has moved on since you asked.")
        return SeatAdvice(question, advice.aim, advice.tips, advice.milestone)

    async def _compute(self, match: AnyMatch, seat: str) -> Advice:
        until, least = time.time() + SECONDS, SECONDS * _LEAST_SHARE
        return await self._search_pool.run(
            give_advice, match.imagine(seat, None), seat, until, least
        )


def _asked(now: TableSnapshot, caller: Caller) -> tuple[str, int]:
    if caller.seat is None:
        raise Forbidden("Advice is for a seat. This token lets you watch.")
    question = now.state(caller).question
    if not now.table.room.advice:
        raise Forbidden("Advice is turned off at this table.")
    if question is None:
        raise Conflict("It is not your turn, so there is nothing to advise.")
    return caller.seat, question
