"""The shared suite, on every installed game at every player count."""

import pytest

from backroom.engine import find_game, game_names
from backroom.testing import CHECKS, STYLES, Trial, check_ending, check_invariants, check_whole_game

TABLES = [
    pytest.param(name, players, marks=[pytest.mark.slow] if players > 4 else [])
    for name in game_names()
    for players in find_game(name).player_counts
]
WHOLE_GAMES = (check_ending, check_invariants)
LONGEST = 60  # moves that the costlier checks watch, but for one whole game at the default count


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_games_end_with_every_invariant_held(game, players, style):
    check_whole_game(Trial(game, players, seed=players, style=style))


@pytest.mark.parametrize("check", [each for each in CHECKS if each not in WHOLE_GAMES])
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_game_keeps_the_engines_promises(game, players, check):
    if players == find_game(game).default_players:
        check(Trial(game, players, seed=players, style="skilled"))
    else:
        check(Trial(game, players, seed=players, style="patient", longest=LONGEST))
