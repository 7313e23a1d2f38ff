"""The player of a given level."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move
from backroom.games.shuffle.bots.easy import Easy
from backroom.games.shuffle.bots.normal import Normal
from backroom.games.shuffle.state import ShuffleMatch


class Heuristic:
    """The other seats' hands and agendas in `m` are resampled. Neither level reads them."""

    def __init__(self, level: str, rng: Random) -> None:
        self._rng = rng
        self._player = Easy(rng) if level == "easy" else Normal()

    def choose(self, m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> Move:
        if moves[0].verb == "be":  # any character will do
            return self._rng.choice(moves)
        return self._player.choose(m, seat, moves)
