"""What the view tells the table about costs and questions."""

import pytest

import backroom
from backroom import new_match
from backroom.engine import plural
from backroom.games.blades.rules import setbacks
from tests.games.blades.table import CRITICAL, FOUR_FIVE, SIX, Table, final


def test_a_rolls_costs_are_what_its_throw_takes():
    table = final("Ann Bo Cy")
    table.set("Bo", stress=7)
    table.attempt().play("push die", "ask Cy", "help", "lead", "join push", "help Ann")
    assert table.view["roll"]["costs"] == [
        "2 stress from Ann for pushing",
        "2 stress from Bo for pushing, which brings trauma",
        "1 stress from Cy for helping",
        "1 stress from Ann for each 1–3 in the group",
    ]
    assert "2 stress from Bo" in table.match.game.view_text(table.view)
    table.play("roll", "trauma cold", dice="6111 11")
    assert [table.stress(name) for name in ("Ann", "Cy")] == [3, 1]
    assert table.sheet("Bo").traumas


def test_a_bargain_is_listed_with_its_price():
    table = Table().attempt()
    table.submit("GM", "bargain", price="A dog wakes", clock="c2", ticks=2)
    table.play("bargain 1")
    assert table.view["roll"]["costs"] == ["A dog wakes (2 ticks on Alarm)"]


def asked(table):
    return [(x["who"], x["question"], x["text"]) for x in table.match.view("gm")["answers"]]


def test_a_gathered_question_stays_before_the_gm_until_the_scene_ends():
    table = final().attempt("safe", purpose="gather", goal="Who has the key?")
    assert asked(table) == []
    table.roll(SIX)
    first = ("Ann", "Who has the key?", "Standard answer. The full answer, in detail.")
    assert asked(table) == [first]
    table.submit("Bo", "declare", goal="Is there a dog?", action="prowl", purpose="gather")
    table.play("no-roll")
    table.submit("Bo", "declare", goal="Climb", action="prowl")
    table.play("no-roll")
    assert asked(table) == [("Bo", "Is there a dog?", "No roll was needed."), first]
    assert "Who has the key?" in table.match.game.view_text(table.view)
    table.play("new-scene")
    assert asked(table) == []


def test_what_giving_up_is_said_to_cost_is_what_the_next_obstacle_shows():
    match = backroom.new_match("blades", 1, 1)
    match.play("p1", "be wren_tallow")
    before = match.view(None)
    assert before["score"]["obstacle"]["setback"] is None
    match.play("p1", "give-up")
    after = match.view(None)
    setback, failing = after["score"]["obstacle"]["setback"], before["score"]["obstacle"]["failing"]
    assert failing.endswith(f"The next obstacle is harder: {setback}.")
    assert setback in match.game.view_text(after)
    for clock in (each for each in after["clocks"] if each["danger"]):
        assert f"{plural(clock['ticks'], 'tick')} on {clock['name']}" in failing


def test_a_crew_that_is_behind_is_told_that_a_roll_may_cost_time():
    match = backroom.new_match("blades", 1, 1)
    match.play("p1", "be wren_tallow")
    seen = set()
    while not match.result:
        trying = match.clone()
        trying.play("p1", "act 1")
        behind = setbacks.behind(match)
        assert any("every trouble clock" in x for x in trying.view(None)["roll"]["costs"]) == behind
        seen.add(behind)
        match.play("p1", "give-up")
    assert seen == {True, False}


def test_dice_that_count_as_another_level_say_why():
    table = Table().attempt()
    table.roll(CRITICAL)
    table.roll(FOUR_FIVE)
    throw = table.view["thrown"][-1]
    assert (throw["label"], throw["shifts"]) == ("Complete", [["Critical", 1]])


@pytest.mark.parametrize(
    ("options", "whole"),
    [({}, False), ({"edition": "srd"}, False), ({"edition": "srd", "campaign": True}, True)],
)
def test_only_a_table_that_follows_careers_fills_in_their_keys(options, whole):
    m = new_match("blades", 1, 0, options)
    m.play("p1", next(each for each in m.moves("p1") if each.verb == "be"))
    for sheet in (m.view("p1")["crew"][0]["sheet"], m.guide()["characters"][0]["sheet"]):
        assert bool(sheet["playbook"]) == whole
