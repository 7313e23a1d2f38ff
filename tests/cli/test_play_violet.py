"""The terminal's own wording, in a game that has terms."""

import pytest

from backroom.cli import main
from backroom.games.violet.traits import CHARACTER_TRAITS
from tests.cli.conftest import Keyboard


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    def run(*lines, options=()):
        monkeypatch.setattr("sys.stdin", Keyboard(lines))
        with pytest.raises(SystemExit):
            main(["play", "violet", "--seed", "1", "--save", str(tmp_path / "game.json"), *options])
        return capsys.readouterr().out

    return run


def test_the_first_menu_says_once_that_terms_explain_themselves(play):
    out = play("smartass", "1", "1")
    assert out.count("Type any term, like Smartass, to have it explained.") == 1
    assert f"p1> smartass\nSmartass: {CHARACTER_TRAITS['Smartass'].text}" in out


def test_a_form_explains_each_trait_once(play):
    out = play("form own_rogue", "Ann", "Witty", "Proud", "Greedy")
    assert out.count(f"Calm: {CHARACTER_TRAITS['Calm'].text}") == 1
    assert "Ann is in: Witty, Proud and Greedy." in out


def test_the_result_is_told_once(play):
    assert play(options=["--bot", "p1=normal"]).count(" wins: ") == 1
