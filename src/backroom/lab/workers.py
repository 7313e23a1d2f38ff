"""Spreads batches of games over processes, with only a few batches in hand at a time."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import islice

from backroom.engine import BackroomError
from backroom.lab.playout import Plan, Tally, play_games

_LARGEST_BATCH = 25  # games: small enough for a smooth progress bar and a prompt Ctrl+C
_WINDOWS_POOL_LIMIT = 61


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def tallies(plan: Plan, games: int, workers: int) -> Iterator[Tally]:
    """The tallies of games 1 to `games`, batch by batch and in no fixed order."""
    workers = min(workers, games, _WINDOWS_POOL_LIMIT if sys.platform == "win32" else workers)
    size = max(1, min(_LARGEST_BATCH, games // (8 * workers)))
    batches = (range(n, min(n + size, games + 1)) for n in range(1, games + 1, size))
    if workers == 1:
        yield from (play_games(plan, batch) for batch in batches)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
    running: set[Future[Tally]] = set()
    try:
        while True:
            more = islice(batches, 2 * workers - len(running))
            running |= {pool.submit(play_games, plan, batch) for batch in more}
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (each.result() for each in done)
    except BrokenExecutor:
        raise BackroomError("A worker process died, so the simulation is incomplete.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
