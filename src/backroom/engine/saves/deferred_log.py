"""A log whose earlier part is read only when something walks back into it."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import Any, cast

from backroom.engine.log import Link, Log, Mark


def deferred(mark: Mark, last_secrets: Mapping[str, int], read: Callable[[], Log]) -> Log:
    """A log that ends at `mark`, and can be extended and copied without calling `read`.

    `last_secrets` has the number of each seat's last event with a secret.
    """
    whole: list[Log] = []

    def link(number: int, chain: Callable[[Log], Link]) -> Link:
        def find() -> Link:
            # No lock: a background read gives way to a move, which must not be waiting for it.
            if not whole:
                whole.append(read())
            return chain(whole[0])

        return cast("Link", _DeferredLink(number, find)) if number else Log().events

    def secrets_of(seat: str) -> Link:
        return link(last_secrets[seat], lambda log: log.secrets[seat])

    return Log(
        link(mark.events, attrgetter("events")),
        link(mark.inputs, attrgetter("inputs")),
        {seat: secrets_of(seat) for seat in last_secrets},
    )


class _DeferredLink:
    """Stands in for a link's tuple. Only its number is known without finding the real one."""

    def __init__(self, number: int, find: Callable[[], Link]) -> None:
        self._number, self._find = number, find

    def __getitem__(self, at: int | slice) -> Any:
        return self._number if at == 0 else self._find()[at]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._find())

    def __len__(self) -> int:
        return len(self._find())
