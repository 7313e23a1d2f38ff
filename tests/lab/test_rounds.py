"""Rounds of games give the same rows, in the same order, wherever they are played."""

import os

import pytest

from backroom import SetupError
from backroom.lab.plans import plans
from backroom.lab.playout import row_of
from backroom.lab.rounds import Rounds, games_of
from tests.engine.toy import haggle

TWO, THREE = plans(haggle, [2, 3], 1, "normal", None, None, None, None)


def with_process(plan, number):
    if number == 99:
        os._exit(1)
    return row_of(plan, number)._replace(summary=str(os.getpid()))


def test_each_row_comes_with_the_index_of_its_games():
    with Rounds() as rounds:
        played = list(rounds.play([games_of(TWO, range(4, 6)), games_of(THREE, range(1, 2))]))
    assert played == [(0, row_of(TWO, 4)), (0, row_of(TWO, 5)), (1, row_of(THREE, 1))]
    with pytest.raises(SetupError, match="at least 1 worker"):
        Rounds(0)


@pytest.mark.slow
def test_the_pool_stays_open_between_rounds_and_outlives_a_worker():
    round_ = [games_of(TWO, range(1, 30)), games_of(THREE, range(1, 9))]
    with Rounds() as alone, Rounds(2) as pool:
        assert list(pool.play(round_)) == list(alone.play(round_))
        processes = {
            row.summary
            for _ in range(3)
            for _, row in pool.play([games_of(TWO, range(1, 9), with_process)])
        }
        assert len(processes) <= 2
        assert str(os.getpid()) not in processes
        fates = [row.fate for _, row in pool.play([games_of(TWO, range(98, 101), with_process)])]
        assert fates == ["finished", "crashed", "finished"]
        assert list(pool.play(round_)) == list(alone.play(round_))
