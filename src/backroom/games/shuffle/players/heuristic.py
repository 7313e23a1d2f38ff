from collections.abc import Sequence
from random import Random

from backroom.engine import Move
from backroom.games.shuffle.state import Game


class Heuristic:
    def __init__(self, level: str, rng: Random) -> None:
        self._rng = rng

    def choose(self, m: Game, seat: str, moves: Sequence[Move]) -> Move:
        return self._rng.choice([x for x in moves if x.verb in ("attempt", "ability")] or moves)
