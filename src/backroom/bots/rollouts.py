"""Rollouts: heuristic players play on from a sampled world to the next lull (`Scout.lull`)."""

from random import Random
from typing import NamedTuple

from backroom.engine import AnyMatch, Measures, Move

MOST_MOVES = 2_000  # only a match that is not `bounded` can loop for ever
LONGEST_GAME = 5_000  # moves, after which a whole game stops at its next lull


class Ending(NamedTuple):
    """Where a rollout stopped. It has no `measures` if the outcome was certain by then."""

    chance: float
    measures: Measures
    lucky: bool  # chance had a part in it
    moves: int = 0
    passed: bool | None = None  # `Scout.passed`, if it went beyond what the script had shown


class Rollouts:
    """Plays rollouts for one seat. Those with the same seed share their dice where they can.

    Give it matches from `Match.imagine`. Only if it is `informed` may they have the true script.
    """

    def __init__(self, match: AnyMatch, seat: str, *, informed: bool = False) -> None:
        self._seat, self._scout = seat, match.game.scout
        self._informed = informed
        self._rng = Random()
        self.player = match.game.player("normal", self._rng)

    def reseed(self, seed: int) -> None:
        self._rng.seed(seed)

    def imagine(self, match: AnyMatch, seed: int) -> AnyMatch:
        world = match.redealt(self._seat, seed)
        self._rng.seed(seed)
        self._scout.suspect(world, self._seat, self._rng)
        return world

    def play(
        self, start: AnyMatch, first: Move | None, seed: int, *, whole: bool = False
    ) -> Ending:
        """To the next lull, or if `whole` until the outcome is certain or the script runs out."""
        world, scout, rng, seat = start.clone(), self._scout, self._rng, self._seat
        world.real_dice = frozenset()
        rng.seed(seed)
        if first is not None:
            world.play(seat, first)
        scripted, passed = start.game.scripted, None
        for made in range(MOST_MOVES + LONGEST_GAME * whole):
            if scripted and passed is None and scout.beyond(world, start):
                passed = scout.passed(world, start)
            if world.result or (passed is not None and not self._informed):
                break
            goes_on = whole and made < LONGEST_GAME
            if scout.lull(world, start) and not (goes_on and scout.verdict(world, seat) is None):
                break
            asked = world.waiting
            actor = rng.choice(asked) if len(asked) > 1 else asked[0]
            moves = world.moves(actor)
            world.play(actor, self.player.choose(world, actor, moves) if moves[1:] else moves[0])
        lucky, made = world.reveals != start.reveals, world.moves_made - start.moves_made
        if passed is not None and not self._informed:
            measures = scout.measures_beyond(world, start, seat)
        elif world.result:
            return Ending(float(seat in world.result.winners), {}, lucky, made, passed)
        elif (verdict := scout.verdict(world, seat)) is not None:
            return Ending(verdict, {}, lucky, made, passed)
        else:
            measures = scout.measures(world, seat)
        return Ending(scout.chance(measures, seat), measures, lucky, made, passed)
