"""Caches that are bounded in bytes, for entries whose size depends on a pack or on other input.

`lru_cache(maxsize=N)` is enough where every entry is small. Here a hit costs what it does with
`functools.cache`, and only a miss is measured. When a budget is exceeded, its caches are cleared.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

import msgspec

F = TypeVar("F", bound=Callable[..., Any])

MB = 1_000_000
_ENTRY = 250  # bytes for a key, its slot and a small value


class CacheBudget:
    """A byte limit shared by several caches. They never hold more than that, plus one entry."""

    def __init__(self, size: int) -> None:
        self.size, self.used = size, 0
        self._clears: list[Callable[[], None]] = []

    def cache(self, weigh: Callable[..., int]) -> Callable[[F], F]:
        """`weigh(result, *arguments)` estimates the bytes that an entry keeps alive."""

        def decorate(function: F) -> F:
            @wraps(function)
            def on_miss(*args: Any, **kwargs: Any) -> Any:
                result = function(*args, **kwargs)
                self.charge(_ENTRY + weigh(result, *args, **kwargs))
                return result

            cached = cache(on_miss)
            self._clears.append(cached.cache_clear)
            return cast("F", cached)

        return decorate

    def charge(self, size: int) -> None:
        """Count bytes against the budget. Call it once for an object that many entries share."""
        self.used += size
        if self.used > self.size:
            self.used = size
            for clear in self._clears:
                clear()


def estimate_bytes(*values: object) -> int:
    """Estimate the memory used by plain data, such as a pack. Takes time linear in its size."""
    return 4 * len(msgspec.json.encode(values))


SHARED_BUDGET = CacheBudget(16 * MB)  # for the engine's caches, and for games that have only a few
