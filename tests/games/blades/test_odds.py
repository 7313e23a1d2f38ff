"""The odds against the published table, against icepool, and against counting every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from backroom import BackroomError
from backroom.games.blades import odds

KEYS = ("one_to_three", "four_five", "six", "critical")

# Dice: critical, 6, 4/5 and 1-3 in percent; then the mean segments and the mean stress.
TABLE = {
    0: (0, 2.8, 22.2, 75.0, 1.31, 3.47),
    1: (0, 16.7, 33.3, 50.0, 1.83, 2.83),
    2: (2.8, 27.8, 44.4, 25.0, 2.42, 2.17),
    3: (7.4, 34.7, 45.4, 12.5, 2.87, 1.75),
    4: (13.2, 38.6, 42.0, 6.2, 3.24, 1.48),
    5: (19.6, 40.2, 37.1, 3.1, 3.56, 1.27),
    6: (26.3, 40.2, 31.9, 1.6, 3.84, 1.10),
}


def grade(best, second=0):
    return 3 if best == second == 6 else (0, 0, 0, 1, 1, 2)[best - 1]


def graded(dice):
    """An icepool die for a pool's result, from 0 for a 1-3 to 3 for a critical."""
    if dice < 2:
        return (icepool.d6 if dice == 1 else icepool.d6.lowest(2)).map(lambda best: grade(best))
    top = icepool.d6.pool(dice).highest(2).expand()
    return top.map(lambda pair: grade(max(pair), min(pair)), star=False)


@pytest.mark.parametrize(("dice", "row"), TABLE.items())
def test_the_published_table(dice, row):
    chances = odds.outcomes(dice)
    assert list(chances) == ["critical", "six", "four_five", "one_to_three"]
    assert tuple(round(float(100 * each), 1) for each in chances.values()) == row[:4]
    means = odds.mean_segments(dice), odds.mean_stress(dice)
    assert tuple(round(float(each), 2) for each in means) == row[4:]


@pytest.mark.parametrize("dice", [-3, *range(13), 40, 100])
def test_outcomes_and_shifted_levels_equal_icepools(dice):
    die = graded(dice)
    assert odds.outcomes(dice) == {key: die.probability(n) for n, key in enumerate(KEYS)}
    assert all(type(each) is Fraction for each in odds.outcomes(dice).values())
    for shift in (-4, -2, -1, 1, 2, 3):
        moved = (die + shift).clip(0, 3)
        assert odds.levels(dice, shift) == [moved.probability(n) for n in range(4)]


@pytest.mark.parametrize("dice", range(7))
def test_filling_a_clock_equals_icepools(dice):
    marks = graded(dice).map(dict(enumerate((1, 2, 4, 6))))
    for segments, rolls in product((1, 4, 5, 6, 8, 12), range(1, 9)):
        expected = (rolls @ marks).probability(">=", segments)
        assert odds.fill_clock(dice, segments, rolls) == expected


def test_no_rolls_fill_only_a_clock_with_nothing_left():
    assert (odds.fill_clock(3, 4, 0), odds.fill_clock(3, 0, 0), odds.fill_clock(0, 0, 2)) == (
        0,
        1,
        1,
    )


@pytest.mark.parametrize("pools", [(0,), (0, 0), (2, 1), (3, 0, 2, 4)])
def test_a_group_action_takes_the_best_result(pools):
    best = icepool.highest([graded(pool) for pool in pools])
    assert odds.best_of(pools) == [best.probability(n) for n in range(4)]


@pytest.mark.parametrize("dice", range(5))
def test_the_price_of_resisting_equals_a_count_of_every_roll(dice):
    rolls = list(product(range(1, 7), repeat=dice or 2))
    if dice:
        costs = Counter(-1 if roll.count(6) > 1 else 6 - max(roll) for roll in rolls)
    else:
        costs = Counter(6 - min(roll) for roll in rolls)
    assert odds.resistance_costs(dice) == {k: Fraction(n, len(rolls)) for k, n in costs.items()}


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ((101, 4, 1), "Dice must be a whole number from -100 to 100"),
        ((2.0, 4, 1), "Dice"),
        ((2, -1, 1), "Segments"),
        ((2, 10**9, 1), "Segments"),
        ((2, 4, 10**9), "Rolls"),
    ],
)
def test_a_question_out_of_range_is_refused(question, cause):
    with pytest.raises(BackroomError, match=cause):
        odds.fill_clock(*question)
