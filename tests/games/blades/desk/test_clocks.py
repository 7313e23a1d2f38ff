"""Clocks of any size, in groups, and the factions' turns that tick them."""

from fractions import Fraction
from itertools import product

import pytest

from backroom.engine.saves.replay import replay
from backroom.games.blades.rules.desk import clocks, factions
from backroom.games.blades.state import Clock
from tests.games.blades.desk.table import GULLS_GOAL, RATS_GOAL, Desk
from tests.games.blades.table import Table

GOAL = "g0.the_gulls"


@pytest.mark.ruling("GM4")
def test_the_final_edition_has_every_size_from_two_to_twelve_and_the_sheet_three():
    table = Desk()
    for size in range(2, 13):
        table.submit("GM", "clock", name=f"Of {size}", segments=size)
        table.submit("GM", "hidden-clock", name=f"Of {size}", segments=size)
    assert [x["segments"] for x in table.view["clocks"][2:]] == [*range(2, 13)]
    for size in (1, 13):
        assert "Segments" in table.refused_form("GM", "clock", name="No", segments=size)
    assert "Segments" in Table().refused_form("GM", "clock", name="No", segments=12)
    assert "group" in Table().refused_form("GM", "clock", name="No", group="Docks")


def test_a_clock_keeps_its_group_when_a_roll_ticks_it_and_can_leave_it():
    table = Desk()
    table.submit("GM", "tick", clock="c1", group="The bank")
    table.attempt().roll("62")
    assert (table.ticks(), table.view["desk"]["groups"]) == (2, {"c1": "The bank"})
    table.submit("GM", "tick", clock="c1", group="-")
    assert table.view["desk"]["groups"] == {}


def test_there_is_room_for_two_hundred_clocks():
    table = Desk()
    for number in range(clocks.MOST_CLOCKS - 2):
        clocks.draw(table.match, Clock(f"Number {number}", 4))
    assert "room for 200" in table.refused_form("GM", "clock", name="One more")


@pytest.mark.ruling("GM5")
def test_a_goal_is_a_hidden_clock_until_the_gm_shows_it():
    table = Desk()
    assert GULLS_GOAL in table.shown_to("GM")
    assert table.state.secrets.clocks == {}
    table.submit("GM", "hidden-tick", clock=GOAL, ticks=3)
    assert GULLS_GOAL not in table.shown_to("Ann") + repr(table.view)
    table.submit("GM", "reveal", clock=GOAL)
    assert table.view["clocks"][-1]["name"] == GULLS_GOAL
    assert (table.ticks(GULLS_GOAL), table.view["desk"]["groups"]) == (3, {"c3": "The Gulls"})
    table.submit("GM", "hidden-tick", clock="g0.the_rats", remove=True)
    assert clocks.hidden(table.match) == {}


@pytest.mark.ruling("GM6")
def test_nobody_can_tell_that_a_hidden_clock_was_rolled_for():
    table, twin = Desk(), Desk()
    for each in (table, twin):
        each.faction_turns()
    for _ in range(2):
        table.submit("GM", "hidden-roll", clock=GOAL, dice=1)
    assert 2 <= table.ticks(GULLS_GOAL) <= 6
    assert table.shown_to("Ann") == twin.shown_to("Ann")
    facts = [(m.reveals, m.draws, m.questions, m.waiting) for m in (table.match, twin.match)]
    assert facts[0] == facts[1]
    assert [*replay(table.match)][-1].state == table.state


@pytest.mark.ruling("GM6")
def test_an_undo_keeps_a_hidden_roll_and_a_tick_by_hand_as_they_were():
    table = Desk()
    before = table.match.clone()
    table.play("new-scene")
    table.submit("GM", "hidden-roll", clock=GOAL)
    table.submit("GM", "hidden-tick", clock="g0.the_rats", ticks=2)
    secrets = table.state.secrets
    table.undone_to(before)
    assert table.state.secrets == secrets


