"""The shared suite without the expansion, and under the other options."""

import pytest

from backroom.testing import CHECKS, STYLES, Trial, check_whole_game

BASE = {"above_the_law": False}
OTHERS = {"open_agendas": True, "single_agenda": True, "deal_characters": True, "first": "p2"}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("players", range(2, 6))
def test_the_base_game_ends_sound(players, style):
    trial = Trial("shuffle", players, players, style, BASE)
    check_whole_game(trial)


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(("players", "options"), [(2, BASE), (5, BASE), (3, OTHERS)])
def test_every_table_keeps_the_engines_promises(players, options, check):
    check(Trial("shuffle", players, 11, "random", options, longest=150))
