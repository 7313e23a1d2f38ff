"""Rollouts: heuristic players play on from a sampled world to the next lull (`Scout.lull`)."""

from random import Random
from typing import NamedTuple

from backroom.engine import AnyMatch, Measures, Move

MOST_MOVES = 2_000  # only a match that is not `bounded` can loop for ever


class Ending(NamedTuple):
    """Where a rollout stopped. It has no `measures` if the outcome was certain by then."""

    chance: float
    measures: Measures
    lucky: bool  # chance had a part in it


class Rollouts:
    """Plays rollouts for one seat. Those with the same seed share their dice where they can."""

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
        for _ in range(MOST_MOVES):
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
