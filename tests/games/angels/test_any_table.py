"""The shared suite on every mission and on the campaign."""

from pathlib import Path

import pytest

from backroom.testing import CHECKS, Trial, check_whole_game

MISSIONS = ("1", "2", "3", "campaign")
EVERY_WORD = Path(__file__).with_name("every-word.yaml")


@pytest.mark.parametrize("style", ["random", "first", "last", "patient"])
@pytest.mark.parametrize("mission", MISSIONS)
def test_every_mission_ends_sound_at_every_team_size(mission, style):
    for players in range(1, 5):
        options = {"mission": mission, "draft": players % 2 == 0}
        trial = Trial("angels", players, players, style, options)
        check_whole_game(trial)


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("mission", MISSIONS[1:])
def test_every_mission_keeps_the_engines_promises(mission, check):
    options = {"mission": mission, "draft": mission == "2", "preview": mission == "3"}
    check(Trial("angels", 3, 7, "patient", options, longest=150))


@pytest.mark.parametrize("style", ["random", "skilled"])
def test_a_pack_with_every_word_of_the_grammar_ends_sound(style):
    check_whole_game(Trial("angels", 2, 1, style, {"mission": "campaign"}, EVERY_WORD))


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
def test_a_pack_with_every_word_keeps_the_engines_promises(check):
    check(Trial("angels", 3, 5, "patient", {"mission": "campaign"}, EVERY_WORD, longest=150))
