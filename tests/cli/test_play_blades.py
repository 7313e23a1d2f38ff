"""Blades in the terminal: a whole score, and a sheet that travels as a file."""

import json

import pytest

import backroom
from backroom.cli import main
from tests.cli.conftest import Keyboard


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*lines, options=(), save="game.json"):
        monkeypatch.setattr("sys.stdin", Keyboard(lines))
        with pytest.raises(SystemExit):
            main(["play", "blades", "--seed", "1", "--players", "1", "--save", save, *options])
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("edition", ["quickstart", "srd"])
def test_a_score_is_played_to_its_end(play, tmp_path, edition):
    out = play(*["1", "y"] * 300, options=["--option", f"edition={edition}"])
    assert "To see it again" in out
    assert json.loads((tmp_path / "game.json").read_text())["snapshot"]["result"]["finished"]


def test_a_sheet_is_exported_without_overwriting_and_brought_to_another_table(play, tmp_path):
    out = play("export", "be wren_tallow", "export", "export")
    assert "This seat has nothing to export." in out
    assert (tmp_path / "wren-tallow.json").read_text() == (
        tmp_path / "wren-tallow-2.json"
    ).read_text()
    out = play("form import", "nowhere.json", "'wren-tallow.json'", save="other.json")
    assert "Cannot read nowhere.json" in out
    assert "Wren Tallow joins the crew." in out


def test_moves_that_are_much_alike_share_a_line(play):
    out = play("be wren_tallow", "gather study", options=["--option", "gm=true"])
    assert "Gather information, like [gather hunt]: hunt study survey" in out
    assert "Wren Tallow gathers information with Study." in out


def test_the_premise_is_told_once_and_again_on_request(play):
    opening = " ".join(backroom.new_match("blades").pack.premise.split()[:4])
    assert play().count(opening) == 1
    assert play("rules", save="other.json").count(opening) == 2
