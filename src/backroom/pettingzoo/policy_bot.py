"""A trained policy as a bot."""

from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from backroom.engine import AnyMatch, IllegalMove, Move, SetupError
from backroom.learning.observations import Array
from backroom.pettingzoo.base import setup_behind
from backroom.pettingzoo.episode import Episode


class PolicyBot:
    """`policy(observation, mask)` gives an action, with both as `env` would have them.

    The match that a bot is handed does not hold the whole pack, so it cannot stand in for `env`.
    """

    def __init__(self, policy: Callable[[Array, NDArray[np.bool_]], Any], env: Any) -> None:
        self._policy, self._setup = policy, setup_behind(env)

    def choose(self, match: AnyMatch, seat: str) -> Move:
        """One of the seat's listed moves. The match is unchanged."""
        setup = self._setup
        if (match.game, match.seats) != (setup.game, setup.seats):
            raise SetupError(
                f"This policy is for {setup.game.title} with players={setup.players}, "
                f"not {match.game.title} with players={match.players}."
            )
        if seat not in match.waiting:
            raise IllegalMove(f"{seat} is not being asked, so it has no move to choose.")
        world, moves = match, match.moves(seat)
        if not match.options.bounded:  # people get moves that the policy has never seen
            world = match.imagine(seat, 0)
            world.options = replace(match.options, bounded=True)
            moves = [each for each in world.moves(seat) if each in moves] or moves
        episode, move = Episode(setup, world), None
        episode.give_turn(seat, moves)
        while move is None:
            mask = episode.mask(seat).astype(np.bool_)
            move = episode.take(self._policy(episode.observation(seat), mask))
        return move
