"""The exact odds against oracles that share no code with them: brute force, and icepool."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from random import Random

import icepool
import pytest

from backroom import BackroomError
from backroom.games.violet.odds import crime_risk, crimes_lost, reach_set


@cache
def most_destroyed(sets, crimes):
    """Tries every way to pair the sets with the Crimes."""
    if not sets:
        return 0
    (width, pips), rest = sets[0], sets[1:]
    best = most_destroyed(rest, crimes)
    for n, (w, p) in enumerate(crimes):
        if width >= w and pips >= p:
            best = max(best, 1 + most_destroyed(rest, crimes[:n] + crimes[n + 1 :]))
    return best


def brute_force(dice, crimes, remainder):
    lost = Counter()
    for roll in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(map(factorial, Counter(roll).values()))
        showing = Counter([*roll, *remainder])
        sets = [(6, 6) if width > 6 else (width, face) for face, width in showing.items()]
        lost[most_destroyed(tuple(sorted(sets)), tuple(crimes))] += Fraction(orders, 6**dice)
    return dict(lost)


@pytest.mark.parametrize("dice", range(12))
def test_crimes_lost_equals_brute_force(dice):
    rng = Random(dice)
    for count in (0, 1, 3, 5):
        crimes = [(rng.randint(1, 6), rng.randint(1, 6)) for _ in range(count)]
        remainder = [rng.choice((1, 1, 1, 2, 5, 6)) for _ in range(rng.randint(0, 6))]
        assert crimes_lost(dice, crimes, remainder) == brute_force(dice, crimes, remainder)


@pytest.mark.parametrize("crime", [(1, 1), (1, 6), (2, 4), (4, 2), (6, 6)])
@pytest.mark.parametrize(("dice", "remainder"), [(0, [6]), (3, []), (8, []), (7, [1, 1, 1, 4])])
def test_the_risk_to_one_crime_equals_brute_force(crime, dice, remainder):
    assert crime_risk(dice, crime, remainder) == brute_force(dice, [crime], remainder).get(1, 0)


@pytest.mark.parametrize("dice", range(1, 9))
def test_reach_set_equals_icepool_rerolling_one_die_at_a_time(dice):
    hit = icepool.Die([1, 0, 0, 0, 0, 0])
    held = dice @ hit
    for rerolls in range(8):
        for width in range(dice + 2):
            assert reach_set(dice, width, rerolls) == held.probability(">=", width)
        held = held.map(lambda n: n + hit if n < dice else n)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: crimes_lost(12, [(1, 1)]), "House's dice must be a whole number from 0 to 11"),
        (lambda: crimes_lost(3, [(7, 1)]), "width must be a whole number from 1 to 6"),
        (lambda: crimes_lost(3, ["3x5"]), "A Crime is a pair"),
        (lambda: crimes_lost(3, [(1, 1)], [0]), "face in the remainder"),
        (lambda: reach_set(101, 1, 0), "number of dice must be a whole number from 0 to 100"),
        (lambda: reach_set(6, 1, -1), "number of rerolls"),
    ],
)
def test_an_impossible_question_is_refused_with_its_cause(ask, cause):
    with pytest.raises(BackroomError, match=cause):
        ask()
