"""A seat's chance of winning at any point of a match."""

from random import Random

from backroom.bots.advice import estimate
from backroom.bots.rollouts import Rollouts
from backroom.engine import AnyMatch


def win_chance(match: AnyMatch, seat: str, seed: int = 0, samples: int = 8) -> tuple[float, float]:
    """An estimate from what the seat may know, and its margin. A match that is over has none."""
    if match.result:
        return float(seat in match.result.winners), 0.0
    rng, rollouts = Random(seed), Rollouts(match, seat)
    seeds = [rng.getrandbits(64) for _ in range(samples)]
    endings = [rollouts.play(rollouts.imagine(match, each), None, each) for each in seeds]
    return estimate(match.game.scout, endings)
