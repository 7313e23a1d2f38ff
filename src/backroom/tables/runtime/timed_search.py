"""A `hard` bot's search, run in the search pool with a time limit."""

import asyncio
import logging
import secrets
import time

from backroom.bots import search
from backroom.bots.levels import THINK_SECONDS
from backroom.engine import Move
from backroom.tables.commands import bot_turns
from backroom.tables.model.table import Table
from backroom.tables.runtime.search_pool import SearchPool
from backroom.tables.runtime.worker_jobs import search_move
from backroom.tables.runtime.worker_pool import WorkerLost

log = logging.getLogger(__name__)

_OVERRUN = 2.0  # seconds beyond the budget, for a busy machine or a process yet to start
_LONG_STREAK = 200  # automatic moves in a row
_REPLY_TIME = 0.06  # seconds for the last round to end, and its answer to come back


async def search_in_time(
    search_pool: SearchPool, table: Table, seat: str, heuristic_move: Move
) -> Move:
    """A better move than the heuristic's, if the search finds one in time."""
    match, moves = table.match, bot_turns.choices(table, seat)
    if len(moves) == 1 or not search.alternatives(match, seat, moves):
        return heuristic_move
    seconds = THINK_SECONDS * match.game.scout.effort(match)
    # Where its timing could reveal its hand, no overrun is allowed.
    longest = seconds + _OVERRUN * (not bot_turns.fixed_think_time(table))
    # With nobody waiting for the move, time in the queue need not come out of the budget.
    until = time.time() + (seconds if attended(table) else longest) - _REPLY_TIME
    texts = [str(each) for each in moves]
    try:
        async with asyncio.timeout(longest):
            world = match.imagine(seat, None)
            task = (
                seat,
                texts,
                str(heuristic_move),
                secrets.randbits(64),
                seconds - _REPLY_TIME,
                until,
            )
            return moves[texts.index(await search_pool.run(search_move, world, *task))]
    except TimeoutError:
        return heuristic_move
    except WorkerLost:
        log.warning(
            "Table %s: the search was killed, so %s plays its heuristic’s move.", table.id, seat
        )
        return heuristic_move
    except Exception:
        log.exception(
            "Table %s: the search failed, so %s plays its heuristic’s move.", table.id, seat
        )
        return heuristic_move


def attended(table: Table) -> bool:
    """Whether a person is playing at the table, and not just sitting there while bots go on."""
    present = any(seat.present for seat in table.room.seats.values())
    return present and table.room.streak < _LONG_STREAK
