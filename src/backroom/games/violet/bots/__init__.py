"""The heuristic players, `easy` and `normal`. A choice never depends on an earlier one."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move
from backroom.games.violet.bots import dice, house, rogue
from backroom.games.violet.state import HOUSE, Heist


class Heuristic:
    def __init__(self, level: str, rng: Random) -> None:
        self.easy, self.rng = level == "easy", rng
        self.hands = dice.HandPlayer(easy=self.easy)

    def choose(self, m: Heist, seat: str, moves: Sequence[Move]) -> Move:
        if seat != HOUSE:
            return rogue.choose(m, seat, moves, self.rng, self.hands)
        return house.forgiving(m, moves, self.rng) if self.easy else house.ruthless(m, moves)