def test_real_dice_are_asked_for_openly_for_a_public_clock_and_never_for_a_hidden_one():
    table = Desk()
    table.submit("GM", "clock", name="Raid", group="The Rats")
    table.submit("GM", "real_dice", on=True)
    assert "roll 2, and give" in table.refused_form("GM", "hidden-roll", clock=GOAL)
    assert "2 dice, not 1" in table.refused_form("GM", "hidden-roll", clock=GOAL, faces="6")
    table.submit("GM", "hidden-roll", clock=RATS_GOAL, faces="6 4")
    assert table.match.view("gm")["secrets"]["desk"]["roll"]["text"] == (
        "6 4 (no dice, so the worse counts), a 4/5: 2 segments"
    )
    table.submit("GM", "faction-roll", clock="Raid", dice=3)
    assert "for The Rats" in table.prompt("GM")
    table.submit("GM", "dice", faces="1 6 2")
    assert table.ticks("Raid") == 3


@pytest.mark.ruling("GM7")
def test_the_gm_rolls_each_public_clock_once_by_a_move_and_again_by_a_form():
    table = Desk()
    table.submit("GM", "clock", name="Raid", segments="3", group="The Gulls")
    table.faction_turns()
    assert (table.waiting, table.moves()) == (["GM"], ["faction-roll c3", "factions-done"])
    assert table.label("faction-roll c3") == "Roll for The Gulls: Raid (2 dice, 31% to fill it)"
    table.play("faction-roll c3", dice="21")
    assert "catch up" in table.refusal("GM", "faction-roll c3")
    table.roll_form("faction-roll", "4", clock="c3", dice=1)
    assert table.story[-2:] == [
        "For The Gulls: 4, a 4/5: 2 segments.",
        "Raid: 3 of 3. The clock is full.",
    ]
    table.play("factions-done")
    assert table.stage == "floor"


@pytest.mark.parametrize("pool", range(5))
def test_the_guides_odds_equal_a_count_of_every_throw(pool):
    throws = [*product(range(1, 7), repeat=pool or 2)]
    marks = [
        5 if pool and x.count(6) > 1 else {6: 3, 5: 2, 4: 2}.get(max(x) if pool else min(x), 1)
        for x in throws
    ]
    shown = Desk().match.guide()["desk"]["rolls"][pool]
    for row in shown["odds"]:
        assert Fraction(row["exact"]) == Fraction(marks.count(row["ticks"]), len(throws))
    fills = [sum(each >= left for each in marks) / len(throws) for left in range(1, 6)]
    assert shown["fills"] == pytest.approx(fills)


@pytest.mark.ruling("GM7")
def test_a_maneuver_moves_hold_and_a_rumor_names_its_source():
    table = Desk()
    assert "maneuver" not in table.forms("GM")
    table.faction_turns()
    table.submit("GM", "maneuver", faction="The Rats", maneuver="weaken", target="The Gulls")
    table.submit("GM", "maneuver", faction="The Rats", maneuver="hold", text="They dig in")
    assert (table.rank("The Gulls"), table.rank("The Rats")) == ((2, "weak"), (0, "strong"))
    assert table.story[-2] == "A move by The Rats: a tighter grip. They dig in."
    table.submit("GM", "rumor", text="The Gulls are hiring", source="Old Meg")
    assert table.story[-1] == "Word from Old Meg: The Gulls are hiring."
    blow = {"faction": "The Rats", "maneuver": "weaken"}
    assert "other faction" in table.refused_form("GM", "maneuver", **blow)
    assert "itself" in table.refused_form("GM", "maneuver", **blow, target="The Rats")


@pytest.mark.ruling("GM8")
def test_without_a_gm_two_factions_roll_and_one_that_reaches_its_goal_gains_hold():
    table = Desk(gm=False)
    factions.shift_status(table.match, "the_rats", -1)
    asked = table.waiting
    table.faction_turns(dice="66 66")
    assert [x["name"] for x in table.told("faction_dice")] == ["The Rats", "The Gulls"]
    assert [x["ticks"] for x in table.told("faction_goal")] == [3, 5]
    table.faction_turns(dice="11 11")
    assert f"A goal is reached by The Rats: {RATS_GOAL}." in table.story
    assert table.rank("The Rats") == (0, "strong")
    table.faction_turns(dice="11")
    assert table.waiting == asked
