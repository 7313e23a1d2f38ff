"""A line of play: heuristic players go on from an imagined world to the next lull."""

from random import Random
from typing import NamedTuple

from backroom.engine import AnyMatch, Measures, Move

LONGEST = 2_000  # moves. Only a match that is not `bounded` can go round for ever


class Ending(NamedTuple):
    """Where a line stopped. It has no `measures` if the outcome was certain by then."""

    chance: float
    measures: Measures
    lucky: bool  # chance had a part in it


class Rollouts:
    """Plays lines for one seat. Those with the same seed meet the same luck, as far as they can."""

    def __init__(self, match: AnyMatch, seat: str) -> None:
        self._seat, self._scout = seat, match.game.scout
        self._rng = Random()
        self.player = match.game.player("normal", self._rng)

    def reseed(self, seed: int) -> None:
        self._rng.seed(seed)

    def imagine(self, match: AnyMatch, seed: int) -> AnyMatch:
        world = match.imagine(self._seat, seed)
        self._rng.seed(seed)
        self._scout.suspect(world, self._seat, self._rng)
        return world

    def play(
        self, start: AnyMatch, first: Move | None, seed: int, *, whole: bool = False
    ) -> Ending:
        """To the next lull, or if `whole` until the outcome is certain."""
        world, scout, rng, seat = start.clone(), self._scout, self._rng, self._seat
        world.real_dice = frozenset()
        rng.seed(seed)
        if first is not None:
            world.play(seat, first)
        for _ in range(LONGEST):
            if world.result:
                break
            if scout.lull(world, start) and not (whole and scout.verdict(world, seat) is None):
                break
            asked = world.waiting
            actor = rng.choice(asked) if len(asked) > 1 else asked[0]
            moves = world.moves(actor)
            world.play(actor, self.player.choose(world, actor, moves) if moves[1:] else moves[0])
        lucky = world.reveals != start.reveals
        if world.result:
            return Ending(float(seat in world.result.winners), {}, lucky)
        if (verdict := scout.verdict(world, seat)) is not None:
            return Ending(verdict, {}, lucky)
        measures = scout.measures(world, seat)
        return Ending(scout.chance(measures, seat), measures, lucky)
