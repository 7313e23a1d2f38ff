"""A chance of winning and its margin, from rollouts and from games that are played out."""

from collections.abc import Sequence
from math import fsum, sqrt

from backroom.bots import search
from backroom.bots.rollouts import Ending
from backroom.engine.hooks.scout import AnyScout, Network

Z_95 = 1.96  # standard errors
WIDEST_MARGIN = 0.2  # of an estimate that is shown. `web/ui/estimates.js` has the same
_LEAST_ERROR = 0.1  # of a network, which so never counts for more than 10 games


def estimate(scout: AnyScout, endings: Sequence[Ending]) -> tuple[float, float]:
    """The mean chance, and a margin for both sampling error and the network's error."""
    count = len(endings)
    chance, error = search.mean_and_error([each.chance for each in endings])
    judged = sum(bool(each.measures) for each in endings)
    if not judged and any(each.lucky for each in endings):
        error = max(error, 1.5 / (count + 3))  # a few equal outcomes do not show certainty
    network_error = scout.network.error * judged / count if scout.network else 0.0
    return round(chance, 4), round(Z_95 * sqrt(error**2 + network_error * chance * (1 - chance)), 4)


def share(outcomes: Sequence[bool], error: float) -> tuple[float, float]:
    """How often something happened in play-outs, and the margin of that as a chance.

    `error` is their own bias, squared, as a share of p(1 - p).
    """
    count, chance = len(outcomes), (sum(outcomes) + 0.5) / (len(outcomes) + 1)
    cautious = (sum(outcomes) + 1) / (count + 2)  # a few equal outcomes do not show certainty
    return round(chance, 4), round(Z_95 * sqrt(cautious * (1 - cautious) * (1 / count + error)), 4)


def pooled(network: Network, prior: float, outcomes: Sequence[float]) -> tuple[float, float]:
    """The network's estimate pooled with the outcomes of play-outs, and the variance of that.

    An outcome is 0 or 1, or else the network's estimate where the script ran out.
    """
    padded = [*outcomes, 0.0, 1.0]  # a few equal outcomes do not show certainty
    mean = fsum(padded) / len(padded)
    spread = fsum((each - mean) ** 2 for each in padded) / len(padded)
    weight = spread / (mean * (1 - mean)) / max(network.error, _LEAST_ERROR)  # in play-outs
    games = weight + len(outcomes)
    chance = (weight * prior + fsum(outcomes)) / games
    return chance, spread / games + network.script_error * chance * (1 - chance)
