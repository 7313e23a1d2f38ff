"""A seed gives the same game on every Python, in every game and at every level of bot.

Two things could break that. From 3.12 on, the built-in `sum` makes up for rounding errors, so code
that adds floats uses `math.fsum` or a loop. And the order of a set of strings differs in each run.

`.ci/install` compares real Pythons, on the games of `seeded_games.py`.
"""

import os
import subprocess
import sys

import pytest

import backroom
from tests import seeded_games
from tests.seeded_games import cases, play, unsafe_sums


def test_a_sum_on_which_pythons_could_disagree_is_noticed():
    with unsafe_sums() as found:
        assert (sum([0.5, 0.25, 3]), sum([0.1, 0.2]), found) == (3.75, 0.1 + 0.2, set())
        sum([0.1] * 10)
        sum([0.1, 0.1, 0.2])  # they agree on this one by luck
    assert len(found) == 2


@pytest.mark.parametrize(("level", "moves"), [("easy", 400), ("normal", 400), ("hard", 16)])
@pytest.mark.parametrize("game", backroom.game_names())
def test_no_bot_relies_on_how_floats_are_summed(game, level, moves):
    with unsafe_sums() as found:
        play(game, level, 1, moves)
    assert not found


@pytest.mark.slow
def test_no_shipped_pack_depends_on_sums_or_on_the_hashes_of_strings():
    """In new processes, where no cache hides a sum."""

    def run(hash_seed):
        command = [sys.executable, "-P", seeded_games.__file__, "1"]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, env=env, text=True)

    first = run("1")
    assert len(first.splitlines()) == len(list(cases()))
    assert first == run("2")
