"""Plays games in this process, in a process pool or on a cluster. Rows come back in order."""

import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, Protocol, TypeVar

from backroom.bots.own.shared import close_shared
from backroom.bots.processes import Pool
from backroom.engine import SetupError
from backroom.lab import cluster
from backroom.lab.playout import Plan, Row, collecting_seldom, crashed, row_of

Job = Sequence[Sequence[Plan]]  # for each variant, the plans that its games take in turn
Rows = tuple[Row, ...]  # one game, in each variant
T = TypeVar("T")

DIED = "The process that played it died."
_LARGEST_BATCH = 10  # games: few enough for a smooth progress bar
_QUEUE_DEPTH = 4  # batches for each worker, so that none idles behind a slow one


class Workers(Protocol):
    """A process pool or a cluster."""

    executor: Executor

    @property
    def width(self) -> int: ...

    def share(self, packed: bytes) -> Any:
        """A handle for the pickled job, to submit with every batch."""

    def recover(self, error: BaseException) -> bool:
        """Whether this error says that a worker died, in which case it has been replaced."""

    def close(self) -> None: ...


class Processes:
    def __init__(self, width: int) -> None:
        self._pool = Pool(width)
        self.executor: Executor = self._pool
        self.width = width

    def share(self, packed: bytes) -> Any:
        return packed

    def recover(self, error: BaseException) -> bool:
        if isinstance(error, BrokenExecutor):
            self._pool.terminate()
            self.executor = self._pool = Pool(self.width)
        return isinstance(error, BrokenExecutor)

    def close(self) -> None:
        self._pool.terminate()  # so that Ctrl+C need not wait for the running games


@dataclass(frozen=True)
class Batch(Generic[T]):
    """Games for one worker, which calls `play(*shared, numbers)`."""

    play: Callable[..., list[T]]
    shared: tuple[Any, ...]
    numbers: range
    died: Callable[[int], T]  # the result of a game that kills its process

    def submit(self, pool: Workers, numbers: range) -> Future[list[T]]:
        return pool.executor.submit(self.play, *self.shared, numbers)


def plan_for(plans: Sequence[Plan], number: int) -> Plan:
    return plans[(number - 1) % len(plans)]


def play(job: Job, number: int) -> Rows:
    return tuple(row_of(plan_for(plans, number), number) for plans in job)


def open_pool(workers: int, address: str | None) -> Workers | None:
    """None if the games are to be played in this process."""
    if address is not None:
        return cluster.Cluster(address)
    return Processes(workers) if workers > 1 else None


def batch_size(games: int, pool: Workers, variants: int = 1) -> int:
    return max(1, min(_LARGEST_BATCH // variants, games // (8 * pool.width)))


def run(
    job: Job, numbers: range, take: Callable[[Rows], None], workers: int, address: str | None
) -> bool:
    """Hand each game's rows to `take`. False if Ctrl+C stopped it, after those that were ready."""
    pool = open_pool(min(workers, len(numbers)), address)
    games = _play_on(pool, job, numbers) if pool else (play(job, number) for number in numbers)
    try:
        with closing(games), collecting_seldom():
            for rows in games:
                take(rows)
    except KeyboardInterrupt:
        return False
    finally:
        close_shared()
    return True


def _play_on(pool: Workers, job: Job, numbers: range) -> Generator[Rows, None, None]:
    def died(number: int) -> Rows:
        return tuple(crashed(plan_for(plans, number), number, DIED) for plans in job)

    with closing(pool):
        size, shared = batch_size(len(numbers), pool, len(job)), (pool.share(pickle.dumps(job)),)
        starts = range(0, len(numbers), size)
        yield from in_order(
            pool, (Batch(_play_batch, shared, numbers[x : x + size], died) for x in starts)
        )


def in_order(pool: Workers, batches: Iterator[Batch[T]]) -> Generator[T, None, None]:
    """Each game's result. Ctrl+C is raised after the results that were ready."""
    running = deque[tuple[Batch[T], Future[list[T]]]]()
    while True:
        try:
            for batch in islice(batches, max(0, _QUEUE_DEPTH * pool.width - len(running))):
                running.append((batch, Future()))  # a placeholder, in case `submit` fails
                running[-1] = batch, batch.submit(pool, batch.numbers)
            if not running:
                return
            ready = running[0][1].result()
            running.popleft()
        except KeyboardInterrupt:
            yield from (result for _, each in running for result in _if_ready(each))
            raise
        except Exception as error:
            if not pool.recover(error):
                raise
            while running:
                batch, future = running.popleft()
                yield from _if_ready(future) or _one_by_one(batch, pool)
        else:
            yield from ready


def _if_ready(future: Future[list[T]]) -> list[T]:
    done = future.done() and not future.cancelled() and not future.exception()
    return future.result() if done else []


def _one_by_one(batch: Batch[T], pool: Workers) -> Iterator[T]:
    """After a worker's death, to find the game that kills it, if any does."""
    try:
        batch.submit(pool, range(0)).result()
    except BrokenExecutor:
        raise SetupError(
            'No worker process can start. In a script, simulate under `if __name__ == "__main__":`.'
        ) from None
    for number in batch.numbers:
        try:
            yield from batch.submit(pool, range(number, number + 1)).result()
        except Exception as error:
            if not pool.recover(error):
                raise
            yield batch.died(number)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Job:
    """One copy for all of a run's batches, since the rules cache what they work out from a pack."""
    job: Job = pickle.loads(packed)
    return job


def _play_batch(packed: bytes, numbers: range) -> list[Rows]:
    job = _unpacked(packed)
    return [play(job, number) for number in numbers]


@contextmanager
def defer_interrupt() -> Iterator[None]:
    """Defers Ctrl+C until the block is done, so that no game is half counted."""
    usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not usual or threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt
