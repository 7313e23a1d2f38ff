"""Exact odds of the bag and of the dice."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from backroom.engine import ODDS_DICE, BackroomError, check_whole
from backroom.games.angels.dice import FACES

__all__ = ["at_least", "bag", "bonus"]

SET, BUST = 3, 2  # tokens that open something; whites that spoil an action
MOST_TOKENS = 1_000


def bag(
    colours: Sequence[int],
    whites: int,
    draws: int,
    kept: Sequence[int] = (0, 0, 0, 0),
    drawn_whites: int = 0,
) -> dict[str, Fraction]:
    """The chances of `success`, `bust` and `neither`, drawing on to the end.

    `colours` and `whites` are in the bag. `kept` counts the tokens already out of it for this
    object, three colours and then whites; of those whites, `drawn_whites` came in this action.
    """
    if not isinstance(colours, Sequence) or len(colours) != 3 or len(kept) != 4:
        raise BackroomError("The bag has three colours, and what is kept has whites as a fourth.")
    for count in (*colours, whites, draws, *kept, drawn_whites):
        if type(count) is not int or not 0 <= count <= MOST_TOKENS:
            raise BackroomError(f"Tokens and draws are whole numbers from 0 to {MOST_TOKENS:,}.")
    success, bust = _draw_on((*colours, whites), tuple(kept), drawn_whites, draws)
    return {"success": success, "bust": bust, "neither": 1 - success - bust}


@lru_cache(maxsize=1 << 14)
def _draw_on(
    inside: tuple[int, ...], out: tuple[int, ...], whites: int, draws: int
) -> tuple[Fraction, Fraction]:
    if whites >= BUST:  # even if it would complete the set (A48)
        return Fraction(0), Fraction(1)
    if max(out[:3]) + out[3] >= SET:
        return Fraction(1), Fraction(0)
    success = bust = Fraction(0)
    size = sum(inside)
    for kind, count in enumerate(inside if draws else ()):
        if count:
            left = (*inside[:kind], count - 1, *inside[kind + 1 :])
            held = (*out[:kind], out[kind] + 1, *out[kind + 1 :])
            wins, loses = _draw_on(left, held, whites + (kind == 3), draws - 1)
            success += wins * count / size
            bust += loses * count / size
    return success, bust


@lru_cache(maxsize=128, typed=True)
def _bonus_ways(dice: int) -> Counter[int]:
    check_whole("Dice", dice, 0, ODDS_DICE)
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in FACES.values():
                ways[total + face.plus] += count
    return ways


def bonus(dice: int) -> dict[int, Fraction]:
    """The chance of each total that dice add to a bracket, with no reroll and each used for it."""
    return {total: Fraction(ways, 6**dice) for total, ways in sorted(_bonus_ways(dice).items())}


def at_least(dice: int, needed: int) -> Fraction:
    """The chance that dice add this much or more."""
    return Fraction(sum(n for total, n in _bonus_ways(dice).items() if total >= needed), 6**dice)
