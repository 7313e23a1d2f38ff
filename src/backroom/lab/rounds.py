"""Rounds of games on one pool that stays open, for a search in which each decides the next."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Generic, Self, TypeVar

from backroom.bots.own.shared import close_shared
from backroom.engine import SetupError
from backroom.lab import workers
from backroom.lab.playout import Plan, Row, crashed, row_of

T = TypeVar("T")


@dataclass(frozen=True)
class Games(Generic[T]):
    """Some numbered games of a plan, and how to play one.

    `play` and its result must pickle: use a module's function, a `partial` of one, or an instance
    of a module's class. `died` makes the result of a game that kills its process, from the cause.
    """

    plan: Plan
    numbers: range
    play: Callable[[Plan, int], T]
    died: Callable[[Plan, int, str], T]


def games_of(plan: Plan, numbers: range, play: Callable[[Plan, int], Row] = row_of) -> Games[Row]:
    """Games that each give a `Row`."""
    return Games(plan, numbers, play, crashed)


class Rounds:
    """This process, a process pool or a cluster, open until the `with` block ends."""

    def __init__(self, processes: int = 1, cluster: str | None = None) -> None:
        if processes < 1:
            raise SetupError("A search needs at least 1 worker.")
        self._pool = workers.open_pool(processes, cluster)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        close_shared()
        if self._pool:
            self._pool.close()

    def play(self, round_: Sequence[Games[T]]) -> Iterator[tuple[int, T]]:
        """Each game's result, with the index of its `Games`, in the order given.

        Ctrl+C raises `KeyboardInterrupt` here, after the results that were ready.
        """
        if self._pool:
            return workers.in_order(self._pool, _batches(self._pool, round_))
        return (
            (index, each.play(each.plan, number))
            for index, each in enumerate(round_)
            for number in each.numbers
        )


def _batches(
    pool: workers.Workers, round_: Sequence[Games[T]]
) -> Iterator[workers.Batch[tuple[int, T]]]:
    size = workers.batch_size(sum(len(each.numbers) for each in round_), pool)
    packs: dict[int, Any] = {}
    for index, each in enumerate(round_):
        pack = each.plan.pack
        if id(pack) not in packs:
            packs[id(pack)] = pool.share(pickle.dumps(pack))
        shared = packs[id(pack)], pickle.dumps((index, replace(each.plan, pack=None), each.play))
        died = partial(_died, index, each)
        for start in range(0, len(each.numbers), size):
            yield workers.Batch(_play_batch, shared, each.numbers[start : start + size], died)


def _died(index: int, games: Games[T], number: int) -> tuple[int, T]:
    return index, games.died(games.plan, number, workers.DIED)


@lru_cache(maxsize=4)
def _unpickled_pack(packed: bytes) -> Any:
    """One copy for all the plans that share it, since the rules cache what they derive from it."""
    return pickle.loads(packed)


def _play_batch(pack: bytes, rest: bytes, numbers: range) -> list[tuple[int, Any]]:
    index, plan, play = pickle.loads(rest)
    plan = replace(plan, pack=_unpickled_pack(pack))
    return [(index, play(plan, number)) for number in numbers]
