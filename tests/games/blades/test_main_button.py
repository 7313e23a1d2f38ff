"""The move that the view suggests, and the questions that it calls routine."""

import pytest
from msgspec.structs import replace

import backroom
from backroom.games.blades.rules import bookkeeping, setbacks
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.danger import Price
from backroom.games.blades.state import Danger, Edge
from benchmarks.blades_main_button import EDITIONS, presses, win_rate
from tests.games.blades.table import FOUR_FIVE, ONE_TO_THREE, SEATS, SIX, Table, final


def main(table, name="Ann"):
    view = table.match.view(SEATS[name])
    return view["suggested"], view["routine"]


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("players", [1, 3])
def test_the_main_button_does_as_well_as_the_easy_bot(edition, players):
    assert win_rate(None, edition, players, 30) >= win_rate("easy", edition, players, 30)


@pytest.mark.slow
def test_a_lone_scoundrel_is_spared_every_routine_question():
    count = presses("quickstart", 1, 6)
    assert count["skipped"] == count["routine"] > count["asked"] / 5


def test_the_best_placed_scoundrel_is_led_to_a_safe_question_and_a_spectator_to_nothing():
    table = Table(gm=False)
    assert main(table) == ("gather 1", False)
    assert table.view["suggested"] is None


def test_whom_to_play_and_what_to_do_in_a_story_are_left_open():
    assert main(Table(gm=False, cast=False)) == (None, False)
    between_scores = Table(cast=False)
    between_scores.play("end-score")
    assert "be ann" in between_scores.moves()
    assert main(between_scores) == (None, False)
    assert main(Table()) == main(Table(), "GM") == (None, False)


@pytest.mark.parametrize(("stress", "move"), [(0, "help"), (8, "refuse")])
def test_helping_is_not_suggested_where_it_brings_trauma(stress, move):
    table = Table(gm=False)
    table.set("Bo", stress=stress)
    table.play("act 1", "ask Bo", by="Ann")
    assert main(table, "Bo") == (move, False)


@pytest.mark.parametrize(("stress", "move"), [(0, "pay"), (8, "accept")])
def test_paying_is_not_suggested_where_it_brings_trauma(stress, move):
    table = Table()
    table.set("Ann", stress=stress)
    table.inflict(kind="harm").roll(SIX)
    assert main(table) == (move, False)


def test_with_a_gm_nothing_is_put_before_the_roll():
    table = Table("Ann").attempt(action="wreck")
    table.submit("GM", "bargain", price="Your sister takes the blame")
    assert "bargain 1" in table.moves()
    assert main(table) == ("roll", False)


def test_one_who_cannot_roll_alone_is_led_to_what_lets_them():
    table = final("Ann")
    table.submit("GM", "harm", who="Ann", name="Shot", level="3")
    table.attempt()
    assert "roll" not in table.moves()
    assert main(table) == ("push on", False)


def test_an_effect_roll_is_routine_and_an_action_roll_is_not():
    table = Table("Ann", gm=False)
    table.play("act 1")
    assert not main(table)[1]
    table.roll(FOUR_FIVE)
    assert table.view["roll"]["kind"] == "effect"
    assert main(table) == ("roll", True)


def test_nothing_is_routine_with_a_gm_or_with_real_dice():
    told = Table("Ann").attempt()
    told.roll(ONE_TO_THREE)
    assert (told.moves(), main(told)) == (["roll"], ("roll", False))
    table = Table("Ann", gm=False)
    table.play("act 1")
    table.roll(FOUR_FIVE)
    table.submit("Ann", "real_dice", on=True)
    assert main(table) == ("roll", False)


@pytest.mark.parametrize(("stress", "move"), [(0, "pay"), (8, "accept")])
def test_the_last_scoundrel_is_not_led_into_a_trauma_that_ends_the_score(stress, move):
    match = backroom.new_match("blades", 1, 1)
    match.play("p1", "be wren_tallow")
    while not setbacks.last_chance(match):
        match.play("p1", "give-up")
    match.play("p1", "act 1")
    bookkeeping.amend(match, "p1", stress=stress)
    tide = match.state.clocks["the_tide"]
    match.state.clocks["the_tide"] = replace(tide, ticks=tide.segments - 1)
    danger = Danger("Late", "complication", Edge("will"), "resolve", 2, "the_tide")
    match.push(Price(Blow("p1", danger), 2))
    match.advance(None, None)
    view = match.view("p1")
    assert view["suggested"] == move
    assert ("It ends the score" in (view["blow"]["if_trauma"] or "")) == (move == "accept")
