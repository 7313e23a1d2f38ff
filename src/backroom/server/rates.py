"""Limits on how fast one client may ask: a token bucket for each address."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable

from backroom.engine import BackroomError


class TooFast(BackroomError):
    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"Too many {what} at once. Try again in {self.seconds} s.")


class RateLimit:
    """Up to `count` at once, and `count` more in every `period` of seconds."""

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

    def _forget_full_buckets(self, now: float) -> None:
        buckets = self._buckets
        while buckets and now - next(iter(buckets.values()))[1] >= self._period:
            buckets.popitem(last=False)
