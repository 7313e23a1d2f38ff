"""`tournament`: checks its arguments, plays the seeds, and counts them as they finish."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

from backroom.bots import LEVELS
from backroom.bots.own.specs import AnyBot, BotSpec, free_name, name_of, specs_of
from backroom.engine import SetupError
from backroom.engine.game import AnyGame
from backroom.engine.packs.changes import Changes
from backroom.engine.packs.loader import PackSource
from backroom.engine.start import begin
from backroom.lab import plans
from backroom.lab.output_files import Outputs
from backroom.lab.playout import Plan
from backroom.lab.rounds import Games, Rounds
from backroom.lab.tournaments.results import Tournament
from backroom.lab.tournaments.rotation import Rotation
from backroom.lab.tournaments.scores import Scores
from backroom.lab.workers import defer_interrupt, plan_for

MOST_BOTS = 32


def tournament(
    game: str | AnyGame,
    bots: Sequence[AnyBot] | Mapping[str, AnyBot],
    *,
    games: int,
    players: int | Sequence[int] | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    changes: Changes | None = None,
    iterations: int | None = None,
    first: int = 1,
    workers: int = 1,
    cluster: str | None = None,
    csv: str | PathLike[str] | None = None,
    jsonl: str | PathLike[str] | None = None,
    saves: str | PathLike[str] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Tournament:
    """Rank `bots`, a list or a dict by name. Each plays `games` games on each side.

    The rest is as for `simulate`. Ctrl+C gives the ranking over the seeds that were complete.
    """
    if min(games, workers, first) < 1:
        raise SetupError("A tournament needs at least 1 game and at least 1 worker.")
    seed = plans.seed_or_random(seed)
    tables = plans.plans(game, players, seed, "random", None, options, pack, iterations, changes)
    _check_contested(tables[0])
    entrants = _entrants(tables[0].rules.name, bots)
    own = plans.loaded(entrants.values())
    rotation = Rotation(
        [replace(plan, pack=None, own=own) for plan in tables],
        {name: name_of(spec) for name, spec in entrants.items()},
    )
    shared = replace(tables[0], labels={} if jsonl else None)
    seeds = Games(shared, range(first, first + games), rotation.play, rotation.died)
    scores, interrupted = Scores(list(entrants)), False
    try:
        with (
            Rounds(min(workers, games), cluster) as rounds,
            Outputs(csv, jsonl, saves, tables[-1], variants=True) as outputs,
        ):
            for _, played in rounds.play([seeds]):
                with defer_interrupt():
                    scores.add(plan_for(tables, played[0].row.number), played)
                    for turn, each in enumerate(played, 1):
                        outputs.add(each.row, f"rotation {turn}", each.lineup)
                if progress:
                    progress(scores.seeds)
    except KeyboardInterrupt:
        interrupted = True
    return Tournament.of(scores, tables, interrupted=interrupted)


def _entrants(game: str, bots: Sequence[AnyBot] | Mapping[str, AnyBot]) -> dict[str, str | BotSpec]:
    """By name. A bot that is entered twice gets a number."""
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping) or len(bots) < 2:
        raise SetupError("A tournament needs two or more bots, such as yours and `normal`.")
    if len(bots) > MOST_BOTS:
        raise SetupError(f"A tournament takes up to {MOST_BOTS} bots, not {len(bots)}.")
    if isinstance(bots, Mapping):
        named = list(zip(map(str, bots), specs_of(game, bots.values()), strict=True))
    else:
        named = [(name_of(spec), spec) for spec in specs_of(game, bots)]
    found: dict[str, str | BotSpec] = {}
    for wanted, spec in named:
        if isinstance(spec, str):
            found[free_name(wanted, found)] = spec
        else:  # each has a process to itself, so that entrants share no module's globals
            name = free_name(wanted, [*found, *LEVELS])
            found[name] = replace(spec, name=name, key=f"{spec.key}/{name}")
    return found


def _check_contested(plan: Plan) -> None:
    if not plan.rules.scout.contested(begin(plan.rules, plan.players, plan.options, plan.pack, 0)):
        raise SetupError("With these options nobody wins or loses, so there is nothing to rank.")
