"""The heuristic players, `easy` and `normal`, for the House and for a Rogue."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move
from backroom.games.violet.state import Heist


class Heuristic:
    def __init__(self, level: str, rng: Random) -> None:
        self.rng = rng

    def choose(self, m: Heist, seat: str, moves: Sequence[Move]) -> Move:
        return self.rng.choice([each for each in moves if each.verb == "destroy"] or moves)
