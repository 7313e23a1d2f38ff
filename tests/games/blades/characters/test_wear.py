"""Stress and trauma boxes of a scoundrel's own, and the healing clock."""

import pytest

from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.rules import bookkeeping
from tests.games.blades.characters.table import Careers, gift


@pytest.mark.ruling("PC5")
def test_boxes_are_the_sheets_own_or_the_tables_plus_what_is_granted():
    table = Careers()
    table.set("Ann", stress_boxes=6, trauma_boxes=2, stress=5)
    table.found_crew(upgrades=(*gift("stress-boxes"), *gift("trauma-boxes")))
    boxes = [(x["stress_boxes"], x["trauma_boxes"]) for x in map(table.career, ("Ann", "Bo"))]
    assert boxes == [(7, 3), (10, 5)]
    table.do(bookkeeping.mark_stress, "Ann", 1, "push")
    assert table.stage == "floor"
    table.do(bookkeeping.mark_stress, "Ann", 1, "push")
    assert (table.stage, table.stress()) == ("trauma", 0)


@pytest.mark.ruling("PC5")
def test_a_lost_box_stays_until_it_is_clear():
    table = Careers()
    table.set("Ann", abilities=gift("stress-boxes"), stress=9)
    table.submit("Ann", "erase", name="A knack")
    assert (table.stage, table.career()["stress_boxes"]) == ("floor", 10)
    table.do(bookkeeping.mark_stress, "Ann", -1, "rest")
    assert (table.stress(), table.career()["stress_boxes"]) == (8, 9)


def test_a_trauma_from_stress_meets_the_vice_and_one_from_prison_does_not():
    table = Careers()
    table.break_down("Ann")
    table.set("Bo", stress=3)
    table.do(bookkeeping.take_trauma, "Bo")
    assert "stress box" not in table.prompt("Bo")
    table.play("trauma cold")
    assert (table.sheet("Ann").vice_met, table.sheet("Bo").vice_met) == (True, False)
    assert (table.stress("Bo"), table.status("Bo")) == (3, "active")


@pytest.mark.ruling("PC6")
@pytest.mark.parametrize(
    ("abilities", "ticks", "harm", "healing"),
    [
        ((), 3, [("Leg", 3), ("Eye", 1)], 3),
        ((), 5, [("Leg", 2)], 1),
        (gift("healing"), 3, [("Leg", 2)], 0),
        (gift("healing"), 7, [("Leg", 1)], 1),
        ((), 14, [], 0),
    ],
)
def test_healing_rolls_over_while_any_harm_remains(abilities, ticks, harm, healing):
    table = Careers()
    table.set("Ann", harm=(Harm("Leg", 3), Harm("Eye", 1)), abilities=abilities)
    table.do(bookkeeping.tick_healing, "Ann", ticks)
    assert (table.harm(), table.sheet("Ann").healing) == (harm, healing)
