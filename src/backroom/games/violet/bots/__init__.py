"""The heuristic players, `easy` and `normal`. They keep no state between moves."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move
from backroom.games.violet.bots import house, rogue
from backroom.games.violet.state import HOUSE, Heist


class Heuristic:
    def __init__(self, level: str, rng: Random) -> None:
        self.easy, self.rng = level == "easy", rng

    def choose(self, m: Heist, seat: str, moves: Sequence[Move]) -> Move:
        if seat != HOUSE:
            return rogue.choose(m, seat, moves, self.rng, easy=self.easy)
        return house.forgiving(m, moves, self.rng) if self.easy else house.ruthless(m, moves)
