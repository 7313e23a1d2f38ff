"""A `hard` bot's second thoughts: its search runs in the study, against the clock."""

import asyncio
import logging
import secrets
import time

from backroom.bots import Budget, search
from backroom.bots.levels import THINKING
from backroom.engine import AnyMatch, Move
from backroom.tables import turns
from backroom.tables.study import Study
from backroom.tables.table import Table

log = logging.getLogger(__name__)

_PATIENCE = 2.0  # seconds beyond the budget, for a busy machine or a process that has yet to start
_RETURN = 0.06  # seconds for the last round to end, and its answer to come back


async def ponder(study: Study, table: Table, seat: str, hunch: Move) -> Move:
    """A better move than the hunch, if the search finds one in time."""
    match, moves = table.match, turns.choices(table, seat)
    if len(moves) == 1 or not search.alternatives(match, seat, moves):
        return hunch
    seconds = THINKING * match.game.scout.effort(match)
    texts, until = [str(each) for each in moves], time.time() + seconds - _RETURN
    try:
        # Where its speed could betray its hand, it may not even be late.
        async with asyncio.timeout(seconds + _PATIENCE * (not turns.poker_time(table))):
            world = match.imagine(seat, None)
            task = seat, texts, str(hunch), secrets.randbits(64), until
            return moves[texts.index(await study.run(_search, world, *task))]
    except TimeoutError:
        return hunch
    except Exception:
        log.exception("Table %s: the search failed, so %s follows its hunch.", table.id, seat)
        return hunch


def _search(
    world: AnyMatch, seat: str, texts: list[str], hunch: str, seed: int, until: float
) -> str:
    listed = {str(each): each for each in world.moves(seat)}
    budget = Budget(seconds=max(0.0, until - time.time()))
    moves = [listed[text] for text in texts]
    return str(search.improve(world, seat, moves, listed[hunch], seed, budget))
