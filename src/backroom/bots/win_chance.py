"""A seat's chance of winning at any point of a match."""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random

from backroom.bots import search
from backroom.bots.rollouts import Ending, Rollouts
from backroom.engine import AnyMatch
from backroom.engine.hooks.scout import AnyScout

Z_95 = 1.96  # standard errors
WIDEST_MARGIN = 0.2  # of an estimate that is shown. `web/ui/estimates.js` has the same
_FEWEST_GAMES = 8


def win_chance(match: AnyMatch, seat: str, seed: int = 0, samples: int = 8) -> tuple[float, float]:
    """An estimate from what the seat may know, and its margin. A match that is over has none."""
    if match.result:
        return float(seat in match.result.winners), 0.0
    rng, rollouts = Random(seed), Rollouts(match, seat)
    seeds = [rng.getrandbits(64) for _ in range(samples)]
    endings = [rollouts.play(rollouts.imagine(match, each), None, each) for each in seeds]
    return estimate(match.game.scout, endings)


def estimate(scout: AnyScout, endings: Sequence[Ending]) -> tuple[float, float]:
    """The mean chance, and a margin for both sampling error and the network's error."""
    count = len(endings)
    chance, error = search.mean_and_error([each.chance for each in endings])
    judged = sum(bool(each.measures) for each in endings)
    if not judged and any(each.lucky for each in endings):
        error = max(error, 1.5 / (count + 3))  # a few equal outcomes do not show certainty
    network_error = scout.network.error * judged / count if scout.network else 0.0
    return round(chance, 4), round(Z_95 * sqrt(error**2 + network_error * chance * (1 - chance)), 4)


def narrowed(chance: float, margin: float, outcomes: Iterable[float]) -> tuple[float, float]:
    """Pool an estimate with the outcomes of whole games, until its margin is fit to show."""
    weight = chance * (1 - chance) * (Z_95 / margin) ** 2  # what it is worth, in whole games
    won = weight * chance
    for games, outcome in enumerate(outcomes, 1):
        weight, won = weight + 1, won + outcome
        cautious = (won + 1) / (weight + 2)  # a few equal outcomes do not show certainty
        chance, margin = won / weight, Z_95 * sqrt(cautious * (1 - cautious) / weight)
        if games >= _FEWEST_GAMES and margin <= WIDEST_MARGIN:
            break
    return round(chance, 4), round(margin, 4)
