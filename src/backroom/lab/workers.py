"""Plays games in this process, in a process pool or on a cluster. Rows come back in order."""

import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import islice
from typing import Any, Protocol

from backroom.bots.processes import Pool
from backroom.engine import SetupError
from backroom.lab import cluster
from backroom.lab.playout import Plan, Row, crashed, row_of

Job = Sequence[Sequence[Plan]]  # for each variant, the plans that its games take in turn
Rows = tuple[Row, ...]  # one game, in each variant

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


def plan_for(plans: Sequence[Plan], number: int) -> Plan:
    return plans[(number - 1) % len(plans)]


def play(job: Job, number: int) -> Rows:
    return tuple(row_of(plan_for(plans, number), number) for plans in job)


def run(
    job: Job, numbers: range, take: Callable[[Rows], None], workers: int, address: str | None
) -> bool:
    """Hand each game's rows to `take`. False if Ctrl+C stopped it, after those that were ready."""
    workers = min(workers, len(numbers))
    if address is None and workers == 1:
        games: Generator[Rows, None, None] = (play(job, number) for number in numbers)
    else:
        games = _play_in_parallel(
            job, numbers, cluster.Cluster(address) if address else Processes(workers)
        )
    try:
        with closing(games):
            for rows in games:
                take(rows)
    except KeyboardInterrupt:
        return False
    return True


def _play_in_parallel(job: Job, numbers: range, pool: Workers) -> Generator[Rows, None, None]:
    with closing(pool):
        size = max(1, min(_LARGEST_BATCH // len(job), len(numbers) // (8 * pool.width)))
        batches = (numbers[start : start + size] for start in range(0, len(numbers), size))
        packed = pool.share(pickle.dumps(job))
        running = deque[tuple[range, Future[list[Rows]]]]()
        while True:
            try:
                for batch in islice(batches, max(0, _QUEUE_DEPTH * pool.width - len(running))):
                    running.append((batch, Future()))  # a placeholder, in case `submit` fails
                    running[-1] = batch, pool.executor.submit(_play_batch, packed, batch)
                if not running:
                    return
                ready = running[0][1].result()
                running.popleft()
            except KeyboardInterrupt:
                yield from (rows for _, each in running for rows in _if_ready(each))
                raise
            except Exception as error:
                if not pool.recover(error):
                    raise
                while running:
                    batch, future = running.popleft()
                    yield from _if_ready(future) or _one_by_one(job, packed, batch, pool)
            else:
                yield from ready


def _if_ready(future: Future[list[Rows]]) -> list[Rows]:
    done = future.done() and not future.cancelled() and not future.exception()
    return future.result() if done else []


def _one_by_one(job: Job, packed: bytes, batch: range, pool: Workers) -> Iterator[Rows]:
    """After a worker's death, to find the game that kills it, if any does."""
    try:
        pool.executor.submit(_play_batch, packed, range(0)).result()
    except BrokenExecutor:
        raise SetupError(
            'No worker process can start. In a script, simulate under `if __name__ == "__main__":`.'
        ) from None
    for number in batch:
        try:
            yield from pool.executor.submit(_play_batch, packed, range(number, number + 1)).result()
        except Exception as error:
            if not pool.recover(error):
                raise
            cause = "The process that played it died."
            yield tuple(crashed(plan_for(plans, number), number, cause) for plans in job)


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
