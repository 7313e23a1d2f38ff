"""The four levels of computer player."""

from collections.abc import Sequence
from random import Random

from backroom.bots import search
from backroom.bots.search import Budget
from backroom.engine import AnyMatch, IllegalMove, Move, Player, SetupError
from backroom.engine.errors import did_you_mean

LEVELS = ("random", "easy", "normal", "hard")
THINK_SECONDS = 1.0  # seconds for an important move, when people are waiting


class Bot:
    """A player of any game.

    The same seed and the same questions give the same moves, unless the budget is in seconds.
    """

    def __init__(self, level: str, seed: int | None = None, budget: Budget | None = None) -> None:
        if level not in LEVELS:
            raise SetupError(did_you_mean("bot level", level, LEVELS))
        self.level = level
        self._budget = budget or Budget()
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
        if (player := self._players.get(game.name)) is None:
            heuristic = "easy" if self.level == "easy" else "normal"
            player = self._players[game.name] = game.player(heuristic, self._rng)
        seed = self._rng.getrandbits(64)
        if self.level != "hard":
            return player.choose(match.for_player(seat, seed), seat, moves)
        world = match.imagine(seat, seed)
        heuristic_move = player.choose(world, seat, moves)
        budget = self._budget.share(game.scout.effort(world))
        return search.improve(world, seat, moves, heuristic_move, seed, budget)


def fixed_think_time(match: AnyMatch) -> float:
    """How long a `hard` bot must take over this question, so that timing reveals no secret."""
    game = match.game
    return THINK_SECONDS * game.scout.effort(match) if game.hides and game.scout.secretive else 0.0


def new_bot(
    level: str,
    seed: int | None = None,
    *,
    iterations: int | None = None,
    seconds: float | None = None,
) -> Bot:
    """A bot at level `random`, `easy`, `normal` or `hard`.

    `hard` tries at most `iterations` rollouts for a move, or thinks for at most `seconds`.
    """
    return Bot(level, seed, Budget(iterations, seconds))
