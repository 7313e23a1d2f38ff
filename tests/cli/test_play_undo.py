"""Undo and the privacy screen at one keyboard, in Blades in the Dark."""

import pytest

from backroom import new_match
from backroom.cli.terminal.session import Session
from backroom.engine.undo import open_form
from tests.cli.test_play_blades import play  # noqa: F401


def submit(session, seat, name, /, **values):
    session.submit(seat, open_form(session.match, seat, name), values)


@pytest.mark.parametrize("gm", [True, False])
def test_the_screen_is_hidden_only_where_the_rules_keep_secrets(gm):
    assert Session(new_match("blades", 2, options={"gm": gm})).keeps_secrets == gm


def test_an_older_hidden_change_never_passes_for_the_newest():
    session = Session(new_match("blades", 1, options={"gm": True}))
    session.play("gm", ["new-scene"])
    submit(session, "gm", "hidden-clock", name="Rain")
    session.play("p1", session.match.moves("p1")[:1])
    submit(session, "gm", "hidden-clock", name="Alarm")
    session.undo("p1")
    assert session.undo("gm").summary.label == "Begin a new scene"
    clocks = session.match.view("gm")["secrets"]["clocks"]
    assert [each["name"] for each in clocks] == ["Rain", "Alarm"]


def test_an_undo_that_reaches_past_the_notes_asks_first(play):  # noqa: F811
    lines = "new-scene", "form notes", "The butler.", "undo", "n", "undo", "y"
    out = play(*lines, options=["--option", "gm=true", "--seat", "gm"])
    assert out.count("It takes back “Begin a new scene”. What you have written since stays.") == 2
    assert out.count("Taken back: “Begin a new scene”.") == 1
