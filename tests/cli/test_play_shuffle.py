"""The Big Shuffle in a terminal 80 columns wide, alone and with two at one keyboard."""

import json
import re

import pytest

from backroom import load_match
from backroom.cli import main
from backroom.cli.terminal.screen import Screen
from tests.cli.conftest import Keyboard
from tests.games.shuffle.table import ALIBI, NEARLY, Table

WIPE = "<wiped>"
BOTH = ["--seat", "p1", "--seat", "p2"]


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Plays as on a real terminal, which wraps lines and can be wiped."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(Screen, "__init__", lambda x, _: vars(x).update(live=True, _pace=0))
    monkeypatch.setattr(Screen, "clear", lambda screen: screen.draw(WIPE))

    def run(*lines, table=None, options=()):
        if table:
            (tmp_path / "game.json").write_bytes(table.match.save())
        monkeypatch.setattr("sys.stdin", Keyboard(lines))
        with pytest.raises(SystemExit) as stop:
            main(["play", "shuffle", "--save", "game.json", *options])
        assert not stop.value.code
        out = capsys.readouterr().out
        assert max(map(len, out.splitlines())) <= 80
        return out

    return run


def position(*hands, **more):
    """With a card of each kind in the set, as a saved pack must have."""
    deck = "dud thug bruiser sarge knuckles safe roadblock escort alibi"
    return Table(*hands, cards=[ALIBI], deck=deck, **more)


def test_the_shipped_cards_are_played_against_bots(play, tmp_path):
    out = play(*["1"] * 25, options=["--seed", "1", "--players", "3", "--bots", "random"])
    assert "Pick your character." in out
    assert "Your hand:" in out
    assert load_match((tmp_path / "game.json").read_bytes()).state.turn > 3


def test_a_game_is_won_and_every_agenda_is_shown(play, tmp_path):
    table = position(texts={"ada": {"influence": 9}}, changes=[], **NEARLY)
    out = play("attempt who uptown down", "", table=table)
    assert "Uptown    *Widow (down 3; 1 card)" in out
    assert "Move Widow down to Midtown (9 against 3: 100%)" in out
    assert "Ada has it all in Midtown: Widow, Will and Pier." in out
    assert "Agenda of Bo: Nobody, Nothing, Nowhere." in out
    assert json.loads((tmp_path / "game.json").read_text())["snapshot"]["result"]["finished"]


def test_two_at_one_keyboard_never_share_a_screen(play):
    table = position("knuckles thug", "safe bruiser", changes=[])
    lines = ["", "attempt who midtown up", "pass", "", "", "pass", "skip", "pass", "", ""]
    screens = play(*lines, table=table, options=[*BOTH, "--interrupts", "always"]).split(WIPE)
    assert [re.findall(r"Pass the keyboard to Player (\d)", x) for x in screens] == [
        ["1"],
        ["2"],
        ["1"],
    ]
    for screen in screens[::2]:
        assert ("Knuckles" in screen, "Safe" in screen, "Nobody, " in screen) == (
            True,
            False,
            False,
        )
    assert "Bruiser against it: −2" in screens[1]
    assert "Knuckles (Loot)" not in screens[1]
    assert "Agenda of Ada:" not in screens[1]


def test_passing_ahead_and_a_reason_for_a_refusal(play):
    lines = ["play thug", "form pass-ahead", "turn", "attempt who midtown up"]
    out = play(*lines, table=position("thug", changes=[]))
    assert "A goon is hired during an attempt" in out
    assert "You are passing for this turn." in out
    assert "0 against 2: it fails." in out
