"""The worked examples of the System Reference Document, with our own names."""

import pytest

from tests.games.blades.job.table import JobTable


@pytest.mark.parametrize(("crew", "target", "rep"), [(1, 3, 4), (3, 1, 0)])
def test_rep_two_tiers_up_and_two_tiers_down(crew, target, rep):
    table = JobTable(tier=crew).score(tier=target)
    table.play("settle")
    assert table.crew.rep == rep


def test_seven_heat_and_four_more_leave_two_and_a_wanted_level():
    table = JobTable(heat=7).score()
    table.play("settle")
    table.submit("GM", "heat", exposure="4")
    assert table.label("settle") == "Mark 4 heat, and wanted level 1"
    table.play("settle")
    assert (table.crew.heat, table.crew.wanted) == (2, 1)


def test_a_flashback_for_one_stress_and_a_fortune_roll_of_three_dice():
    table = JobTable()
    table.submit("Ann", "flashback", what="I doped the goats")
    table.submit("GM", "flashback-price", stress=1, then="fortune", dice=3)
    table.play("accept", dice="251")
    assert (table.stress(), table.told("quick_roll", "result")) == (1, [1])


def test_an_engagement_roll_of_two_is_desperate_and_a_flashback_for_two_stress_answers_it():
    table = JobTable().plan()
    table.play("engage", dice="2")
    assert table.job["score"]["position"] == "desperate"
    table.play("flashback", by="Bo")
    table.play("price 2 action", "act sway", "call risky")
    table.roll("6")
    assert (table.stress("Bo"), table.stage) == (2, "floor")


@pytest.mark.parametrize("stress", [0, 1, 2])
def test_the_three_prices_of_a_flashback(stress):
    table = JobTable()
    table.play("flashback", f"price {stress} nothing", "accept")
    assert table.stress() == stress


def test_a_failed_diversion_takes_a_die_from_the_engagement_roll():
    table = JobTable().plan()
    table.submit("GM", "engagement-reason", reason="The diversion failed", dice="-1")
    table.play("engage", dice="62")
    assert table.job["score"]["position"] == "desperate"


@pytest.mark.parametrize(("nerve", "faces"), [(2, "31"), (4, "3121"), (1, "3"), (0, "63")])
def test_the_nerve_of_whoever_is_questioned(nerve, faces):
    table = JobTable().entangle("Questioning", "Moll")
    assert table.offered("GM", "nerve") == {"dice": 2}
    table.submit("GM", "nerve", dice=nerve)
    table.play("way risk", dice=faces)
    assert table.crew.heat == 2
