"""The shared suite: what must hold in every game, as plain functions (docs/python.md).

`check_game(my_game)` runs them all. Each check plays one `Trial`, and raises `AssertionError` at
the first thing that is wrong.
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
    check_words,
)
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
    "check_replay",
    "check_saves",
    "check_seed",
    "check_words",
]


def check_game(game: str | AnyGame, seed: int = 1, longest: int | None = None) -> None:
    """Every check at every number of players, and the first two in every style."""
    for players in (game if isinstance(game, Game) else find_game(game)).player_counts:
        for check in CHECKS:
            for style in STYLES if check in (check_ending, check_invariants) else ("skilled",):
                check(Trial(game, players, seed=seed, style=style, longest=longest))
