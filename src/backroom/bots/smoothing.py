"""Estimates at each position of a game, which share the play-outs of their neighbours.

A network that is wrong about one position is wrong in much the same way about the next. So its
error, in log-odds, is taken to be an autoregressive series that play-outs observe. A Kalman
smoother, iterated because the observations are binomial, gives each position's posterior.
"""

from collections.abc import Sequence
from math import fsum, log, sqrt, tanh
from typing import NamedTuple

from backroom.bots.win_chance import Z_95

_ITERATIONS, _LONGEST_STEP = 8, 1.0  # of Newton's method, in log-odds
_EXTREME = 0.02  # no network is believed beyond this
_NODES = ((0.0, 8 / 15), *((sign * 1.355626, 0.222076) for sign in (1, -1)))
_NODES += tuple((sign * 2.85697, 0.0112574) for sign in (1, -1))  # Gauss-Hermite, of a normal


class Evidence(NamedTuple):
    prior: float  # the network's chance
    won: float
    games: int
    kept: float  # the correlation of the network's error here with that at the position before


def smoothed(series: Sequence[Evidence], variance: float) -> list[tuple[float, float]]:
    """Each position's chance and margin. `variance` is of the network's error, in log-odds."""
    priors = [_log_odds(min(max(each.prior, _EXTREME), 1 - _EXTREME)) for each in series]
    errors, variances = [0.0] * len(series), [variance] * len(series)
    for _ in range(_ITERATIONS):
        observed = []
        for each, prior, error in zip(series, priors, errors, strict=True):
            chance = _chance(prior + error)
            precision = each.games * chance * (1 - chance)
            observed.append((precision, precision * error + each.won - each.games * chance))
        means, variances = _smooth(observed, [each.kept for each in series], variance)
        errors = [
            old + max(-_LONGEST_STEP, min(_LONGEST_STEP, new - old))
            for old, new in zip(errors, means, strict=True)
        ]
    return [_summary(a + b, v) for a, b, v in zip(priors, errors, variances, strict=True)]


def _smooth(
    observed: Sequence[tuple[float, float]], kept: Sequence[float], variance: float
) -> tuple[list[float], list[float]]:
    """Rauch-Tung-Striebel. An observation is its precision, and that times its value."""
    predicted, means, variances = [], [], []
    mean, spread = 0.0, variance
    for (precision, weighted), share in zip(observed, kept, strict=True):
        mean, spread = share * mean, share**2 * spread + (1 - share**2) * variance
        predicted.append((mean, spread))
        total = 1 / spread + precision
        mean, spread = (mean / spread + weighted) / total, 1 / total
        means.append(mean)
        variances.append(spread)
    for at in reversed(range(len(means) - 1)):
        mean, spread = predicted[at + 1]
        gain = variances[at] * kept[at + 1] / spread
        means[at] += gain * (means[at + 1] - mean)
        variances[at] += gain**2 * (variances[at + 1] - spread)
    return means, variances


def _summary(log_odds: float, variance: float) -> tuple[float, float]:
    """0 and 1 are left for a loss and a win."""
    points = [(_chance(log_odds + x * sqrt(variance)), weight) for x, weight in _NODES]
    mean = fsum(chance * weight for chance, weight in points)
    spread = fsum((chance - mean) ** 2 * weight for chance, weight in points)
    return round(min(max(mean, 0.001), 0.999), 4), round(max(Z_95 * sqrt(spread), 0.01), 4)


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def _chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
