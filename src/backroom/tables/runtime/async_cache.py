"""An LRU cache of slow results. Concurrent requests for one key share one computation."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from backroom.tables.model.errors import catch_rule_errors
from backroom.tables.runtime.context import Context

T = TypeVar("T")


class AsyncCache(Generic[T]):
    def __init__(self, context: Context, size: int) -> None:
        self._context, self._size = context, size
        self._kept: OrderedDict[Hashable, asyncio.Task[T]] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if (task := self._kept.get(key)) is None:
            task = self._kept[key] = self._context.spawn(work())
            task.add_done_callback(lambda done: self._forget_failure(key, done))
        self._kept.move_to_end(key)
        if len(self._kept) > self._size:
            self._kept.popitem(last=False)
        with catch_rule_errors():
            return await asyncio.shield(
                task
            )  # one caller that is cancelled must not cancel the rest

    def _forget_failure(self, key: Hashable, task: asyncio.Task[T]) -> None:
        if task.cancelled() or task.exception():
            self._kept.pop(key, None)
