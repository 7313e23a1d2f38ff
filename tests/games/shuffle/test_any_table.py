"""The shared suite without the expansion, and under the other options."""

from pathlib import Path

import pytest

from backroom.testing import CHECKS, STYLES, Trial, check_whole_game

BASE = {"above_the_law": False}
OTHERS = {"open_agendas": True, "single_agenda": True, "deal_characters": True, "first": "p2"}
EVERY_WORD = Path(__file__).with_name("every-word.yaml")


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


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(("players", "style"), [(2, "skilled"), (4, "random")])
def test_a_pack_with_every_word_keeps_the_engines_promises(players, style, check):
    check(Trial("shuffle", players, 5, style, pack=EVERY_WORD, longest=150))


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, BASE])
@pytest.mark.parametrize("players", range(2, 6))
def test_mirage_county_ends_sound(players, options):
    check_whole_game(Trial("shuffle", players, players, "skilled", options, "mirage-county"))
