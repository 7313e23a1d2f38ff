"""Runs bots' searches in worker processes, so that no table waits on another's search."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from backroom.bots.processes import usable_cores
from backroom.engine import AnyMatch, load_match
from backroom.engine.game import AnyGame
from backroom.tables.scheduling import FairQueue
from backroom.tables.workers import Workers

T = TypeVar("T")

_MOST_WORKERS = 8


class Study:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._queue = FairQueue(min(max(2, usable_cores()), _MOST_WORKERS))

    async def run(self, work: Callable[..., T], match: AnyMatch, *args: Any) -> T:
        """`work(match, *args)`, on a copy without the seed. All but the match must pickle."""
        async with self._queue.turn():
            saved = await asyncio.to_thread(match.save, seed=False)
            return await self._workers.run(_work_on, work, saved, match.game, args)


def _work_on(work: Callable[..., T], saved: bytes, game: AnyGame, args: tuple[Any, ...]) -> T:
    return work(load_match(saved, game), *args)
