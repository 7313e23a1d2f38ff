"""Runs bots' searches in worker processes, so that no table waits on another's search."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from backroom.engine import AnyMatch
from backroom.engine.game import AnyGame
from backroom.engine.saves.log_parts import load_recent, save_recent
from backroom.tables.runtime.scheduling import FairQueue
from backroom.tables.runtime.worker_pool import Workers

T = TypeVar("T")

RECENT = 2_000  # events that a search is shown, so that it costs the same however long the game


class SearchPool:
    """`width` searches run at once. Their kinds take turns, so advice cannot crowd out a bot."""

    def __init__(self, workers: Workers, width: int = 1) -> None:
        self._workers, self._queue = workers, FairQueue(width)

    async def run(self, work: Callable[..., T], match: AnyMatch, *args: Any) -> T:
        """`work(match, *args)`, on a copy without the seed. All but the match must pickle."""
        await self._queue.acquire(work)
        try:
            saved = await asyncio.to_thread(save_recent, match, RECENT)
        except BaseException:
            self._queue.release()
            raise
        job: asyncio.Task[T] = self._workers.start(_work_on, work, saved, match.game, args)
        job.add_done_callback(lambda _: self._queue.release())  # even if the caller is cancelled
        return await asyncio.shield(job)


def _work_on(work: Callable[..., T], saved: bytes, game: AnyGame, args: tuple[Any, ...]) -> T:
    return work(load_recent(saved, game), *args)
