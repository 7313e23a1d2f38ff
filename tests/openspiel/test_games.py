"""The games as OpenSpiel finds them."""

import importlib
import re
import sys
from pathlib import Path

import pyspiel
import pytest

import backroom
from backroom.engine import find_game
from backroom.openspiel import game
from tests.engine.toy.game import haggle
from tests.openspiel.walks import load

PAGE = (Path(__file__).parents[2] / "docs" / "openspiel.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", backroom.game_names())
def test_a_game_passes_openspiels_own_test(name):
    pyspiel.random_sim_test(load(name, 2), num_sims=1, serialize=True, verbose=False)


def test_the_example_in_the_docs_plays_a_game(capsys):
    for example in re.findall(r"(?s)```python\n(.*?)```", PAGE):
        exec(example, {})
    assert re.fullmatch(r"\[[01]\.\d+\]\n", capsys.readouterr().out)


@pytest.mark.parametrize("name", backroom.game_names())
def test_the_docs_give_each_games_type(name):
    spiel, counts = pyspiel.load_game(f"backroom_{name}"), find_game(name).player_counts
    kind = spiel.get_type()
    cells = [
        f"`{kind.short_name}`",
        f"{counts[0]} to {counts[-1]} ({spiel.get_parameters()['players']})",
        f"{spiel.num_distinct_actions():,}",
        kind.information.name.removesuffix("_INFORMATION").capitalize(),
        kind.utility.name.replace("_", "-").capitalize(),
    ]
    assert " | ".join(cells) in PAGE


def test_the_house_is_one_more_player():
    assert load("violet", 8).num_players() == load("violet", 1).get_type().max_num_players == 9


def test_a_wrong_number_of_players_is_refused():
    with pytest.raises(backroom.SetupError, match="takes 2 to 5 players"):
        load("shuffle", 6)


def test_a_game_with_no_vocabulary_is_not_registered(monkeypatch):
    monkeypatch.setattr(game, "game_names", lambda: [haggle.name])
    monkeypatch.setattr(game, "find_game", lambda name: haggle)
    game.register_installed()
    assert f"backroom_{haggle.name}" not in pyspiel.registered_names()


def test_without_openspiel_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.delitem(sys.modules, "backroom.openspiel")
    with pytest.raises(ImportError, match='-m pip install "open_spiel"'):
        importlib.import_module("backroom.openspiel")
