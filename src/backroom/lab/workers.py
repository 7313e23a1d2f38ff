"""Spreads batches of games over processes, with only a few batches in hand at a time."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection

from backroom.engine import BackroomError
from backroom.lab.playout import Plan, Tally, play_games

_LARGEST_BATCH = 10  # games: few enough for a smooth progress bar
_WINDOWS_POOL_LIMIT = 61


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def tallies(plan: Plan, games: int, workers: int) -> Generator[Tally, None, None]:
    """The tallies of games 1 to `games`, batch by batch and in no fixed order."""
    workers = min(workers, games, _WINDOWS_POOL_LIMIT if sys.platform == "win32" else workers)
    size = max(1, min(_LARGEST_BATCH, games // (8 * workers)))
    batches = (range(n, min(n + size, games + 1)) for n in range(1, games + 1, size))
    if workers == 1:
        yield from (play_games(plan, batch) for batch in batches)
        return
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    running: set[Future[Tally]] = set()
    with lifeline, held_end, ProcessPoolExecutor(workers, context, _start, (lifeline,)) as pool:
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
        except BaseException:
            held_end.close()  # so that Ctrl+C need not wait for the games in hand
            raise


def _start(lifeline: Connection) -> None:
    """Leave Ctrl+C to the parent, and end as soon as it lets go of the line, or is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_closed, args=(lifeline,), daemon=True).start()


def _exit_when_closed(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
