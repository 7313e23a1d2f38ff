"""Estimates a rate at every candidate from the games played at a few (Gaussian process regression).

It works on the arcsine of a rate's square root, whose noise depends only on the number of games.
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# The shapes that a response may have. The games decide among them, by marginal likelihood.
_SHAPES = np.array(
    list(
        product(
            (0.1, 0.3, 0.9),  # how far one value tells of another, as a share of the range
            (0.02, 0.12, 0.45),  # how much the rate varies
            (0.3, 0.9),  # how alike two candidates' games are when they share a seed
        )
    )
)
_OWN = 0.03  # the share of that variation which is each value's own, and tells of no other


def to_angle(rate: Floats) -> Floats:
    return np.arcsin(np.sqrt(rate))


def to_rate(angle: Floats) -> Floats:
    return np.sin(np.clip(angle, 0, np.pi / 2)) ** 2


class Model:
    """`places` has a row of coordinates for each candidate, and `tried` indexes those played."""

    def __init__(self, places: Floats, tried: list[int]) -> None:
        self._tried = tried
        squares = (places**2).sum(axis=1)
        apart = np.sqrt(
            np.maximum(0, squares[:, None] + squares[tried] - 2 * places @ places[tried].T)
        )
        same = np.zeros_like(apart)
        same[tried, range(len(tried))] = 1
        self._alike = {}
        for reach in set(_SHAPES[:, 0]):
            far = np.sqrt(3) * apart / reach
            self._alike[reach] = (1 + far) * np.exp(-far) + _OWN**2 * same  # Matérn 3/2

    def estimate(self, angles: Floats, games: Floats) -> tuple[Floats, Floats]:
        """Each candidate's mean and standard deviation, from what each tried one measured."""
        games = np.maximum(games, 0.01)  # a character may not have been dealt yet
        shared = np.minimum.outer(games, games) / np.outer(games, games) / 4
        own = np.diag(1 / games / 4)
        spread = np.stack(
            [
                1 + size**2 * self._alike[reach][self._tried] + luck * shared + (1 - luck) * own
                for reach, size, luck in _SHAPES
            ]
        )
        inverse = np.linalg.inv(spread)
        fit = -0.5 * (inverse @ angles @ angles + np.linalg.slogdet(spread)[1])
        weights = np.exp(fit - fit.max())
        likely = np.flatnonzero(weights > 0.05)
        mean, square = 0.0, 0.0
        for shape in likely:
            reach, size, _ = _SHAPES[shape]
            across = 1 + size**2 * self._alike[reach]
            share, weight = across @ inverse[shape], weights[shape] / weights[likely].sum()
            centre = share @ angles
            variance = 1 + size**2 * (1 + _OWN**2) - (share * across).sum(axis=1)
            mean, square = mean + weight * centre, square + weight * (variance + centre**2)
        return np.asarray(mean), np.sqrt(np.maximum(square - mean**2, 1e-10))
