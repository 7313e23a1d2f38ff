"""Restless: complete later Objectives now."""

import pytest

from tests.games.violet.table import BORDER, CAPER, PATRON, Table


def test_a_later_objective_that_is_met_is_done_for_good() -> None:
    table = Table({"Ann": "", "Bo": "3x4"}, phase=PATRON, trait="Restless")
    table.flash("Ann", 4, 4, 4, 1, 2)
    assert table.completed == []
    table.make("3x4")
    assert table.completed == ["Prepare the Getaway Cars", "Engine Check"]
    assert (table.crimes("Ann"), table.crimes("Bo")) == ("3x4", "3x4")


def test_it_ignores_the_capers_order_and_keeps_no_partial_stake() -> None:
    table = Table({"Ann": "4x6 3x2", "Bo": ""}, phase=CAPER, trait="Restless")
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.make()
    assert table.completed == ["Pedal to the Metal"]
    assert table.held("Execute Transfer") == 0

    table.give("Bo", "4x5 4x1 4x3 4x2 4x4")
    table.leave()
    assert table.state.bail == "glory"


def test_discounts_already_earned_apply() -> None:
    table = Table({"Ann": "2x4 2x6", "Bo": ""}, phase=BORDER, trait="Restless", done=["o4d"])
    table.flash("Ann")
    assert table.completed == ["Engine Check"]


@pytest.mark.ruling(36)
def test_pressure_blocks_it() -> None:
    table = Table({"Ann": "4x6", "Bo": ""}, phase=CAPER, trait="Restless", threats="1x1>Bo")
    table.flash("Ann", 1, 2, 3, 4, 5)
    assert table.completed == []
    table.play("chip threat:1x1")
    assert table.completed == ["Pedal to the Metal"]
