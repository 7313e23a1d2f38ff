"""What all the tables of one process share."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from backroom.bots.own.specs import SECONDS
from backroom.bots.processes import usable_cores
from backroom.engine.progress import on_progress, progress
from backroom.tables.model.catalog import Games
from backroom.tables.model.errors import StorageError, catch_rule_errors
from backroom.tables.model.table import Table
from backroom.tables.runtime.own_bots import OwnBots
from backroom.tables.runtime.scheduling import FairQueue, Priority, Waitlist
from backroom.tables.runtime.search_pool import SearchPool
from backroom.tables.runtime.worker_pool import Workers
from backroom.tables.storage.bot_claims import BotClaims
from backroom.tables.storage.group_commit import Committer
from backroom.tables.storage.notify import Notification
from backroom.tables.storage.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

FIRST_RETRY, SLOWEST_RETRY = 0.5, 10.0  # seconds
SLICE = 0.02  # seconds of a background job, after which others get a turn
LONG_LOG = 3_000  # events
MOST_UNWATCHED, UNWATCHED_TURN = 24, 60.0  # bot tables playing at once, and seconds for each
_MOST_SEARCHES = 8


class Background:
    """A queue for a game's code that no move waits for. It runs in threads, and gives way to moves.

    The code gives way whenever it calls `progress`.
    """

    def __init__(self, priority: Priority, width: int = 1) -> None:
        self._priority, self._queue = priority, FairQueue(width)
        self._threads = ThreadPoolExecutor(width, thread_name_prefix="background")

    async def run(self, key: Hashable, work: Callable[..., T], *args: Any) -> T:
        """Jobs with different keys take turns."""
        async with self._queue.turn(key):
            loop, pause = asyncio.get_running_loop(), self._priority.pause
            return await loop.run_in_executor(self._threads, _run_rules, work, args, pause)

    async def collect(self, key: Hashable, items: Iterator[T]) -> list[T]:
        """`list(items)`, as many short jobs."""
        found: list[T] = []

        def some_more() -> bool:
            until = time.monotonic() + SLICE
            for item in items:
                found.append(item)
                if time.monotonic() > until:
                    return True
                progress()
            return False

        while await self.run(key, some_more):
            pass
        return found

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


class Context:
    def __init__(self, store: Store, games: Games, bot_seconds: float = SECONDS) -> None:
        self.store, self.games = store, games
        self.process = secrets.token_hex(8)
        self.committer = Committer(store)
        self.bot_claims = BotClaims(store.engine) if store.shared else None
        # Bots have threads of their own, so that a slow one never holds up a person's commit.
        self.bot_threads = ThreadPoolExecutor(4, thread_name_prefix="bot")
        self.own_bots = OwnBots(bot_seconds)
        self.priority, self.workers = Priority(), Workers()
        self.search_pool = SearchPool(self.workers, min(max(2, usable_cores()), _MOST_SEARCHES))
        # However many tables have only bots, they share one thread and one process between them.
        self.unattended, self.unattended_search_pool = FairQueue(), SearchPool(self.workers)
        self.unwatched = Waitlist(MOST_UNWATCHED, UNWATCHED_TURN)
        # Separate, so that a job of milliseconds never waits for one of seconds.
        self.brief, self.lengthy = Background(self.priority), Background(self.priority)
        self.loading = Background(self.priority, 2)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._unsent: list[Notification] = []

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def run_in_thread(self, work: Callable[..., T], *args: Any) -> T:
        """Run a game's code off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(None, _run_rules, work, args)

    def for_whole_log(self, table: Table) -> Background:
        return self.lengthy if table.log_length > LONG_LOG else self.brief

    def announce(self, news: Notification) -> None:
        """Tell the other processes, in order. It is repeated soon, so losing one is harmless."""
        if self.store.shared:
            self._unsent.append(news)
            if len(self._unsent) == 1:
                self.spawn(self._send())

    async def close(self) -> None:
        while tasks := list(self._tasks):
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        self.bot_threads.shutdown(wait=False, cancel_futures=True)
        self.own_bots.close()
        for background in (self.brief, self.lengthy, self.loading):
            background.close()
        if self.bot_claims:
            self.bot_claims.close()
        await self.committer.close()
        await self.workers.close()

    async def _send(self) -> None:
        while news := self._unsent.copy():
            try:
                await asyncio.to_thread(self.store.announce, news)
            except StorageError as error:
                log.info("%s", error)
            del self._unsent[: len(news)]


def retry_delays() -> Iterator[float]:
    """Exponential backoff for a database that is unavailable. It never ends."""
    delay = FIRST_RETRY
    while True:
        yield delay
        delay = min(2 * delay, SLOWEST_RETRY)


def _run_rules(
    work: Callable[..., T], args: tuple[Any, ...], pause: Callable[[], None] | None = None
) -> T:
    with catch_rule_errors(), on_progress(pause):
        progress()
        return work(*args)
