"""Limits on each client's request rate, and on its heavy jobs in flight."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from backroom.engine import BackroomError
from backroom.tables.runtime.scheduling import FairQueue


class TooFast(BackroomError):
    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"Too many {what} at once. Try again in {self.seconds} s.")


class RateLimit:
    """A token bucket for each client: `count` at once, and `count` more in every `period`."""

    def __init__(
        self, what: str, count: int, period: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._what, self._count, self._period, self._clock = what, count, period, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()  # tokens, and when

    def spend(self, client: str) -> None:
        now, rate = self._clock(), self._count / self._period
        self._forget_full_buckets(now)
        left, then = self._buckets.get(client, (self._count, now))
        left = min(self._count, left + (now - then) * rate)
        if left < 1:
            raise TooFast(self._what, (1 - left) / rate)
        self._buckets[client] = left - 1, now
        self._buckets.move_to_end(client)

    def refund(self, client: str) -> None:
        """Take back the `spend` that was just made."""
        left, then = self._buckets[client]
        self._buckets[client] = left + 1, then

    def _forget_full_buckets(self, now: float) -> None:
        buckets = self._buckets
        while buckets and now - next(iter(buckets.values()))[1] >= self._period:
            buckets.popitem(last=False)


class Admission:
    """One request at a time, with clients taking turns. Past either bound it refuses at once."""

    def __init__(self, what: str, each: int, total: int) -> None:
        self._what, self._each, self._total = what, each, total
        self._queue, self._in_flight = FairQueue(), Counter[str]()

    @asynccontextmanager
    async def turn(self, client: str) -> AsyncIterator[None]:
        if self._in_flight[client] >= self._each or self._in_flight.total() >= self._total:
            raise TooFast(self._what, 1)
        self._in_flight[client] += 1
        try:
            async with self._queue.turn(client):
                yield
        finally:
            self._in_flight -= Counter([client])  # which drops a count of zero
