"""The shared suite: what must hold in every game, as plain functions (docs/python.md).

Each check plays one `Trial` and raises `AssertionError` at the first thing that is wrong::

    for check in CHECKS:
        check(Trial(my_game, players=3, seed=1))
"""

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
    "check_imagined_worlds",
    "check_invariants",
    "check_moves",
    "check_replay",
    "check_saves",
    "check_seed",
    "check_words",
]
