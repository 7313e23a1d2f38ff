"""Group commit: writes that arrive during an fsync are committed together."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from backroom.tables.storage.store import DuplicateWrite, Store
from backroom.tables.storage.writes import StaleRevision, Write

LARGEST_GROUP = 100


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="commit")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> None:
        """Returns once it is on the disk. A table may have one write in flight at a time."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        await done

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while group := self._waiting[:LARGEST_GROUP]:
                del self._waiting[:LARGEST_GROUP]
                writes = [write for write, _ in group]
                errors = await loop.run_in_executor(self._thread, self._write, writes)
                for (_, done), error in zip(group, errors, strict=True):
                    if not done.cancelled():
                        done.set_exception(error) if error else done.set_result(None)
        finally:
            self._flushing = None

    def _write(self, group: list[Write]) -> list[Exception | None]:
        """A stale or duplicate write must not fail the rest, so a failed group is split in two."""
        try:
            self._store.commit(group)
        except Exception as error:
            if len(group) > 1 and isinstance(error, StaleRevision | DuplicateWrite):
                half = len(group) // 2
                return self._write(group[:half]) + self._write(group[half:])
            return [error] * len(group)
        return [None] * len(group)
