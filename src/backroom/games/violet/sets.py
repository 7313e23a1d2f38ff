"""Sets of matching dice, and rolls held as counts of each face."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

FACES = (1, 2, 3, 4, 5, 6)
WIDEST = 6

Counts = tuple[int, ...]  # counts[face] dice show that face; counts[0] is unused
NO_DICE: Counts = (0,) * 7


class DiceSet(NamedTuple):
    """`3x5` is three dice showing 5. Sets rank as tuples: by width, then pips (ruling 2)."""

    width: int
    pips: int

    def __str__(self) -> str:
        return f"{self.width}x{self.pips}"


def beats(attack: DiceSet, target: DiceSet) -> bool:
    """At least as wide, with at least as many pips (ruling 1)."""
    return attack.width >= target.width and attack.pips >= target.pips


_SETS = [DiceSet(width, pips) for width in range(1, WIDEST + 1) for pips in FACES]
BEATEN_BY = {attack: frozenset(each for each in _SETS if beats(attack, each)) for attack in _SETS}
BEATERS_OF = {target: frozenset(each for each in _SETS if beats(each, target)) for target in _SETS}


def in_words(width: int, pips: int) -> str:
    if width == 1:
        return f"one {pips}"
    return f"{('two', 'three', 'four', 'five', 'six')[width - 2]} {pips}s"


def plus(dice: Counts, faces: Iterable[int]) -> Counts:
    counts = list(dice)
    for face in faces:
        counts[face] += 1
    return tuple(counts)


def without(dice: Counts, face: int, number: int | None = None) -> Counts:
    """`dice` less that many of one face, or less all of it."""
    counts = list(dice)
    counts[face] = 0 if number is None else counts[face] - number
    return tuple(counts)


def merged(first: Counts, second: Counts) -> Counts:
    return tuple(map(int.__add__, first, second))


def faces_of(dice: Counts) -> list[int]:
    return [face for face in FACES for _ in range(dice[face])]


@lru_cache(maxsize=1 << 15)
def sets_of(dice: Counts, overflow: bool = True) -> tuple[DiceSet, ...]:
    """One set for each face (ruling 3). Seven alike make six of any face (ruling 4)."""
    sets = [DiceSet(min(dice[face], WIDEST), face) for face in FACES if dice[face]]
    if overflow and max(dice) > WIDEST:
        sets += [DiceSet(WIDEST, face) for face in FACES if dice[face] < WIDEST]
    return tuple(sets)


@lru_cache(maxsize=1 << 15)
def within_reach(dice: Counts) -> frozenset[DiceSet]:
    """Every set that some set of these dice beats."""
    return frozenset().union(*[BEATEN_BY[each] for each in sets_of(dice)])


def source_face(dice: Counts, made: DiceSet) -> int:
    """The face whose dice make this one of `sets_of(dice)`."""
    if dice[made.pips] >= made.width:
        return made.pips
    return next(face for face in FACES if dice[face] > WIDEST)
