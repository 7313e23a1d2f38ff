"""The combinations of values that a search considers."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from random import Random
from typing import NamedTuple

Point = tuple[int, ...]  # for each scale, the index of a value

MOST_CANDIDATES = 2_000
_ANY_CHANGE = 0.25  # what it costs to change one more value at all, as a share of its range
_ALONG_ONE = 100  # values of one scale, with the rest unchanged, where not every candidate fits


class Scale(NamedTuple):
    """One varied value. Its range comes first, in order; the pack's own value may lie beyond it."""

    places: Sequence[Sequence[float]]  # each value's coordinates. The range's ends are 1 apart
    allowed: int  # how many of them are in the range
    original: int

    def change(self, index: int) -> float:
        pairs = zip(self.places[index], self.places[self.original], strict=True)
        apart: float = sum((a - b) ** 2 for a, b in pairs) ** 0.5
        return round(apart + _ANY_CHANGE, 9) if index != self.original else 0.0

    @property
    def nearest(self) -> int:
        return min(range(self.allowed), key=self.change)

    def evenly(self, count: int) -> list[int]:
        return sorted({round(n * (self.allowed - 1) / (count - 1)) for n in range(count)})


def original(scales: Sequence[Scale]) -> Point:
    return tuple(scale.original for scale in scales)


def size_of_change(scales: Sequence[Scale], point: Point) -> float:
    return round(sum(x.change(index) for x, index in zip(scales, point, strict=True)), 9)


def candidates(scales: Sequence[Scale], rng: Random) -> list[Point]:
    """Every combination, or a sample of them in which many change only some of the values."""
    if prod(scale.allowed for scale in scales) <= MOST_CANDIDATES:
        return list(product(*(range(scale.allowed) for scale in scales)))
    found = dict.fromkeys([*first_tries(scales), *_one_at_a_time(scales, _ALONG_ONE)])
    nearest = [(scale.nearest, scale.allowed) for scale in scales]
    while len(found) < MOST_CANDIDATES:
        kept = rng.choice((0.0, 0.5))
        values = (own if rng.random() < kept else rng.randrange(size) for own, size in nearest)
        found[tuple(values)] = None
    return list(found)


def first_tries(scales: Sequence[Scale]) -> list[Point]:
    """Enough to see the shape of the response: along each range, and all the ends together."""
    ends = [tuple(0 for _ in scales), tuple(scale.allowed - 1 for scale in scales)]
    return list(dict.fromkeys([*_one_at_a_time(scales, 8 if len(scales) == 1 else 2), *ends]))


def _one_at_a_time(scales: Sequence[Scale], count: int) -> Iterator[Point]:
    nearest = tuple(scale.nearest for scale in scales)
    yield nearest
    for n, scale in enumerate(scales):
        yield from ((*nearest[:n], index, *nearest[n + 1 :]) for index in scale.evenly(count))
