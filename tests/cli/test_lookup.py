"""Looking things up from the terminal."""

import pytest

from backroom.cli.terminal.lookups import look_up
from backroom.engine import IllegalMove, new_match


@pytest.fixture
def match():
    m = new_match("blades", options={"gm": True, "edition": "srd", "bounded": False})
    m.submit("gm", "secret-note", {"title": "The old bridge", "text": "It is mined.\nAsk Vey."})
    return m


def test_a_seat_reads_the_answer_as_an_outline(match):
    found = look_up(match, "gm", 'notes words="old bridge"')
    assert "    title: The old bridge\n    text:\n      It is mined.\n      Ask Vey.\n" in found
    assert "  - id: s" in found
    assert "bridge" not in look_up(match, "p1", "notes")


def test_the_topics_are_listed_and_mistakes_are_named(match):
    assert "lookup notes\n  words=...  Search" in look_up(match, "gm", "")
    assert look_up(new_match("violet"), "p1", "") == "This game has nothing to look up."
    for typed, reason in ("nots", "did you mean 'notes'"), ('notes words="a', "not closed"):
        with pytest.raises(IllegalMove, match=reason):
            look_up(match, "gm", typed)
