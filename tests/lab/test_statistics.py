from math import sqrt
from statistics import NormalDist

import pytest

from backroom.lab import wilson


@pytest.mark.parametrize(("wins", "games"), [(1, 2), (81, 263), (1, 29), (9_999, 10_000)])
def test_each_end_is_the_rate_from_which_the_count_lies_at_the_edge_of_95_percent(wins, games):
    z = NormalDist().inv_cdf(0.975)
    scores = [(wins - games * p) / sqrt(games * p * (1 - p)) for p in wilson(wins, games)]
    assert scores == pytest.approx([z, -z])


def test_no_wins_and_all_wins_reach_the_ends_exactly():
    assert wilson(0, 20) == (0.0, pytest.approx(0.1611, abs=1e-4))
    assert wilson(20, 20) == (pytest.approx(0.8389, abs=1e-4), 1.0)
