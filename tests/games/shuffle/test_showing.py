"""What a seat is told about the attempt under way."""

import pytest

from backroom import new_match
from backroom.games.shuffle.showing.text import view_text
from tests.games.shuffle.table import Table


@pytest.mark.parametrize(
    ("who", "move", "told"),
    [
        ("/ cook widow /", "midtown up", "Widow stops counting"),
        ("/ widow cook /", "midtown down", "Widow counts"),
        ("widow / cook /", "uptown down", "Widow counts"),
        ("/ widow / cook", "downtown up", "Widow stops counting"),
        ("judge / widow /", "uptown down", "Widow stops counting and Judge counts"),
        ("/ cook /", "midtown up", None),
        ("title", "title", None),
    ],
)
def test_a_seat_is_told_what_success_would_do_to_its_own_scenes(who, move, told):
    table = Table("thug", who=who)
    table.play(f"attempt who {move}", draws="zero")
    stakes = told and f"If it succeeds, {told} for you."
    assert table.m.view("p1")["attempt"]["stakes"] == stakes
    assert table.m.view(None)["attempt"]["stakes"] is None
    assert (stakes or "Scene Change card: Zero.") in view_text(table.m.view("p1"))


def test_a_game_without_dice_offers_no_real_ones():
    assert [form.name for form in new_match("shuffle").forms("p1") if "dice" in form.name] == []
