"""Plays a simulation's games on a Dask cluster, whose workers have Backroom installed."""

from concurrent.futures import CancelledError, Executor
from typing import Any

from backroom.bots.own.errors import BotNotLoaded
from backroom.engine import BackroomError, SetupError
from backroom.engine.errors import missing

TIME_LIMIT = 10  # seconds, to reach the scheduler and to wait for its first worker


class Cluster:
    """Dask itself plays a batch again if its worker is lost."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise SetupError(missing("A Dask cluster", "distributed")) from None
        self._dask: Any = distributed
        try:
            self._client = self._dask.Client(address, timeout=TIME_LIMIT, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SetupError(f"No Dask scheduler answers at {address[:80]!r}: {error}") from None
        try:
            self._client.wait_for_workers(1, timeout=TIME_LIMIT)
        except TimeoutError:
            self.close()
            raise SetupError(f"The Dask scheduler at {address[:80]!r} has no workers.") from None
        self._asked, self._width = 0, 1
        self.executor: Executor = self._client.get_executor(pure=False)

    @property
    def width(self) -> int:
        """The number of worker threads. Refreshed now and then, since workers come and go."""
        if self._asked % 20 == 0:
            self._width = max(1, sum(self._client.nthreads().values()))
        self._asked += 1
        return self._width

    def share(self, packed: bytes) -> Any:
        """Sent once, since Dask holds on to what a task is given. Unlike `scatter`, a task's result
        is made again if the only worker that has it is lost.
        """
        return self._client.submit(bytes, packed, pure=False)

    def recover(self, error: BaseException) -> bool:
        if isinstance(error, self._dask.KilledWorker):
            return True
        if isinstance(error, BotNotLoaded):
            raise BotNotLoaded(
                f"On a worker of the cluster: {error} A single file is sent with the job, but "
                "whatever it imports must be installed on every worker."
            ) from None
        if isinstance(error, ImportError):
            raise BackroomError(f"A worker needs Backroom and the game installed: {error}.")
        if isinstance(error, OSError | CancelledError) or self._client.status != "running":
            raise BackroomError("The connection to the Dask scheduler was lost.")
        return False

    def close(self) -> None:
        self._client.close()
