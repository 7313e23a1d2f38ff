"""A trained policy as a bot."""

from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from backroom.engine import AnyMatch, IllegalMove, Move
from backroom.learning.observations import Array
from backroom.learning.setup import Setup, setup_of
from backroom.pettingzoo.episode import Episode


class PolicyBot:
    """`policy(observation, mask)` gives an action, as it would to `gym_env`."""

    def __init__(self, policy: Callable[[Array, NDArray[np.bool_]], Any]) -> None:
        self._policy = policy
        self._setup: Setup | None = None

    def choose(self, match: AnyMatch, seat: str) -> Move:
        """One of the seat's listed moves. The match is unchanged."""
        if seat not in match.waiting:
            raise IllegalMove(f"{seat} is not being asked, so it has no move to choose.")
        world, moves = match, match.moves(seat)
        if not match.options.bounded:  # people get moves that the policy has never seen
            world = match.imagine(seat, 0)
            world.options = replace(match.options, bounded=True)
            moves = [each for each in world.moves(seat) if each in moves] or moves
        if self._setup is None or not self._setup.holds(world):
            self._setup = setup_of(world)
        episode, move = Episode(self._setup, world), None
        episode.give_turn(seat, moves)
        while move is None:
            mask = episode.mask(seat).astype(np.bool_)
            move = episode.take(self._policy(episode.observation(seat), mask))
        return move
