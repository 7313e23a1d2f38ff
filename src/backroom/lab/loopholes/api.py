"""`find_loopholes`: checks its arguments, searches each size of table, and saves won games."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from backroom.bots.own.specs import AnyBot
from backroom.engine import SetupError
from backroom.engine.game import AnyGame
from backroom.engine.start import begin
from backroom.lab import plans
from backroom.lab.loopholes.results import Finding, LoopholeReport, Progress
from backroom.lab.loopholes.table_run import MOST_GAMES, TableRun
from backroom.lab.playout import Plan
from backroom.lab.rounds import Rounds

MOST_MINUTES = 24 * 60
_STEPS = 1000  # of the progress of one size of table


def find_loopholes(
    game: str | AnyGame,
    *,
    pack: Any = None,
    players: int | Sequence[int] | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    bots: AnyBot = "normal",
    bot: Mapping[str, AnyBot] | None = None,
    iterations: int | None = None,
    games: int | None = None,
    minutes: float | None = None,
    workers: int = 1,
    cluster: str | None = None,
    saves: str | PathLike[str] | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> LoopholeReport:
    """Look for simple strategies that win much more often than honest play.

    `pack` is a name, a path or a loaded pack. Each number of `players` is searched by itself, with
    a budget of about `games` games, and at least 200. The same seed gives the same report wherever
    the games are played, unless `minutes` sets the whole run's budget by the clock. The folder
    `saves` gets a won game for each loophole. Ctrl+C gives what is known so far.
    """
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise SetupError(f"A search takes 1 to {MOST_GAMES:,} games, not {games:,}.")
    if minutes is not None and not 0 < minutes <= MOST_MINUTES:
        raise SetupError(f"A search takes more than 0 minutes, and at most {MOST_MINUTES:,}.")
    seed, as_at_a_table = plans.seed_or_random(seed), {"bounded": False, **(options or {})}
    tables = plans.plans(game, players, seed, bots, bot, as_at_a_table, pack, iterations)
    _check_contested(tables[0])
    if saves is not None:
        _check_folder(Path(saves))

    def tell(place: int, spent: float, budget: int, stage: str) -> None:
        if progress:
            done = int(_STEPS * (place + min(1.0, spent / budget if budget else 0.0)))
            progress(Progress(done, _STEPS * len(tables), stage))

    runs: list[TableRun] = []
    interrupted = False
    try:
        with Rounds(workers, cluster) as rounds:
            for place, plan in enumerate(tables):
                runs.append(TableRun(plan, rounds, partial(tell, place)))
                runs[-1].run(games, minutes and 60 * minutes / len(tables), len(tables))
    except KeyboardInterrupt:
        interrupted = True
        for run in runs[-1:]:
            run.keep_leads()
    loopholes = _by_gain(x for run in runs for x in run.verdicts.loopholes)
    return LoopholeReport(
        seed,
        [_saved(each, Path(saves)) for each in loopholes] if saves is not None else loopholes,
        _by_gain(x for run in runs for x in run.verdicts.small_gains),
        _by_gain(x for run in runs for x in run.verdicts.unconfirmed),
        [each for run in runs for each in run.idle],
        [summary for run in runs if (summary := run.summary())],
        interrupted,
        tables,
    )


def _check_contested(plan: Plan) -> None:
    if not plan.rules.scout.contested(begin(plan.rules, plan.players, plan.options, plan.pack, 0)):
        raise SetupError("With these options nobody wins or loses, so there is nothing to beat.")


def _check_folder(folder: Path) -> None:
    """Before the search, though the folder is made only if a loophole is found."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not nearest.is_dir():
        raise SetupError(f"{nearest} is a file. Games to replay need a folder.")
    if not os.access(nearest, os.W_OK):
        raise SetupError(f"Games to replay cannot be written in {nearest}.")


def _by_gain(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda each: (each.baseline - each.rate, len(each.parts)))


def _saved(finding: Finding, folder: Path) -> Finding:
    """Under the first free name, so that nothing is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    path = next(x for n in count(1) if not (x := folder / f"loophole-{n}.json").exists())
    path.write_bytes(finding.save or b"")
    return replace(finding, replay=str(path))
