"""The win rate at every step of a dial, from the games played at a few (a hidden Markov model).

The log odds of a win take a random walk that mostly falls, now and then a long way. Floats are only
added, multiplied and divided, in a fixed order, so every machine gets the same bits.
"""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_MIDDLE, _RATIO = 34, Fraction(9, 8)  # levels on each side of even odds, and from one to the next
_LEVELS = range(-_MIDDLE, _MIDDLE + 1)
RATES = np.array([float(1 / (1 + _RATIO**-level)) for level in _LEVELS])
_GUESS_LEVELS = 14  # how far the first guess may well be off


def _total(values: Floats) -> Floats:
    """Over the first axis. The order in which `sum` adds depends on the processor."""
    return np.asarray(values.cumsum(axis=0)[-1])


def _weight(fall: int) -> float:
    """Of a fall by so many levels from one step to the next. A harder step may prove easier."""
    if fall < 0:
        return float(Fraction(1, 4) ** -fall)
    return float(Fraction(7, 10) ** fall + Fraction(19, 20) ** fall / 200)


def _transitions() -> Floats:
    weights = {fall: _weight(fall) for fall in range(-2 * _MIDDLE, 2 * _MIDDLE + 1)}
    table = np.array([[weights[a - b] for b in _LEVELS] for a in _LEVELS])
    table /= _total(np.array(list(weights.values())))
    table[0, 0] = table[-1, -1] = 1  # a dial may be far too easy, or too hard, for any length
    return table


_TO_HARDER = _transitions()


class Curve:
    """`guess` is the step at which half of the games are expected to be won."""

    def __init__(self, steps: int, guess: int) -> None:
        self._likelihoods = np.ones((steps, len(RATES)))
        off = np.array(_LEVELS) / _GUESS_LEVELS
        self._likelihoods[min(max(0, guess), steps - 1)] /= (1 + off * off) * (1 + off * off)

    def add(self, step: int, wins: int, losses: int) -> None:
        row = self._likelihoods[step]
        for factor in [RATES] * wins + [1 - RATES] * losses:
            row *= factor
        row /= row.max()

    def chances(self) -> Floats:
        """For each of `RATES` and each step, the chance that the step has that rate."""
        from_easier = _passed_on(self._likelihoods, _TO_HARDER)
        from_harder = _passed_on(self._likelihoods[::-1], _TO_HARDER.T)[::-1]
        joint = (from_easier * self._likelihoods * from_harder).T
        return joint / _total(joint)

    @staticmethod
    def expected(chances: Floats, values: Floats) -> list[float]:
        """For each step, the mean of a value that is given for each of `RATES`."""
        return [float(x) for x in _total(chances * values[:, None])]


def _passed_on(likelihoods: Floats, transitions: Floats) -> Floats:
    """What the steps before each one say of it."""
    told = np.ones_like(likelihoods)
    for step in range(1, len(told)):
        message = _total((told[step - 1] * likelihoods[step - 1])[:, None] * transitions)
        told[step] = message / message.max()
    return told
