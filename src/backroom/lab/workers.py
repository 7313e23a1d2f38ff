"""Spreads batches of games over processes, with only a few batches in hand at a time."""

from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from itertools import islice

from backroom.bots.processes import Pool
from backroom.engine import BackroomError
from backroom.lab.playout import Plan, Tally, play_games

_LARGEST_BATCH = 10  # games: few enough for a smooth progress bar


def tallies(plan: Plan, games: int, workers: int) -> Generator[Tally, None, None]:
    """The tallies of games 1 to `games`, batch by batch and in no fixed order."""
    workers = min(workers, games)
    size = max(1, min(_LARGEST_BATCH, games // (8 * workers)))
    batches = (range(n, min(n + size, games + 1)) for n in range(1, games + 1, size))
    if workers == 1:
        yield from (play_games(plan, batch) for batch in batches)
        return
    pool, running = Pool(workers), set[Future[Tally]]()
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
        pool.abandon()  # so that Ctrl+C need not wait for the games in hand
