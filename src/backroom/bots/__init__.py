"""Computer players. They know the engine alone, and see only what their seat sees."""

from collections.abc import Sequence
from random import Random

from backroom.engine import AnyMatch, IllegalMove, Move, Player, SetupError
from backroom.engine.errors import unknown

LEVELS = ("random", "easy", "normal")


class Bot:
    """A player of any game. The same seed and the same questions give the same moves."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise SetupError(unknown("bot level", level, LEVELS))
        self.level = level
        self._rng = Random(seed)
        self._players: dict[str, Player] = {}

    def choose(self, match: AnyMatch, seat: str, among: Sequence[Move] | None = None) -> Move:
        """One of the seat's listed moves, or of those `among` them. The match is unchanged."""
        moves = among or match.moves(seat)
        if not moves:
            raise IllegalMove(f"{seat} is not being asked, so it has no move to choose.")
        if self.level == "random" or len(moves) == 1:
            return self._rng.choice(moves)
        game = match.game
        if game.name not in self._players:
            self._players[game.name] = game.player(self.level, self._rng)
        world = match.imagine(seat, self._rng.getrandbits(64))
        return self._players[game.name].choose(world, seat, moves)


def new_bot(level: str, seed: int | None = None) -> Bot:
    """A bot at level `random`, `easy` or `normal`."""
    return Bot(level, seed)
