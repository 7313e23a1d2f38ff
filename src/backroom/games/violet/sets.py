"""Sets of matching dice, and rolls held as counts of each face."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import add, itemgetter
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


_ALL = [DiceSet(width, pips) for width in range(1, WIDEST + 1) for pips in FACES]
_SETS = {(each.width, each.pips): each for each in _ALL}  # looking one up is faster than making it
BEATERS_OF = {target: frozenset(each for each in _ALL if beats(each, target)) for target in _ALL}


def with_width(dice: DiceSet, width: int) -> DiceSet:
    return _SETS[width, dice.pips]


def in_words(width: int, pips: int) -> str:
    if width == 1:
        return f"one {pips}"
    return f"{('two', 'three', 'four', 'five', 'six')[width - 2]} {pips}s"


def faces_in_words(faces: Iterable[int]) -> str:
    return " ".join(map(str, sorted(faces, reverse=True)))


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
    return tuple(map(add, first, second))


def faces_of(dice: Counts) -> list[int]:
    return [face for face in FACES for _ in range(dice[face])]


@lru_cache(maxsize=1 << 15)
def sets_of(dice: Counts, overflow: bool = True) -> tuple[DiceSet, ...]:
    """One set for each face (ruling 3). Seven alike make six of any face (ruling 4)."""
    if max(dice) <= WIDEST:
        return tuple([_SETS[dice[face], face] for face in FACES if dice[face]])
    sets = [_SETS[min(dice[face], WIDEST), face] for face in FACES if dice[face]]
    if overflow:
        sets += [_SETS[WIDEST, face] for face in FACES if dice[face] < WIDEST]
    return tuple(sets)


@lru_cache(maxsize=1 << 15)
def within_reach(dice: Counts) -> frozenset[DiceSet]:
    """Every set that some set of these dice beats."""
    unbeaten, widest = [], 0
    for each in sorted(sets_of(dice), key=itemgetter(1), reverse=True):
        if each.width > widest:
            unbeaten.append(each)
            widest = each.width
    return _beaten_by(*unbeaten)


@cache
def _beaten_by(*attacks: DiceSet) -> frozenset[DiceSet]:
    return frozenset(each for each in _ALL if not BEATERS_OF[each].isdisjoint(attacks))


def source_face(dice: Counts, made: DiceSet) -> int:
    """The face whose dice make this one of `sets_of(dice)`."""
    if dice[made.pips] >= made.width:
        return made.pips
    return next(face for face in FACES if dice[face] > WIDEST)
