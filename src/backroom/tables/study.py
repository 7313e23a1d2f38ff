"""Where long thoughts are had: in other processes, so that no table waits on another's search."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

from backroom.bots.processes import Pool, usable_cores
from backroom.engine import AnyMatch, find_game, game_names, load_match
from backroom.engine.game import AnyGame

T = TypeVar("T")

_MOST_WORKERS = 8
_uninstalled: dict[str, AnyGame] = {}  # in a worker: the one copy of each game that was sent to it


class Study:
    def __init__(self) -> None:
        self._pool: Pool | None = None

    async def run(self, work: Callable[..., T], match: AnyMatch, *args: Any) -> T:
        """`work(match, *args)`, on a copy without the seed. All but the match must pickle."""
        game = match.game
        installed = game.name in game_names() and find_game(game.name) is game
        saved = await asyncio.to_thread(match.save, seed=False)
        pool = self._pool = self._pool or Pool(
            min(max(2, usable_cores()), _MOST_WORKERS), humble=True
        )
        try:
            job = await asyncio.to_thread(  # starting a process takes a while
                pool.submit, _work_on, work, saved, None if installed else game, args
            )
            return await asyncio.wrap_future(job)
        except BrokenExecutor:  # a worker was killed, so the next thought gets new ones
            if self._pool is pool:
                await self.close()
            raise

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.abandon)


def _work_on(
    work: Callable[..., T], saved: bytes, game: AnyGame | None, args: tuple[Any, ...]
) -> T:
    return work(load_match(saved, game and _uninstalled.setdefault(game.name, game)), *args)
