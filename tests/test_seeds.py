"""A seed gives the same game on every Python, in every game and at every level of bot.

Two things could break that. From 3.12 on, the built-in `sum` makes up for rounding errors, so code
that adds floats uses `math.fsum` or a loop. And the order of a set of strings differs in each run.

To compare real Pythons, run this file with each: `python -m tests.test_seeds GAMES`.
"""

import builtins
import os
import subprocess
import sys
from functools import reduce
from hashlib import sha256
from itertools import islice
from math import fsum
from operator import add
from pathlib import Path

import pytest

import backroom
from backroom.bots import LEVELS
from backroom.lab.playout import Plan, positions

SEARCHED_MOVES = 60  # of a game between `hard` bots, after which it is cut short


def play(game, level, number, moves=None):
    """The save of a game between bots of one level, after so many moves or at its end."""
    match = backroom.new_match(game, seed=1)
    levels = dict.fromkeys(match.seats, level)
    plan = Plan(game, match.players, match.options, match.pack, levels, seed=1, iterations=30)
    *_, match = islice(positions(plan, number), moves)
    return match.save()


def digests(games):
    for game in backroom.game_names():
        for level in LEVELS:
            moves = SEARCHED_MOVES if level == "hard" else None
            saves = b"".join(play(game, level, number, moves) for number in range(games))
            yield f"{game} {level} {sha256(saves).hexdigest()[:16]}"


@pytest.fixture
def unsafe_sums(monkeypatch):
    """Each call of `sum` in which rounding errors arise, so that Pythons would disagree."""
    found = set()

    def checked_sum(values, start=0):
        values = [start, *values]
        total = reduce(add, values)
        if isinstance(total, float) and total != fsum(values):
            caller = sys._getframe(1)
            found.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", checked_sum)
    return found


def test_a_sum_on_which_pythons_disagree_is_noticed(unsafe_sums):
    assert (sum([0.5, 0.25, 3]), sum([0.1, 0.2]), unsafe_sums) == (3.75, 0.1 + 0.2, set())
    sum([0.1] * 10)
    assert len(unsafe_sums) == 1


@pytest.mark.parametrize(("level", "moves"), [("easy", 400), ("normal", 400), ("hard", 16)])
@pytest.mark.parametrize("game", backroom.game_names())
def test_no_bot_relies_on_how_floats_are_summed(game, level, moves, unsafe_sums):
    play(game, level, 1, moves)
    assert not unsafe_sums


@pytest.mark.slow
def test_a_game_does_not_depend_on_the_hashes_of_strings():
    def run(hash_seed):
        command, env = [sys.executable, "-m", __name__, "1"], {"PYTHONHASHSEED": hash_seed}
        root = Path(__file__).parents[1]
        return subprocess.check_output(command, env=os.environ | env, cwd=root, text=True)

    first = run("1")
    assert len(first.splitlines()) == len(backroom.game_names()) * len(LEVELS)
    assert first == run("2")


if __name__ == "__main__":
    print(*digests(int(sys.argv[1])), sep="\n")
