"""Worker processes that end with their parent, however it ends."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

_WINDOWS_POOL_LIMIT = 61


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool(ProcessPoolExecutor):
    """Its processes start on demand. `low_priority` ones leave the CPU to the parent first."""

    def __init__(self, workers: int, *, low_priority: bool = False) -> None:
        context = multiprocessing.get_context("spawn")
        self._child_end, self._parent_end = context.Pipe(duplex=False)
        workers = min(workers, _WINDOWS_POOL_LIMIT) if sys.platform == "win32" else workers
        super().__init__(workers, context, _init_worker, (self._child_end, low_priority))

    def terminate(self) -> None:
        """End the processes now, even in the middle of a job."""
        self._parent_end.close()
        self.shutdown(cancel_futures=True)
        self._child_end.close()


def _init_worker(pipe: Connection, low_priority: bool) -> None:
    """Leave Ctrl+C to the parent, and exit as soon as it closes the pipe or is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and hasattr(os, "nice"):
        os.nice(2)  # any more, and other programs on a busy machine would starve it
    threading.Thread(target=_exit_when_closed, args=(pipe,), daemon=True).start()


def _exit_when_closed(pipe: Connection) -> None:
    with suppress(EOFError, OSError):
        pipe.recv_bytes()
    os._exit(1)
