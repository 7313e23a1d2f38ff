"""The shared suite: what must hold in every game, as plain functions (docs/python.md).

`check_game(my_game)` runs them all. Each check plays one `Trial`, and raises `AssertionError` at
the first thing that is wrong. The names in `__all__` are public, and every submodule is private.
"""

from backroom.engine import AnyGame, Game, find_game
from backroom.testing.checks import (
    CHECKS,
    check_bots,
    check_clones,
    check_ending,
    check_imagined_worlds,
    check_invariants,
    check_moves,
    check_replay,
    check_saves,
    check_seed,
    check_whole_game,
    check_words,
)
from backroom.testing.observations import check_observations
from backroom.testing.trial import STYLES, Trial

__all__ = [
    "CHECKS",
    "STYLES",
    "Trial",
    "check_bots",
    "check_clones",
    "check_ending",
    "check_game",
    "check_imagined_worlds",
    "check_invariants",
    "check_moves",
    "check_observations",
    "check_replay",
    "check_saves",
    "check_seed",
    "check_whole_game",
    "check_words",
]


def check_game(game: str | AnyGame) -> None:
    """Every check at every number of players, and those of a whole game in every style."""
    for players in (game if isinstance(game, Game) else find_game(game)).player_counts:
        for style in STYLES:
            check_whole_game(Trial(game, players, seed=1, style=style))
        for check in CHECKS:
            if check not in (check_ending, check_invariants):
                check(Trial(game, players, seed=1))
