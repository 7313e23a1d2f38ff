"""Stress and trauma, and scoundrels who drop out in the middle of an attempt."""

import pytest

from tests.games.blades.table import FOUR_FIVE, ONE_TO_THREE, Table, final


def pay_four(table):
    table.inflict().roll(ONE_TO_THREE)
    table.play("pay")


@pytest.mark.ruling("B23")
def test_eight_stress_is_not_yet_trauma():
    table = Table()
    pay_four(table)
    pay_four(table)
    assert (table.stress(), table.status(), table.stage) == (8, "active", "floor")


@pytest.mark.ruling("B23")
@pytest.mark.parametrize("stress", [5, 8])
def test_the_ninth_box_is_trauma_and_the_overflow_is_lost(stress):
    """Out of the scene, and back in the next with no stress."""
    table = Table()
    table.set("Ann", stress=stress, traumas=("Cold",))
    table.inflict().roll(ONE_TO_THREE)
    assert table.label("pay") == "Avoid it: take 4 stress, which brings trauma"
    table.play("pay")
    assert "trauma cold" not in table.moves()
    table.play("trauma haunted")
    assert (table.harm(), table.status(), table.waiting) == ([], "out", ["Bo", "GM"])
    table.play("new-scene")
    assert (table.stress(), table.status()) == (0, "active")
    assert table.sheet("Ann").traumas == ("Cold", "Haunted")


@pytest.mark.ruling("B23")
@pytest.mark.parametrize(("had", "status"), [(2, "out"), (3, "retired")])
def test_the_fourth_trauma_retires_a_scoundrel(had, status):
    table = Table()
    table.set("Ann", traumas=("Cold", "Haunted", "Obsessed")[:had])
    table.break_down("Ann")
    assert table.status() == status


@pytest.mark.ruling("B23")
def test_the_boxes_and_the_traumas_are_options():
    table = Table(stress_boxes=4, traumas=1)
    pay_four(table)
    table.play("trauma cold")
    assert table.status() == "retired"


@pytest.mark.ruling("B23")
def test_a_helper_who_takes_trauma_still_gives_the_die():
    table = Table()
    table.set("Bo", stress=8)
    table.attempt().play("ask Bo", "help", "roll")
    table.play("trauma cold", dice="114")
    assert (table.status("Bo"), table.view["attempt"]["result"]["label"]) == ("out", "4/5")
    assert "ask p2" not in table.moves()


@pytest.mark.ruling("B26")
def test_trauma_from_a_failure_leaves_neither_a_retry_nor_a_lock():
    table = Table()
    table.set("Ann", stress=8)
    table.attempt().roll(ONE_TO_THREE)
    table.roll(ONE_TO_THREE)
    table.play("pay", "trauma cold")
    assert (table.stage, table.view["locks"]) == ("floor", [])


@pytest.mark.ruling("B26")
def test_pushing_into_trauma_keeps_the_success_and_the_right_to_resist():
    table = final()
    table.set("Ann", stress=7)
    table.attempt().play("push die", "roll")
    table.play("trauma cold", dice="114")
    table.play("resist", dice="511")
    assert (table.ticks(), table.ticks("Alarm"), table.stress(), table.status()) == (2, 1, 1, "out")


@pytest.mark.ruling("B26")
def test_a_success_outlives_the_scoundrel():
    table = final().attempt("desperate", kind="harm", severity=4)
    table.roll(FOUR_FIVE)
    table.suffer()
    assert (table.status(), table.ticks()) == ("dead", 2)


@pytest.mark.ruling("B26")
def test_whoever_is_put_out_keeps_a_success_in_hand_but_risks_no_more():
    table = Table().attempt("controlled")
    table.roll(FOUR_FIVE)
    table.break_down("Ann")
    assert table.moves() == ["settle"]
    assert "out of the scene" in table.refusal("Ann", "retry")
    table.play("settle")
    table.roll("66")
    assert table.ticks() == 4


@pytest.mark.ruling("B26")
@pytest.mark.parametrize(
    "moves",
    [[], ["call risky"], ["call risky", "ask Bo"], ["call risky", "lead"]],
    ids=["call", "pool", "favour", "rally"],
)
@pytest.mark.parametrize("how", ["trauma", "death", "edit"])
def test_whoever_is_put_out_before_the_dice_makes_no_roll(moves, how):
    table = final()
    table.play("act prowl", *moves)
    if how == "trauma":
        table.break_down("Ann")
    elif how == "death":
        table.inflict(severity=4).suffer()
    else:
        table.submit("GM", "edit", who="Ann", status="out")
    assert (table.stage, table.view["attempt"]) == ("floor", None)


@pytest.mark.ruling("B26", "S8")
@pytest.mark.parametrize("moves", [["ask Bo", "help"], ["lead", "join push"]])
@pytest.mark.parametrize("how", ["trauma", "harm", "edit"])
def test_a_teammate_who_is_put_out_before_the_dice_drops_out_of_the_roll(moves, how):
    table = final().attempt()
    table.play(*moves)
    if how == "trauma":
        table.break_down("Bo")
    elif how == "harm":
        table.inflict("Bo", severity=3).suffer()
    else:
        table.submit("GM", "edit", who="Bo", status="dead")
    table.roll("61")
    assert (table.ticks(), table.stress("Bo")) == (2, 0)


def test_a_table_with_nobody_in_the_scene_tells_the_gm_so():
    table = Table("Ann")
    table.break_down("Ann")
    assert table.prompt("GM").startswith("Nobody is left in this scene.")
    assert table.prompt("Ann") == "Waiting for the GM to begin a new scene."
