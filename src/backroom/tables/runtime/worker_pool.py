"""Low-priority worker processes for heavy jobs, which in a thread would hold the server's GIL."""

import asyncio
import io
import logging
import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

from backroom.bots.processes import Pool
from backroom.engine import BackroomError, Game, find_game, game_names
from backroom.engine.game import AnyGame

log = logging.getLogger(__name__)

T = TypeVar("T")

IDLE = 300.0  # seconds after which a process with nothing to do ends
TIME_LIMIT = 60.0  # seconds for a job, unless its caller sets another limit
_uninstalled: dict[str, AnyGame] = {}  # the one copy of each such game that came from elsewhere


class WorkerLost(BackroomError):
    """The job's process died, and so did the one that retried it."""

    def __init__(self) -> None:
        super().__init__(
            "The server’s worker process was stopped before it could answer, perhaps for lack of "
            "memory. Nothing was changed. Try again in a moment."
        )


class JobTooSlow(BackroomError):
    """The job passed its time limit, so its process was ended."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"That takes too long to work out: the limit is {seconds:.0f} seconds.")


class Workers:
    """Each job has a process to itself, so killing one affects no other job.

    Processes start on demand. Whoever calls `run` bounds how many, with a queue.
    """

    def __init__(self) -> None:
        self._all: set[Pool] = set()
        self._idle: dict[Pool, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closed = False

    async def run(
        self, work: Callable[..., T], *args: Any, fresh: bool = False, seconds: float | None = None
    ) -> T:
        """`work(*args)`, which must pickle and be safe to repeat. Games may be among the values.

        A `fresh` job gets a new process that ends with it, and so gives back its memory. If the
        caller is cancelled the job still runs to its end, or to its limit in `seconds`.
        """
        return await asyncio.shield(self.start(work, *args, fresh=fresh, seconds=seconds))

    def start(
        self, work: Callable[..., T], *args: Any, fresh: bool = False, seconds: float | None = None
    ) -> asyncio.Task[T]:
        """The same, as a task that is not to be cancelled."""
        self._hold(task := asyncio.create_task(self._run(work, args, fresh, seconds or TIME_LIMIT)))
        return task

    async def close(self) -> None:
        self._closed = True
        for pool in list(self._all):
            self._end(pool)
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def _run(
        self, work: Callable[..., Any], args: tuple[Any, ...], fresh: bool, seconds: float
    ) -> Any:
        job = await asyncio.to_thread(dumps, (work, args))
        for new in (fresh, True):  # whatever killed one process may have killed the idle ones too
            if self._closed:
                break
            pool, reusable = self._take(new), not fresh
            try:
                started = await asyncio.to_thread(pool.submit, _do, job)  # it may start a process
                answer = await asyncio.wait_for(asyncio.wrap_future(started), seconds)
                return await asyncio.to_thread(pickle.loads, answer)
            except TimeoutError:
                reusable = False
                raise JobTooSlow(seconds) from None
            except BrokenExecutor:
                reusable = False
                if not self._closed:
                    log.warning("A worker process was killed while it ran %s.", work.__name__)
            finally:
                self._keep_idle(pool) if reusable else self._end(pool)
        raise WorkerLost

    def _take(self, new: bool) -> Pool:
        if self._idle and not new:
            pool, timer = self._idle.popitem()
            timer.cancel()
        else:
            self._all.add(pool := Pool(1, low_priority=True))
        return pool

    def _keep_idle(self, pool: Pool) -> None:
        if pool in self._all:
            self._idle[pool] = asyncio.get_running_loop().call_later(IDLE, self._end, pool)

    def _end(self, pool: Pool) -> None:
        if timer := self._idle.pop(pool, None):
            timer.cancel()
        if pool in self._all:
            self._all.remove(pool)
            self._hold(asyncio.create_task(asyncio.to_thread(pool.terminate)))

    def _hold(self, task: asyncio.Task[Any]) -> None:
        def forget(_: object) -> None:
            self._tasks.discard(task)
            if not task.cancelled():
                task.exception()  # its caller may have gone

        self._tasks.add(task)
        task.add_done_callback(forget)


class _Pickler(pickle.Pickler):
    """Rules cache by their game's identity, so each process must keep to one copy of it."""

    def reducer_override(self, value: Any) -> Any:
        if not isinstance(value, Game):
            return NotImplemented
        if value.name in game_names() and find_game(value.name) is value:
            return find_game, (value.name,)
        return _uninstalled_game, (value.name, pickle.dumps(value))


def _uninstalled_game(name: str, pickled: bytes) -> AnyGame:
    return _uninstalled.setdefault(name, pickle.loads(pickled))


def dumps(value: object) -> bytes:
    """`pickle.dumps`, for a value that may hold games."""
    _Pickler(file := io.BytesIO()).dump(value)
    return file.getvalue()


def _do(job: bytes) -> bytes:
    work, args = pickle.loads(job)
    return dumps(work(*args))
