"""One run of a job: each game is counted and written to the output files as it finishes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from os import PathLike
from typing import NamedTuple

from backroom.engine import SetupError
from backroom.lab import workers
from backroom.lab.output_files import Outputs
from backroom.lab.tally import Tally


class Run(NamedTuple):
    """Which games to play, where, and what to keep of them. None of it changes any game."""

    games: int
    first: int
    workers: int
    cluster: str | None
    csv: str | PathLike[str] | None
    jsonl: str | PathLike[str] | None
    saves: str | PathLike[str] | None
    progress: Callable[[int], None] | None


def run_and_tally(
    job: workers.Job,
    names: Sequence[str | None],
    run: Run,
    on_rows: Callable[[workers.Rows], None] | None = None,
) -> tuple[list[Tally], bool]:
    """A tally for each of the job's named variants, and whether Ctrl+C cut the run short."""
    if min(run.games, run.workers, run.first) < 1:
        raise SetupError("A simulation needs at least 1 game and at least 1 worker.")
    tallies, team = [Tally() for _ in job], job[0][0].rules.team
    widest = max((tables[-1] for tables in job), key=lambda plan: len(plan.levels))
    if run.jsonl:
        job = [
            [replace(plan, labels={"variant": name} if name else {}) for plan in tables]
            for name, tables in zip(names, job, strict=True)
        ]
    with Outputs(run.csv, run.jsonl, run.saves, widest, variants=len(job) > 1) as outputs:

        def take(rows: workers.Rows) -> None:
            with workers.defer_interrupt():
                for name, tally, row in zip(names, tallies, rows, strict=True):
                    tally.add(row, team)
                    outputs.add(row, name)
                if on_rows:
                    on_rows(rows)
            if run.progress:
                run.progress(tallies[0].games)

        numbers = range(run.first, run.first + run.games)
        return tallies, not workers.run(job, numbers, take, run.workers, run.cluster)
