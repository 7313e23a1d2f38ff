"""Exact odds, counted over integers. The House's dice are dealt out one face at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from backroom.engine import ODDS_DICE, BackroomError, check_whole
from backroom.games.violet.cache_budgets import POSITIONS
from backroom.games.violet.sets import FACES, NO_DICE, WIDEST, Counts, DiceSet, plus

__all__ = ["crime_risk", "crimes_lost", "reach_set"]

HOUSE_DICE = 11
MOST_REROLLS = 1_000


def crimes_lost(
    dice: int, crimes: Iterable[Sequence[int]], remainder: Iterable[int] = ()
) -> dict[int, Fraction]:
    """`{n: chance}` that the most Crimes the House can destroy is n.

    The House rolls `dice` dice and adds the faces in `remainder`. A Crime is `(width, pips)`.
    """
    check_whole("The House's dice", dice, 0, HOUSE_DICE)
    return dict(losses(dice, tuple(sorted(map(_crime, crimes))), _remainder(remainder)))


def crime_risk(dice: int, crime: Sequence[int], remainder: Iterable[int] = ()) -> Fraction:
    """The chance that the House has a set that can destroy this one Crime."""
    check_whole("The House's dice", dice, 0, HOUSE_DICE)
    return risk(dice, _crime(crime), _remainder(remainder))


def reach_set(dice: int, width: int, rerolls: int) -> Fraction:
    """The chance of at least `width` dice of one named face, with up to `rerolls` rerolled dice.

    While the set is short there is always a die to reroll, so every roll is one more try.
    """
    check_whole("The number of dice", dice, 0, ODDS_DICE)
    check_whole("The width", width, 0, ODDS_DICE)
    check_whole("The number of rerolls", rerolls, 0, MOST_REROLLS)
    if width > dice:
        return Fraction(0)
    tries = dice + rerolls
    short = sum(comb(tries, hits) * 5 ** (tries - hits) for hits in range(width))
    return 1 - Fraction(short, 6**tries)


@lru_cache(maxsize=1 << 14)
def risk(dice: int, crime: DiceSet, showing: Counts = NO_DICE) -> Fraction:
    """`crime_risk`, unchecked, with the dice already `showing` as counts."""
    return Fraction(hits(dice, crime, showing), 6**dice)


def hits(dice: int, crime: DiceSet, showing: Counts) -> int:
    """How many of the `6**dice` rolls can destroy the Crime."""
    width, pips = crime
    rooms = [min(dice, (width - 1 if face >= pips else WIDEST) - showing[face]) for face in FACES]
    rolls: int = 6**dice
    return rolls - _ways(dice, tuple(sorted(rooms)))


@lru_cache(maxsize=1 << 14)
def _ways(dice: int, rooms: tuple[int, ...]) -> int:
    """For these dice to fall with no more on each face than it has room for."""
    if not rooms:
        return int(dice == 0)
    room, rest = rooms[-1], rooms[:-1]
    return sum(comb(dice, k) * _ways(dice - k, rest) for k in range(min(room, dice) + 1))


@POSITIONS.cache(lambda _, dice, crimes, showing: 300 * len(crimes))
def losses(
    dice: int, crimes: tuple[DiceSet, ...], showing: Counts
) -> tuple[tuple[int, Fraction], ...]:
    """`crimes_lost`, unchecked.

    Going up the faces, every Crime met so far has few enough pips for all later sets, so only its
    width matters, and a set does best to take the widest that it can. Seven alike beat anything,
    so they wait until the end. A state is (dice left, widths standing, sets of seven).
    """
    ways: Counter[tuple[int, tuple[int, ...], int]] = Counter({(dice, (), 0): 1})
    for face in FACES:
        met = [crime.width for crime in crimes if crime.pips == face]
        earlier, ways = ways, Counter()
        for (left, widths, wild), number in earlier.items():
            standing = tuple(sorted([*widths, *met]))
            for rolled in range(left + 1) if face < FACES[-1] else (left,):
                width = rolled + showing[face]
                if width > WIDEST:
                    state = (left - rolled, standing, wild + 1)
                else:
                    state = (left - rolled, _without_widest(standing, width), wild)
                ways[state] += number * comb(left, rolled)
    lost: Counter[int] = Counter()
    for (_, standing, wild), number in ways.items():
        lost[len(crimes) - max(0, len(standing) - wild)] += number
    return tuple((n, Fraction(lost[n], 6**dice)) for n in sorted(lost))


@POSITIONS.cache(lambda _, widths, at_most: 16 * len(widths))
def _without_widest(widths: tuple[int, ...], at_most: int) -> tuple[int, ...]:
    within = sum(width <= at_most for width in widths)
    return widths[: within - 1] + widths[within:] if within else widths


def _crime(crime: Sequence[int]) -> DiceSet:
    if isinstance(crime, str) or not isinstance(crime, Sequence) or len(crime) != 2:
        raise BackroomError(f"A Crime is a pair (width, pips), not {crime!r}.")
    check_whole("A Crime's width", crime[0], 1, WIDEST)
    check_whole("A Crime's pips", crime[1], 1, FACES[-1])
    return DiceSet(*crime)


def _remainder(remainder: Iterable[int]) -> Counts:
    faces = list(remainder)
    check_whole("The number of dice in the remainder", len(faces), 0, ODDS_DICE)
    for face in faces:
        check_whole("A face in the remainder", face, 1, FACES[-1])
    return plus(NO_DICE, faces)
