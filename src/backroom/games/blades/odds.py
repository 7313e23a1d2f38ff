"""Exact odds, counted in integers and given as fractions. A pool of 0 or less is the zero pool."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from backroom.engine import ODDS_DICE, check_whole
from backroom.games.blades.dice import RESULT_KEYS, RESULTS, SEGMENTS, STRESS, shifted

__all__ = [
    "best_of",
    "counting_die",
    "fill_clock",
    "fill_clocks",
    "levels",
    "mean_segments",
    "mean_stress",
    "outcomes",
    "resistance_costs",
]

MOST_SEGMENTS = MOST_ROLLS = 100


def outcomes(dice: int) -> dict[str, Fraction]:
    """The chances of `critical`, `six`, `four_five` and `one_to_three`."""
    return dict(zip(RESULT_KEYS[::-1], levels(dice)[::-1], strict=True))


def levels(dice: int, shift: int = 0) -> list[Fraction]:
    """The chance of each result level, from weak to extreme, after `shift`."""
    ways, total = _ways(dice, shift)
    return [Fraction(each, total) for each in ways]


def best_of(pools: Iterable[int]) -> list[Fraction]:
    """The chance of each result, from 1-3 to critical, being the best in a group action."""
    at_most, total = [1, 1, 1, 1], 1
    for pool in pools:
        ways, out_of = _ways(pool)
        at_most = [at_most[result] * sum(ways[: result + 1]) for result in RESULTS]
        total *= out_of
    return [Fraction(b - a, total) for a, b in zip([0, *at_most], at_most, strict=False)]


def mean_segments(dice: int, shift: int = 0) -> Fraction:
    """What a quick-start effect roll marks, on average."""
    return _mean(SEGMENTS, dice, shift)


def mean_stress(dice: int, shift: int = 0) -> Fraction:
    """What a quick-start resistance roll asks, on average."""
    return _mean(STRESS, dice, shift)


def fill_clock(dice: int, segments: int, rolls: int) -> Fraction:
    """The chance that this many quick-start effect rolls fill a clock."""
    by_roll = fill_clocks(dice, (segments,), rolls)[segments]
    return by_roll[-1] if rolls else Fraction(not segments)


def fill_clocks(
    dice: int, sizes: Sequence[int], rolls: int, ticks: Sequence[int] = SEGMENTS
) -> dict[int, list[Fraction]]:
    """For each size of clock, the chance that it is full after one roll, two, up to `rolls`.

    `ticks` is what each result marks, from 1-3 to critical.
    """
    for size in sizes:
        check_whole("Segments", size, 0, MOST_SEGMENTS)
    check_whole("Rolls", rolls, 0, MOST_ROLLS)
    ways, each_roll = _ways(dice)
    marks, largest = list(zip(ticks, ways, strict=True)), max(sizes, default=0)
    marked, total = [1], 1  # the ways to have marked exactly n segments, short of the largest clock
    found: dict[int, list[Fraction]] = {size: [] for size in sizes}
    for _ in range(rolls):
        before, marked = marked, [0] * largest
        for n, so_far in enumerate(before):
            for segments, each in marks if so_far else ():
                if n + segments < largest:
                    marked[n + segments] += so_far * each
        total *= each_roll
        for size, chances in found.items():
            chances.append(Fraction(total - sum(marked[:size]), total))
    return found


def counting_die(dice: int) -> dict[int, Fraction]:
    """The chance of each face being the one that counts, which is the stress that a vice clears."""
    total = _ways(dice)[1]
    return {
        die: Fraction(die**dice - (die - 1) ** dice if dice > 0 else 13 - 2 * die, total)
        for die in range(1, 7)
    }


def resistance_costs(dice: int) -> dict[int, Fraction]:
    """The chance of each price of a final-edition resistance roll. A critical's is -1."""
    (_, _, six, critical), total = _ways(dice)
    chances, faces = {-1: Fraction(critical, total), 0: Fraction(six, total)}, counting_die(dice)
    chances |= {6 - die: faces[die] for die in range(5, 0, -1)}
    return {cost: chance for cost, chance in chances.items() if chance}


def _ways(dice: int, shift: int = 0) -> tuple[Sequence[int], int]:
    """How many rolls of the pool give each result, and how many rolls there are."""
    check_whole("Dice", dice, -ODDS_DICE, ODDS_DICE)
    ways: Sequence[int] = (27, 8, 1, 0)
    total = 36
    if dice > 0:
        low, no_six, one_six, total = 3**dice, 5**dice, dice * 5 ** (dice - 1), 6**dice
        ways = (low, no_six - low, one_six, total - no_six - one_six)
    if not shift:
        return ways, total
    moved = [0, 0, 0, 0]
    for result, each in enumerate(ways):
        moved[shifted(result, shift)] += each
    return moved, total


def _mean(values: Sequence[int], dice: int, shift: int) -> Fraction:
    ways, total = _ways(dice, shift)
    return Fraction(sum(map(int.__mul__, values, ways)), total)
