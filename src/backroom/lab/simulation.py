"""Many games between bots, and how often each seat won."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from os import PathLike
from typing import Any

from backroom.bots import LEVELS, Budget
from backroom.engine import SetupError, new_match
from backroom.engine.errors import unknown
from backroom.engine.game import AnyGame
from backroom.lab.playout import Crash, Plan, Tally
from backroom.lab.statistics import wilson
from backroom.lab.workers import tallies


@dataclass(frozen=True)
class SeatReport:
    """`rate` is wins over all games, unfinished ones included, with its 95% interval."""

    bot: str
    wins: int
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Report:
    seed: int
    games: int
    seats: dict[str, SeatReport]
    capped: int  # games stopped by the cap on moves
    crashed: int
    crashes: list[Crash]  # the first few

    @property
    def unfinished(self) -> int:
        return self.capped + self.crashed

    def as_json(self) -> dict[str, Any]:
        """What `backroom simulate --json` prints."""
        seats = {seat: asdict(each) for seat, each in self.seats.items()}
        return {"games": self.games, "unfinished": self.unfinished, "seats": seats}


def simulate(
    game: str | AnyGame,
    *,
    games: int,
    players: int | None = None,
    seed: int | None = None,
    bots: str = "normal",
    bot: Mapping[str, str] | None = None,
    options: Mapping[str, Any] | None = None,
    pack: str | PathLike[str] | None = None,
    iterations: int | None = None,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Play `games` games with a bot of level `bots` in every seat that `bot` gives no other.

    The same seed gives the same report, whatever the number of workers. `progress` is called
    with the number of games played so far.
    """
    if games < 1 or workers < 1:
        raise SetupError("A simulation needs at least 1 game and at least 1 worker.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    sample = new_match(game, players, seed, options, pack)
    levels = seat_levels(sample.seats, bots, bot or {})
    plan = Plan(
        game,
        sample.players,
        sample.options,
        sample.pack,
        levels,
        seed,
        Budget(iterations).iterations,
    )
    total = Tally()
    with closing(tallies(plan, games, workers)) as batches:
        for tally in batches:
            total.add(tally)
            if progress:
                progress(total.games)
    wins = total.wins
    seats = {
        seat: SeatReport(level, wins[seat], wins[seat] / games, *wilson(wins[seat], games))
        for seat, level in levels.items()
    }
    return Report(seed, total.games, seats, total.capped, total.crashed, total.crashes)


def seat_levels(seats: Sequence[str], default: str, chosen: Mapping[str, str]) -> dict[str, str]:
    """A bot's level for each seat: the one chosen for it, or else the default."""
    for seat in chosen:
        if seat not in seats:
            raise SetupError(unknown("seat", seat, seats))
    for level in (default, *chosen.values()):
        if level not in LEVELS:
            raise SetupError(unknown("bot level", level, LEVELS))
    return {seat: chosen.get(seat, default) for seat in seats}
