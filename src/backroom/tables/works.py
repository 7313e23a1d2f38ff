"""What all the tables of one process share."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from backroom.engine.watchdog import Stuck, Watchdog
from backroom.tables.committer import Committer
from backroom.tables.errors import RulesFailed, StorageError, running_the_rules
from backroom.tables.games import Games
from backroom.tables.relay import News
from backroom.tables.scheduling import Priority
from backroom.tables.store import Store
from backroom.tables.study import Study
from backroom.tables.workers import Workers

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = 10.0  # CPU seconds for the rules to take one change
FIRST_RETRY, SLOWEST_RETRY = 0.5, 10.0  # seconds


class Works:
    def __init__(self, store: Store, games: Games) -> None:
        self.store, self.games = store, games
        self.process = secrets.token_hex(8)
        self.committer = Committer(store)
        # Bots have threads of their own, so that a slow one never holds up a person's commit.
        self.thinkers = ThreadPoolExecutor(4, thread_name_prefix="bot")
        self.priority, self.workers = Priority(), Workers()
        self.study = Study(self.workers)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._unsent: list[News] = []

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def by_the_rules(self, work: Callable[..., T], *args: Any) -> T:
        """Run a game's code off the event loop, and break it off if it never ends."""
        return await asyncio.get_running_loop().run_in_executor(None, _watched, work, args)

    def announce(self, news: News) -> None:
        """Tell the other processes, in order. It is said again before long, so it may be lost."""
        if self.store.shared:
            self._unsent.append(news)
            if len(self._unsent) == 1:
                self.spawn(self._send())

    async def close(self) -> None:
        while tasks := list(self._tasks):
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        self.thinkers.shutdown(wait=False, cancel_futures=True)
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
    """The waits between tries at a database that is away. They never run out."""
    delay = FIRST_RETRY
    while True:
        yield delay
        delay = min(2 * delay, SLOWEST_RETRY)


def _watched(work: Callable[..., T], args: tuple[Any, ...]) -> T:
    try:
        with running_the_rules(), Watchdog(PATIENCE):
            return work(*args)
    except Stuck as error:
        raise RulesFailed from error
