from math import sqrt
from statistics import NormalDist

import pytest

from backroom.lab import statistics, wilson


@pytest.mark.parametrize(("wins", "games"), [(1, 2), (81, 263), (1, 29), (9_999, 10_000)])
def test_each_end_is_the_rate_from_which_the_count_lies_at_the_edge_of_95_percent(wins, games):
    z = NormalDist().inv_cdf(0.975)
    scores = [(wins - games * p) / sqrt(games * p * (1 - p)) for p in wilson(wins, games)]
    assert scores == pytest.approx([z, -z])


def test_no_wins_and_all_wins_reach_the_ends_exactly():
    assert wilson(0, 20) == (0.0, pytest.approx(0.1611, abs=1e-4))
    assert wilson(20, 20) == (pytest.approx(0.8389, abs=1e-4), 1.0)


def test_students_interval_matches_the_tables():
    # 1 to 10: a mean of 5.5, a deviation of 3.0277, and t = 2.262 for 9 degrees of freedom
    assert statistics.mean_interval(55, 385, 10) == pytest.approx((5.5, 3.334, 7.666), abs=2e-3)


def test_the_sign_test_counts_both_tails():
    assert statistics.sign_test(9, 1) == statistics.sign_test(1, 9) == pytest.approx(22 / 1024)
    assert statistics.sign_test(0, 0) == statistics.sign_test(4, 4) == 1
    assert statistics.sign_test(531, 470) == pytest.approx(0.0579, abs=2e-4)


def test_holm_asks_less_of_each_in_turn_and_stops_at_the_first_to_fail():
    assert statistics.holm([0.04, 0.016, 0.024]) == [True, True, True]
    assert statistics.holm([0.04, 0.016, 0.026]) == [False, True, False]
