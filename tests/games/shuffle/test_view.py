"""What a seat is told about the play or the attempt under way."""

import pytest

from backroom import new_match
from backroom.games.shuffle import game
from backroom.games.shuffle.view.text import view_text
from tests.games.shuffle.table import ALIBI, Table, card, does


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
    assert table.match.view("p1")["attempt"]["stakes"] == stakes
    assert table.match.view(None)["attempt"]["stakes"] is None
    assert (stakes or "Scene Change card: Zero.") in view_text(table.match.view("p1"))


def test_a_game_without_dice_offers_no_real_ones():
    assert [form.name for form in new_match("shuffle").forms("p1") if "dice" in form.name] == []


@pytest.mark.ruling("C34")
@pytest.mark.parametrize(
    ("move", "stopped"),
    [
        ("play dud", "Dud"),
        ("play knuckles", "Knuckles"),
        ("patrol escort who", "Escort"),
        ("attempt who midtown up", "attempt"),
    ],
)
def test_the_story_names_what_a_reaction_stopped(move, stopped):
    """Nothing answers a Reaction (C34), so it is never the Reaction that is stopped."""
    against = ("action", "loot", "patrol", "attempt")
    veto = card("Veto", "reaction", does("cancel"), against=against)
    table = Table("dud knuckles escort veto", "veto", "veto", cards=[veto])
    table.play(move, "react veto")
    assert [x for x in table.log() if "cancel" in x] == [f"Ada’s {stopped} is cancelled."]
    assert table.question == "p2 ability"


def test_a_cancellation_in_an_older_save_is_still_told():
    assert game.describe("cancelled", {}) == "The Reaction cancels what it answered."


@pytest.mark.parametrize(
    ("moves", "draws", "held", "asked", "told"),
    [
        (["play dud"], "", "alibi", "Do you react?", "You hold no Reaction to this."),
        (
            ["attempt who midtown up", "pass"],
            "zero",
            "thug",
            "Hire a goon, or pass on this attempt?",
            "You hold no goon to hire.",
        ),
    ],
)
def test_a_seat_that_can_only_pass_is_told_so_and_nobody_else_is(moves, draws, held, asked, told):
    able, unable = (Table("dud", hand, "dud", cards=[ALIBI]) for hand in (held, "dud"))
    for table in (able, unable):
        table.play(*moves, draws=draws)
    assert able.match.prompt("p2").endswith(asked)
    assert unable.match.prompt("p2").endswith(told)
    for other in ("p1", "p3", None):
        assert able.match.prompt(other) == unable.match.prompt(other)
