"""Plays numbered games between bots. A game depends on the plan and its number, nothing else."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from backroom.bots import Bot, Budget
from backroom.engine import AnyMatch, find_game
from backroom.engine.game import AnyGame
from backroom.engine.start import begin

CRASHES_KEPT = 5


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. It holds the pack itself, so the file may change during a run."""

    game: str | AnyGame
    players: int
    options: Any
    pack: Any
    levels: dict[str, str]
    seed: int
    iterations: int | None = None  # of a `hard` bot's search


class Crash(NamedTuple):
    """A game that raised an error: its number from 1, and the error."""

    game: int
    error: str


@dataclass
class Tally:
    """Counts over some games. Its size does not depend on how many."""

    games: int = 0
    capped: int = 0
    crashed: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    crashes: list[Crash] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.capped += other.capped
        self.crashed += other.crashed
        self.wins += other.wins
        self.crashes = sorted(self.crashes + other.crashes)[:CRASHES_KEPT]


def play_game(plan: Plan, number: int) -> AnyMatch:
    """Game `number` of the plan, played to its end or to the game's cap on moves."""
    game = find_game(plan.game) if isinstance(plan.game, str) else plan.game
    rng = Random(f"{plan.seed}/{number}")
    match = begin(game, plan.players, plan.options, plan.pack, rng.getrandbits(64))
    budget = Budget(plan.iterations)
    bots = {seat: Bot(level, rng.getrandbits(64), budget) for seat, level in plan.levels.items()}
    while match.result is None and match.moves_made < game.move_cap:
        asked = match.waiting
        seat = rng.choice(asked) if len(asked) > 1 else asked[0]
        match.play(seat, bots[seat].choose(match, seat))
    return match


def play_games(plan: Plan, numbers: range) -> Tally:
    tally = Tally(games=len(numbers))
    for number in numbers:
        try:
            result = play_game(plan, number).result
        except Exception as error:  # one bug in a game must not cost the whole run
            tally.add(Tally(crashed=1, crashes=[Crash(number, f"{type(error).__name__}: {error}")]))
            continue
        if result and result.finished:
            tally.wins.update(set(result.winners))
        else:
            tally.capped += 1
    return tally
